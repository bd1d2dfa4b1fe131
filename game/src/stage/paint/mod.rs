//! Turns nodes and marks into quads, under any [`Projection`].

mod block;
mod cutout;
mod flat;
mod ground;
mod sheet;

pub use flat::{paint_panel, paint_picture};

use super::mesh::Mesh;
use super::space::Place;
use super::{Act, Art, Projection};

/// A node's place, and how it is bent, with all that it takes from its parents.
#[derive(Clone, Copy)]
pub struct Pose {
    pub place: Place,
    pub act: Act,
    /// The clock of its idle movements, in seconds. Each node has its own, so that no two trees
    /// sway in step.
    pub time: f32,
}

pub struct Painter<'a, P> {
    pub art: &'a Art,
    pub projection: &'a P,
    pub mesh: &'a mut Mesh,
}

impl<'a, P: Projection> Painter<'a, P> {
    pub fn new(art: &'a Art, projection: &'a P, mesh: &'a mut Mesh) -> Self {
        Self { art, projection, mesh }
    }
}
