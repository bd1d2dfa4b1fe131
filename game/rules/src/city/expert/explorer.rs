//! The expert's plans, carried out at a new player's pace, for judging how fast a city is eaten.
//!
//! The figures here are guesses at a child on a first game. None was measured from a person.

use super::Expert;
use super::errand::Errand;
use crate::city::{Activity, Area, City, Command, Lesson, PieceId};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, Ticks, Vec2};
use rand::Rng;
use std::collections::{BTreeSet, VecDeque};
use std::f32::consts::TAU;
use std::ops::Range;

/// In seconds: looking round before each new errand,
const LOOKING: Range<f32> = 3.0..8.0;
/// taking in a lesson's card,
const READING: Range<f32> = 4.0..9.0;
/// opening the Belly, looking, and closing it,
const BROWSING: Range<f32> = 4.0..9.0;
/// turning the camera and tapping, for each screenful of a walk,
const STEERING: Range<f32> = 1.0..2.5;
/// taking aim,
const AIMING: Range<f32> = 0.8..2.0;
/// and seeing that a struggle has begun.
const REACTION: Range<f32> = 0.5..1.2;
/// From choosing a point to the second tap on it. A runner has moved on by then.
const LAG: Seconds = Seconds(0.15);
/// Each struggle is tapped at one rate, in taps a second.
const TAPPING: Range<f32> = 3.0..6.0;
/// Each struggle that it has just lost over the same thing adds this to the rate.
const RESOLVE: f32 = 1.0;
/// How far off centre its aim may be, as a share of the hit radius. Past 1 is a miss.
const UNSTEADINESS: f32 = 1.2;
/// How far it sees across open ground, and into a building, in game units.
const SIGHT: f32 = 700.0;
const SIGHT_INDOORS: f32 = 300.0;

/// Hesitates, misses, loses struggles, and wanders until it has seen what it is after.
#[derive(Clone, Debug)]
pub struct Explorer {
    expert: Expert,
    random: Random,
    /// What its finger does next, each after a wait.
    plan: VecDeque<(Ticks, Option<Command>)>,
    /// The time between its taps in this struggle.
    rhythm: Option<Seconds>,
    /// The struggles that it has begun on this errand.
    tries: f32,
    lesson: Option<Lesson>,
    errand: Option<Errand>,
    seen: BTreeSet<Errand>,
    trodden: BTreeSet<(Area, [i32; 2])>,
}

impl Bot<City> for Explorer {
    fn commands(&mut self, city: &City) -> Option<Vec<Command>> {
        self.look_round(city);
        self.keep_rhythm(city);
        if self.plan.is_empty() {
            self.think(city)?;
        }
        self.plan.iter_mut().take(1).for_each(|(wait, _)| wait.count_down());
        let due = self.plan.pop_front_if(|(wait, _)| wait.is_zero());
        Some(due.and_then(|(_, command)| command).into_iter().collect())
    }
}

impl Explorer {
    /// A bot that dawdles as the seed says.
    pub fn new(seed: Seed) -> Self {
        Self {
            expert: Expert::new(seed),
            random: seed.stream_at(Stream::Bot, [1; 3]),
            plan: VecDeque::new(),
            rhythm: None,
            tries: 0.0,
            lesson: None,
            errand: None,
            seen: BTreeSet::new(),
            trodden: BTreeSet::new(),
        }
    }

    fn look_round(&mut self, city: &City) {
        let frog = city.frog().position;
        let is_in_view = |errand: &Errand| {
            let place = errand.place(city);
            let sight = if city.building_at(place).is_some() { SIGHT_INDOORS } else { SIGHT };
            place.distance(frog) <= sight
        };
        let targets = city.present_targets().map(|(id, ..)| Errand::Eat(id));
        let portals = city.portals().map(|(id, _)| Errand::Enter(id));
        self.seen.extend(targets.chain(portals).filter(is_in_view));
        self.trodden.insert(patch(city, frog));
    }

    /// A struggle's start and its end both put any other plan out of its mind.
    fn keep_rhythm(&mut self, city: &City) {
        let must_tap =
            matches!(city.frog().activity, Activity::Struggling(_) | Activity::Netted(_));
        if must_tap != self.rhythm.is_some() {
            let rate = self.random.gen_range(TAPPING) + RESOLVE * self.tries;
            self.rhythm = must_tap.then_some(Seconds(1.0 / rate));
            self.tries += f32::from(must_tap);
            self.plan.clear();
            self.after(REACTION, None);
        }
    }

    /// `None` when nothing is left to do.
    fn think(&mut self, city: &City) -> Option<()> {
        let lesson = city.state().tutorial.map(|tutorial| tutorial.lesson);
        if std::mem::replace(&mut self.lesson, lesson) != lesson {
            self.after(READING, None);
        } else if self.is_lost() && self.rhythm.is_none() && self.wander(city) {
            // The expert waits, so that a search does not try its patience.
        } else {
            let command = self.expert.commands(city)?.pop();
            let errand = self.expert.errand.map(|(errand, _)| errand);
            if std::mem::replace(&mut self.errand, errand) != errand && errand.is_some() {
                self.tries = 0.0;
                self.after(LOOKING, None);
            } else if let Some(command) = command {
                self.fumble(city, command);
            }
        }
        Some(())
    }

    fn is_lost(&self) -> bool {
        let is_sought = |errand| matches!(errand, Errand::Eat(_) | Errand::Enter(_));
        self.errand.is_some_and(|errand| is_sought(errand) && !self.seen.contains(&errand))
    }

    /// Goes on to the nearest patch of this area that it has not trodden. False if there is none.
    fn wander(&mut self, city: &City) -> bool {
        let frog = city.frog();
        if !matches!(frog.activity, Activity::Idle) {
            return true;
        }
        let piece = city.level().piece(city.state().area.room.unwrap_or(PieceId::HOME));
        let Some(ground) = piece.map(|piece| piece.bounds.grown(-SIGHT / 4.0)) else {
            return false;
        };
        let steps = || (-4..=4).map(|step| step as f32 * SIGHT);
        let places = steps().flat_map(|x| steps().map(move |y| ground.nearest(Vec2::new(x, y))));
        let fresh = places.filter(|&place| !self.trodden.contains(&patch(city, place)));
        let detours = fresh.map(|place| {
            (place.distance(frog.position) * self.random.gen_range(1.0..1.5_f32), place)
        });
        let Some((_, place)) = detours.min_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        self.trodden.insert(patch(city, place));
        self.fumble(city, Command::MoveTo(place));
        true
    }

    fn fumble(&mut self, city: &City, command: Command) {
        match command {
            Command::Tug => {
                let rhythm = self.rhythm.unwrap_or(LAG).ticks();
                // The expert has already waited a beat.
                let wait = Ticks(rhythm.0.saturating_sub(super::BEAT as u32 - 1));
                self.plan.push_back((wait, Some(command)));
            }
            Command::Shoot(aim) => {
                let radius = city.target_at(aim).map_or(0.0, |id| city.hit_radius(id));
                let centre = city.target_at(aim).map_or(aim, |id| Errand::Eat(id).place(city));
                let slip = Vec2::from_heading(self.random.gen_range(0.0..TAU))
                    * (radius * self.random.gen_range(0.0..UNSTEADINESS));
                self.plan.push_back((LAG.ticks(), Some(Command::Shoot(centre + slip))));
                self.after(AIMING, None);
            }
            Command::MoveTo(place) => {
                self.plan.push_back((LAG.ticks(), Some(command)));
                let screenfuls = (place.distance(city.frog().position) / SIGHT).ceil();
                let walk = place.distance(city.frog().position) / city.frog_speed();
                self.plan.push_back((Seconds(walk).ticks(), None));
                (0..screenfuls as u32).for_each(|_| self.after(STEERING, None));
            }
            Command::Digest(_) | Command::DigestAll => {
                self.plan.push_back((LAG.ticks(), Some(Command::Pause(true))));
                self.after(BROWSING, Some(command));
                self.plan.push_back((LAG.ticks(), Some(Command::Pause(false))));
            }
            _ => self.after(AIMING, Some(command)),
        }
    }

    fn after(&mut self, seconds: Range<f32>, command: Option<Command>) {
        self.plan.push_back((Seconds(self.random.gen_range(seconds)).ticks(), command));
    }
}

fn patch(city: &City, place: Vec2) -> (Area, [i32; 2]) {
    (city.state().area, [place.x, place.y].map(|along| (along / SIGHT).round() as i32))
}
