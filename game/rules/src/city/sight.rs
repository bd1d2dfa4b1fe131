//! What the tongue can get to, and from where.

use super::{City, Solid, TargetId, navigation::nearest_first};
use crate::Vec2;
use std::{f32::consts::TAU, iter};

/// Places to shoot from are sought on this many rings round a target, out to the tongue's range,
const RINGS: u8 = 8;
/// and in this many directions.
const SPOKES: u8 = 64;

impl City {
    /// Where a tongue from `from` would hit a solid on its way to a target's centre.
    pub fn obstruction(&self, from: Vec2, id: TargetId) -> Option<Vec2> {
        let (spec, state) = self.target(id)?;
        let plot = self.level.plot_of(id);
        self.first_hit(from, state.position, |solid, hit| {
            // A sign sits in its wall and an apple on its counter: reaching them is touching that.
            let holds_it =
                solid.shape.contains(state.position) && hit.distance(state.position) <= spec.radius;
            let is_on_its_plot = plot.is_some_and(|plot| plot.contains(hit));
            solid.owner == Some(id) || holds_it || is_on_its_plot
        })
    }

    /// The first point of a line at which a solid stops the tongue and is not `excused`.
    pub(super) fn first_hit(
        &self,
        from: Vec2,
        to: Vec2,
        excused: impl Fn(&Solid, Vec2) -> bool,
    ) -> Option<Vec2> {
        let walls = self
            .level
            .solids
            .iter()
            .filter(|solid| solid.blocks_tongue && self.state.stands(solid));
        walls
            .filter_map(|solid| {
                solid.shape.entry(from, to).filter(|&entry| !excused(solid, from.lerp(to, entry)))
            })
            .min_by(f32::total_cmp)
            .map(|entry| from.lerp(to, entry))
    }

    /// Places that the frog can walk to and hit a target from, the nearest to the frog first.
    pub(super) fn vantages(&self, id: TargetId) -> impl Iterator<Item = Vec2> {
        let (frog, range) = (self.frog().position, self.tongue_range());
        let target = self.target(id).map_or(frog, |(_, state)| state.position);
        let rings = (0..SPOKES).flat_map(move |spoke| {
            let outward = Vec2::from_heading(TAU * f32::from(spoke) / f32::from(SPOKES));
            (1..=RINGS).map(move |ring| {
                target + outward * (range * f32::from(ring) / f32::from(RINGS + 1))
            })
        });
        let region = self.navigator.region(frog);
        let walkable = nearest_first(rings, frog).filter(move |&place| {
            self.navigator.fits(place) && self.navigator.region(place) == region
        });
        // The rings can straddle a narrow strip of ground, so the closest approach is tried too.
        let closest = iter::once_with(move || self.navigator.route(frog, target).destination);
        iter::once(frog).chain(walkable).chain(closest).filter(move |&place| {
            place.distance(target) <= range && self.obstruction(place, id).is_none()
        })
    }
}
