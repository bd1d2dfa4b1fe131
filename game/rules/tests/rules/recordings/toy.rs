//! A game that never changes, so that old recordings of it stay true.

use super::*;
use rand::Rng;
use rules::{Random, Stream};
use serde::{Deserialize, Serialize};

/// The level: how hard the wind blows.
pub const WIND: f32 = 0.1;

/// A kite that drifts on the wind.
pub struct Kite {
    wind: f32,
    pub state: Flight,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub tick: Tick,
    pub height: f32,
    pub loops: u32,
    pub random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pull {
    Climb(f32),
    Loop,
    /// Panics in the middle of the step.
    Snap,
}

impl Game for Kite {
    type Level = f32;
    type Command = Pull;
    type Event = ();
    type State = Flight;

    fn start(wind: f32, seed: Seed) -> Self {
        let random = seed.stream(Stream::Play);
        Self::restore(wind, Flight { tick: Tick(0), height: 0.0, loops: 0, random })
    }

    fn restore(wind: f32, state: Flight) -> Self {
        Self { wind, state }
    }

    fn step(&mut self, commands: &[Pull]) -> Vec<()> {
        let state = &mut self.state;
        state.tick = state.tick.next();
        for command in commands {
            match command {
                Pull::Climb(by) => state.height += by,
                Pull::Loop => state.loops += 1,
                Pull::Snap => panic!("the string snapped"),
            }
        }
        state.height += self.wind * f32::from(state.random.r#gen::<i8>());
        Vec::new()
    }

    fn level(&self) -> &f32 {
        &self.wind
    }

    fn state(&self) -> &Flight {
        &self.state
    }

    fn tick(&self) -> Tick {
        self.state.tick
    }

    fn score(&self) -> f64 {
        self.state.loops.into()
    }

    fn finished(&self) -> bool {
        false
    }
}

pub fn launch() -> (Kite, Recorder<Pull>) {
    let kite = Kite::start(WIND, Seed(5));
    let recorder = Recorder::new("scenes/sky.rgs", Seed(5), &kite);
    (kite, recorder)
}

/// Climbs on every 40th tick, and loops on every 100th.
pub fn fly(kite: &mut Kite, recorder: &mut Recorder<Pull>, ticks: u64) {
    for _ in 0..ticks {
        let is_due = |&(every, _): &(u64, Pull)| kite.tick().next().0.is_multiple_of(every);
        let due = [(40, Pull::Climb(1.5)), (100, Pull::Loop)].into_iter().filter(is_due);
        let commands: Vec<_> = due.map(|(_, pull)| pull).collect();
        kite.step(&commands);
        recorder.record(&commands, kite);
    }
}
