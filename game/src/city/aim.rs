//! From a touch on the tilted picture to a point on the rules' flat ground.
//!
//! A target stands up from the ground, so the ground under a touch on it lies far behind it. A
//! touch on a picture is therefore carried down to the same place in the target's hit area.

use super::Show;
use crate::stage::nodes::{Block, Paper};
use crate::stage::{Anchor, Art, Lens, Projection};
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::Game;
use rules::Vec2;
use rules::city::{City, Kind, PortalId, TargetId};

/// A picture's corners are mostly empty, so its hit area is an oval a little inside its frame.
const PICTURE_SHARE: f32 = 0.96;
/// However small its picture, a portal can be tapped this far from its middle, in game units.
const PORTAL_RADIUS: f32 = 62.0;

/// The middle of a node's picture, and half its width and height in game units.
pub fn silhouette(graph: &Graph, node: &Node, art: &Art) -> (Anchor, Vec2) {
    let place = crate::stage::space::Place::of(node);
    match Paper::of(node) {
        Some(Paper::Cutout(cutout)) => {
            let size = cutout.frame(art).size() * (0.5 * PICTURE_SHARE);
            (
                cutout.point_at_height(art, 0.5),
                Vec2::new(size.x * place.scale.x, size.y * place.scale.y),
            )
        }
        paper => {
            let blocks =
                graph.traverse_iter(node.handle()).filter_map(|(_, node)| node.cast::<Block>());
            let top = blocks.map(|block| *block.lift + *block.height).fold(0.0, f32::max);
            let size = paper.and_then(Paper::size).unwrap_or_default();
            (Anchor::new(place.at, top / 2.0), Vec2::splat(size.x.max(size.y) / 2.0))
        }
    }
}

/// A target as it is on the screen, in window pixels.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub target: TargetId,
    pub centre: Vec2,
    radii: Vec2,
}

impl Sighting {
    /// Where a pixel is in the oval: shorter than 1 inside it.
    fn offset(&self, pixel: Vec2, margin: f32) -> Vec2 {
        let (step, radii) = (pixel - self.centre, self.radii + Vec2::splat(margin));
        Vec2::new(step.x / radii.x, step.y / radii.y)
    }
}

pub struct Aim<'a> {
    pub city: &'a City,
    pub show: &'a Show,
    pub graph: &'a Graph,
    pub lens: Lens,
}

impl Aim<'_> {
    /// The targets that can be touched now.
    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.show
            .cast
            .targets
            .iter()
            .filter(|&(target, _)| self.show.can_be_picked(self.city, target))
            .filter_map(|(target, node)| {
                let (middle, half) =
                    silhouette(self.graph, self.graph.try_get_node(node).ok()?, &self.show.art);
                let spot = self.lens.spot(middle)?;
                let radii = half.max(Vec2::splat(self.city.hit_radius(target))) * spot.scale;
                Some(Sighting { target, centre: spot.pixel, radii })
            })
    }

    /// The target within `margin` pixels of a touch. Of several, the nearest centre wins.
    pub fn target_near(&self, pixel: Vec2, margin: f32) -> Option<Sighting> {
        let touched = self.sightings().filter(|seen| seen.offset(pixel, margin).length() < 1.0);
        touched.min_by(|a, b| a.centre.distance(pixel).total_cmp(&b.centre.distance(pixel)))
    }

    /// The portals that can be touched now, each with its middle and its radii, in window pixels.
    fn portals(&self) -> impl Iterator<Item = (PortalId, Vec2, Vec2)> {
        let shown = self
            .show
            .cast
            .portals
            .iter()
            .filter(|&(id, _)| self.show.can_be_entered(self.city, id));
        shown.filter_map(|(id, node)| {
            let (middle, half) =
                silhouette(self.graph, self.graph.try_get_node(node).ok()?, &self.show.art);
            let spot = self.lens.spot(middle)?;
            Some((id, spot.pixel, half.max(Vec2::splat(PORTAL_RADIUS)) * spot.scale))
        })
    }

    /// The portal under a touch, unless a target is there too. A whole building does not count.
    pub fn portal_at(&self, pixel: Vec2) -> Option<PortalId> {
        let is_small = |seen: &Sighting| {
            self.city.level().target(seen.target).is_some_and(|spec| spec.kind != Kind::Building)
        };
        if self.sightings().filter(is_small).any(|seen| seen.offset(pixel, 0.0).length() < 1.0) {
            return None;
        }
        let is_touched = |&(_, centre, radii): &(PortalId, Vec2, Vec2)| {
            Vec2::new((pixel.x - centre.x) / radii.x, (pixel.y - centre.y) / radii.y).length() < 1.0
        };
        self.portals().find(is_touched).map(|(id, ..)| id)
    }

    /// The portal in view that is nearest to the frog.
    pub fn nearest_portal(&self) -> Option<PortalId> {
        let in_view = self.portals().filter(|&(_, centre, _)| self.lens.frame().contains(centre));
        let distances = in_view.filter_map(|(id, ..)| {
            Some((id, self.city.landing_of(id)?.distance(self.city.frog().position)))
        });
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }

    /// The point to shoot at for a touch.
    pub fn point(&self, pixel: Vec2) -> Vec2 {
        let on_target = self.target_near(pixel, 0.0).and_then(|seen| {
            let (_, state) = self.city.target(seen.target)?;
            let offset = seen.offset(pixel, 0.0) * self.city.hit_radius(seen.target);
            Some(state.position + offset.rotated(self.lens.heading()))
        });
        on_target.unwrap_or_else(|| self.lens.ground_at(pixel))
    }
}
