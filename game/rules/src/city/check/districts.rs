//! The plan of the endless city, and one district as it comes out.

use super::{figures::lists, portals, problem::Report, reach, scout::Scout};
use crate::city::navigation::Navigator;
use crate::city::{District, Level, Lot, PieceId, Tier};
use crate::{Seed, Vec2};
use std::collections::{BTreeMap, BTreeSet};

/// In the ring of nine districts, not counting pursuers.
const MOST_TARGETS: usize = 120;
/// Roads mark a lot for the building and another for the landmark.
const FEWEST_LOTS: usize = 2;

pub(super) fn check_plan(level: &Level, report: &mut Report) {
    let Some(plan) = &level.districts else { return };
    report.add_if(plan.kinds.is_empty(), "Districts", "there is no kind of district", "add one");
    let mut ids = BTreeSet::new();
    for kind in plan.kinds.iter().chain(&plan.secret) {
        report.add_if(
            !ids.insert(&kind.id),
            &kind.id,
            "another kind has the same id",
            "rename one",
        );
        for (name, _) in lists(kind).into_iter().filter(|(_, list)| list.is_empty()) {
            report.add(&kind.id, format!("it has no {name}"), "add a scene of that sort");
        }
        for roads in kind.roads.iter().filter_map(|&id| level.piece(id)) {
            if roads.lots.len() < FEWEST_LOTS {
                let cause = format!("it marks {} lots", roads.lots.len());
                report.add(&roads.name, cause, format!("mark at least {FEWEST_LOTS}"));
            }
        }
    }
}

/// Home, the secret district, one with a plot, and one of each ordinary kind.
pub(super) fn samples(level: &Level, seed: Seed) -> BTreeSet<District> {
    let (secret, (across, down)) = (level.secret_district(seed), level.tuning.districts.plot_group);
    let kinds = level.districts.as_ref().map_or(0, |plan| plan.kinds.len());
    let columns = 2 * (kinds as i32 + i32::from(across));
    let rows = (0..=i32::from(down)).flat_map(|y| (1..=columns).map(move |x| District { x, y }));
    let mut firsts = BTreeMap::new();
    for district in rows.filter(|&district| Some(district) != secret) {
        let layout = level.layout(seed, district, false);
        if let Some(kind) = layout.kind {
            firsts.entry((!layout.has_plot).then_some(&kind.id)).or_insert(district);
        }
    }
    firsts.into_values().chain(secret).chain([District::HOME]).collect()
}

/// Checks a district's open air, and gives the rooms that it leads to.
pub(super) fn check_streets(
    level: &Level,
    scout: &mut Scout,
    district: District,
    report: &mut Report,
) -> BTreeSet<PieceId> {
    let (seed, mut rooms) = (scout.city.state.seed, BTreeSet::new());
    let is_secret = level.secret_district(seed) == Some(district);
    for revealed in [false, true].into_iter().filter(|&revealed| is_secret || !revealed) {
        let layout = level.layout(seed, district, revealed);
        let kind = layout.kind.map_or("home", |kind| &kind.id);
        let name = format!("District ({}, {}), {kind}, of seed {seed}", district.x, district.y);
        portals::check_ways_in(level, &layout.lots, report);
        rooms.extend(portals::rooms_of(level, &layout.lots));
        scout.visit_district(district, revealed);
        if district == District::HOME {
            reach::check_home(level, scout, report);
        } else {
            let place = format!(" in district ({}, {}) of seed {seed}", district.x, district.y);
            reach::check_each_size(level, scout, &layout.lots, Tier::ALL, &place, report);
        }
        if level.districts.is_some() {
            check_borders(level, &layout.lots, report);
            check_ring(level, scout, &name, report);
        }
    }
    rooms
}

/// What lies beyond its own district is unloaded, or loaded, a border too soon.
fn check_borders(level: &Level, lots: &[Lot], report: &mut Report) {
    let ids = lots.iter().flat_map(|&lot| level.targets_of(lot));
    for (id, spec) in ids.filter_map(|id| Some((id, level.target(id)?))) {
        let at = id.lot.seen_from(id.lot.district) + spec.position;
        if !District::bounds().contains(at) && level.pursuer(id).is_none() {
            let (cause, fix) =
                ("it lies outside its district", "move it, or its block's lot, inwards");
            report.within(level, id.lot.piece, |report| report.add(&spec.name, cause, fix));
        }
    }
}

fn check_ring(level: &Level, scout: &mut Scout, name: &str, report: &mut Report) {
    scout.set_out();
    let targets = scout.city.state.targets.len();
    if targets > MOST_TARGETS {
        let cause = format!("its ring has {targets} targets");
        report.add(name, cause, format!("keep at most {MOST_TARGETS} in any nine districts"));
    }
    let solids = scout.solids();
    let most = usize::from(level.tuning.navigation.most_solids);
    if solids.len() > most {
        let cause =
            format!("there are {} solids about it, and routing allows {most}", solids.len());
        report.add(name, cause, "merge or remove some, or raise `navigation.most_solids`");
    }
    // The frog's centre may come just as far as each border, so it cannot go round by a neighbour.
    let radius = level.tuning.tiers[Tier::Enormous].radius;
    let bounds = District::bounds().grown(radius + 1.0);
    let near = solids.into_iter().filter(|solid| solid.bounds().overlaps(bounds));
    let navigator = Navigator::new(bounds, near, radius);
    let streets = navigator.open_ground(level.tuning.navigation.survey_side);
    let is_open = |from: Vec2, to: Vec2| {
        let steps = (from.distance(to) / 16.0) as u16;
        (0..=steps)
            .map(|step| from.lerp(to, f32::from(step) / f32::from(steps)))
            .any(|place| navigator.fits(place) && Some(navigator.region(place)) == streets)
    };
    let [a, b, c, d] = District::bounds().corners();
    for (way, is_open) in [
        ("from west to east", is_open(d, a) && is_open(b, c)),
        ("from north to south", is_open(a, b) && is_open(c, d)),
    ] {
        if !is_open {
            let fix = format!("leave a way more than {} wide", 2.0 * radius);
            report.add(name, format!("an Enormous frog cannot cross it {way}"), fix);
        }
    }
}
