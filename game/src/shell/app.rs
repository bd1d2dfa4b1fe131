use super::kit::{Cut, Presenter, Screen, Typeface};
use super::menus::{Menus, Page, Words};
use super::navigation::Fade;
use super::session::Session;
use super::{Action, Keeper, Outbox, Play, Progress, Pulse, Surroundings, Viewport};
use crate::FrogCityFeast;
use crate::assets::{BadInput, Files, Library};
use crate::audio::{Effect, Mixer, Music, Soundscape};
use crate::input::{Gesture, Input, Router};
use crate::stage::{Art, Stage};
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContextParams};
use fyrox::scene::graph::GraphUpdateSwitches;
use fyrox_sound::engine::SoundEngine;
use rules::profile::ProfileName;
use rules::{Seed, TICKS_PER_SECOND, Tick, Vec2};
use saves::Store;
use std::cell::Cell;
use std::rc::Rc;

const WORDS: &str = "data/text/shell.ron";

type Recording = Option<Result<String, rules::recording::Error>>;

/// What is loaded once, for every game.
pub struct Supplies {
    pub library: Library,
    pub art: Rc<Art>,
    pub typeface: Typeface,
    pub words: Words,
}

/// The whole program, less its clock: give it inputs, tick it, and ask it to draw. A window, a
/// QA command and a test all step it in the same way.
pub struct App {
    pub(super) engine: Engine,
    pub(super) supplies: Rc<Supplies>,
    pub(super) viewport: Viewport,
    pub(super) router: Router,
    pub(super) stage: Stage,
    /// Made with the window, since only drawing needs the atlases' pixels.
    pub(super) presenter: Option<Presenter>,
    mixer: Option<Mixer>,
    pub(super) keeper: Keeper,
    pub(super) menus: Menus,
    pub(super) fade: Option<Fade>,
    pub(super) play: Option<Box<dyn Play>>,
    pub(super) session: Option<Session>,
    pub(super) last_run: Option<(Tick, Progress, Recording)>,
    /// The seed of the next game that the title starts.
    pub(super) next_seed: Seed,
    /// Whether those games are recorded.
    pub(super) recording: bool,
    sounds: Vec<Effect>,
    /// Set when the app is suspended: the world then waits until the player touches it again.
    pub(super) away: bool,
    quitting: bool,
}

impl App {
    /// An app at its title.
    pub fn new(
        files: Files,
        store: Store,
        viewport: Viewport,
        next_seed: Seed,
    ) -> Result<Self, BadInput> {
        let router = Router::new(files.read_ron("data/tuning/input.ron")?);
        let (art, words) = (Rc::new(Art::load(&files)?), files.read_ron::<Words>(WORDS)?);
        let default_name = ProfileName::new(words.players.default_name.text())
            .map_err(|error| BadInput::new(WORDS, error))?;
        let mut keeper = Keeper::new(store, default_name);
        let mut menus = Menus::default();
        menus.show_title(&mut keeper);
        let (library, engine) = Library::start_engine(files, GraphicsContextParams::default())?;
        let typeface = Typeface::load(library.files.clone())?;
        Ok(Self {
            supplies: Rc::new(Supplies { library, art, typeface, words }),
            stage: Stage::default(),
            engine,
            viewport,
            router,
            keeper,
            menus,
            next_seed,
            presenter: None,
            mixer: None,
            fade: None,
            play: None,
            session: None,
            last_run: None,
            recording: false,
            sounds: Vec::new(),
            away: false,
            quitting: false,
        })
    }

    /// Starts the sound, once. With no device the game is silent.
    pub fn open_sound(&mut self) -> Result<(), BadInput> {
        super::alsa::hush();
        if self.mixer.is_none()
            && let Ok(engine) = SoundEngine::new()
        {
            self.sound_through(engine)?;
        }
        Ok(())
    }

    pub fn sound_through(&mut self, engine: SoundEngine) -> Result<(), BadInput> {
        self.mixer = Some(Mixer::new(self.supplies.library.files.clone(), engine)?);
        Ok(())
    }

    /// Has the games that the title starts recorded.
    pub fn record_games(&mut self, recording: bool) {
        self.recording = recording;
    }

    pub fn supplies(&self) -> &Supplies {
        &self.supplies
    }

    pub fn keeper(&mut self) -> &mut Keeper {
        &mut self.keeper
    }

    pub fn play(&self) -> Option<&dyn Play> {
        self.play.as_deref()
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn is_typing(&self) -> bool {
        self.menus.top() == Some(Page::Naming)
    }

    /// Whether the game has ended, or its bot or recording has run out.
    pub fn is_over(&self) -> bool {
        self.quitting || self.play().is_some_and(|play| play.run().is_over())
    }

    pub(super) fn now(&self) -> Tick {
        self.session.as_ref().map_or(Tick(0), |session| session.tick)
    }

    /// How the game being played stands, or else how the last one was left.
    pub fn progress(&self) -> Option<(Tick, Progress)> {
        let last = self.last_run.as_ref().map(|&(tick, progress, _)| (tick, progress));
        self.play().map(|play| (self.now(), play.run().progress())).or(last)
    }

    /// The recording of the game being played, or else of the last one.
    pub fn take_recording(&mut self) -> Recording {
        self.play()
            .and_then(|play| play.run().recording())
            .or_else(|| self.last_run.as_mut()?.2.take())
    }

    /// All that is over the stage now.
    pub fn screen(&self) -> Screen {
        let mut screen =
            Screen::new(self.viewport, self.supplies.clone(), self.router.highlights());
        (screen.comfort, screen.warned) =
            (self.keeper.comfort(), !self.keeper.store.warnings().is_empty());
        if let Some(play) = self.play.as_ref().filter(|_| self.menus.top().is_none()) {
            play.lay_out(&mut screen);
            if self.away && !screen.is_modal() {
                screen.begin_layer();
                screen.toast(
                    self.supplies.words.pause.away.text(),
                    self.viewport.safe().middle(900.0, 64.0).moved(0.0, -170.0),
                );
            }
        }
        self.menus.lay_out(&mut screen, &self.keeper, self.play());
        if let Some(fade) = self.fade {
            screen.begin_curtain(fade.darkness());
        }
        screen
    }

    /// Where the button with this label, or the node with this name, is on the screen.
    pub fn locate(&mut self, name: &str) -> Option<Vec2> {
        let screen = self.screen();
        let control = screen
            .controls()
            .find(|control| control.label == name)
            .map(|control| control.rect.centre());
        control.or_else(|| {
            self.with_play(|play, around, _| play.locate(name, around))?
                .filter(|_| !screen.is_modal())
        })
    }

    /// The gestures that an input would give, without giving it.
    pub fn would_give(&self, input: Input) -> Vec<Gesture> {
        self.router.clone().route(input, &self.screen())
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Suspend => self.suspend(),
            Input::Down(..) | Input::KeyDown(_) => self.away = false,
            _ => {}
        }
        // A touch restarts the sound too, in case the system never says that the app is back.
        if let (Some(mixer), Input::Resume | Input::Down(..) | Input::KeyDown(_)) =
            (&self.mixer, input)
        {
            mixer.set_paused(false);
        }
        let screen = self.screen();
        for gesture in self.router.route(input, &screen) {
            match gesture {
                Gesture::Act(Action::Menu(action)) => self.sounds.extend(self.menus.act(
                    action,
                    &mut self.keeper,
                    &self.supplies.words,
                )),
                Gesture::Act(Action::Go(to)) => self.go(to),
                Gesture::Act(Action::Quit) => self.quitting = true,
                _ => drop(self.with_play(|play, around, _| play.gesture(gesture, around))),
            }
            if let Gesture::Act(action @ (Action::Go(_) | Action::City(_))) = gesture {
                self.sounds.push(action.sound());
            }
        }
    }

    /// An iPad may close a suspended app without a word, so everything is written now.
    fn suspend(&mut self) {
        self.away = self.session.as_ref().is_some_and(|session| session.attended);
        self.mixer.iter().for_each(|mixer| mixer.set_paused(true));
        self.save_all();
    }

    /// Writes the save and the game in progress, and waits until they are on the disk.
    pub fn save_all(&mut self) {
        self.keep_game();
        self.keeper.store.flush();
    }

    pub(super) fn keep_game(&mut self) {
        if let (Some(session), Some(play)) = (&self.session, &self.play) {
            session.keep(play.as_ref(), &mut self.keeper);
        }
    }

    /// Plays one sixtieth of a second. The caller prints the log and gives the haptic pulses.
    pub fn tick(&mut self) -> (Vec<String>, Vec<Pulse>) {
        let mut outbox = Outbox { sounds: std::mem::take(&mut self.sounds), ..Outbox::default() };
        let warnings = self.keeper.store.warnings().len();
        self.keeper.store.poll();
        outbox
            .sounds
            .extend((self.keeper.store.warnings().len() > warnings).then_some(Effect::Warning));
        self.advance_fade();
        self.menus.tick();
        self.router.tick();
        self.session.iter_mut().for_each(|session| session.tick = session.tick.next());
        if !self.is_waiting() {
            self.step_game(&mut outbox);
        }
        let soundscape = match self.play() {
            Some(play) if play.run().finished() => {
                Soundscape { music: Music::Epilogue, ambience: None }
            }
            Some(play) => play.soundscape(),
            None => Soundscape { music: Music::Menu, ambience: None },
        };
        if let Some(mixer) = &mut self.mixer {
            mixer.tick(soundscape, &outbox.sounds, self.keeper.volumes());
        }
        outbox.pulses.retain(|_| self.keeper.comfort().haptics);
        (outbox.log, outbox.pulses)
    }

    /// Whether the game stands still, under a menu or a fade or until the player is back.
    pub(super) fn is_waiting(&self) -> bool {
        self.away || self.fade.is_some() || self.menus.top().is_some()
    }

    fn step_game(&mut self, outbox: &mut Outbox) {
        self.with_play(|play, around, _| play.step(around, outbox));
        self.run_scripts();
        let (Some(session), Some(play)) = (&self.session, &self.play) else { return };
        session.record(play.as_ref(), outbox, &mut self.keeper);
        if play.run().finished() && session.attended {
            let is_best =
                play.run().score() > 0.0 && play.run().score() as u64 >= self.keeper.best_score();
            outbox.sounds.push(if is_best { Effect::NewBest } else { Effect::GameEnd });
            self.menus.open(Page::Postcard { is_best });
        }
    }

    pub(super) fn with_play<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Play, Surroundings, &mut Stage) -> T,
    ) -> Option<T> {
        let (comfort, tick) = (self.keeper.comfort(), self.now());
        let play = self.play.as_deref_mut()?;
        let graph = &self.engine.scenes[play.scene()].graph;
        Some(work(
            play,
            Surroundings { graph, viewport: self.viewport, router: &self.router, comfort, tick },
            &mut self.stage,
        ))
    }

    pub(super) fn run_scripts(&mut self) {
        // The rules do their own collision, so Fyrox's physics has nothing to do.
        let still = GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
        let switches = self.play.iter().map(|play| (play.scene(), still.clone())).collect();
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.swap_play_with_plugin();
        self.engine.pre_update(1.0 / TICKS_PER_SECOND as f32, controller, &mut 0.0, switches);
        self.swap_play_with_plugin();
    }

    fn swap_play_with_plugin(&mut self) {
        let mut plugins = self.engine.plugins_mut().iter_mut();
        if let Some(plugin) = plugins.find_map(|plugin| plugin.cast_mut::<FrogCityFeast>()) {
            std::mem::swap(&mut plugin.play, &mut self.play);
        }
    }
}
