//! Measures what a long journey costs. The figures are for comparing with each other within one run.

use crate::cli::Common;
use crate::failure::Failure;
use crate::timing::{city, microseconds, milliseconds, rounded};
use crate::{heap, output};
use game::assets::BadInput;
use game::shell::{App, DisplayError, Opening, Pilot, window};
use rules::{Game, Seed};
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

const SEED: Seed = Seed(1);
/// The long journey is this many times the short one.
const LONGER: i32 = 10;
/// A figure is a mean over this many districts, or the short journey's: four of each type.
const STRETCH: i32 = 44;
/// Frames are drawn across this many borders.
const BORDERS: i32 = 4;
/// The first frames compile shaders and upload home's textures.
const WARM_UP_FRAMES: usize = 30;

#[derive(Serialize)]
struct Report {
    near: i32,
    far: i32,
    near_tick_us: f64,
    far_tick_us: f64,
    changed_districts: usize,
    heap_bytes_each: f64,
    #[serde(flatten)]
    frames: Frames,
}

#[derive(Serialize)]
struct Frames {
    frame_ms: f64,
    border_frame_ms: f64,
    worst_frame_ms: f64,
}

pub fn trek(scene: &Path, near: i32, common: &Common) -> Result<(), Failure> {
    let (far, stretch) = (near * LONGER, STRETCH.min(near));
    let mut drawn = Journey::begin(scene, common)?;
    let frames = window::with_display(|event_loop| {
        drawn.app.open_window(event_loop, false)?;
        drawn.time_frames()
    })??;

    let mut long = Journey::begin(scene, common)?;
    let (near_heap, near_changed) = long.weigh(near, stretch);
    let (far_heap, far_changed) = long.weigh(far, stretch);
    let changed_districts = far_changed.saturating_sub(near_changed);

    // The two take turns, so that whatever else the machine is doing slows both alike.
    let mut short = Journey::begin(scene, common)?;
    short.walk_to(near);
    let mut costs = [(Duration::ZERO, 0); 2];
    for step in 1..=stretch {
        for ((journey, from), (time, ticks)) in
            [(&mut short, near), (&mut long, far)].into_iter().zip(&mut costs)
        {
            let started = Instant::now();
            *ticks += journey.walk_to(from + step);
            *time += started.elapsed();
        }
    }
    let [near_tick_us, far_tick_us] = costs.map(|(time, ticks)| microseconds(time / ticks.max(1)));
    output::print(serde_json::json!(Report {
        near,
        far,
        near_tick_us,
        far_tick_us,
        changed_districts,
        heap_bytes_each: rounded((far_heap - near_heap) / changed_districts.max(1) as f64),
        frames,
    }));
    Ok(())
}

/// A game in which the rambler walks east.
struct Journey {
    app: App,
    start: i32,
}

impl Journey {
    fn begin(scene: &Path, common: &Common) -> Result<Self, BadInput> {
        let mut app = common.app()?;
        app.open(&Opening { pilot: Pilot::Rambler, ..Opening::of(scene, SEED) })?;
        let endless = city(&app).filter(|city| city.level().districts.is_some());
        let start = endless.map(|city| city.state().area.district.x);
        let start = start.ok_or_else(|| BadInput::new(scene, "it has no Endless script"))?;
        Ok(Self { app, start })
    }

    fn districts_walked(&self) -> i32 {
        city(&self.app).map_or(0, |city| city.state().area.district.x - self.start)
    }

    /// Gives the ticks that it took. It stops short if the way is barred.
    fn walk_to(&mut self, districts: i32) -> u32 {
        const MOST_TICKS_EACH: u32 = 10_000;
        let most = districts.abs_diff(self.districts_walked()).saturating_mul(MOST_TICKS_EACH);
        let mut ticks = 0;
        while self.districts_walked() < districts && ticks < most {
            self.app.tick();
            ticks += 1;
        }
        ticks
    }

    /// The mean heap over the last `stretch` of a walk, and the districts changed by its end.
    fn weigh(&mut self, districts: i32, stretch: i32) -> (f64, usize) {
        let heaps = (districts - stretch + 1..=districts).map(|district| {
            self.walk_to(district);
            heap::bytes_in_use() as f64
        });
        let heap = heaps.sum::<f64>() / f64::from(stretch);
        let fates = city(&self.app).into_iter().flat_map(|city| city.state().fates.keys());
        (heap, fates.map(|id| id.lot.district).collect::<BTreeSet<_>>().len())
    }

    fn time_frames(&mut self) -> Result<Frames, DisplayError> {
        const MOST_FRAMES: usize = 20_000;
        let (mut all, mut at_borders) = (Vec::new(), Vec::new());
        while self.districts_walked() < BORDERS && all.len() < MOST_FRAMES {
            let (before, started) = (self.districts_walked(), Instant::now());
            self.app.remember_places();
            self.app.tick();
            self.app.draw(0.5)?;
            self.app.renderer()?.graphics_server().finish();
            all.push(started.elapsed());
            at_borders.extend((self.districts_walked() != before).then(|| started.elapsed()));
        }
        all.drain(..WARM_UP_FRAMES.min(all.len()));
        all.sort();
        at_borders.sort();
        Ok(Frames {
            frame_ms: milliseconds(&all, 50),
            border_frame_ms: milliseconds(&at_borders, 100),
            worst_frame_ms: milliseconds(&all, 100),
        })
    }
}
