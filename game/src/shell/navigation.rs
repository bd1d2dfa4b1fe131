//! Moving between the title and a game, behind a fade.

use super::action::Destination;
use super::app::LastRun;
use super::menus::Page;
use super::session::Session;
use super::{App, Fixture, GameKind, Opening, Pilot, Play};
use crate::assets::BadInput;
use crate::input::Gesture;
use crate::loosejaw;
use crate::stage::Stage;
use rules::loosejaw::Mode;
use rules::{Seed, Setup, SideGame, Ticks};
use std::path::Path;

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
        let kind = GameKind::of(&self.supplies, &opening.scene)?;
        let mut opening = opening.clone();
        if kind == GameKind::Side(SideGame::Loosejaw) && opening.tutorial {
            (opening.scene, opening.setup) = (loosejaw::LESSON.into(), Setup::OfScene);
        }
        let fixture = Fixture::of(&self.supplies, &opening.scene)?.unwrap_or_default();
        // A recording holds what was done to its game, so nothing is done to it again.
        if !matches!(opening.pilot, Pilot::Replay(..)) {
            opening.skip_to = opening.skip_to.max(fixture.lead_in());
        }
        let play = kind.start(&self.supplies, &mut self.engine, &opening)?;
        self.begin(&opening, play);
        self.keeper.insist_on(&fixture);
        if matches!(opening.pilot, Pilot::Player | Pilot::Trial) {
            for gesture in fixture.actions().map(Gesture::Act) {
                self.with_play(|play, around, _| play.gesture(gesture, around));
            }
        }
        Ok(())
    }

    /// The seed that a scene of QA's carries.
    pub fn seed_of(&self, scene: &Path) -> Result<Option<Seed>, BadInput> {
        Ok(Fixture::of(&self.supplies, scene)?.map(|fixture| fixture.seed()))
    }

    fn open_qa_scene(&mut self, index: usize) -> Result<(), BadInput> {
        let Some(scene) = self.menus.qa_scenes.get(index) else { return Ok(()) };
        let seed = self.seed_of(scene.as_ref())?.unwrap_or_default();
        let record = self.recording;
        self.open(&Opening { pilot: Pilot::Trial, record, ..Opening::of(scene, seed) })
    }

    /// Takes up the player's saved game at once, on `opening`'s scene. Gives whether there was one.
    pub fn carry_on(&mut self, opening: &Opening) -> Result<bool, BadInput> {
        let (kind, mut opening) = (GameKind::of(&self.supplies, &opening.scene)?, opening.clone());
        let play =
            kind.carry_on(&self.supplies, &mut self.engine, &mut self.keeper, &mut opening)?;
        Ok(play.map(|play| self.begin(&opening, play)).is_some())
    }

    fn begin(&mut self, opening: &Opening, mut play: Box<dyn Play>) {
        if play.kind() == GameKind::City {
            self.forget_waiting_city();
        }
        self.end_game();
        let tick = play.run().tick();
        let session = self.session.insert(Session::new(opening, tick, &mut self.keeper));
        if let Some(player) = session.player() {
            play.recall(self.keeper.store.save(), player);
        }
        self.show(play);
        self.run_scripts();
    }

    fn show(&mut self, play: Box<dyn Play>) {
        self.play = Some(play);
        self.stage = Stage::default();
        self.menus.close_all();
        self.away = false;
    }

    /// Its resume file was written when it began to wait.
    fn forget_waiting_city(&mut self) {
        if let Some((city, session)) = self.waiting.take() {
            self.last_run = Some(LastRun::of(city.as_ref(), session.tick));
            self.engine.scenes.remove(city.scene());
        }
    }

    fn show_title(&mut self) {
        self.keep_game();
        self.end_game();
        self.forget_waiting_city();
        self.menus.show_title(&mut self.keeper);
    }

    fn show_lobby(&mut self, game: SideGame) {
        self.keep_game();
        match self.play.take_if(|play| play.kind() == GameKind::City) {
            Some(city) => self.waiting = self.session.take().map(|session| (city, session)),
            None => self.end_game(),
        }
        self.menus.show_lobby(game, &mut self.keeper);
    }

    fn step_outside(&mut self) {
        let Some((city, session)) = self.waiting.take() else { return self.show_title() };
        self.session = Some(session);
        self.show(city);
    }

    /// A new game of Loosejaw. Nobody's first Career begins without the lesson.
    fn start_bench(&mut self, mode: Mode, mut opening: Opening) -> Result<(), BadInput> {
        // The lesson leaves a saved game alone, so what follows it has yet to ask.
        let follows_the_lesson = self
            .session
            .as_ref()
            .is_some_and(|last| last.opening.scene.ends_with(loosejaw::LESSON));
        if follows_the_lesson && GameKind::Side(SideGame::Loosejaw).is_saved(&mut self.keeper) {
            self.show_lobby(SideGame::Loosejaw);
            self.menus.open(Page::Workshop(loosejaw::LobbyPage::StartOver(mode)));
            return Ok(());
        }
        let records = self.keeper.loosejaw();
        let mode = match mode {
            Mode::Career(_) if !records.is_taught => Mode::Tutorial,
            Mode::Career(_) => Mode::Career(self.supplies.loosejaw.tuning.rank(&records)),
            other => other,
        };
        (opening.setup, opening.tutorial) = (Setup::Loosejaw(mode), mode == Mode::Tutorial);
        self.start_afresh(opening)
    }

    fn end_game(&mut self) {
        if let Some(play) = self.play.take() {
            self.last_run = Some(LastRun::of(play.as_ref(), self.now()));
            self.engine.scenes.remove(play.scene());
        }
        self.session = None;
        self.keeper.insist_on(&Fixture::default());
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
        let (record, seed) = (self.recording, self.next_seed);
        let level = |kind: GameKind| Opening { record, ..Opening::of(kind.scene(), seed) };
        let (city, side) = (level(GameKind::City), |game| level(GameKind::Side(game)));
        let outcome = match to {
            Destination::Title => {
                self.show_title();
                Ok(())
            }
            Destination::Lobby(game) => {
                self.show_lobby(game);
                Ok(())
            }
            Destination::Outside => {
                self.step_outside();
                Ok(())
            }
            Destination::Bench(mode) => self.start_bench(mode, side(SideGame::Loosejaw)),
            Destination::QaScene(index) => self.open_qa_scene(index),
            Destination::Patrol => self.start_afresh(side(SideGame::Aninomaly)),
            Destination::Arena(first) => self
                .start_afresh(Opening { setup: Setup::FromArena(first), ..side(SideGame::Hero) }),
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
            Destination::Saved(kind) => self.carry_on(&level(kind)).map(|found| match kind {
                _ if found => self.menus.open(Page::Pause),
                GameKind::City => self.menus.show_title(&mut self.keeper),
                GameKind::Side(game) => self.menus.show_lobby(game, &mut self.keeper),
            }),
        };
        // Only a broken checkout gets here, and its owner needs the cause more than a tidy screen.
        if let Err(error) = outcome {
            self.menus.say(error.to_string());
        }
    }
}
