//! The numbers and references of a level that lie outside its pieces.

use super::problem::{EXTENT, NOT_NEGATIVE, POINTS, POSITIVE, Report, SCALE, SPAN, TIME};
use crate::city::{
    District, DistrictKind, Level, PieceId, PursuerSpec, Schedule, TrapEffect, Weapon,
};

pub(super) fn check(level: &Level, report: &mut Report) {
    check_start(level, report);
    report.number("Tongue", "range_scale", level.tongue.range_scale, SCALE);
    report.number("Tongue", "recovery", level.tongue.recovery.0, TIME);
    report.number("Tongue", "lost_recovery", level.tongue.lost_recovery.0, TIME);
    for schedule in &level.calendar {
        check_schedule(level, schedule, report);
    }
    for pursuer in &level.pursuers {
        check_pursuer(level, pursuer, report);
    }
    if let Some(spec) = level.tutorial {
        let targets = [spec.snack, spec.runner, spec.sign, spec.door].map(|index| index.0);
        report.point("Tutorial", "marker", spec.marker);
        report.number("Tutorial", "radius", spec.radius, POSITIVE);
        report.references("Tutorial", "target", level.home.targets.len(), targets);
    }
    if let Some(plan) = &level.districts {
        check_blocks(level, "Plots", &plan.plots, report);
        for kind in plan.kinds.iter().chain(&plan.secret) {
            for (_, list) in lists(kind) {
                check_blocks(level, &kind.id, list, report);
            }
        }
    }
}

/// The lists that a kind of district draws from, by name.
pub(super) fn lists(kind: &DistrictKind) -> [(&'static str, &[PieceId]); 5] {
    [
        ("roads", &kind.roads),
        ("grounds", &kind.grounds),
        ("buildings", &kind.buildings),
        ("landmarks", &kind.landmarks),
        ("blocks", &kind.blocks),
    ]
}

fn check_start(level: &Level, report: &mut Report) {
    report.point("Frog", "position", level.frog_start);
    report.number("Frog", "heading", level.frog_heading, -100.0..=100.0);
    let area = level.start_area;
    let is_there = (area.district == District::HOME || level.districts.is_some())
        && area.room.is_none_or(|room| level.piece(room).is_some_and(|room| room.is_room));
    report.add_if(
        !is_there,
        "Frog",
        "it starts in a place that does not exist",
        "start it at home",
    );
    report.add_if(level.home.is_room, "Level", "home is a room", "make it a city");
}

fn check_schedule(level: &Level, schedule: &Schedule, report: &mut Report) {
    let Schedule { what, start, full, fade, end, every, .. } = *schedule;
    let (name, before) = (&format!("{what:?}"), report.problems.len());
    for (field, share) in [("start", start), ("full", full), ("fade", fade), ("end", end)] {
        report.number(name, field, share, 0.0..=2.0);
    }
    report.number(name, "every", every, 1..=1000);
    if report.problems.len() == before {
        let [full, fade, end] = [full, fade, end].map(|at| level.tuning.clock.between(start, at));
        report.add_if(end == 0, name, "it ends when it starts", "let it last under a day");
        let fix = "put `start`, `full`, `fade` and `end` in that order";
        report.add_if(
            end > 0 && (full > fade || fade > end),
            name,
            "its times are out of order",
            fix,
        );
    }
}

fn check_pursuer(level: &Level, spec: &PursuerSpec, report: &mut Report) {
    let body = level.home.targets.get(spec.target.0);
    let name = &body.map_or_else(|| format!("{:?}", spec.duty), |body| body.name.clone());
    report.references(name, "target", level.home.targets.len(), [spec.target.0]);
    report.number(name, "contact_points", spec.contact_points, POINTS);
    let mut numbers = vec![
        ("speed", spec.speed, POSITIVE),
        ("radius", spec.radius, POSITIVE),
        ("detection", spec.detection, POSITIVE),
        ("patience", spec.patience.0, SPAN),
        ("stamina", spec.stamina.0, SPAN),
        ("repath", spec.repath.0, SPAN),
        ("protects_within", spec.protects_within, NOT_NEGATIVE),
        ("crowd_time", spec.crowd_time.0, TIME),
    ];
    numbers.extend(spec.roadblock_after.map(|after| ("roadblock_after", after.0, TIME)));
    if let Some(attack) = spec.attack {
        // A beam takes no time, so its speed is never read.
        let speeds = if attack.weapon == Weapon::Beam { NOT_NEGATIVE } else { POSITIVE };
        report.number(name, "attack.points", attack.points, POINTS);
        numbers.extend([
            ("attack.nearest", attack.nearest, NOT_NEGATIVE),
            ("attack.farthest", attack.farthest, attack.nearest..=EXTENT),
            ("attack.wind_up", attack.wind_up.0, SPAN),
            ("attack.first", attack.first.0, TIME),
            ("attack.repeat", attack.repeat.0, TIME),
            ("attack.speed", attack.speed, speeds),
            ("attack.travel", attack.travel, POSITIVE),
            ("attack.radius", attack.radius, POSITIVE),
        ]);
    }
    if let Some(trap) = spec.trap {
        numbers.extend([
            ("trap.after", trap.after.0, TIME),
            ("trap.radius", trap.radius, POSITIVE),
            ("trap.arming", trap.arming.0, TIME),
            ("trap.lasts", trap.lasts.0, trap.arming.0..=*TIME.end()),
        ]);
        match trap.effect {
            TrapEffect::Snare { points } => report.number(name, "trap.points", points, POINTS),
            TrapEffect::Beacon { reveals } => numbers.push(("trap.reveals", reveals.0, TIME)),
            TrapEffect::Sticky { recovery } => numbers.push(("trap.recovery", recovery.0, TIME)),
        }
    }
    for (field, value, range) in numbers {
        report.number(name, field, value, range);
    }
}

fn check_blocks(level: &Level, node: &str, list: &[PieceId], report: &mut Report) {
    let is_block = |&id| id != PieceId::HOME && level.piece(id).is_some_and(|it| !it.is_room);
    let cause = "it lists a piece that does not exist, or is a room or home";
    report.add_if(!list.iter().all(is_block), node, cause, "list only pieces of districts");
}
