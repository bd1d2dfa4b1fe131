//! Each number's range, and each reference's other end, in one piece.

use super::problem::{NOT_NEGATIVE, POINTS, POSITIVE, Report, SPAN};
use crate::city::{Leads, Level, Motion, Owner, Piece, PieceId, PortalSpec, Solid, TargetSpec};
use crate::{Shape, Vec2};

pub(super) fn check(level: &Level, id: PieceId, piece: &Piece, report: &mut Report) {
    if piece.is_room || id == PieceId::HOME {
        report.rect("Bounds", "bounds", piece.bounds);
    }
    let most = usize::from(level.tuning.navigation.most_solids);
    if piece.solids.len() > most {
        let cause = format!("there are {} solids, and routing allows {most}", piece.solids.len());
        report.add("Level", cause, "merge or remove some, or raise `navigation.most_solids`");
    }
    let marks = numbered("Restock point", &piece.restock_points)
        .chain(numbered("Trap anchor", &piece.trap_anchors))
        .chain(numbered("Lot", &piece.lots));
    for (name, point) in marks {
        report.point(&name, "position", point);
    }
    for (index, crowd) in piece.crowds.iter().enumerate() {
        let name = format!("Crowd {}", index + 1);
        report.point(&name, "position", crowd.position);
        report.number(&name, "radius", crowd.radius, POSITIVE);
    }
    for solid in &piece.solids {
        check_solid(piece, solid, report);
    }
    for target in &piece.targets {
        check_target(piece, target, report);
    }
    for building in &piece.buildings {
        let (name, targets) = (&building.name, building.parts.iter().chain(&building.whole));
        report.rect(name, "footprint", building.footprint);
        building.doors.iter().for_each(|&door| report.point(name, "door", door));
        report.references(name, "target", piece.targets.len(), targets.map(|index| index.0));
    }
    for portal in &piece.portals {
        check_portal(level, piece, portal, report);
    }
    for barrier in &piece.barriers {
        report.point(&barrier.name, "position", barrier.position);
    }
}

/// Names for points that have none of their own.
pub(super) fn numbered(sort: &str, points: &[Vec2]) -> impl Iterator<Item = (String, Vec2)> {
    points.iter().enumerate().map(move |(index, &point)| (format!("{sort} {}", index + 1), point))
}

fn check_solid(piece: &Piece, Solid { name, shape, owner, .. }: &Solid, report: &mut Report) {
    match *shape {
        Shape::Box(rect) => report.rect(name, "box", rect),
        Shape::Circle { centre, radius } => {
            report.point(name, "centre", centre);
            report.number(name, "radius", radius, POSITIVE);
        }
    }
    match owner {
        Some(Owner::Target(it)) => report.references(name, "target", piece.targets.len(), [it.0]),
        Some(Owner::Barrier(it)) => {
            report.references(name, "barrier", piece.barriers.len(), [it.0])
        }
        None => {}
    }
}

fn check_target(piece: &Piece, target: &TargetSpec, report: &mut Report) {
    let name = &target.name;
    report.point(name, "position", target.position);
    report.number(name, "radius", target.radius, POSITIVE);
    report.number(name, "value", target.value, POINTS);
    if let Some(struggle) = target.struggle {
        report.number(name, "taps", struggle.taps, 1..=100);
        report.number(name, "duration", struggle.duration.0, SPAN);
    }
    if let Some(hazard) = target.hazard {
        report.number(name, "points", hazard.points, POINTS);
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
    report.references(name, "building", piece.buildings.len(), target.building.map(|it| it.0));
}

fn check_portal(level: &Level, piece: &Piece, portal: &PortalSpec, report: &mut Report) {
    let name = &portal.name;
    report.point(name, "position", portal.position);
    report.point(name, "landing", portal.landing);
    report.references(name, "target", piece.targets.len(), portal.hidden_behind.map(|it| it.0));
    report.references(name, "building", piece.buildings.len(), portal.building.map(|it| it.0));
    if let Leads::Room(room) = portal.leads
        && !level.piece(room).is_some_and(|room| room.is_room)
    {
        report.add(name, "it leads to a room that does not exist", "choose a room's scene");
    }
}
