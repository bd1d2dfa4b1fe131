//! Overlays, as plain shapes in a scene's game units. The editor gives them their colours.

use crate::shell::Supplies;
use crate::stage::space::Place;
use crate::{aninomaly, city, hero, loosejaw};
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::Tier;
use rules::hero::LinkKind;
use rules::{Rect, Shape, Vec2};

/// What can be shown or hidden together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Solids,
    HitRadii,
    TongueReach,
    Portals,
    Camera,
    Routes,
    Anchors,
    /// Where a frog of one size can walk.
    Walk(Tier),
    /// How bodies get about an arena.
    Links(LinkKind),
    /// Where the expert went.
    Trial,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// Outlined, and lightly filled.
    Area(Shape),
    Outline(Shape),
    /// A strip of a larger area, filled with no outline.
    Patch(Rect),
    Line(Vec<Vec2>),
    Arrow(Vec<Vec2>),
    /// A node that may have no picture. A click on its pin selects it.
    Pin(Vec2, Handle<Node>),
    Note(Vec2, String),
    Cross(Vec2),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch(pub Vec<(Layer, Figure)>);

impl Sketch {
    /// All that can be read straight off the nodes under `root`, quickly enough to follow a drag.
    pub fn of(supplies: &Supplies, graph: &Graph, root: &Node, selected: Option<&Node>) -> Self {
        let mut sketch = Self::default();
        city::sketch(supplies, graph, root, selected, &mut sketch);
        hero::sketch(supplies, graph, root, &mut sketch);
        aninomaly::sketch(graph, root, &mut sketch);
        loosejaw::sketch(graph, root, &mut sketch);
        sketch
    }

    pub fn on(&self, layer: Layer) -> impl Iterator<Item = &Figure> {
        self.0.iter().filter(move |(its, _)| *its == layer).map(|(_, figure)| figure)
    }

    pub(crate) fn add(&mut self, layer: Layer, figure: Figure) {
        self.0.push((layer, figure));
    }

    pub(crate) fn ring(&mut self, layer: Layer, centre: Vec2, radius: f32) {
        self.add(layer, Figure::Outline(Shape::Circle { centre, radius }));
    }

    pub(crate) fn frame(&mut self, layer: Layer, rect: Rect) {
        self.add(layer, Figure::Outline(Shape::Box(rect)));
    }

    pub(crate) fn note(&mut self, layer: Layer, at: Vec2, text: impl Into<String>) {
        self.add(layer, Figure::Note(at, text.into()));
    }

    /// Gives where the node is.
    pub(crate) fn pin(&mut self, layer: Layer, node: &Node) -> Vec2 {
        let at = Place::of(node).at;
        self.add(layer, Figure::Pin(at, node.handle()));
        at
    }

    /// A pin with the node's name by it.
    pub(crate) fn marker(&mut self, layer: Layer, node: &Node) -> Vec2 {
        let at = self.pin(layer, node);
        self.note(layer, at, node.name());
        at
    }

    /// Carries the expert's path on to a point, or after a leap of over `longest` starts a new one.
    pub(crate) fn walk_to(&mut self, at: Vec2, shortest: f32, longest: f32) {
        let path = match self.0.last_mut() {
            Some((_, Figure::Line(path))) => path.last().copied().zip(Some(path)),
            _ => None,
        };
        match path {
            Some((last, _)) if last.distance(at) < shortest => {}
            Some((last, path)) if last.distance(at) <= longest => path.push(at),
            _ => self.add(Layer::Trial, Figure::Line(vec![at])),
        }
    }
}
