//! Paints an arena. Points are in game units from its tile map's origin.

mod marks;
mod people;
mod sky;
mod terrain;

pub use sky::{paint as paint_sky, theme};

use super::reading::span;
use super::scripts::{DropPoint, Facade, Hero, HeroLedge, Monster, OneWayDrop};
use super::tracks::Mover;
use super::{HeroPlay, TILE};
use crate::shell::Surroundings;
use crate::shell::reading::{family, with_under};
use crate::stage::motion::between;
use crate::stage::nodes::{Cutout, Ground};
use crate::stage::space::Place;
use crate::stage::{Easel, Flat, Mesh, Puppet, faded};
use fyrox::core::color::Color;
use fyrox::scene::node::Node;
use rules::hero::{MonsterDoing, PersonKind, Phase};
use rules::{Game, Rect, Vec2};
use std::collections::HashSet;

/// How long a new arena, or a respawn, takes to come out of the dark.
const FADE_SECONDS: f32 = 0.3;

/// One frame of a game.
#[derive(Clone, Copy)]
struct Frame<'a> {
    play: &'a HeroPlay,
    blend: f32,
}

impl Frame<'_> {
    fn place(self, mover: Mover, now: Vec2) -> Vec2 {
        self.play.tracks.between(mover, now, self.blend) * TILE
    }

    fn puppet<'a>(self, cutout: &'a Cutout) -> Puppet<'a> {
        let (place, game) = (Place::of(cutout), self.play.game());
        let at = match self.play.monster(cutout.handle()) {
            Some(monster) => self.place(Mover::Monster(monster.index), monster.position),
            None if cutout.has_script::<Hero>() => self.place(Mover::Hero, game.hero().position),
            None => place.at - self.play.set().origin,
        };
        Puppet {
            picture: &cutout.picture,
            at: at - Vec2::new(0.0, *cutout.lift),
            scale: place.scale.x,
            mirrored: *cutout.mirrored,
            act: cutout.act,
            tint: *cutout.tint,
            time: self.clock(cutout.handle().index()),
        }
    }

    /// The clock of one thing's idle movements, out of step with its neighbours'.
    fn clock(self, number: u32) -> f32 {
        if self.play.comfort.reduce_motion {
            0.0
        } else {
            self.play.seconds + (number % 97) as f32 * 0.618
        }
    }

    fn depth(self, node: &Node) -> Depth {
        let hero = &self.play.game().level().hero;
        match self.play.monster(node.handle()) {
            Some(monster) if monster.doing == MonsterDoing::Dead => Depth::Scenery,
            Some(monster) if monster.is_boss => Depth::Scenery,
            Some(monster) if monster.size.y < hero.size.y => Depth::Underfoot,
            Some(_) => Depth::Monster,
            None if node.has_script::<Hero>() => Depth::Hero,
            None if node.has_script::<HeroLedge>() || node.has_script::<OneWayDrop>() => {
                Depth::Span
            }
            None => Depth::Scenery,
        }
    }

    /// A small monster is drawn over a big one, which would hide it whole. All else keeps its order.
    fn nearness(self, node: &Node) -> f32 {
        let monster =
            node.try_get_script::<Monster>().filter(|_| self.depth(node) == Depth::Monster);
        monster.map_or(0.0, |monster| monster.size.y.recip())
    }

    fn paint(self, easel: &mut Easel, nodes: &[&Node], depth: Depth) {
        for &node in nodes.iter().filter(|node| self.depth(node) == depth) {
            if let Some(cutout) = node.cast::<Cutout>() {
                let puppet = self.puppet(cutout);
                match self.play.monster(node.handle()).map(|monster| monster.doing) {
                    Some(MonsterDoing::Emerging(_) | MonsterDoing::Sinking(_)) => {
                        let floor = puppet.at.y + *cutout.lift;
                        easel.above(floor, |easel| easel.puppet(puppet));
                    }
                    _ => easel.puppet(puppet),
                }
                if let Some(drop) = node.try_get_script::<DropPoint>() {
                    let badge = format!("volunteers/icon-{}", PersonKind::from(*drop.kind).id());
                    easel.put(
                        &badge,
                        puppet.at - Vec2::new(0.0, puppet.act.lift),
                        0.85 * puppet.scale,
                        0.0,
                        Color::WHITE,
                    );
                }
            } else if let Some(ground) = node.cast::<Ground>() {
                self.ground(easel, ground, depth);
            }
        }
    }

    fn ground(self, easel: &mut Easel, ground: &Ground, depth: Depth) {
        let origin = self.play.set().origin;
        if depth != Depth::Span {
            let view = Flat { origin: easel.view.origin - origin * easel.view.scale, ..easel.view };
            return Easel { art: easel.art, mesh: easel.mesh, view }.ground(ground);
        }
        // Drawn where the rules have it, which is on the corners of tiles.
        let (span, tint) = (span(ground, origin), faded(*ground.tint, ground.act.opacity));
        let half = Vec2::new(f32::from(span.width) * TILE / 2.0, 0.0);
        let middle = span.position * TILE - Vec2::new(0.0, ground.act.lift);
        let min = middle - half - Vec2::new(0.0, 4.0);
        let max = Vec2::new(middle.x + half.x, min.y + easel.size_of(&ground.picture).y);
        easel.weave(&ground.picture, Rect { min, max }, min, tint);
        if ground.has_script::<HeroLedge>() {
            let post = half - Vec2::new(4.0, 0.0);
            [middle - post, middle + post]
                .into_iter()
                .for_each(|at| easel.put("arena/ledge-post", at, 1.0, 0.0, tint));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Scenery,
    Span,
    Monster,
    Hero,
    /// A monster so small that he would hide it.
    Underfoot,
}

pub fn draw(play: &HeroPlay, around: Surroundings, blend: f32) -> Mesh {
    let (frame, viewport, set) = (Frame { play, blend }, around.viewport, play.set());
    let (window, centre) = (viewport.to_pixels(viewport.whole()), play.camera.centre(blend));
    let mut mesh = Mesh::default();
    let easel = &mut Easel {
        art: &play.art,
        mesh: &mut mesh,
        view: Flat { origin: Vec2::ZERO, scale: viewport.scale(), window },
    };
    sky::paint(
        easel,
        set.setting,
        centre - play.game().arena().tiles.bounds().centre(),
        play.idle_seconds(),
    );

    let scale = play.camera.scale() * viewport.scale();
    easel.view = Flat { origin: window.centre() - centre * scale, scale: scale / TILE, window };
    let (graph, root) = (around.graph, &around.graph[set.root]);
    let on_stone: HashSet<_> = with_under::<Facade>(graph, root)
        .flat_map(|(top, _)| family(graph, top).map(|node| node.handle()))
        .collect();
    let (facades, mut nodes): (Vec<&Node>, Vec<&Node>) = family(graph, root)
        .filter(|node| node.visibility())
        .partition(|node| frame.depth(node) == Depth::Scenery && on_stone.contains(&node.handle()));
    nodes.sort_by(|a, b| frame.nearness(a).total_cmp(&frame.nearness(b)));
    let terrain = terrain::Terrain::new(&play.game().arena().tiles, set, easel.view.seen());
    terrain.paint_walls(easel);
    frame.paint(easel, &nodes, Depth::Scenery);
    terrain.paint_stone(easel);
    frame.paint(easel, &facades, Depth::Scenery);
    terrain.paint_edges(easel);
    frame.paint(easel, &nodes, Depth::Span);
    // A warning must not hide the hero whom it warns.
    marks::tentacles(frame, easel, false);
    people::crowd(frame, easel);
    frame.paint(easel, &nodes, Depth::Monster);
    frame.paint(easel, &nodes, Depth::Hero);
    frame.paint(easel, &nodes, Depth::Underfoot);
    people::meals(frame, easel, graph);
    people::ammunition(frame, easel);
    marks::tentacles(frame, easel, true);
    terrain.paint_ooze(easel, play.idle_seconds());
    play.effects.paint(easel);
    if play.game().phase() == Phase::Playing {
        marks::warnings(frame, easel);
        marks::monsters(frame, easel);
        marks::preview(frame, easel, play.controls.hover(play.hand(viewport)));
        let darkness = 1.0 - between(play.shown_for, 0.0, FADE_SECONDS);
        if darkness > 0.0 {
            easel.cover("plain/white", faded(play.art.colour("ink-dark"), darkness));
        }
    }
    mesh.tidy(window.max);
    mesh
}
