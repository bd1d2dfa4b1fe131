//! Setting up a chase, for the tests of pursuers.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::{Game, Vec2};

/// What a chased frog has to lose.
pub const SCORE: f64 = 100.0;

/// A field with a `Bait` north of the frog, and the pursuers. The bait calls the one with `duty`.
pub fn baited(duty: Duty) -> Level {
    let kind = match duty {
        Duty::AnimalControl => Kind::Food,
        Duty::Security => Kind::Object,
        Duty::Watchdog => Kind::Living,
    };
    let mut level =
        field([TargetSpec { kind, struggle: resisting(7), ..snack("Bait", at(0.0, -200.0)) }]);
    add_pursuers(&mut level);
    level
}

/// The same, with pursuers that only run and touch.
pub fn unarmed(mut level: Level) -> Level {
    level.pursuers.iter_mut().for_each(|pursuer| pursuer.attack = None);
    level
}

/// The same, with pursuers that all but stand still.
pub fn dawdling(mut level: Level) -> Level {
    level.pursuers.iter_mut().for_each(|pursuer| pursuer.speed = 1.0);
    level
}

/// A game after the first tick of a chase. In the open, the pursuer came from 520 to the north.
pub fn chased(tier: Tier, level: Level) -> City {
    let mut city = start_as(tier, level);
    city.stage(|state| state.score = SCORE as u32);
    assert!(has(&city.lose_to("Bait"), ChaseEvent::Began));
    city
}

pub fn has(events: &[Event], wanted: ChaseEvent) -> bool {
    events.iter().any(|event| matches!(event, Event::Chase { what, .. } if *what == wanted))
}

pub fn is_hurt(event: &Event) -> bool {
    matches!(event, Event::Hurt { .. })
}

pub trait Chased {
    fn pursuer_place(&self) -> Vec2;
    fn put_pursuer(&mut self, point: Vec2);
    fn ticks_to(&mut self, wanted: ChaseEvent) -> u32;
    /// Idles until the chase ends, and says why it did and after how many ticks.
    fn ending(&mut self) -> (Escape, u32);
}

impl Chased for City {
    fn pursuer_place(&self) -> Vec2 {
        self.pursuer().unwrap().1
    }

    fn put_pursuer(&mut self, point: Vec2) {
        let id = self.state().chase.as_ref().unwrap().pursuer;
        self.stage(|state| state.targets.get_mut(&id).unwrap().position = point);
    }

    #[track_caller]
    fn ticks_to(&mut self, wanted: ChaseEvent) -> u32 {
        self.ticks_until(|event| has(&[*event], wanted))
    }

    fn ending(&mut self) -> (Escape, u32) {
        let why = |event| match event {
            Event::Chase { what: ChaseEvent::Ended(why), .. } => Some(why),
            _ => None,
        };
        let mut ticks = 1..DAY;
        ticks.find_map(|tick| Some((self.step(&[]).into_iter().find_map(why)?, tick))).unwrap()
    }
}
