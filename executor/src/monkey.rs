//! A bot that sends seeded random touches, keys, suspends and resumes.

use game::input::{Gesture, Input, Key, Pointer};
use game::shell::{Action, App};
use rand::Rng;
use rand::seq::IteratorRandom;
use rules::{Random, Seed, Stream, Vec2};

const FINGERS: u64 = 3;

pub struct Monkey(Random);

impl Monkey {
    pub fn new(seed: Seed) -> Self {
        Self(seed.stream(Stream::Bot))
    }

    /// Does this tick's mischief, if any. It never ends the game, which would end its own run.
    pub fn meddle(&mut self, app: &mut App) {
        self.do_anything_but(app, Action::leaves_the_game);
    }

    /// The same, and it may go anywhere in the app.
    pub fn roam(&mut self, app: &mut App) {
        self.do_anything_but(app, |action| action == Action::Quit);
    }

    fn do_anything_but(&mut self, app: &mut App, is_barred: fn(Action) -> bool) {
        for input in self.inputs(app) {
            let bars = |gesture: &Gesture| matches!(*gesture, Gesture::Act(it) if is_barred(it));
            app.input(if app.would_give(input).iter().any(bars) { Input::Suspend } else { input });
        }
    }

    fn inputs(&mut self, app: &App) -> Vec<Input> {
        let random = &mut self.0;
        let size = app.viewport().whole().max;
        // A little past the edges too, where a dragged finger can go.
        let at = Vec2::new(
            size.x * random.gen_range(-0.02..1.02),
            size.y * random.gen_range(-0.02..1.02),
        );
        let finger = Pointer::Finger(random.gen_range(0..FINGERS));
        let key = Key::all().choose(random).unwrap_or(Key::Space);
        let tap = |at| vec![Input::Down(finger, at), Input::Up(finger)];
        match random.gen_range(0..200) {
            0..8 => tap(at),
            8..16 => [tap(at), tap(at)].concat(),
            16..19 => app
                .screen()
                .controls()
                .choose(random)
                .map_or(Vec::new(), |control| tap(control.rect.centre())),
            19..22 => vec![Input::Down(finger, at)],
            22..28 => vec![Input::Move(finger, at)],
            28..40 => vec![Input::Up(finger)],
            40..42 => vec![Input::Cancel(finger)],
            42..48 => vec![Input::KeyDown(Key::Space), Input::KeyUp(Key::Space)],
            48..51 => vec![Input::KeyDown(key)],
            51..70 => vec![Input::KeyUp(key)],
            70 => vec![Input::Wheel(random.gen_range(-3..=3))],
            71 => vec![Input::Suspend, Input::Resume],
            _ => Vec::new(),
        }
    }
}
