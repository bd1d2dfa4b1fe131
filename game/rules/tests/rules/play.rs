//! A player's moves, for tests to string together.

use rules::city::*;
use rules::profile::Power;
use rules::{Game, Seed, Ticks, Vec2};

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
    /// Walks to just south of a target, and eats it.
    fn fetch(&mut self, id: TargetId);
    fn spit(&mut self, name: &str) -> Option<Refusal>;
    /// Idles until an event comes, and counts the ticks, the one with the event too.
    fn ticks_until(&mut self, wanted: impl Fn(&Event) -> bool) -> u32;
    /// Starts a struggle and lets it run out. Gives the events of its last tick.
    fn lose_to(&mut self, name: &str) -> Vec<Event>;
    fn portal(&self, name: &str) -> PortalId;
    /// Walks through a portal, and waits for the fade to end.
    fn enter(&mut self, name: &str) -> Vec<Event>;
    /// Changes the state as no player could, to set a scene.
    fn stage(&mut self, change: impl FnOnce(&mut State));
    fn put_frog(&mut self, point: Vec2);
    /// A power that outlasts any test.
    fn grant(&mut self, power: Power);
}

impl Play for City {
    fn id(&self, name: &str) -> TargetId {
        self.level().target_named(name).unwrap()
    }

    fn find(&self, name: &str) -> TargetState {
        self.state().targets[&self.id(name)]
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
        swallow(self, self.id(name));
    }

    fn fetch(&mut self, id: TargetId) {
        self.walk_to(self.state().targets[&id].position + Vec2::new(0.0, 250.0));
        swallow(self, id);
    }

    fn spit(&mut self, name: &str) -> Option<Refusal> {
        refusal(&self.send(Command::Spit(self.item(name))))
    }

    #[track_caller]
    fn ticks_until(&mut self, wanted: impl Fn(&Event) -> bool) -> u32 {
        (1..LIMIT).find(|_| self.step(&[]).iter().any(&wanted)).expect("it never happened")
    }

    fn lose_to(&mut self, name: &str) -> Vec<Event> {
        let mut events = self.shoot(name);
        while matches!(self.frog().activity, Activity::Struggling(_)) {
            events = self.step(&[]);
        }
        assert!(events.iter().any(|event| matches!(event, Event::Struggle { won: false, .. })));
        events
    }

    #[track_caller]
    fn portal(&self, name: &str) -> PortalId {
        let named = self.portals().filter(|(_, spec)| spec.name == name).map(|(id, _)| id);
        named.min_by_key(|id| id.lot.district.steps_to(self.state().area.district)).unwrap()
    }

    #[track_caller]
    fn enter(&mut self, name: &str) -> Vec<Event> {
        let from = self.state().area;
        let mut events = self.send(Command::Enter(self.portal(name)));
        while self.frog().errand.is_some() || !self.state().passage.is_zero() {
            events.extend(self.step(&[]));
        }
        assert_ne!(self.state().area, from, "{name}: {events:?}");
        events
    }

    fn stage(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = self.state().clone();
        change(&mut state);
        *self = City::restore(self.level().clone(), state);
    }

    fn put_frog(&mut self, point: Vec2) {
        self.stage(|state| state.frog.position = point);
    }

    fn grant(&mut self, power: Power) {
        self.stage(|state| _ = state.powers.insert(power, Ticks(LIMIT)));
    }
}

/// Whether the frog can walk to the middle of its district or room, which tests leave open.
pub fn can_roam(city: &City) -> bool {
    city.navigator().route(city.frog().position, Vec2::ZERO).destination == Vec2::ZERO
}

fn swallow(city: &mut City, id: TargetId) {
    city.wait_until(|city| city.frog().recovery.is_zero());
    let events = city.send(Command::Shoot(city.state().targets[&id].position));
    while matches!(city.frog().activity, Activity::Struggling(_)) {
        city.send(Command::Tug);
    }
    assert_eq!(city.presence(id), Presence::InBelly, "{events:?}");
}
