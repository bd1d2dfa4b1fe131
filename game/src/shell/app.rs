use super::kit::{Cut, Presenter, Screen};
use super::menus::{Menus, Page};
use super::navigation::Fade;
use super::notice::Notice;
use super::session::Session;
use super::supplies::WORDS;
use super::viewer::Viewer;
use super::{Keeper, Meter, Opening, Play, Progress, QA_SCENES, Supplies, Viewport};
use crate::assets::{BadInput, Files};
use crate::audio::{Effect, Mixer};
use crate::input::{Gesture, Input, Router};
use crate::stage::Stage;
use fyrox::engine::Engine;
use fyrox_sound::engine::SoundEngine;
use rules::profile::ProfileName;
use rules::{Seed, Tick, Vec2};
use saves::Store;
use std::path::PathBuf;
use std::rc::Rc;

pub(super) const INPUT: &str = "data/tuning/input.ron";

/// A recording's text, or why it has none.
type Recording = Result<String, String>;

/// What is remembered of a game that has been left.
pub(super) struct LastRun {
    tick: Tick,
    progress: Progress,
    pub recording: Option<Recording>,
}

impl LastRun {
    pub fn of(play: &dyn Play, tick: Tick) -> Self {
        Self { tick, progress: play.run().progress(), recording: recording_of(play) }
    }
}

pub(super) fn recording_of(play: &dyn Play) -> Option<Recording> {
    Some(play.run().recording()?.map_err(|error| error.to_string()))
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
    pub(super) mixer: Option<Mixer>,
    pub(super) keeper: Keeper,
    pub(super) menus: Menus,
    pub(super) fade: Option<Fade>,
    pub(super) notice: Option<Notice>,
    pub(super) viewer: Option<Viewer>,
    pub(super) meter: Option<Meter>,
    /// The folder that a bug's recording is written to.
    pub(super) reports: PathBuf,
    /// Lines for the next tick's log.
    pub(super) news: Vec<String>,
    pub(super) play: Option<Box<dyn Play>>,
    pub(super) session: Option<Session>,
    /// The city, while a side game that was opened from it is played.
    pub(super) waiting: Option<(Box<dyn Play>, Session)>,
    pub(super) last_run: Option<LastRun>,
    /// The seed of the next game that the title starts.
    pub(super) next_seed: Seed,
    /// Whether those games are recorded whole.
    pub(super) recording: bool,
    /// The effects that the next tick starts, and those that the last one did.
    pub(super) sounds: Vec<Effect>,
    pub(super) heard: Vec<Effect>,
    /// Set when the app is suspended: the world then waits until the player touches it again.
    pub(super) away: bool,
    pub(super) quitting: bool,
}

impl App {
    /// An app at its title.
    pub fn new(
        files: Files,
        store: Store,
        viewport: Viewport,
        next_seed: Seed,
    ) -> Result<Self, BadInput> {
        let router = Router::new(files.read_ron(INPUT)?);
        let (supplies, engine) = Supplies::load(files)?;
        let default_name = ProfileName::new(supplies.words.players.default_name.text())
            .map_err(|error| BadInput::new(WORDS, error))?;
        let mut keeper = Keeper::new(store, default_name);
        let mut menus = Menus::default();
        menus.show_title(&mut keeper);
        Ok(Self {
            supplies: Rc::new(supplies),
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
            notice: None,
            viewer: None,
            meter: None,
            reports: std::env::temp_dir(),
            news: Vec::new(),
            heard: Vec::new(),
            play: None,
            session: None,
            waiting: None,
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

    /// Loads all the sound that a player would hear, and plays it to nobody.
    pub fn mime_sound(&mut self) -> Result<(), BadInput> {
        self.sound_through(SoundEngine::without_device())
    }

    /// Shows the `--perf` overlay.
    pub fn show_meter(&mut self, meter: Meter) {
        self.meter = Some(meter);
    }

    /// Puts QA's scenes on the title, and a way to write the recording in the pause.
    pub fn offer_qa_menu(&mut self) {
        self.menus.qa_scenes = self.supplies.library.files.list(QA_SCENES, ".rgs");
    }

    /// Has the games that the title starts recorded whole.
    pub fn record_games(&mut self, recording: bool) {
        self.recording = recording;
    }

    /// Has the city read while the title shows, so that the first game starts without a wait.
    pub fn read_city_ahead(&self) {
        let Supplies { library, art, levels, .. } = &*self.supplies;
        levels.read_ahead(library, art, Opening::CITY.as_ref());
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

    pub fn heard(&self) -> &[Effect] {
        &self.heard
    }

    pub fn router(&self) -> &Router {
        &self.router
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn is_at_title(&self) -> bool {
        self.menus.top() == Some(Page::Title)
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
        let last = self.last_run.as_ref().map(|last| (last.tick, last.progress));
        let waiting =
            self.waiting.as_ref().map(|(city, session)| (session.tick, city.run().progress()));
        self.play().map(|play| (self.now(), play.run().progress())).or(waiting).or(last)
    }

    /// The recording of the city that is waiting, the game being played, or else the last one.
    pub fn take_recording(&mut self) -> Option<Recording> {
        let waiting = self.waiting.as_ref().map(|(city, _)| city.as_ref());
        let playing = waiting.or(self.play()).and_then(recording_of);
        playing.or_else(|| self.last_run.as_mut()?.recording.take())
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
        if let Some((viewer, play)) = self.viewer.as_ref().zip(self.play()) {
            viewer.lay_out(&mut screen, play.run());
        }
        self.meter.iter().for_each(|meter| meter.lay_out(&mut screen));
        self.notice.iter().for_each(|notice| notice.lay_out(&mut screen));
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
}
