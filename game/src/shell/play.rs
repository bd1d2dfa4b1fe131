use super::kit::Screen;
use super::{GameKind, Keeper, Pilot, Run, Supplies, Viewport};
use crate::assets::BadInput;
use crate::audio::{Effect, Soundscape};
use crate::input::{Gesture, Router};
use crate::stage::{Mesh, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use rules::profile::{Accessibility, Change, Lore, ProfileId, Save};
use rules::{Seed, Setup, SideGame, Tick, Vec2};
use saves::{ResumeSlot, Store};
use std::any::Any;
use std::path::PathBuf;

/// How a game is to be started.
#[derive(Clone, Debug)]
pub struct Opening {
    pub scene: PathBuf,
    pub seed: Seed,
    pub setup: Setup,
    pub pilot: Pilot,
    /// Whether all of it is recorded. Otherwise only the last 10 to 20 minutes are.
    pub record: bool,
    /// Whether a new game begins with its tutorial.
    pub tutorial: bool,
    /// The rules alone are played as far as this first: by the recording, or else the expert.
    pub skip_to: Tick,
}

impl Opening {
    /// The city that the title starts.
    pub const CITY: &str = "scenes/city/core.rgs";

    /// A game for a player.
    pub fn of(scene: impl Into<PathBuf>, seed: Seed) -> Self {
        Self {
            scene: scene.into(),
            seed,
            setup: Setup::OfScene,
            pilot: Pilot::Player,
            record: false,
            tutorial: false,
            skip_to: Tick(0),
        }
    }
}

/// What a game can see of the app.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub graph: &'a Graph,
    pub viewport: Viewport,
    pub router: &'a Router,
    pub keeper: &'a Keeper,
    pub comfort: Accessibility,
    /// The app's ticks since the game was opened, those under a menu too. QA's log counts these.
    pub tick: Tick,
}

/// What a game asks of the app in one tick.
#[derive(Debug, Default)]
pub struct Outbox {
    /// Lines for QA's log.
    pub log: Vec<String>,
    pub sounds: Vec<Effect>,
    pub pulses: Vec<Pulse>,
    /// The Field Guide names of what was swallowed.
    pub discoveries: Vec<String>,
    /// All that the player has earned, whenever that may have grown.
    pub lore: Option<Lore>,
    pub has_finished_tutorial: bool,
    /// The side game whose menu is to show: the frog has come to it, or its story is over.
    pub visit: Option<SideGame>,
}

impl Outbox {
    /// However many things make a sound in one tick, it is heard once.
    pub fn play(&mut self, sound: Effect, pulse: Option<Pulse>) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
        self.pulses.extend(pulse);
    }
}

/// Hands a game's scene to the engine, which then runs its scripts.
pub(crate) fn mount(mut scene: Scene, engine: &mut Engine) -> Handle<Scene> {
    scene.set_skybox(None);
    let scene = engine.scenes.add(scene);
    engine.register_scripted_scene(scene);
    scene
}

/// A haptic tap, for a device that has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulse {
    Light,
    Heavy,
}

/// What the postcard says of a finished game, beside its score.
#[derive(Clone, Debug)]
pub struct Summary {
    pub icon: String,
    pub line: String,
    /// What was found and done.
    pub tally: String,
}

/// A game on the screen: its rules, its scene and its HUD.
pub trait Play: Any {
    fn kind(&self) -> GameKind;
    fn scene(&self) -> Handle<Scene>;
    fn run(&self) -> &dyn Run;
    /// Tells the game what its player has earned before.
    fn recall(&mut self, save: &Save, player: &ProfileId);
    /// What the player's records lack after this tick.
    fn records(&mut self, save: &Save, player: &ProfileId) -> Option<Change>;
    fn gesture(&mut self, gesture: Gesture, around: Surroundings);
    /// Steps the rules. The scripts run next.
    fn step(&mut self, around: Surroundings, outbox: &mut Outbox);
    /// Brings nodes on and off the stage, between the step and the scripts.
    fn restage(&mut self, _graph: &mut Graph, _stage: &mut Stage, _viewport: Viewport) {}

    /// The atlases that the next few seconds may draw from, the likeliest first.
    fn coming_atlases(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Hands the game in progress to the store, for its resume file.
    fn keep(&self, store: &mut Store, slot: &ResumeSlot);
    /// The same game in a level that may have been changed, or a new one where that makes no sense.
    fn reopen(
        &self,
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
    ) -> Result<Box<dyn Play>, BadInput> {
        self.kind().start(supplies, engine, opening)
    }
    /// Whether the pause offers to play the present arena again.
    fn can_retry(&self) -> bool {
        false
    }
    /// What goes on the postcard, unless the game has an ending of its own.
    fn summary(&self) -> Option<Summary> {
        None
    }
    fn soundscape(&self) -> Soundscape;
    fn lay_out(&self, screen: &mut Screen);
    /// The picture `blend` of the way from the tick before to the present one.
    fn draw(&self, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh;
    /// Where a node of this name is on the screen, in reference pixels.
    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2>;
}
