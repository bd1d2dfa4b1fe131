//! A bot that eats its way through a city.
//!
//! It knows the map as a regular player does, and sees where things are and which way they
//! face. It never reads where a wanderer is going or when something will restock.

mod traffic;

use super::{Activity, City, Command, Kind, Presence, Readiness, TargetId};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, Tick, Vec2};
use rand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::TAU;

/// It touches the screen at most once in this many ticks: seven and a half times a second.
const BEAT: u64 = 8;
/// The beats that it spends taking in a catch or a digestion.
const REST: u8 = 3;
/// How far off centre its aim may be, as a share of the hit radius.
const UNSTEADINESS: f32 = 0.45;
/// How long it chases one target before trying another.
const PATIENCE: Seconds = Seconds(40.0);
/// How many failed chases make it give a target up.
const ATTEMPTS: u8 = 3;
/// How long it goes without a catch before it stops; longer than any rare thing stays away.
const HUNGER: Seconds = Seconds(200.0);
/// How long it plays at the very most.
const STAMINA: Seconds = Seconds(3600.0);

/// Plays with a player's commands at a player's pace, until it has eaten every target that it
/// can reach and has grown as far as the level allows.
#[derive(Clone, Debug)]
pub struct Expert {
    random: Random,
    ticks: Tick,
    resting: u8,
    last_catch: Tick,
    chase: Option<Chase>,
    tasted: BTreeSet<TargetId>,
    failures: BTreeMap<TargetId, u8>,
}

#[derive(Clone, Copy, Debug)]
struct Chase {
    quarry: TargetId,
    deadline: Tick,
}

impl Bot<City> for Expert {
    fn commands(&mut self, city: &City) -> Option<Vec<Command>> {
        self.ticks = self.ticks.next();
        let stop = (self.last_catch + HUNGER.ticks()).min(Tick(0) + STAMINA.ticks());
        if city.finished() || self.ticks > stop {
            return None;
        }
        if !self.ticks.0.is_multiple_of(BEAT) {
            return Some(Vec::new());
        }
        self.review_chase(city);
        match self.react(city) {
            Some(command) => Some(vec![command]),
            None if city.frog().activity.is_busy() || self.resting > 0 => {
                self.resting = self.resting.saturating_sub(1);
                Some(Vec::new())
            }
            None => self.plan(city),
        }
    }
}

impl Expert {
    /// A bot whose aim wobbles as the seed says.
    pub fn new(seed: Seed) -> Self {
        Self {
            random: seed.stream(Stream::Bot),
            ticks: Tick(0),
            resting: 0,
            last_catch: Tick(0),
            chase: None,
            tasted: BTreeSet::new(),
            failures: BTreeMap::new(),
        }
    }

    fn review_chase(&mut self, city: &City) {
        self.tasted.extend(city.state().belly.iter().map(|item| item.target));
        let Some(Chase { quarry, deadline }) = self.chase else {
            return;
        };
        if !city.is_present(quarry) {
            (self.chase, self.last_catch, self.resting) = (None, self.ticks, REST);
        } else if self.ticks > deadline {
            self.chase = None;
            *self.failures.entry(quarry).or_default() += 1;
        }
    }

    /// What cannot wait.
    fn react(&self, city: &City) -> Option<Command> {
        match &city.frog().activity {
            _ if city.state().paused => Some(Command::Pause(false)),
            Activity::Struggling(_) => Some(Command::Tug),
            activity if activity.is_busy() => None,
            _ => traffic::dodge(city).map(Command::MoveTo),
        }
    }

    /// The next thing to do, or `None` when nothing is left.
    fn plan(&mut self, city: &City) -> Option<Vec<Command>> {
        // Growing can shut the frog out of a doorway, so it waits until all that is new is eaten.
        let (frog, tuning, belly) = (city.frog(), &city.level().tuning, &city.state().belly);
        let keeps_size =
            |growth: u32| tuning.tier_at(frog.growth.saturating_add(growth)) == frog.tier;
        if let Some(item) = belly.iter().find(|item| keeps_size(item.breakdown.growth)) {
            self.resting = REST;
            return Some(vec![Command::Digest(item.id)]);
        }
        if self.chase.is_none() {
            let quarry = match (self.choose(city, false), belly.first()) {
                (Some(novelty), _) => Some(novelty),
                (None, Some(item)) => return Some(vec![Command::Digest(item.id)]),
                (None, None) if frog.tier.next().is_some() => self.choose(city, true),
                (None, None) => None,
            };
            self.chase =
                quarry.map(|quarry| Chase { quarry, deadline: self.ticks + PATIENCE.ticks() });
        }
        match self.chase {
            Some(chase) => Some(self.pursue(city, chase.quarry).into_iter().collect()),
            None => self.expects_more(city).then(Vec::new),
        }
    }

    /// The nearest target in reach, of those `tasted` or of those not. Buildings come last,
    /// because they take their contents with them.
    fn choose(&self, city: &City, tasted: bool) -> Option<TargetId> {
        let failures = |id| self.failures.get(&id).copied().unwrap_or(0);
        let mut menu: Vec<_> = city
            .present_targets()
            .filter(|&(id, ..)| self.tasted.contains(&id) == tasted && failures(id) < ATTEMPTS)
            .filter(|&(id, ..)| city.readiness(id) == Readiness::Edible)
            .map(|(id, spec, state)| {
                let distance = state.position.distance(city.frog().position) as u32;
                (failures(id), spec.kind == Kind::Building, distance, id)
            })
            .collect();
        menu.sort();
        menu.into_iter().map(|(.., id)| id).find(|&id| city.vantages(id).next().is_some())
    }

    /// Shoots if it can from here, or else walks to where it can.
    fn pursue(&mut self, city: &City, quarry: TargetId) -> Option<Command> {
        let (frog, (_, target)) = (city.frog(), city.target(quarry)?);
        let off_the_road = city.vantages(quarry).find(|&place| !traffic::is_on_road(city, place));
        let place = off_the_road.or_else(|| city.vantages(quarry).next())?;
        if place != frog.position {
            let is_on_its_way = matches!(frog.activity, Activity::Moving { destination, .. } if destination == place);
            return (!is_on_its_way).then_some(Command::MoveTo(place));
        }
        let wobble = Vec2::from_heading(self.random.gen_range(0.0..TAU))
            * self.random.gen_range(0.0..UNSTEADINESS);
        let aims = [target.position + wobble * city.hit_radius(quarry), target.position];
        let is_true = |&aim: &Vec2| {
            city.target_at(aim) == Some(quarry) && aim.distance(place) <= city.tongue_range()
        };
        aims.into_iter().find(is_true).filter(|_| frog.recovery.is_zero()).map(Command::Shoot)
    }

    /// Whether something that it digested and still wants is yet to come back.
    fn expects_more(&self, city: &City) -> bool {
        let can_grow = city.frog().tier.next().is_some();
        city.level().target_ids().zip(&city.state().targets).any(|(id, target)| {
            matches!(target.presence, Presence::Restocking { .. })
                && (can_grow || !self.tasted.contains(&id))
        })
    }
}
