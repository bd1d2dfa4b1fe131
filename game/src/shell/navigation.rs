//! Moving between the title and a game, behind a fade.

use super::action::Destination;
use super::menus::Page;
use super::session::Session;
use super::{App, Opening, Play};
use crate::assets::BadInput;
use crate::city::{Bookmark, CityPlay};
use crate::stage::Stage;
use rules::{Seed, Ticks};

/// Each half of a fade: 0.18 seconds.
const HALF: Ticks = Ticks(11);

/// The screen goes dark, changes, and comes back. It takes no touches meanwhile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fade {
    to: Destination,
    age: u32,
}

impl Fade {
    pub fn darkness(self) -> f32 {
        1.0 - (self.age as f32 / HALF.0 as f32 - 1.0).abs()
    }
}

impl App {
    /// Starts a game at once, in place of any that is being played.
    pub fn open(&mut self, opening: &Opening) -> Result<(), BadInput> {
        self.begin(opening, None)
    }

    /// Takes up the player's saved game at once, on `opening`'s scene. Gives whether there was one.
    pub fn carry_on(&mut self, opening: &Opening) -> Result<bool, BadInput> {
        let Some(bookmark) = self.keeper.saved_game() else { return Ok(false) };
        self.begin(&Opening { seed: bookmark.seed, ..opening.clone() }, Some(bookmark))?;
        Ok(true)
    }

    fn begin(&mut self, opening: &Opening, bookmark: Option<Bookmark>) -> Result<(), BadInput> {
        let mut play = CityPlay::open(&self.supplies, &mut self.engine, opening, bookmark)?;
        self.end_game();
        let tick = play.run().progress().tick;
        let session = self.session.insert(Session::new(opening, tick, &mut self.keeper));
        if let Some(player) = session.player() {
            play.recall(self.keeper.store.save(), player);
        }
        self.play = Some(Box::new(play));
        self.stage = Stage::default();
        self.menus.close_all();
        self.away = false;
        self.run_scripts();
        Ok(())
    }

    fn end_game(&mut self) {
        if let Some(play) = self.play.take() {
            self.last_run = Some((self.now(), play.run().progress(), play.run().recording()));
            self.engine.scenes.remove(play.scene());
        }
        self.session = None;
    }

    pub(super) fn go(&mut self, to: Destination) {
        self.router.let_go();
        if self.keeper.comfort().reduce_motion {
            self.arrive(to);
        } else {
            self.fade = Some(Fade { to, age: 0 });
        }
    }

    pub(super) fn advance_fade(&mut self) {
        let Some(Fade { to, age }) = self.fade else { return };
        self.fade = Some(Fade { to, age: age + 1 }).filter(|fade| fade.age < 2 * HALF.0);
        if age + 1 == HALF.0 {
            self.arrive(to);
        }
    }

    fn start_afresh(&mut self, opening: Opening) -> Result<(), BadInput> {
        self.open(&opening)?;
        self.next_seed = Seed(opening.seed.0.wrapping_add(1));
        // At once, so that the game which it replaces cannot come back after a crash.
        self.keep_game();
        Ok(())
    }

    fn arrive(&mut self, to: Destination) {
        let city = Opening { record: self.recording, ..Opening::of(Opening::CITY, self.next_seed) };
        let outcome = match to {
            Destination::Title => {
                self.keep_game();
                self.end_game();
                self.menus.show_title(&mut self.keeper);
                Ok(())
            }
            Destination::NewGame => {
                let is_taught = self
                    .keeper
                    .player()
                    .is_some_and(|player| self.keeper.store.save().tutorial_done(player));
                self.start_afresh(Opening { tutorial: !is_taught, ..city })
            }
            Destination::Tutorial => self.start_afresh(Opening { tutorial: true, ..city }),
            Destination::Again => {
                let last = self.session.as_ref().map(|session| session.opening.clone());
                self.start_afresh(last.map_or(city, |last| Opening {
                    seed: self.next_seed,
                    tutorial: false,
                    ..last
                }))
            }
            Destination::SavedGame => self.carry_on(&city).map(|found| match found {
                true => self.menus.open(Page::Pause),
                false => self.menus.show_title(&mut self.keeper),
            }),
        };
        // Only a broken checkout gets here, and its owner needs the cause more than a tidy screen.
        if let Err(error) = outcome {
            self.menus.say(error.to_string());
        }
    }
}
