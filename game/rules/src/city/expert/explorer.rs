//! A bot that plays at a new player's pace, for judging how fast a city is eaten.
//!
//! The figures here are guesses at a child on a first game. None was measured from a person.

use super::errand::{Errand, Progress};
use super::{Expert, PATIENCE, STAMINA};
use crate::city::{Activity, Advice, Adviser, Area, City, Command, Kind, Lesson, Tier};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, Tick, Ticks, Vec2};
use rand::Rng;
use rand::seq::IteratorRandom;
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
const FASTEST: f32 = 8.0;
/// How far off centre its aim may be, as a share of the hit radius. Past 1 is a miss.
const UNSTEADINESS: f32 = 1.2;
/// How far it sees, in game units.
const SIGHT: f32 = 700.0;
/// The chance that it goes for anything that it sees, whatever it is advised.
const TEMPTATION: f64 = 1.0 / 3.0;
/// The chance that it first goes to see a patch of home's streets that is new to it, if one is near.
const CURIOSITY: f64 = 2.0 / 3.0;
/// It digests when it is advised to, or holds this many things.
const BELLYFUL: usize = 3;
/// How far it runs from a pursuer before it looks round, in game units.
const DASH: f32 = 900.0;

/// Hesitates, sees the sights, misses and loses struggles. It follows the [`Adviser`], stays Large until that says
/// otherwise, and stops once it is Enormous.
#[derive(Clone, Debug)]
pub struct Explorer {
    /// Knows the tutorial's lessons, and to keep out of the van's way.
    expert: Expert,
    adviser: Adviser,
    random: Random,
    /// What its finger does next, each after a wait.
    plan: VecDeque<(Ticks, Option<Command>)>,
    /// The time between its taps in this struggle.
    rhythm: Option<Seconds>,
    /// The struggles that it has begun on this errand.
    tries: f32,
    lesson: Option<Lesson>,
    /// What it is about, and the world's time when it will give that up.
    errand: Option<(Errand, Tick)>,
    /// Home, in patches as wide as it sees: those that it has set out for.
    visited: BTreeSet<[i8; 2]>,
}

impl Bot<City> for Explorer {
    fn commands(&mut self, city: &City) -> Option<Vec<Command>> {
        let is_done = city.frog().tier == Tier::Enormous || city.finished();
        if is_done || city.tick() > Tick(0) + STAMINA.ticks() {
            return None;
        }
        self.keep_rhythm(city);
        if self.plan.is_empty() {
            self.think(city);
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
            adviser: Adviser::default(),
            random: seed.stream_at(Stream::Bot, [1; 3]),
            plan: VecDeque::new(),
            rhythm: None,
            tries: 0.0,
            lesson: None,
            errand: None,
            visited: BTreeSet::new(),
        }
    }

    /// A struggle's start and its end both put any other plan out of its mind.
    fn keep_rhythm(&mut self, city: &City) {
        let must_tap = city.frog().activity.struggle().is_some();
        if must_tap != self.rhythm.is_some() {
            let rate = self.random.gen_range(TAPPING) + RESOLVE * self.tries;
            self.rhythm = must_tap.then_some(Seconds(1.0 / rate.min(FASTEST)));
            self.tries += f32::from(must_tap);
            self.plan.clear();
            self.after(REACTION, None);
        }
    }

    fn think(&mut self, city: &City) {
        let lesson = city.state().tutorial.map(|tutorial| tutorial.lesson);
        if std::mem::replace(&mut self.lesson, lesson) != lesson {
            return self.after(READING, None);
        }
        let command = match (self.expert.react(city), lesson) {
            (Some(command), _) => Some(command),
            _ if city.frog().activity.is_busy() || !city.state().passage.is_zero() => None,
            (None, Some(lesson)) => self.expert.learn(city, lesson),
            (None, None) => self.flee(city).or_else(|| self.play(city)),
        };
        match command {
            Some(command) => self.fumble(city, command),
            None => self.plan.push_back((LAG.ticks(), None)),
        }
    }

    fn flee(&self, city: &City) -> Option<Command> {
        let (_, pursuer) = city.target(city.state().chase.as_ref()?.pursuer)?;
        let frog = city.frog().position;
        let away = (frog - pursuer.position).direction()?;
        matches!(city.frog().activity, Activity::Idle)
            .then_some(Command::MoveTo(frog + away * DASH))
    }

    fn play(&mut self, city: &City) -> Option<Command> {
        let (now, belly) = (city.state().world_time, &city.state().belly);
        if let Some((errand, deadline)) = self.errand {
            if now <= deadline && matches!(errand.progress(city), Progress::Going) {
                return errand.command(city, &mut self.random);
            }
            self.errand = None;
        }
        let advice = self.adviser.review(city)?;
        let errand = match advice {
            _ if advice == Advice::Digest || belly.len() >= BELLYFUL => {
                let growth = belly.iter().map(|item| item.breakdown.growth).sum();
                let is_cautioned = city.would_outgrow_rooms(growth);
                return Some(if is_cautioned {
                    Command::StayLarge(true)
                } else {
                    Command::DigestAll
                });
            }
            Advice::Digest | Advice::Grow => return Some(Command::StayLarge(false)),
            Advice::Eat(id) => Errand::Eat(id),
            Advice::Enter(id) | Advice::Leave(id) => Errand::Enter(id),
            Advice::Explore(district) => Errand::Visit(district),
        };
        if let Some(sight) = self.sight_to_see(city) {
            self.after(LOOKING, None);
            return Some(Command::MoveTo(sight));
        }
        let errand = self.temptation(city).unwrap_or(errand);
        (self.errand, self.tries) = (Some((errand, now + PATIENCE.ticks())), 0.0);
        self.after(LOOKING, None);
        None
    }

    fn sight_to_see(&mut self, city: &City) -> Option<Vec2> {
        let middle = |[x, y]: [i8; 2]| Vec2::new(x.into(), y.into()) * SIGHT;
        let patches = (-9..=9).flat_map(|x| (-9..=9).map(move |y| [x, y]));
        let fresh = patches.filter(|patch| !self.visited.contains(patch)).filter(|&patch| {
            city.level().home.bounds.grown(SIGHT / 10.0).contains(middle(patch))
                && middle(patch).distance(city.frog().position) < 2.0 * SIGHT
        });
        let is_curious = city.state().area == Area::HOME && self.random.gen_bool(CURIOSITY);
        let patch = fresh.choose(&mut self.random).filter(|_| is_curious)?;
        self.visited.insert(patch);
        Some(city.level().home.bounds.grown(-SIGHT / 4.0).nearest(middle(patch)))
    }

    fn temptation(&mut self, city: &City) -> Option<Errand> {
        let in_sight = city.present_targets().filter(|(_, spec, state)| {
            spec.kind != Kind::Building && state.position.distance(city.frog().position) <= SIGHT
        });
        let meals = in_sight.map(|(id, ..)| Errand::Eat(id)).filter(|meal| meal.is_possible(city));
        self.random.gen_bool(TEMPTATION).then(|| meals.choose(&mut self.random))?
    }

    fn fumble(&mut self, city: &City, command: Command) {
        match command {
            Command::Tug => {
                self.plan.push_back((self.rhythm.unwrap_or(LAG).ticks(), Some(command)))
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
            Command::DigestAll | Command::StayLarge(_) => {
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
