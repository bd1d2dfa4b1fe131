//! One arena's nodes, to the rules' arena and the set that it is played on.

use super::tiles;
use crate::hero::TILE;
use crate::hero::scripts::{
    self, Chanter, Checkpoint, Door, Guard, HeroLedge, OneWayDrop, Roost, Setting, Volunteer,
};
use crate::shell::reading::{family, small, with_under};
use crate::stage::Art;
use crate::stage::nodes::{Cutout, Ground};
use crate::stage::space::Place;
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::TileMap;
use fyrox::script::ScriptTrait;
use rules::hero::{Arena, DropPoint, HeroKind, Marker, Monster, People, PersonKind, Span};
use rules::{Problem, Vec2};
use std::collections::HashSet;

/// The nodes of an arena, in the order that the rules count its things.
pub struct Set {
    pub root: Handle<Node>,
    pub setting: Setting,
    pub tip: String,
    /// Where its tile map is in the scene.
    pub origin: Vec2,
    pub walls: HashSet<(i32, i32)>,
    pub monsters: Vec<Handle<Node>>,
    pub ledges: Vec<Handle<Node>>,
    pub checkpoints: Vec<Handle<Node>>,
}

impl Set {
    /// A point in tiles, in the scene.
    pub fn place_of(&self, tiles: Vec2) -> Vec2 {
        self.origin + tiles * TILE
    }
}

pub struct Reader<'a> {
    pub graph: &'a Graph,
    pub top: &'a Node,
    pub art: &'a Art,
    pub problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn all<S: ScriptTrait>(&self) -> impl Iterator<Item = (&'a Node, &'a S)> + use<'a, S> {
        with_under(self.graph, self.top)
    }

    fn handles<S: ScriptTrait>(&self) -> Vec<Handle<Node>> {
        self.all::<S>().map(|(node, _)| node.handle()).collect()
    }

    fn report(&mut self, node: &Node, cause: impl Into<String>, fix: impl Into<String>) {
        self.problems.push(Problem::new(node.name(), cause, fix));
    }

    /// The first of some nodes, of which there must be no second.
    fn first<T>(
        &mut self,
        what: &str,
        mut found: impl Iterator<Item = (&'a Node, T)>,
    ) -> Option<(&'a Node, T)> {
        let first = found.next();
        if let Some((second, _)) = found.next() {
            self.report(second, format!("it is the arena's second {what}"), "remove one");
        }
        first
    }

    fn only<T>(
        &mut self,
        what: &str,
        found: impl Iterator<Item = (&'a Node, T)>,
    ) -> Option<(&'a Node, T)> {
        let first = self.first(what, found);
        if first.is_none() {
            self.report(self.top, format!("a {what} is required, and it has none"), "add one");
        }
        first
    }

    fn require_picture(&mut self, node: &Node, picture: &str) {
        if node.cast::<Cutout>().is_none() {
            self.report(node, "its script is not on a Cutout", "put it on one");
        } else if self.art.picture(picture).is_none() {
            self.report(
                node,
                format!("there is no picture \"{picture}\""),
                "draw it, and run ./dev bake",
            );
        }
    }

    fn require_monster<S: ScriptTrait>(&mut self, script: &str) {
        for (node, _) in self.all::<S>().filter(|(node, _)| !node.has_script::<scripts::Monster>())
        {
            self.report(node, format!("its {script} script needs a Monster"), "attach one");
        }
    }

    pub fn cast(&mut self) -> Option<(HeroKind, People)> {
        let (node, hero) = self.only("Hero", self.all::<scripts::Hero>())?;
        for pose in scripts::Hero::POSES {
            self.require_picture(node, &format!("{}/{pose}", *hero.costume));
        }
        let [child, adult, heavy] = PersonKind::ALL.map(|kind| {
            let of_this_kind = self.all::<Volunteer>().filter(|(_, it)| kind == (*it.kind).into());
            self.only(&format!("Volunteer of the kind {kind:?}"), of_this_kind)
                .map(|(_, it)| it.build())
        });
        Some((hero.kind(), People { child: child?, adult: adult?, heavy: heavy? }))
    }

    pub fn arena(&mut self, script: &scripts::Arena, chapter: u8) -> Option<(Arena, Set)> {
        let maps =
            family(self.graph, self.top).filter_map(|node| Some((node, node.cast::<TileMap>()?)));
        let (_, map) = self.only("tile map", maps)?;
        let (tiles, walls) = tiles::read(map, &mut self.problems);
        let origin = Place::settled(map).at;
        let position = |node: &Node| (Place::settled(node).at - origin) / TILE;
        let marker = |node: &Node| Marker { name: node.name_owned(), position: position(node) };
        for (node, _) in self.all::<scripts::Monster>() {
            let picture = node.cast::<Cutout>().map(|cutout| cutout.picture.to_string());
            self.require_picture(node, &format!("{}-beaten", picture.unwrap_or_default()));
        }
        self.require_monster::<Chanter>("Chanter");
        self.require_monster::<Guard>("Guard");
        let monsters = self.all::<scripts::Monster>().map(|(node, monster)| Monster {
            name: node.name_owned(),
            position: position(node),
            kind: monster.kind(node),
            summoned_after: small(*monster.summoned_after),
        });
        let drop_points = self.all::<scripts::DropPoint>().map(|(node, drop)| DropPoint {
            name: node.name_owned(),
            position: position(node),
            kind: (*drop.kind).into(),
        });
        let arena = Arena {
            id: script.id.to_string(),
            name: script.title.to_string(),
            chapter,
            par: script.par(),
            teaches: *script.teaches,
            tiles,
            checkpoints: self.all::<Checkpoint>().map(|(node, _)| marker(node)).collect(),
            door: self.first("Door", self.all::<Door>()).map(|(node, _)| marker(node)),
            drop_points: drop_points.collect(),
            monsters: monsters.collect(),
            one_way_drops: self.spans::<OneWayDrop>(origin),
            ledges: self.spans::<HeroLedge>(origin),
            roosts: self.all::<Roost>().map(|(node, _)| marker(node)).collect(),
        };
        let set = Set {
            root: self.top.handle(),
            setting: *script.setting,
            tip: script.tip.to_string(),
            origin,
            walls,
            monsters: self.handles::<scripts::Monster>(),
            ledges: self.handles::<HeroLedge>(),
            checkpoints: self.handles::<Checkpoint>(),
        };
        Some((arena, set))
    }

    fn spans<S: ScriptTrait>(&mut self, origin: Vec2) -> Vec<Span> {
        let mut spans = Vec::new();
        for (node, _) in self.all::<S>() {
            match node.cast::<Ground>() {
                Some(ground) => spans.push(span(ground, origin)),
                None => self.report(node, "its script is not on a Ground", "put it on one"),
            }
        }
        spans
    }
}

/// The top edge of a Ground, snapped to the corners of tiles.
pub fn span(ground: &Ground, origin: Vec2) -> Span {
    let place = Place::settled(ground);
    let size = Vec2::new(ground.size.x * place.scale.x, ground.size.y * place.scale.y) / TILE;
    let (corner, width) = ((place.at - origin) / TILE - size * 0.5, size.x.round());
    let position = Vec2::new(corner.x.round() + width / 2.0, corner.y.round());
    Span { name: ground.name_owned(), position, width: width as u8 }
}
