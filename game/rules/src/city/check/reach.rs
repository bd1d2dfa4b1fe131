//! Whether a frog can get at every target, through every doorway and to every landing.

use super::{problem::Report, scout::Scout};
use crate::Vec2;
use crate::city::{
    BuildingId, BuildingIndex, District, Leads, Level, Lot, Owner, Piece, PieceId, PortalId,
    Readiness, TargetId, Tier,
};

/// Something to get to.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Target(TargetId),
    Doorway(BuildingId, Vec2),
    Landing(PortalId),
}

/// At home a frog grows as it goes, and one size that can get a shot at a target is enough. A shop
/// may stay shut until it has grown, so doorways and landings are tried when it is Large.
pub(super) fn check_home(level: &Level, scout: &mut Scout, report: &mut Report) {
    let mut left = goals(level, &[Lot::HOME]);
    scout.open_shops();
    for tier in Tier::ALL {
        if tier == Tier::Large {
            left.retain(|goal| matches!(goal, Goal::Target(_)));
            left.extend(
                goals(level, &[Lot::HOME]).iter().filter(|it| !matches!(it, Goal::Target(_))),
            );
        }
        explore(scout, tier, &mut left);
        for goal in left.iter().filter(|goal| goal.is_owed(scout)) {
            match (goal, tier) {
                (Goal::Target(id), Tier::Enormous) => {
                    let needs = level.target(*id).map_or(tier, |spec| spec.tier);
                    goal.report(level, &format!("frog of tier {needs:?} or larger"), report);
                }
                (Goal::Doorway(..) | Goal::Landing(_), Tier::Large) => {
                    goal.report(level, "Large frog", report);
                }
                _ => {}
            }
        }
    }
}

/// A room is tried at every size from that of its gate to Large.
pub(super) fn check_room(level: &Level, scout: &mut Scout, room: PieceId, report: &mut Report) {
    let portals = level.all_pieces().flat_map(|(_, piece)| &piece.portals);
    let gate = portals.filter(|it| it.leads == Leads::Room(room)).map(|it| it.tier).min();
    let tiers = Tier::ALL.into_iter().filter(|&tier| Some(tier) >= gate && tier < Tier::Enormous);
    let lot = Lot::whole(District::HOME, room);
    scout.visit_alone(room);
    check_each_size(level, scout, &[lot], tiers, "", report);
    let specs = level.targets_of(lot).filter_map(|id| level.target(id));
    for spec in specs.filter(|spec| spec.tier == Tier::Enormous) {
        let cause = "it asks for an Enormous frog, which fits in no room";
        report.within(level, room, |report| report.add(&spec.name, cause, "ask for a smaller one"));
    }
}

/// A frog of each size comes to the lots untouched. A fault is reported for the first that meets it.
pub(super) fn check_each_size(
    level: &Level,
    scout: &mut Scout,
    lots: &[Lot],
    tiers: impl IntoIterator<Item = Tier>,
    place: &str,
    report: &mut Report,
) {
    let mut sound = goals(level, lots);
    let all = sound.clone();
    for tier in tiers {
        let mut left = all.clone();
        scout.set_out();
        scout.open_shops();
        explore(scout, tier, &mut left);
        for goal in sound.extract_if(.., |goal| left.contains(goal) && goal.is_owed(scout)) {
            goal.report(level, &format!("{tier:?} frog{place}"), report);
        }
    }
}

fn goals(level: &Level, lots: &[Lot]) -> Vec<Goal> {
    let mut goals = Vec::new();
    for (lot, piece) in lots.iter().filter_map(|&lot| Some((lot, level.piece(lot.piece)?))) {
        let targets = level.targets_of(lot).filter(|&id| level.pursuer(id).is_none());
        goals.extend(targets.map(Goal::Target));
        for (index, building) in piece.buildings.iter().enumerate() {
            let id = lot.with(BuildingIndex(index));
            goals.extend(building.doors.iter().map(|&door| Goal::Doorway(id, door)));
        }
        goals.extend(level.portals_of(lot).map(|(id, _)| Goal::Landing(id)));
    }
    goals
}

/// Eats all that a frog of one size can get at, and leaves the goals that it cannot reach.
fn explore(scout: &mut Scout, tier: Tier, left: &mut Vec<Goal>) {
    // Surveying is nearly all of the cost, so it is done again only when nothing else will help.
    let mut is_stale = true;
    while is_stale && left.iter().any(|goal| goal.is_for(scout, tier)) {
        scout.stand_as(tier);
        is_stale = false;
        while let Some(index) = left.iter().position(|goal| goal.is_reached(scout)) {
            let level = &scout.city.level;
            // Buildings stay up: eating one must not be the only way to what is kept in it.
            if let Goal::Target(id) = left.remove(index)
                && level.plot_of(id).is_none()
            {
                let solids = |piece: &Piece| piece.solids_of(Owner::Target(id.index)).count();
                is_stale |= level.piece(id.lot.piece).map_or(0, solids) > 0;
                scout.eat(id);
            }
        }
    }
    scout.city.state.frog.tier = tier;
}

impl Goal {
    /// Whether a frog of this size may use it.
    fn is_for(self, scout: &Scout, tier: Tier) -> bool {
        let level = &scout.city.level;
        match self {
            Self::Target(id) => level.target(id).is_some_and(|spec| spec.tier <= tier),
            Self::Doorway(..) => tier < Tier::Enormous,
            Self::Landing(id) => level.portal(id).is_some_and(|portal| {
                let is_star = matches!(portal.leads, Leads::Starfall | Leads::FromStarfall);
                portal.tier <= tier && (tier < Tier::Enormous || is_star)
            }),
        }
    }

    /// Whether the scout should be able to reach it. Whatever only waits for a target that is too
    /// big, or out of reach, needs no report of its own.
    fn is_owed(self, scout: &Scout) -> bool {
        let city = &scout.city;
        self.is_for(scout, city.frog().tier)
            && match self {
                Self::Target(id) => city.readiness(id) == Readiness::Edible,
                Self::Doorway(..) => true,
                Self::Landing(id) => {
                    let cover = city.level.portal(id).and_then(|portal| portal.hidden_behind);
                    !cover.is_some_and(|cover| city.is_present(id.lot.with(cover)))
                }
            }
    }

    fn is_reached(self, scout: &Scout) -> bool {
        let (city, radius) = (&scout.city, scout.city.frog_tuning().radius);
        self.is_owed(scout)
            && match self {
                Self::Target(id) => scout.can_eat(id),
                Self::Doorway(id, door) => {
                    let door = city.origin(id.lot) + door;
                    let place = scout.nearest_place(door);
                    place.distance(door) <= radius && city.building_at(place) == Some(id)
                }
                Self::Landing(id) => city.landing_of(id).is_some_and(|landing| {
                    let (place, is_enormous) =
                        (scout.nearest_place(landing), city.frog().tier == Tier::Enormous);
                    // A landing is kept clear for a Large frog. A larger one need only come near.
                    let slack = if is_enormous { city.level.tuning.portals.reach } else { 1.0 };
                    place.distance(landing) <= slack && city.is_in_sight(place, landing)
                }),
            }
    }

    fn report(self, level: &Level, who: &str, report: &mut Report) {
        let (lot, name, what) = match self {
            Self::Target(id) => {
                (id.lot, level.target(id).map(|it| &it.name), "a place with a clear shot at it")
            }
            Self::Doorway(id, _) => {
                (id.lot, level.building(id).map(|it| &it.name), "the inside of its doorway")
            }
            Self::Landing(id) => (id.lot, level.portal(id).map(|it| &it.name), "its landing"),
        };
        let (cause, fix) =
            (format!("no {who} can reach {what}"), "move it into the open, or widen the way to it");
        report.within(level, lot.piece, |report| {
            report.add(name.map_or("", String::as_str), cause, fix)
        });
    }
}
