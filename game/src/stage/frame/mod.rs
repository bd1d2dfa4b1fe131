//! Builds one frame of the stage from a scene graph.

mod cast;
mod standing;

use super::light::LightMap;
use super::mesh::{Mesh, faded};
use super::nodes::Paper;
use super::occlusion::drop_hidden;
use super::order::back_to_front;
use super::paint::Painter;
use super::{Anchor, Art, Lens, Lighting, Mark, Projection};
use cast::{Member, gather};
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::Vec2;
use standing::Standing;
use std::collections::HashMap;

/// What is left of a thing that hides the frog.
const SEE_THROUGH_OPACITY: f32 = 0.28;
const SEE_THROUGH_SECONDS: f32 = 0.2;
/// A node that moves farther than this in one tick has jumped, and is not slid there.
const JUMP: f32 = 80.0;

/// What a game asks the stage to show.
pub struct Shot<'a> {
    pub lens: Lens,
    pub marks: &'a [Mark],
    pub lighting: Lighting<'a>,
    /// The node that must stay in sight. Whatever hides it fades.
    pub star: Handle<Node>,
    /// Whoever is after the star. What hides them fades too.
    pub rival: Handle<Node>,
    /// What the star is after. It is drawn over the star, if the star would hide it.
    pub prize: Handle<Node>,
    /// The world's clock, in seconds.
    pub time: f32,
    /// Whether trees sway and wings flap.
    pub lively: bool,
}

#[derive(Default)]
pub struct Stage {
    /// Where each node was one tick ago.
    before: HashMap<Handle<Node>, Anchor>,
    /// How far each thing that hid the star has faded, from 0 to 1.
    see_through: HashMap<Handle<Node>, f32>,
    last_time: f32,
    standing: Standing,
}

impl Stage {
    /// Call before a tick, so that the frames after it can be drawn between the two.
    pub fn remember(&mut self, graph: &Graph) {
        self.before.clear();
        self.before.extend(gather(graph, None).iter().map(|member| {
            (member.handle, Anchor::new(member.pose.place.at, member.pose.act.lift))
        }));
    }

    /// Call when every node has been moved by the same amount, and so is not seen to move.
    pub fn shift(&mut self, by: Vec2) {
        self.before.values_mut().for_each(|anchor| anchor.at += by);
    }

    /// Draws the scene `blend` of the way from the remembered tick to the present one.
    pub fn draw(&mut self, art: &Art, graph: &Graph, shot: &Shot, blend: f32) -> Mesh {
        let mut cast = gather(graph, shot.lively.then_some(shot.time));
        for Member { handle, pose, .. } in &mut cast {
            let now = Anchor::new(pose.place.at, pose.act.lift);
            if let Some(before) =
                self.before.get(handle).filter(|before| before.at.distance(now.at) < JUMP)
            {
                Anchor { at: pose.place.at, lift: pose.act.lift, .. } = before.lerp(now, blend);
            }
        }
        let mut mesh = Mesh::default();
        let light = LightMap::around(shot.lens.footprint_centre(), shot.lighting);
        paint_ground(
            Painter::new(art, &shot.lens, &mut mesh).lit_by(light.as_ref()),
            &cast,
            shot.marks,
        );
        self.paint_standing(art, &cast, shot, light.as_ref(), &mut mesh);
        drop_hidden(&mut mesh, shot.lens.frame().max);
        for &mark in shot.marks {
            if let Mark::Floating(sticker) = mark {
                Painter::new(art, &shot.lens, &mut mesh).sticker(sticker);
            }
        }
        mesh
    }

    fn paint_standing(
        &mut self,
        art: &Art,
        cast: &[Member],
        shot: &Shot,
        light: Option<&LightMap>,
        mesh: &mut Mesh,
    ) {
        self.standing.clear();
        for member in cast {
            self.standing.add_node(art, &shot.lens, light, member);
        }
        for &mark in shot.marks {
            match mark {
                Mark::Ribbon { picture, from, to, width, bow } => {
                    self.standing.add_ribbon(art, &shot.lens, picture, [from, to], width, bow);
                }
                Mark::Standing(sticker) => {
                    self.standing.add_mark(art, &shot.lens, None, sticker.anchor, |painter| {
                        painter.sticker(sticker)
                    });
                }
                Mark::Decal { picture, anchor, facing, lean, opacity } => {
                    self.standing.add_mark(art, &shot.lens, light, anchor, |painter| {
                        painter.decal(picture, anchor, facing, lean, opacity)
                    });
                }
                Mark::Flat { .. } | Mark::Lane { .. } | Mark::Floating(_) => {}
            }
        }
        let hidden_star = self.fade_what_hides_the_star(shot);
        for index in back_to_front(&self.standing.volumes, shot.lens.eye()) {
            let fade =
                self.standing.pieces[index].fades_with.and_then(|node| self.see_through.get(&node));
            let opacity = 1.0 - fade.unwrap_or(&0.0) * (1.0 - SEE_THROUGH_OPACITY);
            mesh.quads.extend(self.standing.quads(index).iter().map(|&(mut quad)| {
                quad.corners
                    .iter_mut()
                    .for_each(|corner| corner.color = faded(corner.color, opacity));
                quad
            }));
        }
        // Several faded layers would muddy it, so a hidden star is drawn again over them.
        mesh.quads.extend(hidden_star.into_iter().flat_map(|star| self.standing.quads(star)));
        let (star, prize) = (self.standing.piece_of(shot.star), self.standing.piece_of(shot.prize));
        if let Some((star, prize)) = star.zip(prize)
            && self.standing.hides(star, prize, &shot.lens)
        {
            mesh.quads.extend(self.standing.quads(prize));
        }
    }

    /// Gives the star's piece, if anything hides it.
    fn fade_what_hides_the_star(&mut self, shot: &Shot) -> Option<usize> {
        let (standing, pieces) = (&self.standing, &self.standing.pieces);
        let (star, rival) = (standing.piece_of(shot.star), standing.piece_of(shot.rival));
        let what_hides = |hidden: Option<usize>| -> Vec<Handle<Node>> {
            let Some(hidden) = hidden else { return Vec::new() };
            let hides = |&index: &usize| {
                ![star, Some(hidden)].contains(&Some(index))
                    && standing.hides(index, hidden, &shot.lens)
            };
            (0..pieces.len()).filter(hides).filter_map(|index| pieces[index].fades_with).collect()
        };
        let mut hiding = what_hides(star);
        let hidden_star = star.filter(|_| !hiding.is_empty());
        hiding.extend(what_hides(rival));
        let step = (shot.time - self.last_time).abs() / SEE_THROUGH_SECONDS;
        self.last_time = shot.time;
        for &node in &hiding {
            self.see_through.entry(node).or_default();
        }
        self.see_through.retain(|node, fade| {
            *fade = (*fade + if hiding.contains(node) { step } else { -step }).min(1.0);
            *fade > 0.0
        });
        hidden_star
    }
}

fn paint_ground(mut painter: Painter<Lens>, cast: &[Member], marks: &[Mark]) {
    let mut grounds: Vec<_> = cast
        .iter()
        .filter_map(|member| match member.paper {
            Paper::Ground(ground) => Some((ground, &member.pose)),
            _ => None,
        })
        .collect();
    grounds.sort_by_key(|(ground, _)| *ground.layer);
    for layer in grounds.chunk_by(|a, b| a.0.layer == b.0.layer) {
        layer.iter().for_each(|(ground, pose)| painter.border(ground, pose));
        layer.iter().for_each(|(ground, pose)| painter.ground(ground, pose));
    }
    for member in cast {
        match member.paper {
            Paper::Cutout(cutout) => painter.cutout_shadow(cutout, &member.pose),
            Paper::Block(block) => painter.block_shadow(block, &member.pose),
            Paper::Ground(_) => {}
        }
    }
    // Marks tell the player something, so they keep their colours at night.
    let mut painter = painter.lit_by(None);
    for &mark in marks {
        match mark {
            Mark::Flat { picture, at, radius, turn, tint } => {
                painter.disc(picture, at, Vec2::splat(radius), turn, tint)
            }
            Mark::Lane { picture, from, to, width, tint } => {
                let half = Vec2::new(width, from.distance(to)) * 0.5;
                painter.disc(picture, from.lerp(to, 0.5), half, (to - from).heading(), tint);
            }
            _ => {}
        }
    }
}
