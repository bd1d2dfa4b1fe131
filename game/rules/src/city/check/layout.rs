//! Whether things are placed so that the level can be played through.

use super::{numbers::restock_point_name, problem::Report};
use crate::city::{
    City, Level, Motion, Presence, Readiness, TargetId, Tier, navigation::Navigator,
};
use crate::{Game, Seed, Vec2};
use std::collections::BTreeSet;

const MOST_TARGETS: usize = 48;
const PARTS_OF_A_BUILDING: usize = 3;

pub(super) fn check(level: &Level, report: &mut Report) {
    check_ground(level, "Frog", level.frog_start, level.tuning.tiers[Tier::Small].radius, report);
    for (index, &point) in level.restock_points.iter().enumerate() {
        check_ground(level, &restock_point_name(index), point, f32::EPSILON, report);
    }
    check_targets(level, report);
    for building in
        level.buildings.iter().filter(|building| building.parts.len() != PARTS_OF_A_BUILDING)
    {
        let cause = format!("it has {} parts", building.parts.len());
        report.add(&building.name, cause, format!("give it exactly {PARTS_OF_A_BUILDING} parts"));
    }
    for spec in unreachable_targets(level).into_iter().filter_map(|id| level.target(id)) {
        let cause = format!(
            "no frog of tier {:?} or larger can reach a place with a clear shot at it",
            spec.tier
        );
        report.add(&spec.name, cause, "move it into the open, or widen the way to it");
    }
}

/// A frog can only be kept out of solids if even the largest fits somewhere.
pub(super) fn check_room(level: &Level, report: &mut Report) {
    let radius = level.tuning.tiers[Tier::Enormous].radius;
    let navigator =
        Navigator::new(level.bounds, level.solids.iter().map(|solid| solid.shape), radius);
    if navigator.nearest_fit(level.frog_start).is_none() {
        let fix = format!("leave open ground more than {} across", 2.0 * radius);
        report.add("Bounds", "an Enormous frog fits nowhere", fix);
    }
}

fn check_ground(level: &Level, node: &str, point: Vec2, radius: f32, report: &mut Report) {
    let place = format!("at ({}, {})", point.x, point.y);
    if !level.bounds.grown(-radius).contains(point) {
        report.add(node, format!("{place} it is out of bounds"), "move it inside the bounds");
    } else if let Some(solid) =
        level.solids.iter().find(|solid| solid.shape.distance(point) < radius)
    {
        report.add(
            node,
            format!("{place} it is inside the solid `{}`", solid.name),
            "move it to open ground",
        );
    }
}

fn check_targets(level: &Level, report: &mut Report) {
    if level.targets.len() > MOST_TARGETS {
        let cause = format!("there are {} targets", level.targets.len());
        report.add("Level", cause, format!("keep at most {MOST_TARGETS}"));
    }
    let mut names = BTreeSet::new();
    for (id, spec) in level.target_ids().zip(&level.targets) {
        let name = &spec.name;
        if !names.insert(name) {
            report.add(name, "another target has the same name", "rename one of them");
        }
        if level.is_fixed(id) && spec.motion != Motion::Still {
            report.add(
                name,
                "it moves, but parts, buildings and solids cannot",
                "take away its motion",
            );
        }
        if !spec.kind.is_loose() && level.building_of(id).is_none() {
            report.add(
                name,
                "it is a part or a whole of no building",
                "put it under a building, or change its kind",
            );
        }
        let has_own_place = level.is_fixed(id)
            || spec.building.is_some()
            || matches!(spec.motion, Motion::Shuttle { .. });
        if !has_own_place && level.restock_points.is_empty() {
            report.add(
                name,
                "it restocks, but there is no restock point",
                "add a restock point on open ground",
            );
        }
    }
}

/// Grows a frog through the tiers, at each one eating all that it can get at.
fn unreachable_targets(level: &Level) -> Vec<TargetId> {
    let mut city = City::start(level.clone(), Seed::default());
    let mut left: Vec<TargetId> = level.target_ids().collect();
    for tier in Tier::ALL {
        city.state.frog.tier = tier;
        loop {
            city.resurvey();
            let is_in_reach = |id: &mut TargetId| {
                city.readiness(*id) == Readiness::Edible && city.vantages(*id).next().is_some()
            };
            let reached: Vec<TargetId> = left.extract_if(.., is_in_reach).collect();
            if reached.is_empty() {
                break;
            }
            // Buildings stay up: eating one must not be the only way to what is kept in it.
            for id in reached.into_iter().filter(|&id| level.plot_of(id).is_none()) {
                city.state.set_presence(id, Presence::Gone);
            }
        }
    }
    // Whatever only waits for an unreachable part needs no report of its own.
    left.retain(|&id| city.readiness(id) == Readiness::Edible);
    left
}
