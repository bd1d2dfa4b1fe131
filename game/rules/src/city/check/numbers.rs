//! Each number's range, and each reference's other end.

use super::problem::{NOT_NEGATIVE, POSITIVE, Report, SCALE, TIME};
use crate::city::{Level, Motion, TargetId, TargetSpec};
use crate::{Shape, TICKS_PER_SECOND};

pub(super) fn check(level: &Level, report: &mut Report) {
    report.rect("Bounds", "bounds", level.bounds);
    report.point("Frog", "position", level.frog_start);
    report.number("Frog", "heading", level.frog_heading, -100.0..=100.0);
    report.number("Tongue", "range_scale", level.tongue.range_scale, SCALE);
    report.number("Tongue", "recovery", level.tongue.recovery.0, TIME);
    report.number("Tongue", "lost_recovery", level.tongue.lost_recovery.0, TIME);
    for (index, &point) in level.restock_points.iter().enumerate() {
        report.point(&restock_point_name(index), "position", point);
    }
    let most = usize::from(level.tuning.navigation.most_solids);
    if level.solids.len() > most {
        let cause = format!("there are {} solids, and routing allows {most}", level.solids.len());
        report.add("Level", cause, "merge or remove some, or raise `navigation.most_solids`");
    }
    for solid in &level.solids {
        match solid.shape {
            Shape::Box(rect) => report.rect(&solid.name, "box", rect),
            Shape::Circle { centre, radius } => {
                report.point(&solid.name, "centre", centre);
                report.number(&solid.name, "radius", radius, POSITIVE);
            }
        }
        check_references(level, &solid.name, solid.owner, report);
    }
    for target in &level.targets {
        check_target(level, target, report);
    }
    for building in &level.buildings {
        report.rect(&building.name, "footprint", building.footprint);
        check_references(
            level,
            &building.name,
            building.parts.iter().copied().chain(building.whole),
            report,
        );
    }
}

pub(super) fn restock_point_name(index: usize) -> String {
    format!("Restock point {}", index + 1)
}

fn check_target(level: &Level, target: &TargetSpec, report: &mut Report) {
    let name = &target.name;
    report.point(name, "position", target.position);
    report.number(name, "radius", target.radius, POSITIVE);
    report.number(name, "value", target.value, 0..=1_000_000);
    if let Some(struggle) = target.struggle {
        let one_tick = 1.0 / TICKS_PER_SECOND as f32;
        report.number(name, "taps", struggle.taps, 1..=100);
        report.number(name, "duration", struggle.duration.0, one_tick..=*TIME.end());
    }
    match target.motion {
        Motion::Still => {}
        Motion::Wander { speed, range } => {
            report.number(name, "speed", speed, NOT_NEGATIVE);
            report.number(name, "range", range, NOT_NEGATIVE);
        }
        Motion::Shuttle { to, speed } => {
            report.number(name, "speed", speed, NOT_NEGATIVE);
            report.point(name, "to", to);
        }
    }
    if target.building.is_some_and(|building| building.0 >= level.buildings.len()) {
        report.add(
            name,
            "it belongs to a building that does not exist",
            "put it under a building, or under none",
        );
    }
}

fn check_references(
    level: &Level,
    node: &str,
    targets: impl IntoIterator<Item = TargetId>,
    report: &mut Report,
) {
    if targets.into_iter().any(|id| level.target(id).is_none()) {
        report.add(
            node,
            "it refers to a target that does not exist",
            "add the target, or remove the reference",
        );
    }
}
