//! Scripts that set an `Edible` node moving.

use super::{Draft, Enlist, Site};
use crate::fields::*;
use crate::stage::space::Place;
use fyrox::script::ScriptTrait;
use rules::city::Motion;

/// This target roams about, keeping out of solids.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c04")]
#[visit(optional)]
pub struct Wander {
    /// How fast it roams.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 4.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
    /// How far it goes from where it was set down, in game units.
    #[reflect(min_value = 1.0, max_value = 4000.0, step = 10.0, tag = "units")]
    pub range: InheritableVariable<f32>,
}

impl Default for Wander {
    fn default() -> Self {
        Self { speed: 128.0.into(), range: 200.0.into() }
    }
}

impl ScriptTrait for Wander {}

impl Enlist for Wander {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(target) = draft.own_target(site, "Wander") {
            target.motion = Motion::Wander { speed: *self.speed, range: *self.range };
        }
    }
}

/// This target drives to its first child node and back, for ever.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c05")]
#[visit(optional)]
pub struct Shuttle {
    /// How fast it drives.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
}

impl Default for Shuttle {
    fn default() -> Self {
        Self { speed: 245.0.into() }
    }
}

impl ScriptTrait for Shuttle {}

impl Enlist for Shuttle {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let Some(&end) = site.node.children().first() else {
            return draft.complain(
                site,
                "its Shuttle has nowhere to go",
                "add a child node at the far end of its route",
            );
        };
        if let Some(target) = draft.own_target(site, "Shuttle") {
            target.motion =
                Motion::Shuttle { to: Place::settled(&site.graph[end]).at, speed: *self.speed };
        }
    }
}

/// This target knocks back a frog that it touches, until the frog is Large.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c06")]
#[visit(optional)]
pub struct Hazard {
    /// The points that a hit costs.
    #[reflect(min_value = 0.0, max_value = 1000.0, tag = "points")]
    pub points: InheritableVariable<u32>,
}

impl Default for Hazard {
    fn default() -> Self {
        Self { points: 10.into() }
    }
}

impl ScriptTrait for Hazard {}

impl Enlist for Hazard {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(target) = draft.own_target(site, "Hazard") {
            target.hazard = Some(rules::city::Hazard { points: *self.points });
        }
    }
}
