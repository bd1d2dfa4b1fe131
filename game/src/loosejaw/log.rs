//! Loosejaw's lines in QA's event log. Names here may be added to, and never changed.

use crate::shell::log;
use rules::Tick;
use rules::loosejaw::{Event, Stock};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Entry {
    Spawn {
        length: u8,
        upholstery: bool,
    },
    Furniture {
        kind: &'static str,
        wood: &'static str,
        segments: u8,
        upholstered: bool,
        chain: u32,
        points: f64,
    },
    Blocked {
        lost: f64,
    },
    Swept {
        lost: f64,
    },
    Slide {
        by: i8,
    },
    Crush,
    Hammer {
        out: bool,
    },
    Nail {
        count: u8,
    },
    Lesson {
        name: &'static str,
    },
}

pub fn line(tick: Tick, event: &Event) -> Option<String> {
    let entry = match *event {
        Event::Spawn { stock, .. } => {
            Entry::Spawn { length: stock.length(), upholstery: stock == Stock::Upholstery }
        }
        Event::Built { furniture: made, .. } => Entry::Furniture {
            kind: made.kind.id(),
            wood: made.wood.id(),
            segments: made.segments,
            upholstered: made.upholstered,
            chain: made.chain,
            points: made.points.as_f64(),
        },
        Event::Blocked { lost } => Entry::Blocked { lost: lost.as_f64() },
        Event::Swept { lost, .. } => Entry::Swept { lost: lost.as_f64() },
        Event::Slid { by, .. } => Entry::Slide { by },
        Event::Crushed(_) => Entry::Crush,
        Event::Hammer { out } => Entry::Hammer { out },
        Event::Selected { count, .. } => Entry::Nail { count },
        Event::Lesson(lesson) => Entry::Lesson { name: lesson.id() },
        _ => return None,
    };
    Some(log::line(tick, entry))
}
