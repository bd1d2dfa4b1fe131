//! Scenes as a small picture from above, for a map.

use super::lens::Spot;
use super::mesh::{Mesh, bounds};
use super::nodes::{Paper, vec2};
use super::paint::{Painter, Pose};
use super::space::Place;
use super::{Act, Anchor, Art, Projection};
use fyrox::core::algebra::Vector2;
use fyrox::scene::node::Node;
use rules::{Rect, Vec2};

/// How far up the picture a thing moves for each unit of height.
const RISE: f32 = 0.35;

/// North is up, and a pixel is a game unit.
struct Overhead(Rect);

impl Projection for Overhead {
    fn spot(&self, Anchor { at, lift, offset }: Anchor) -> Option<Spot> {
        Some(Spot { pixel: at + offset - Vec2::new(0.0, lift * RISE), scale: 1.0 })
    }

    fn heading(&self) -> f32 {
        0.0
    }

    fn frame(&self) -> Rect {
        self.0
    }

    fn longest_side(&self) -> f32 {
        f32::MAX
    }
}

/// Paints nodes, each moved by its offset and given parents first. Nothing spills out of `frame`.
pub fn paint<'a>(art: &Art, frame: Rect, nodes: impl Iterator<Item = (&'a Node, Vec2)>) -> Mesh {
    let mut posed = Vec::new();
    let mut foot = 0.0;
    for (node, offset) in nodes {
        let Some(paper) = Paper::of(node) else { continue };
        let place = Place { at: Place::of(node).at + offset, ..Place::of(node) };
        // What is off the ground is drawn with the last thing that was on it: a roof with its walls.
        let (layer, lift) = match paper {
            Paper::Ground(ground) => (*ground.layer, 0.0),
            Paper::Cutout(cutout) => (u32::MAX, *cutout.lift),
            Paper::Block(block) => (u32::MAX, *block.lift),
        };
        let own_foot = match paper {
            Paper::Block(block) => {
                let half = vec2(*block.size) * 0.5;
                bounds(Rect { min: -half, max: half }.corners().map(|at| place.point(at))).max.y
            }
            _ => place.at.y,
        };
        foot = if lift > 0.0 { own_foot.max(foot) } else { own_foot };
        let order = (layer, if layer == u32::MAX { foot as i32 } else { 0 });
        posed.push((order, paper, Pose { place, act: Act::default(), time: 0.0 }));
    }
    posed.sort_by_key(|(order, ..)| *order);

    let (mut mesh, projection) = (Mesh::default(), Overhead(frame));
    let mut painter = Painter::new(art, &projection, &mut mesh);
    for (_, paper, pose) in &posed {
        match paper {
            Paper::Ground(ground) => painter.ground(ground, pose),
            Paper::Cutout(cutout) => painter.cutout(cutout, pose),
            Paper::Block(block) => painter.block(block, pose),
        }
    }
    for corner in mesh.quads.iter_mut().flat_map(|quad| &mut quad.corners) {
        let within = frame.nearest(vec2(corner.pos));
        corner.pos = Vector2::new(within.x, within.y);
    }
    mesh
}
