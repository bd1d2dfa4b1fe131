use super::kit::Screen;
use super::{Pilot, Run, Viewport};
use crate::input::{Gesture, Router};
use crate::stage::{Mesh, Stage};
use fyrox::core::pool::Handle;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use rules::{Seed, Vec2};
use std::any::Any;
use std::path::PathBuf;

/// How a game is to be started.
#[derive(Clone, Debug)]
pub struct Opening {
    pub scene: PathBuf,
    pub seed: Seed,
    pub pilot: Pilot,
    pub record: bool,
}

/// What a game can see of the app.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub graph: &'a Graph,
    pub viewport: Viewport,
    pub router: &'a Router,
}

/// A game on the screen: its rules, its scene and its HUD.
pub trait Play: Any {
    fn scene(&self) -> Handle<Scene>;
    fn run(&self) -> &dyn Run;
    fn gesture(&mut self, gesture: Gesture, around: Surroundings);
    /// Steps the rules, and gives the lines for QA's log. The scripts run next.
    fn step(&mut self, around: Surroundings) -> Vec<String>;
    fn lay_out(&self, screen: &mut Screen);
    /// The picture `blend` of the way from the tick before to the present one.
    fn draw(&self, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh;
    /// Where a node of this name is on the screen, in reference pixels.
    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2>;
}
