//! What the tongue can get to, and from where.

use super::{City, Owner, TargetId, navigation::nearest_first, world::Wall};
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
        let plot = self.plot_of(id);
        self.first_hit(from, state.position, |solid, hit| {
            // A sign sits in its wall and an apple on its counter: reaching them is touching that.
            let holds_it =
                solid.shape.contains(state.position) && hit.distance(state.position) <= spec.radius;
            let is_on_its_plot = plot.is_some_and(|plot| plot.contains(hit));
            solid.owner == Some(id.lot.with(Owner::Target(id.index))) || holds_it || is_on_its_plot
        })
        .map(|(hit, _)| hit)
    }

    /// Whether no wall stands between two points.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.first_hit(from, to, |_, _| false).is_none()
    }

    /// The first point of a line at which a solid stops the tongue and is not `excused`. A frog
    /// that flies over a solid is not stopped by it.
    pub(super) fn first_hit(
        &self,
        from: Vec2,
        to: Vec2,
        excused: impl Fn(&Wall, Vec2) -> bool,
    ) -> Option<(Vec2, &Wall)> {
        let walls = self.survey.walls.iter().filter(|wall| wall.blocks_tongue);
        walls
            .filter_map(|wall| Some((wall.shape.entry(from, to).filter(|&at| at > 0.0)?, wall)))
            .filter(|&(entry, wall)| !excused(wall, from.lerp(to, entry)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(entry, wall)| (from.lerp(to, entry), wall))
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
        let (navigator, flying) = (self.navigator(), self.is_flying());
        let region = navigator.region(frog);
        let walkable = nearest_first(rings, frog).filter(move |&place| {
            navigator.fits(place) && (flying || navigator.region(place) == region)
        });
        // The rings can straddle a narrow strip of ground, so the closest approach is tried too.
        let closest = iter::once_with(move || navigator.route(frog, target).destination);
        iter::once(frog).chain(walkable).chain(closest).filter(move |&place| {
            place.distance(target) <= range && self.obstruction(place, id).is_none()
        })
    }
}
