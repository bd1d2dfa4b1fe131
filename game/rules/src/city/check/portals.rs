//! Whether every portal has another side, and a landing to stand on.

use super::{figures::lists, layout::Ground, problem::Report};
use crate::city::{District, Leads, Level, Lot, Piece, PieceId, Tier};
use std::collections::BTreeSet;

pub(super) fn check(level: &Level, report: &mut Report) {
    for (id, piece) in level.all_pieces() {
        report.within(level, id, |report| check_piece(level, id, piece, report));
    }
    check_stars(level, report);
}

/// The rooms beyond the portals of some lots.
pub(super) fn rooms_of(level: &Level, lots: &[Lot]) -> BTreeSet<PieceId> {
    let portals = lots.iter().flat_map(|&lot| level.portals_of(lot));
    portals.flat_map(|(id, _)| level.rooms_beyond(id)).map(|(_, room)| room.piece).collect()
}

/// A room's way back finds its other side by looking for the one portal that leads in.
pub(super) fn check_ways_in(level: &Level, lots: &[Lot], report: &mut Report) {
    let rooms = rooms_of(level, lots).into_iter().map(|room| Lot::whole(District::HOME, room));
    let mut entered = BTreeSet::new();
    for (id, portal) in lots.iter().copied().chain(rooms).flat_map(|lot| level.portals_of(lot)) {
        if let Leads::Room(room) = portal.leads
            && !entered.insert(room)
        {
            let cause = "another portal of its district leads to the same room";
            let fix = "give each a room of its own";
            report.within(level, id.lot.piece, |report| report.add(&portal.name, cause, fix));
        }
    }
}

fn check_piece(level: &Level, id: PieceId, piece: &Piece, report: &mut Report) {
    let ways_back = piece.portals.iter().filter(|portal| portal.leads == Leads::Back).count();
    if piece.is_room && ways_back != 1 {
        report.add("Room", format!("it has {ways_back} ways back"), "give it exactly one");
    }
    let radius = level.tuning.tiers[Tier::Large].radius;
    for portal in &piece.portals {
        let name = &portal.name;
        if let Some(fault) =
            Ground::of(level, id, portal.hidden_behind).fault(portal.landing, radius)
        {
            let cause = format!("a Large frog has no room on its landing: {fault}");
            report.add(name, cause, format!("keep {radius} clear all round the landing"));
        }
        let is_gated = portal.tier > Tier::Small
            || portal.hidden_behind.is_some()
            || portal.revealed_by.is_some()
            || portal.building.is_some();
        let (is_faulty, cause, fix) = match portal.leads {
            Leads::Back if !piece.is_room => {
                (true, "it is a way back, but not in a room", "lead it to a room")
            }
            Leads::Back => (is_gated, "it is a way back, and has a gate", "leave it always open"),
            Leads::Room(_) => (
                portal.tier == Tier::Enormous,
                "it asks for an Enormous frog, which fits in no room",
                "ask for a smaller one",
            ),
            Leads::Starfall | Leads::FromStarfall | Leads::SideGame(_) => continue,
        };
        report.add_if(is_faulty, name, cause, fix);
    }
}

fn check_stars(level: &Level, report: &mut Report) {
    let has = |id: &PieceId, leads| {
        level.piece(*id).is_some_and(|piece| piece.portals.iter().any(|it| it.leads == leads))
    };
    let mut core = rooms_of(level, &[Lot::HOME]);
    core.insert(PieceId::HOME);
    let secret = level.districts.as_ref().and_then(|plan| plan.secret.as_ref());
    if let Some(secret) = secret {
        // Any one block may be left out of a district, but each of the other lists is drawn from.
        let has_return = lists(secret).into_iter().any(|(name, list)| {
            name != "blocks"
                && !list.is_empty()
                && list.iter().all(|id| has(id, Leads::FromStarfall))
        });
        let fix = "put one in each of its landmarks";
        report.add_if(!has_return, &secret.id, "it may have no return star", fix);
        let has_way_in = core.iter().any(|id| has(id, Leads::Starfall));
        let fix = "put a star portal at home, or in one of its rooms";
        report.add_if(!has_way_in, &secret.id, "no portal leads to it", fix);
    }
    let is_secret =
        |id| secret.is_some_and(|it| lists(it).iter().any(|(_, list)| list.contains(&id)));
    for (id, piece) in level.all_pieces() {
        for portal in &piece.portals {
            let cause = match portal.leads {
                Leads::Starfall if secret.is_none() => {
                    "it leads to a secret district, and there is none"
                }
                Leads::Starfall if !core.contains(&id) => "it is a star portal away from home",
                Leads::FromStarfall if !is_secret(id) => {
                    "it is a return star outside the secret district"
                }
                _ => continue,
            };
            report.within(level, id, |report| report.add(&portal.name, cause, "lead it elsewhere"));
        }
    }
}
