//! Whether the things of each piece are placed and named so that it can be played through.

use super::{numbers::numbered, problem::Report, scout::Scout};
use crate::city::{
    Area, District, Happening, Kind, Level, Lot, Motion, Owner, Piece, PieceId, Solid, TargetIndex,
    TargetSpec, Tier, navigation::Navigator,
};
use crate::{Rect, Vec2};
use std::collections::BTreeSet;

/// At home and in its rooms, not counting pursuers.
const MOST_TARGETS: usize = 48;
const PARTS_OF_A_BUILDING: usize = 3;

pub(super) fn check(level: &Level, scout: &mut Scout, report: &mut Report) {
    check_start(level, scout, report);
    let rooms = super::portals::rooms_of(level, &[Lot::HOME]);
    let lots = rooms.into_iter().map(|room| Lot::whole(District::HOME, room)).chain([Lot::HOME]);
    let targets = lots.flat_map(|lot| level.targets_of(lot));
    let count = targets.filter(|&id| level.pursuer(id).is_none()).count();
    if count > MOST_TARGETS {
        let cause = format!("there are {count} targets at home and in its rooms");
        report.add("Level", cause, format!("keep at most {MOST_TARGETS}"));
    }
    let mut names = BTreeSet::new();
    for (id, piece) in level.all_pieces() {
        // A game is carried over to a new release by these names.
        let is_repeated = !names.insert(&piece.name);
        report.add_if(is_repeated, &piece.name, "another piece has the same name", "rename one");
        report.within(level, id, |report| check_piece(level, id, piece, report));
    }
}

/// A frog can only be kept out of solids if even the largest that may come fits somewhere.
pub(super) fn check_space(level: &Level, report: &mut Report) {
    for (id, piece) in level.all_pieces().filter(|(id, it)| it.is_room || *id == PieceId::HOME) {
        let (tier, who) = match piece.is_room {
            true => (Tier::Large, "a Large frog"),
            false => (Tier::Enormous, "an Enormous frog"),
        };
        let (radius, shapes) =
            (level.tuning.tiers[tier].radius, piece.solids.iter().map(|it| it.shape));
        if Navigator::new(piece.bounds, shapes, radius).nearest_fit(piece.bounds.centre()).is_none()
        {
            let fix = format!("leave open ground more than {} across", 2.0 * radius);
            report.within(level, id, |report| {
                report.add("Bounds", format!("{who} fits nowhere"), fix)
            });
        }
    }
}

/// The ground of one piece, taken alone.
pub(super) struct Ground<'a> {
    bounds: Rect,
    solids: Vec<&'a Solid>,
}

impl<'a> Ground<'a> {
    /// With no barrier up, and without the solids of a target that must be `gone`.
    pub fn of(level: &'a Level, id: PieceId, gone: Option<TargetIndex>) -> Self {
        let piece = level.piece(id).unwrap_or(&level.home);
        let stands = |solid: &&Solid| match solid.owner {
            Some(Owner::Barrier(_)) => false,
            Some(Owner::Target(owner)) => Some(owner) != gone,
            None => true,
        };
        let ends = piece.is_room || (id == PieceId::HOME && level.districts.is_none());
        Self {
            bounds: if ends { piece.bounds } else { District::bounds() },
            solids: piece.solids.iter().filter(stands).collect(),
        }
    }

    /// Why a body cannot be at a point, if it cannot.
    pub fn fault(&self, point: Vec2, radius: f32) -> Option<String> {
        let place = format!("at ({}, {})", point.x, point.y);
        if !self.bounds.grown(-radius).contains(point) {
            return Some(format!("{place} it is out of bounds"));
        }
        let solid = self.solids.iter().find(|solid| solid.shape.distance(point) < radius)?;
        Some(format!("{place} it is inside the solid `{}`", solid.name))
    }
}

/// Elsewhere than at home or in a room, what stands about the start depends on the seed.
fn check_start(level: &Level, scout: &mut Scout, report: &mut Report) {
    let (area, start) = (level.start_area, level.frog_start);
    let Some(piece) = area.room.or((area == Area::HOME).then_some(PieceId::HOME)) else { return };
    let tier = level.tuning.tier_at(level.frog_growth);
    let radius = level.tuning.tiers[tier].radius;
    let ground = Ground::of(level, piece, None);
    if let Some(cause) = ground.fault(start, radius) {
        let is_inside = ground.bounds.grown(-radius).contains(start);
        let fix = if is_inside { "move it to open ground" } else { "move it inside the bounds" };
        return report.add("Frog", cause, fix);
    }
    scout.visit_alone(piece);
    scout.open_shops();
    scout.stand_as(tier);
    let is_shut_in = scout.nearest_place(start).distance(start) > radius;
    report.add_if(is_shut_in, "Frog", "it starts shut in", "move it to open ground");
}

fn check_piece(level: &Level, id: PieceId, piece: &Piece, report: &mut Report) {
    let ground = Ground::of(level, id, None);
    for (name, point) in numbered("Restock point", &piece.restock_points) {
        if let Some(cause) = ground.fault(point, f32::EPSILON) {
            report.add(&name, cause, "move it to open ground");
        }
    }
    for (name, _) in numbered("Lot", &piece.lots).filter(|(_, at)| !ground.bounds.contains(*at)) {
        report.add(&name, "it is out of bounds", "move it inside the district");
    }
    for (index, crowd) in piece.crowds.iter().enumerate() {
        check_event(level, &format!("Crowd {}", index + 1), Some(crowd.during), report);
    }
    for building in &piece.buildings {
        if building.parts.len() != PARTS_OF_A_BUILDING {
            let cause = format!("it has {} parts", building.parts.len());
            report.add(
                &building.name,
                cause,
                format!("give it exactly {PARTS_OF_A_BUILDING} parts"),
            );
        }
        let is = |kind, index: &TargetIndex| piece.targets[index.0].kind == kind;
        let is_sound = building.whole.iter().all(|whole| is(Kind::Building, whole))
            && building.parts.iter().all(|part| is(Kind::Part, part));
        let cause = "its whole or one of its parts is of another kind";
        report.add_if(!is_sound, &building.name, cause, "make them a Building and Parts");
    }
    let mut names = BTreeSet::new();
    for (index, spec) in piece.targets.iter().enumerate() {
        let is_repeated = !names.insert(&spec.name);
        report.add_if(
            is_repeated,
            &spec.name,
            "another target has the same name",
            "rename one of them",
        );
        check_target(level, id, piece, TargetIndex(index), spec, report);
    }
}

fn check_target(
    level: &Level,
    id: PieceId,
    piece: &Piece,
    index: TargetIndex,
    spec: &TargetSpec,
    report: &mut Report,
) {
    let (name, is_fixed, building) = (&spec.name, piece.is_fixed(index), piece.building_of(index));
    let has_own_place = is_fixed
        || spec.building.is_some()
        || spec.during.is_some()
        || matches!(spec.motion, Motion::Shuttle { .. })
        || level.pursuers.iter().any(|pursuer| pursuer.target == index);
    for (is_faulty, cause, fix) in [
        (
            is_fixed && spec.motion != Motion::Still,
            "it moves, but parts, buildings and solids cannot",
            "take away its motion",
        ),
        (
            is_fixed && spec.during.is_some(),
            "it comes with an event, but parts, buildings and solids cannot",
            "take away its event",
        ),
        (
            !spec.kind.is_loose() && building.is_none(),
            "it is a part or a whole of no building",
            "put it under a building, or change its kind",
        ),
        (
            spec.opens_for.is_some() && building.is_none(),
            "it is a shop's door, but of no building",
            "put it under a building",
        ),
        (
            id == PieceId::HOME && !has_own_place && piece.restock_points.is_empty(),
            "it restocks, but there is no restock point",
            "add a restock point on open ground",
        ),
    ] {
        report.add_if(is_faulty, name, cause, fix);
    }
    check_event(level, name, spec.during, report);
    check_event(level, name, spec.opens_for, report);
}

fn check_event(level: &Level, node: &str, event: Option<Happening>, report: &mut Report) {
    if let Some(what) = event.filter(|&what| level.calendar.iter().all(|it| it.what != what)) {
        report.add(
            node,
            format!("it waits for {what:?}, which never happens"),
            "schedule that event",
        );
    }
}
