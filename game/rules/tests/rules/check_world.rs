//! The level check on events, portals, threats, the tutorial and districts.

use crate::levels::*;
use rules::city::*;
use rules::{Seconds, Seed, Vec2};

/// One fault may bring others with it, so this asks only that it is among those reported.
#[track_caller]
fn assert_finds(mut level: Level, node: &str, cause: &str, spoil: impl FnOnce(&mut Level)) {
    spoil(&mut level);
    let problems = check(&level);
    let is_it = |problem: &Problem| problem.node.starts_with(node) && problem.cause.contains(cause);
    assert!(problems.iter().any(is_it), "{problems:#?}");
}

#[track_caller]
fn at_home(node: &str, cause: &str, spoil: impl FnOnce(&mut Level)) {
    assert_finds(capital(), node, cause, spoil);
}

#[track_caller]
fn abroad(node: &str, cause: &str, spoil: impl FnOnce(&mut Level)) {
    assert_finds(endless(), node, cause, spoil);
}

fn target<'a>(level: &'a mut Level, name: &str) -> &'a mut TargetSpec {
    level.home.targets.iter_mut().find(|spec| spec.name == name).unwrap()
}

fn hatch(level: &mut Level) -> &mut PortalSpec {
    level.home.portals.last_mut().unwrap()
}

fn plan(level: &mut Level) -> &mut DistrictPlan {
    level.districts.as_mut().unwrap()
}

/// Four walls that leave 300 by 300 inside.
fn pen(Vec2 { x, y }: Vec2) -> [Solid; 4] {
    [(-160.0, -160.0, 160.0, -150.0), (-160.0, 150.0, 160.0, 160.0)]
        .map(|(a, b, c, d)| [wall(x + a, y + b, x + c, y + d), wall(x + b, y + a, x + d, y + c)])
        .concat()
        .try_into()
        .unwrap()
}

#[test]
fn sound_cities_have_no_problems() {
    assert_eq!(check(&capital()), []);
    assert_eq!(check(&endless()), []);
}

#[test]
fn faults_of_the_calendar() {
    at_home("Meetup", "`start` is NaN", |level| level.calendar[0].start = f32::NAN);
    at_home("Meetup", "`every` is 0", |level| level.calendar[0].every = 0);
    at_home("Meetup", "out of order", |level| level.calendar[0].full = 0.55);
    at_home("Meetup", "ends when it starts", |level| level.calendar[0].end = 0.18);
    at_home("Crowd 1", "never happens", |level| _ = level.calendar.remove(0));
    at_home("Market Door", "never happens", |level| _ = level.calendar.remove(2));
    at_home("Pie", "of no building", |it| target(it, "Pie").opens_for = Some(Happening::Rain));
    at_home("Cafe Sign", "an event", |it| target(it, "Cafe Sign").during = Some(Happening::Rain));
}

#[test]
fn faults_of_rooms_and_portals() {
    at_home("Hatch", "does not exist", |level| hatch(level).leads = Leads::Room(PieceId(99)));
    at_home("Hatch", "not in a room", |level| hatch(level).leads = Leads::Back);
    at_home("Hatch", "fits in no room", |level| hatch(level).tier = Tier::Enormous);
    at_home("Hatch", "no room on its landing", |it| hatch(it).landing = MARKET + at(290.0, 0.0));
    at_home("Hatch", "its landing", |level| level.home.solids.extend(pen(HATCH)));
    at_home("Hatch", "same room", |level| hatch(level).leads = level.home.portals[0].leads);
    at_home("Hatch", "there is none", |level| hatch(level).leads = Leads::Starfall);
    at_home("Roof/Room", "0 ways back", |level| piece_named(level, "Roof").portals.clear());
    at_home("Roof/Back", "a gate", |it| piece_named(it, "Roof").portals[0].tier = Tier::Large);
    at_home("Roof/Beehive", "clear shot", |it| {
        piece_named(it, "Roof").solids.extend(pen(Vec2::ZERO))
    });
    at_home("Roof/Bounds", "fits nowhere", |it| {
        piece_named(it, "Roof").bounds = rect(0.0, 0.0, 80.0, 80.0)
    });
    at_home("Roof", "same name", |level| piece_named(level, "Cellar").name = "Roof".into());
}

#[test]
fn faults_of_the_start() {
    at_home("Frog", "shut in", |level| level.frog_start = CAFE);
    at_home("Frog", "does not exist", |level| level.start_area.district.x = 1);
    at_home("Frog", "inside the solid", |level| {
        (level.frog_start, level.frog_growth) = (MARKET + at(290.0, 0.0), 500)
    });
}

#[test]
fn faults_of_pursuers_traps_and_barriers() {
    at_home("Officer", "`patience` is 0", |level| level.pursuers[0].patience = Seconds(0.0));
    at_home("Officer", "`attack.farthest` is 9", |level| {
        level.pursuers[0].attack.as_mut().unwrap().farthest = 9.0
    });
    at_home("Watchdog", "does not exist", |level| level.pursuers[2].target = TargetIndex(999));
    at_home("Officer", "two pursuers", |level| level.pursuers[1].target = level.pursuers[0].target);
    at_home("Dog", "only at Enormous", |level| target(level, "Dog").tier = Tier::Large);
    at_home("Dog", "no motion", |level| target(level, "Dog").motion = van().motion);
    at_home("Trap anchor 1", "indoors", |level| level.home.trap_anchors[0] = MARKET);
    at_home("Trap anchor 1", "inside", |it| it.home.trap_anchors[0] = MARKET + at(290.0, 0.0));
    at_home("Barrier 2", "no solid", |level| _ = level.home.solids.pop());
    at_home("Barrier 3", "safely", |it| _ = add_barrier(&mut it.home, Purpose::Roadblock, HATCH));
    at_home("Barrier 0", "tongue passes", |level| {
        let is_its_own = |solid: &&mut Solid| solid.owner == Some(Owner::Barrier(BarrierIndex(0)));
        level.home.solids.iter_mut().find(is_its_own).unwrap().blocks_tongue = false;
    });
    at_home("Roof/Barrier 0", "in a room", |level| {
        add_barrier(piece_named(level, "Roof"), Purpose::Roadblock, at(0.0, -300.0));
    });
}

#[test]
fn faults_of_the_tutorial() {
    at_home("Tutorial", "marker", |level| level.tutorial.as_mut().unwrap().marker = CAFE);
    at_home("Tutorial", "its snack", |level| target(level, "Street Donut").tier = Tier::Growing);
    at_home("Tutorial", "does not struggle", |level| target(level, "Hot Dog").struggle = None);
    at_home("Tutorial", "its door", |level| level.tuning.clock.starts_at = 0.35);
}

#[test]
fn faults_of_districts() {
    abroad("Districts", "no kind", |level| plan(level).kinds.clear());
    abroad("Park", "no landmarks", |level| plan(level).kinds[5].landmarks.clear());
    abroad("Park", "does not exist", |level| plan(level).kinds[5].blocks.push(PieceId::HOME));
    abroad("Park Roads", "1 lots", |level| piece_named(level, "Park Roads").lots.truncate(1));
    abroad("Park Roads/Barrier 0", "only at home", |level| {
        piece_named(level, "Park Roads").barriers[0].purpose = Purpose::Repair
    });
    abroad("Park Landmark/Bun", "outside its district", |level| {
        piece_named(level, "Park Landmark").targets[0].position.y = 2100.0
    });
    abroad("Park Building/Apple", "no Enormous frog", |level| {
        piece_named(level, "Park Building").targets[4].position = at(200.0, -130.0);
        piece_named(level, "Park Building").solids.push(wall(110.0, -160.0, 120.0, 40.0));
    });
    abroad("District", "cannot cross it from west to east", |level| {
        piece_named(level, "Park Ground").solids.push(wall(1500.0, -1300.0, 1520.0, 1300.0))
    });
    abroad("District", "targets", |level| {
        let melons = (0..40).map(|index| snack(&index.to_string(), Vec2::ZERO));
        piece_named(level, "Plot").targets.extend(melons);
    });
    abroad("Starfall", "no return star", |it| piece_named(it, "Starfall Landmark").portals.clear());
    abroad("Starfall", "no portal leads", |level| _ = piece_named(level, "Pocket").portals.pop());
}

#[test]
fn the_secret_district_is_checked_as_it_will_be_when_revealed() {
    let mut level = endless();
    piece_named(&mut level, "Starfall Landmark").solids.extend(pen(at(0.0, 330.0)));
    let problems = check_district(&level, Seed(5), level.secret_district(Seed(5)).unwrap());
    assert!(problems.iter().any(|it| it.node == "Starfall Landmark/Return Star"), "{problems:#?}");
}
