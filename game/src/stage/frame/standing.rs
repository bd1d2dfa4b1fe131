//! The things that stand on the ground: painted apart, then put in order.

use super::cast::Member;
use crate::stage::light::LightMap;
use crate::stage::mesh::{Mesh, Quad, bounds};
use crate::stage::nodes::{Paper, Stance, vec2};
use crate::stage::order::Volume;
use crate::stage::paint::Painter;
use crate::stage::{Anchor, Art, Lens, Projection};
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use rules::Vec2;
use std::f32::consts::PI;
use std::ops::Range;

/// A standing picture that is lower than this never hides the frog enough to matter.
const TALL: f32 = 150.0;
/// The same for blocks and fixed pictures, which are solid right across.
const HIGH: f32 = 90.0;
const RIBBON_LENGTHS: u8 = 16;

pub struct Piece {
    pub node: Handle<Node>,
    pub quads: Range<usize>,
    /// Set if it is tall enough to fade when it hides the frog: the node that it fades with.
    pub fades_with: Option<Handle<Node>>,
}

#[derive(Default)]
pub struct Standing {
    pub mesh: Mesh,
    pub pieces: Vec<Piece>,
    pub volumes: Vec<Volume>,
}

impl Standing {
    pub fn clear(&mut self) {
        self.mesh.quads.clear();
        self.pieces.clear();
        self.volumes.clear();
    }

    pub fn quads(&self, piece: usize) -> &[Quad] {
        &self.mesh.quads[self.pieces[piece].quads.clone()]
    }

    pub fn piece_of(&self, node: Handle<Node>) -> Option<usize> {
        self.pieces.iter().position(|piece| node.is_some() && piece.node == node)
    }

    /// Whether one piece is in front of another, and covers it at or near its middle.
    pub fn hides(&self, front: usize, back: usize, lens: &Lens) -> bool {
        let pixels = self.volumes[back].pixels;
        let point = |(x, y)| pixels.min + Vec2::new(pixels.size().x * x, pixels.size().y * y);
        let points = [(0.5, 0.5), (0.38, 0.62), (0.62, 0.62)].map(point);
        self.volumes[front].hides(&self.volumes[back], lens.eye())
            && self.quads(front).iter().any(|quad| points.iter().any(|&at| quad.covers(at)))
    }

    pub fn add_node(&mut self, art: &Art, lens: &Lens, light: Option<&LightMap>, member: &Member) {
        let (pose, place) = (&member.pose, member.pose.place);
        let first = self.mesh.quads.len();
        let mut painter = Painter::new(art, lens, &mut self.mesh).lit_by(light);
        let (half, (base, top), fades) = match member.paper {
            Paper::Ground(_) => return,
            Paper::Block(block) => {
                painter.block(block, pose);
                let span = block.span(pose);
                (vec2(*block.size) * 0.5, span, span.1 > HIGH)
            }
            Paper::Cutout(cutout) => {
                painter.cutout(cutout, pose);
                let frame = cutout.frame(art);
                let base = *cutout.lift * place.height_scale + pose.act.lift;
                let top = base - frame.min.y * place.scale.y;
                match *cutout.stance {
                    Stance::Standing => (Vec2::ZERO, (base, top), top > TALL),
                    Stance::Fixed => (Vec2::new(frame.max.x, 0.0), (base, top), top > HIGH),
                }
            }
        };
        let half = Vec2::new(half.x * place.scale.x, half.y * place.scale.y);
        let piece = Piece {
            node: member.handle,
            quads: first..self.mesh.quads.len(),
            fades_with: fades.then_some(member.carrier),
        };
        self.keep(lens, piece, place.at, half, place.turn, (base, top));
    }

    /// Adds something that is no node's, and stands at one point.
    pub fn add_mark(
        &mut self,
        art: &Art,
        lens: &Lens,
        light: Option<&LightMap>,
        anchor: Anchor,
        paint: impl FnOnce(&mut Painter<Lens>),
    ) {
        let first = self.mesh.quads.len();
        paint(&mut Painter::new(art, lens, &mut self.mesh).lit_by(light));
        self.keep_mark(lens, first, anchor);
    }

    /// A ribbon is cut into lengths, each in its own place in the order, so that it can pass
    /// behind one thing and in front of the next.
    pub fn add_ribbon(
        &mut self,
        art: &Art,
        lens: &Lens,
        picture: &str,
        ends: [Anchor; 2],
        width: f32,
        bow: f32,
    ) {
        let [from, to] = ends;
        let (Some(start), Some(end)) = (lens.spot(from), lens.spot(to)) else { return };
        let along = end.pixel - start.pixel;
        let across = along.right() / along.length().max(1.0);
        let point = |step: u8| {
            let share = f32::from(step) / f32::from(RIBBON_LENGTHS);
            let middle = from.lerp(to, share).shifted(across * (bow * (share * PI).sin()));
            // Thick at the root and thinner where it is stretched.
            (middle, across * (width * (0.62 - 0.2 * (share * PI * 0.8).sin())))
        };
        for step in 0..RIBBON_LENGTHS {
            let first = self.mesh.quads.len();
            let ends = [point(step), point(step + 1)];
            Painter::new(art, lens, &mut self.mesh).strip(picture, ends);
            self.keep_mark(lens, first, ends[0].0.lerp(ends[1].0, 0.5));
        }
    }

    /// Keeps the quads from `first` on as a piece that is no node's, at one point.
    fn keep_mark(&mut self, lens: &Lens, first: usize, Anchor { at, lift, .. }: Anchor) {
        let piece =
            Piece { node: Handle::NONE, quads: first..self.mesh.quads.len(), fades_with: None };
        self.keep(lens, piece, at, Vec2::ZERO, 0.0, (lift, lift));
    }

    fn keep(
        &mut self,
        lens: &Lens,
        piece: Piece,
        centre: Vec2,
        half: Vec2,
        turn: f32,
        (base, top): (f32, f32),
    ) {
        if piece.quads.is_empty() {
            return;
        }
        let pixels = bounds(self.mesh.quads[piece.quads.clone()].iter().flat_map(Quad::pixels));
        let across = Vec2::new(1.0, 0.0).rotated(turn);
        self.volumes.push(Volume {
            centre,
            half,
            across,
            base,
            top,
            depth: lens.depth(centre),
            pixels,
        });
        self.pieces.push(piece);
    }
}
