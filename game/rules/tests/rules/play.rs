//! A player's moves, for tests to string together.

use rules::city::*;
use rules::{Game, Seed, Vec2};

/// Longer than anything that a test waits for.
const LIMIT: u32 = 200 * 60;

pub fn start(level: Level) -> City {
    City::start(level, Seed(1))
}

/// A game whose frog has just reached a tier.
pub fn start_as(tier: Tier, level: Level) -> City {
    let mut state = start(level.clone()).state().clone();
    (state.frog.tier, state.frog.growth) = (tier, level.tuning.tiers[tier].growth);
    City::restore(level, state)
}

pub fn refusal(events: &[Event]) -> Option<Refusal> {
    events.iter().find_map(|event| match event {
        Event::Refused(refusal) => Some(*refusal),
        _ => None,
    })
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

pub trait Play {
    fn id(&self, name: &str) -> TargetId;
    fn find(&self, name: &str) -> TargetState;
    fn item(&self, name: &str) -> ItemId;
    fn send(&mut self, command: Command) -> Vec<Event>;
    /// Idles until a condition holds, and says how many ticks that took.
    fn wait_until(&mut self, done: impl Fn(&City) -> bool) -> u32;
    fn wait(&mut self, ticks: u32) -> Vec<Event>;
    fn walk_to(&mut self, point: Vec2);
    /// Shoots at a target's centre as soon as the tongue is ready.
    fn shoot(&mut self, name: &str) -> Vec<Event>;
    /// Shoots, and wins any struggle.
    fn eat(&mut self, name: &str);
    fn spit(&mut self, name: &str) -> Option<Refusal>;
}

impl Play for City {
    fn id(&self, name: &str) -> TargetId {
        self.level().target_named(name).unwrap()
    }

    fn find(&self, name: &str) -> TargetState {
        self.state().targets[self.id(name).0]
    }

    fn item(&self, name: &str) -> ItemId {
        self.state().belly.iter().find(|item| item.target == self.id(name)).unwrap().id
    }

    fn send(&mut self, command: Command) -> Vec<Event> {
        self.step(&[command])
    }

    fn wait_until(&mut self, done: impl Fn(&City) -> bool) -> u32 {
        for ticks in 0..LIMIT {
            if done(self) {
                return ticks;
            }
            self.step(&[]);
        }
        panic!("it never happened");
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.step(&[])).collect()
    }

    fn walk_to(&mut self, point: Vec2) {
        self.send(Command::MoveTo(point));
        self.wait_until(|city| city.frog().activity == Activity::Idle);
    }

    fn shoot(&mut self, name: &str) -> Vec<Event> {
        self.wait_until(|city| city.frog().recovery.is_zero());
        self.send(Command::Shoot(self.find(name).position))
    }

    fn eat(&mut self, name: &str) {
        let events = self.shoot(name);
        while matches!(self.frog().activity, Activity::Struggling(_)) {
            self.send(Command::Tug);
        }
        assert_eq!(self.find(name).presence, Presence::InBelly, "{name}: {events:?}");
    }

    fn spit(&mut self, name: &str) -> Option<Refusal> {
        refusal(&self.send(Command::Spit(self.item(name))))
    }
}
