//! Pursuers, and the places for their traps and for closed roads.

use super::{layout::Ground, numbers::numbered, problem::Report, scout::Scout};
use crate::city::{
    BarrierIndex, District, Level, Lot, Motion, Owner, Piece, PieceId, Purpose, PursuerSpec, Tier,
};

pub(super) fn check(level: &Level, scout: &mut Scout, report: &mut Report) {
    for (index, pursuer) in level.pursuers.iter().enumerate() {
        check_pursuer(level, pursuer, &level.pursuers[..index], report);
    }
    for (id, piece) in level.all_pieces() {
        report.within(level, id, |report| {
            check_anchors(level, id, piece, report);
            check_barriers(scout, id, piece, report);
        });
    }
}

fn check_pursuer(level: &Level, spec: &PursuerSpec, earlier: &[PursuerSpec], report: &mut Report) {
    let body = &level.home.targets[spec.target.0];
    let is_tied = level.home.is_fixed(spec.target)
        || body.motion != Motion::Still
        || body.building.is_some()
        || body.during.is_some()
        || body.hazard.is_some();
    for (is_faulty, cause, fix) in [
        (
            earlier.iter().any(|other| other.target == spec.target),
            "it is the body of two pursuers",
            "give each a target of its own",
        ),
        (body.tier != Tier::Enormous, "a pursuer is edible only at Enormous", "give it that tier"),
        (
            is_tied,
            "a pursuer has no motion, solid, building, event or hazard of its own",
            "take that away",
        ),
    ] {
        report.add_if(is_faulty, &body.name, cause, fix);
    }
}

fn check_anchors(level: &Level, id: PieceId, piece: &Piece, report: &mut Report) {
    let traps = level.pursuers.iter().filter_map(|pursuer| pursuer.trap);
    let radius = traps.map(|trap| trap.radius).fold(f32::EPSILON, f32::max);
    let ground = Ground::of(level, id, None);
    for (name, point) in numbered("Trap anchor", &piece.trap_anchors) {
        if piece.is_room || piece.buildings.iter().any(|it| it.footprint.contains(point)) {
            report.add(&name, "it is indoors, where no trap is set", "move it to a street");
        } else if let Some(cause) = ground.fault(point, radius) {
            report.add(&name, cause, format!("keep {radius:.0} clear all round it"));
        }
    }
}

/// Each is tried in its piece alone: one that is unsound there is unsound in any district.
fn check_barriers(scout: &mut Scout, id: PieceId, piece: &Piece, report: &mut Report) {
    if !piece.barriers.is_empty() {
        scout.visit_alone(id);
        scout.stand_as(Tier::Small);
    }
    let clearance = scout.city.level.tuning.barriers.clearance;
    for (index, barrier) in piece.barriers.iter().enumerate() {
        let (name, index) = (&barrier.name, BarrierIndex(index));
        if piece.is_room {
            report.add(name, "it is in a room, where no road is closed", "move it to a street");
        } else if barrier.purpose == Purpose::Repair && id != PieceId::HOME {
            report.add(name, "the water main is mended only at home", "make it a roadblock");
        } else if piece.solids_of(Owner::Barrier(index)).next().is_none() {
            report.add(name, "it has no solid", "give it one or two");
        } else if barrier.purpose == Purpose::Roadblock
            && piece.solids_of(Owner::Barrier(index)).any(|solid| !solid.blocks_tongue)
        {
            report.add(
                name,
                "the tongue passes over it, so cannot break it",
                "make it block shots",
            );
        } else if !scout.city.is_sound_site(Lot::whole(District::HOME, id).with(index)) {
            let fix = format!(
                "keep it off solids and {clearance} from edges, buildings and landings, \
                 with a way round for an Enormous frog"
            );
            report.add(name, "it could never be put up safely", fix);
        }
    }
}
