use super::kit::{Presenter, Screen, Typeface};
use super::{Action, Opening, Pilot, Play, Surroundings, Viewport};
use crate::FrogCityFeast;
use crate::assets::{BadInput, Files, Library};
use crate::city::CityPlay;
use crate::input::{Gesture, Input, Router};
use crate::stage::{Art, Stage};
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContextParams};
use fyrox::scene::graph::GraphUpdateSwitches;
use rules::{Seed, TICKS_PER_SECOND, Vec2};
use std::cell::Cell;
use std::rc::Rc;

/// What is loaded once, for every game.
pub struct Supplies {
    pub library: Library,
    pub art: Rc<Art>,
    pub typeface: Typeface,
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
    pub(super) play: Option<Box<dyn Play>>,
    opening: Option<Opening>,
    quitting: bool,
}

impl App {
    pub fn new(files: Files, viewport: Viewport) -> Result<Self, BadInput> {
        let router = Router::new(files.read_ron("data/tuning/input.ron")?);
        let (art, typeface) = (Rc::new(Art::load(&files)?), Typeface::load(&files)?);
        let (library, engine) = Library::start_engine(files, GraphicsContextParams::default())?;
        let supplies = Rc::new(Supplies { library, art, typeface });
        let stage = Stage::default();
        Ok(Self {
            engine,
            supplies,
            viewport,
            router,
            stage,
            presenter: None,
            play: None,
            opening: None,
            quitting: false,
        })
    }

    /// Starts a game, in place of any that is being played.
    pub fn open(&mut self, opening: Opening) -> Result<(), BadInput> {
        let play = CityPlay::open(&self.supplies, &mut self.engine, &opening)?;
        if let Some(old) = self.play.replace(Box::new(play)) {
            self.engine.scenes.remove(old.scene());
        }
        (self.opening, self.stage) = (Some(opening), Stage::default());
        self.run_scripts();
        Ok(())
    }

    pub fn supplies(&self) -> &Supplies {
        &self.supplies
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

    /// Whether the game has ended, or its bot or recording has run out.
    pub fn is_over(&self) -> bool {
        self.quitting || self.play().is_some_and(|play| play.run().is_over())
    }

    /// All that is over the stage now.
    pub fn screen(&self) -> Screen {
        let mut screen =
            Screen::new(self.viewport, self.supplies.clone(), self.router.highlights());
        if let Some(play) = &self.play {
            play.lay_out(&mut screen);
        }
        screen
    }

    /// Where the button with this label, or the node with this name, is on the screen.
    pub fn locate(&self, name: &str) -> Option<Vec2> {
        let screen = self.screen();
        if let Some(control) = screen.controls().find(|control| control.label == name) {
            return Some(control.rect.centre());
        }
        let play = self.play.as_ref().filter(|_| !screen.is_modal())?;
        let graph = &self.engine.scenes[play.scene()].graph;
        play.locate(name, Surroundings { graph, viewport: self.viewport, router: &self.router })
    }

    /// The gestures that an input would give, without giving it.
    pub fn would_give(&self, input: Input) -> Vec<Gesture> {
        self.router.clone().route(input, &self.screen())
    }

    pub fn input(&mut self, input: Input) -> Result<(), BadInput> {
        let screen = self.screen();
        for gesture in self.router.route(input, &screen) {
            match (gesture, self.opening.clone()) {
                (Gesture::Act(Action::Quit), _) => self.quitting = true,
                (Gesture::Act(Action::PlayAgain), Some(last)) => {
                    self.open(Opening {
                        seed: Seed(last.seed.0.wrapping_add(1)),
                        pilot: Pilot::Player,
                        ..last
                    })?;
                }
                _ => drop(self.with_play(|play, around, _| play.gesture(gesture, around))),
            }
        }
        Ok(())
    }

    /// Plays one sixtieth of a second, and gives the lines for QA's log.
    pub fn tick(&mut self) -> Vec<String> {
        let lines = self.with_play(|play, around, _| play.step(around));
        self.router.tick();
        self.run_scripts();
        lines.unwrap_or_default()
    }

    pub(super) fn with_play<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Play, Surroundings, &mut Stage) -> T,
    ) -> Option<T> {
        let play = self.play.as_deref_mut()?;
        let graph = &self.engine.scenes[play.scene()].graph;
        Some(work(
            play,
            Surroundings { graph, viewport: self.viewport, router: &self.router },
            &mut self.stage,
        ))
    }

    fn run_scripts(&mut self) {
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
