//! A seeded player that does anything at all, with just enough aim to get into trouble.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rules::city::*;
use rules::{Game, Random, Seed, Stream, Vec2};
use std::f32::consts::TAU;

pub struct Monkey {
    random: Random,
    resting: u32,
}

impl Monkey {
    pub fn new(seed: Seed) -> Self {
        Self { random: seed.stream(Stream::Bot), resting: 0 }
    }

    /// It wins a struggle in one tick or not at all, so no assist can change who wins.
    pub fn commands(&mut self, city: &City) -> Vec<Command> {
        if self.resting > 0 {
            self.resting -= 1;
            return Vec::new();
        }
        self.resting = self.random.gen_range(0..40);
        match self.random.gen_range(0..10) {
            _ if city.state().paused => vec![Command::Pause(false)],
            0..2 if city.frog().activity.struggle().is_some() => vec![Command::Tug; 20],
            _ => self.whim(city).into_iter().collect(),
        }
    }

    fn whim(&mut self, city: &City) -> Option<Command> {
        let (frog, random) = (city.frog().position, &mut self.random);
        let step = Vec2::from_heading(random.gen_range(0.0..TAU)) * random.gen_range(0.0..1.0);
        let within = |reach: f32| {
            let places = city.present_targets().map(|(_, _, state)| state.position);
            places.filter(move |place| place.distance(frog) <= reach)
        };
        let item = city.state().belly.choose(random).map(|item| item.id);
        Some(match random.gen_range(0..40) {
            0..18 => Command::Shoot(within(city.tongue_range()).choose(random)?),
            18..25 => Command::MoveTo(within(1100.0).choose(random)? + step * 150.0),
            25..27 => Command::MoveTo(frog + step * 500.0),
            27 => {
                self.resting = 300;
                Command::MoveTo(frog + step * 4000.0)
            }
            28..30 => {
                self.resting = 150;
                let is_near = |&id: &PortalId| city.landing_of(id).unwrap().distance(frog) < 1100.0;
                Command::Enter(city.portals().map(|(id, _)| id).filter(is_near).choose(random)?)
            }
            30 => Command::ExitRoom,
            31..34 => Command::Digest(item?),
            34..38 => Command::Spit(item?),
            38 => Command::StayLarge(random.gen_bool(0.8)),
            _ => Command::Pause(true),
        })
    }
}
