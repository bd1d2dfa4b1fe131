//! A level and a wild player for each game, for the tests that treat all four alike.

use crate::{
    aninomaly::forest, hero::boss, hero::yard, levels, loosejaw::workshop, monkey::Monkey,
};
use rand::{Rng, seq::SliceRandom};
use rules::{Bot, Invariants, Seed, Stream, TuningError, aninomaly, city, hero, loosejaw};

pub trait Sample: Invariants {
    /// The tuning file as it ships.
    const TUNING: &str;
    fn tuned(tuning: &[u8]) -> Result<Self::Level, TuningError>;
    /// It never ends the game on purpose.
    fn player(seed: Seed) -> impl FnMut(&Self) -> Vec<Self::Command>;

    fn sample() -> Self::Level {
        Self::tuned(Self::TUNING.as_bytes()).unwrap()
    }

    fn play(&mut self, seed: Seed, ticks: u32, mut watch: impl FnMut(&[Self::Command], &Self)) {
        let mut player = Self::player(seed);
        for _ in 0..ticks {
            let commands = player(self);
            self.step(&commands);
            watch(&commands, self);
        }
    }

    fn after(seed: Seed, ticks: u32) -> Self {
        let mut game = Self::start(Self::sample(), seed);
        game.play(seed, ticks, |_, _| {});
        game
    }
}

/// Calls a generic function for each game.
macro_rules! for_each_game {
    ($test:ident($($argument:expr),*)) => {{
        $test::<rules::city::City>($($argument),*);
        $test::<rules::loosejaw::Loosejaw>($($argument),*);
        $test::<rules::aninomaly::Aninomaly>($($argument),*);
        $test::<rules::hero::Hero>($($argument),*);
    }};
}
pub(crate) use for_each_game;

#[track_caller]
pub fn assert_sound(game: &impl Invariants) {
    assert_eq!(game.broken_invariants(), [""; 0], "at tick {}", game.tick());
}

impl Sample for city::City {
    const TUNING: &str = levels::TUNING;

    fn tuned(tuning: &[u8]) -> Result<city::Level, TuningError> {
        Ok(city::Level { tuning: city::Tuning::parse(tuning)?, ..levels::endless() })
    }

    fn player(seed: Seed) -> impl FnMut(&Self) -> Vec<city::Command> {
        let mut monkey = Monkey::new(seed);
        move |city| monkey.commands(city)
    }
}

impl Sample for loosejaw::Loosejaw {
    const TUNING: &str = workshop::TUNING;

    fn tuned(tuning: &[u8]) -> Result<loosejaw::Level, TuningError> {
        let mode = loosejaw::Mode::Career(loosejaw::Rank(0));
        Ok(loosejaw::Level { tuning: loosejaw::Tuning::parse(tuning)?, ..workshop::workshop(mode) })
    }

    fn player(seed: Seed) -> impl FnMut(&Self) -> Vec<loosejaw::Command> {
        use loosejaw::Command::*;
        let mut random = seed.stream(Stream::Bot);
        move |game| {
            let (wants_lit, by) = (random.gen_bool(0.7), random.gen_range(-9..=9));
            let ids = game.pieces().map(|piece| piece.id);
            let ids: Vec<_> = ids.filter(|&id| !wants_lit || game.can_select(id)).collect();
            let piece = *ids.choose(&mut random).unwrap_or(&loosejaw::PieceId(u32::MAX));
            match random.gen_range(0..100) {
                0 => vec![TakeHammer],
                1 => vec![PutHammerAway],
                2 => vec![Advance],
                3..8 => vec![Slide { piece, by }],
                8..25 => vec![Select(piece)],
                _ => Vec::new(),
            }
        }
    }
}

impl Sample for aninomaly::Aninomaly {
    const TUNING: &str = forest::TUNING;

    fn tuned(tuning: &[u8]) -> Result<aninomaly::Level, TuningError> {
        Ok(aninomaly::Level { tuning: aninomaly::Tuning::parse(tuning)?, ..forest::forest() })
    }

    fn player(seed: Seed) -> impl FnMut(&Self) -> Vec<aninomaly::Command> {
        use aninomaly::Command::*;
        let mut random = seed.stream(Stream::Bot);
        move |game| match [Continue, Feed, Capture, CarryOn].get(random.gen_range(0..200)) {
            Some(&command) => vec![command],
            None => {
                let wise = aninomaly::Expert.commands(game).unwrap_or_default();
                wise.into_iter().filter(|&command| command != EndGame).collect()
            }
        }
    }
}

impl Sample for hero::Hero {
    const TUNING: &str = yard::TUNING;

    fn tuned(tuning: &[u8]) -> Result<hero::Level, TuningError> {
        let level = yard::level([yard::arena(yard::YARD), boss::lair()]);
        Ok(hero::Level { tuning: hero::Tuning::parse(tuning)?, ..level })
    }

    fn player(seed: Seed) -> impl FnMut(&Self) -> Vec<hero::Command> {
        use hero::Command::*;
        let mut random = seed.stream(Stream::Bot);
        move |_| match random.gen_range(0..250) {
            0..8 => vec![Run(random.gen_range(-100..=127))],
            8..16 => vec![Jump(random.r#gen())],
            16..20 => vec![Aim(random.r#gen::<Option<i16>>().map(hero::Aim))],
            20..24 => vec![Throw],
            24 => vec![Duck(random.r#gen())],
            25 => vec![SetAssist(random.r#gen())],
            26 => [Swap, LetGo, Continue].choose(&mut random).copied().into_iter().collect(),
            _ => Vec::new(),
        }
    }
}
