//! The city's overlays in the editor.

use super::camera::{Framing, travel_in};
use super::reading::draft::Draft;
use super::scripts::{
    Barrier, Crowd, Doorstep, Edible, Frog, LANDING, Lot, Portal, RestockPoint, Shuttle, Stroller,
    Traffic, TrapAnchor, Tutorial, Wander,
};
use crate::authoring::{Figure, Layer, Sketch};
use crate::shell::reading::{family, with_under};
use crate::shell::{Supplies, Viewport};
use crate::stage::Projection;
use crate::stage::space::Place;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::{Leads, Tier};
use rules::{Rect, Shape, Vec2};
use std::path::Path;

pub fn sketch(
    supplies: &Supplies,
    graph: &Graph,
    root: &Node,
    selected: Option<&Node>,
    sketch: &mut Sketch,
) {
    let draft = Draft::read(graph, root.handle(), false);
    let mut artist = Artist { supplies, graph, root, draft: &draft, sketch };
    artist.bodies();
    artist.reach(selected);
    artist.portals();
    artist.camera();
    artist.routes();
    artist.anchors();
}

struct Artist<'a> {
    supplies: &'a Supplies,
    graph: &'a Graph,
    root: &'a Node,
    draft: &'a Draft,
    sketch: &'a mut Sketch,
}

impl Artist<'_> {
    fn bodies(&mut self) {
        for solid in &self.draft.piece.solids {
            let figure = if solid.blocks_tongue { Figure::Area } else { Figure::Outline };
            self.sketch.add(Layer::Solids, figure(solid.shape));
        }
        for target in &self.draft.piece.targets {
            let shape = Shape::Circle { centre: target.position, radius: target.radius };
            self.sketch.add(Layer::HitRadii, Figure::Area(shape));
        }
    }

    /// Round the selected target, which shows where it can be hit from, or else round the frog.
    fn reach(&mut self, selected: Option<&Node>) {
        let target = selected.filter(|node| node.has_script::<Edible>()).map(|it| Place::of(it).at);
        let mut portals = self.draft.piece.portals.iter();
        let way_in = portals.find(|it| it.leads == Leads::Back).map(|it| it.landing);
        let start = self.draft.frog.map(|frog| frog.at).or(way_in);
        let Some(centre) = target.or(start) else { return };
        let scale = self.draft.tongue.map_or(1.0, |tongue| tongue.range_scale);
        for tier in Tier::ALL {
            let range = self.supplies.city.tuning.tiers[tier].tongue_range * scale;
            self.sketch.ring(Layer::TongueReach, centre, range);
            let top = centre - Vec2::new(0.0, range);
            self.sketch.note(Layer::TongueReach, top, format!("{tier:?}"));
        }
    }

    fn portals(&mut self) {
        let (piece, graph) = (&self.draft.piece, self.graph);
        let large = self.supplies.city.tuning.tiers[Tier::Large].radius;
        for (spec, &node) in piece.portals.iter().zip(&self.draft.roles.portals) {
            let Some(portal) = graph[node].try_get_script::<Portal>() else { continue };
            let children = graph[node].children().iter().map(|&child| &graph[child]);
            for landing in children.filter(|child| child.name() == LANDING) {
                self.sketch.pin(Layer::Portals, landing);
            }
            self.sketch.ring(Layer::Portals, spec.landing, large);
            self.sketch.add(Layer::Portals, Figure::Arrow(vec![spec.landing, spec.position]));
            let room = Path::new(portal.room.as_str()).file_stem().unwrap_or_default();
            let leads = match portal.leads.as_ref() {
                "Room" if room.is_empty() => "to no room".to_owned(),
                "Room" => format!("to {}", room.display()),
                "Back" => "way out".to_owned(),
                other => format!("to {other}"),
            };
            self.sketch.note(Layer::Portals, spec.position, leads);
            if let Some(cover) = spec.hidden_behind.and_then(|index| piece.targets.get(index.0)) {
                self.sketch.add(Layer::Portals, Figure::Line(vec![spec.position, cover.position]));
            }
        }
    }

    /// The ground that may be walked on, how far the camera travels, and what it shows at the start.
    fn camera(&mut self) {
        let small = self.supplies.city.tuning.tiers[Tier::Small];
        let framing = match (&self.draft.room, self.draft.frog) {
            (Some(room), _) => {
                let floor = self.draft.piece.bounds;
                self.sketch.frame(Layer::Camera, floor);
                self.sketch.frame(Layer::Camera, travel_in(room, floor));
                Framing {
                    subject: floor.centre(),
                    heading: 0.0,
                    lead: *room.lead,
                    zoom: *room.zoom,
                }
            }
            (None, Some(frog)) => {
                let (lead, zoom) = (small.lead, small.zoom);
                Framing { subject: frog.at, heading: frog.facing(), lead, zoom }
            }
            (None, None) => return,
        };
        self.draft.bounds.into_iter().for_each(|bounds| self.sketch.frame(Layer::Camera, bounds));
        let lens = framing.lens(&self.supplies.city.view, Viewport::WIDEST, Vec2::ZERO);
        let [a, b, c, d] = lens.frame().corners().map(|pixel| lens.ground_at(pixel));
        self.sketch.add(Layer::Camera, Figure::Line(vec![a, b, c, d, a]));
        self.sketch.note(Layer::Camera, a.lerp(b, 0.5), "edge of the iPad's view");
    }

    fn routes(&mut self) {
        let graph = self.graph;
        for node in family(graph, self.root) {
            let stops = match () {
                _ if node.has_script::<Shuttle>() => 1,
                _ if node.has_script::<Stroller>() || node.has_script::<Traffic>() => usize::MAX,
                _ => 0,
            };
            let home = Place::of(node).at;
            let mut from = home;
            for &stop in node.children().iter().take(stops) {
                let to = self.sketch.pin(Layer::Routes, &graph[stop]);
                self.sketch.add(Layer::Routes, Figure::Arrow(vec![from, to]));
                from = to;
            }
            if from != home {
                self.sketch.add(Layer::Routes, Figure::Arrow(vec![from, home]));
            }
            if let Some(wander) = node.try_get_script::<Wander>() {
                self.sketch.ring(Layer::Routes, home, *wander.range);
            }
        }
    }

    fn anchors(&mut self) {
        for node in family(self.graph, self.root) {
            let radius = (node.try_get_script::<Crowd>().map(|it| *it.radius))
                .or(node.try_get_script::<Doorstep>().map(|it| *it.radius))
                .or(node.try_get_script::<Tutorial>().map(|it| *it.radius));
            if radius.is_some()
                || node.has_script::<RestockPoint>()
                || node.has_script::<TrapAnchor>()
                || node.has_script::<Barrier>()
                || node.has_script::<Frog>()
            {
                let at = self.sketch.marker(Layer::Anchors, node);
                radius.into_iter().for_each(|radius| self.sketch.ring(Layer::Anchors, at, radius));
            }
        }
        for (node, _) in with_under::<Lot>(self.graph, self.root) {
            let at = self.sketch.marker(Layer::Anchors, node);
            self.sketch.frame(Layer::Anchors, Rect::from_centre(at, Lot::SIZE));
        }
        if self.draft.purpose.is_some_and(|purpose| purpose.takes_a_lot()) {
            self.sketch.frame(Layer::Anchors, Rect::from_centre(Vec2::ZERO, Lot::SIZE));
            self.sketch.note(Layer::Anchors, Vec2::new(0.0, Lot::SIZE.y / 2.0), "its lot");
        }
    }
}
