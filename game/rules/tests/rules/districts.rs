//! The endless city: what stands where, crossing borders, and what is kept of places left behind.

use crate::{chases::*, journeys::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Bot, Game, Seed, Vec2};
use std::collections::{BTreeMap, BTreeSet};

const EAST: District = District { x: 1, y: 0 };

/// A frog in a district that has a building.
fn abroad(tier: Tier) -> City {
    start_as(tier, starting_in(District { x: 5, y: 1 }, endless()))
}

fn whereabouts(city: &City) -> BTreeMap<TargetId, Vec2> {
    let still = city.present_targets().filter(|(_, spec, _)| spec.during.is_none());
    still.map(|(id, _, state)| (id, state.position)).collect()
}

fn bytes_kept(state: &State) -> usize {
    postcard::to_allocvec(&(&state.fates, &state.strays)).unwrap().len()
}

#[test]
fn the_grid_is_3520_by_2720_and_a_ring_of_nine_is_loaded() {
    let mut city = start(endless());
    for (goal, into) in [(at(1761.0, 0.0), EAST), (at(-1759.0, 1361.0), District { x: 1, y: 1 })] {
        city.walk_to(goal - (goal - city.frog().position).direction().unwrap() * 2.0);
        assert_ne!(city.state().area.district, into);
        city.walk_to(goal);
        let loaded: BTreeSet<_> = city.lots().iter().map(|lot| lot.district).collect();
        assert_eq!((city.state().area.district, loaded), (into, into.around(1).collect()));
    }
}

#[test]
fn a_walk_goes_through_a_border_without_a_check_or_a_jump() {
    let mut city = start(endless());
    let (mut shifted, mut last) = (Vec2::ZERO, Vec2::ZERO);
    let mut events = city.send(Command::MoveTo(at(4400.0, 0.0)));
    while city.frog().activity != Activity::Idle {
        for event in events {
            match event {
                Event::Crossed { shift, .. } => shifted += shift,
                Event::MoveAccepted { redirected, .. } => assert!(!redirected),
                _ => {}
            }
        }
        let place = city.frog().position - shifted;
        assert_near(place.distance(last), 5.5, 0.01);
        (last, events) = (place, city.step(&[]));
    }
    assert_eq!((city.state().area.district, city.frog().position), (EAST, at(880.0, 0.0)));
}

/// From the alley's mouth its far end is beyond the window of routes, and it looks like a way through.
#[test]
fn a_walk_out_of_a_long_blind_alley_does_not_turn_back_into_it() {
    let alley = vec![
        wall(-700.0, -220.0, 1520.0, -200.0),
        wall(-700.0, 200.0, 1520.0, 220.0),
        wall(1500.0, -200.0, 1520.0, 200.0),
    ];
    let home = walled(alley, []).home;
    let mut city = start(Level { home, pursuers: Vec::new(), tutorial: None, ..endless() });
    city.walk_to(at(1700.0, 0.0));
    assert_eq!(city.frog().position, at(1700.0, 0.0));
}

#[test]
fn a_frog_that_sits_on_a_border_stays_on_one_side() {
    let edges = [-1760.0_f32, 1760.0].map(|x| [x.next_down(), x, x.next_up()].map(|x| at(x, 0.0)));
    for &place in edges.as_flattened() {
        let mut city = start(Level { frog_start: place, ..endless() });
        assert!(!city.wait(4).iter().any(|it| matches!(it, Event::Crossed { .. })), "{place:?}");
    }
}

#[test]
fn a_district_follows_from_the_seed_whatever_the_order_of_visits() {
    let goal = District { x: 3, y: 2 };
    let by_way_of = |seed, stops: &[(i32, i32)]| {
        let mut city = City::start(endless(), Seed(seed));
        stops.iter().for_each(|&(x, y)| travel(&mut city, District { x, y }));
        travel(&mut city, goal);
        (city.lots().to_vec(), city.solids().collect::<Vec<_>>(), whereabouts(&city))
    };
    let straight = by_way_of(1, &[]);
    assert_eq!(by_way_of(1, &[(0, 3), (4, 3), (3, 2), (6, 0)]), straight);
    assert_eq!(whereabouts(&start(starting_in(goal, endless()))), straight.2);
    assert_ne!(by_way_of(2, &[]).0, straight.0);
}

#[test]
fn all_eleven_ordinary_types_are_near_and_two_of_one_type_differ() {
    let level = endless();
    let mut layouts = BTreeMap::<_, BTreeSet<Vec<_>>>::new();
    for district in District::HOME.around(4).filter(|&it| it != District::HOME) {
        let Layout { kind, lots, .. } = level.layout(Seed(1), district, false);
        let plan = lots.iter().map(|lot| (lot.piece, lot.at)).collect();
        layouts.entry(&kind.unwrap().id).or_default().insert(plan);
    }
    assert!(layouts.len() == 11 && layouts.values().all(|plans| plans.len() > 1));
}

#[test]
fn one_district_in_twelve_is_an_open_plot_and_a_ring_has_one_at_most() {
    let level = endless();
    let plots = |centre: District, steps| {
        centre.around(steps).filter(|&it| level.layout(Seed(1), it, false).has_plot).count()
    };
    assert_near(plots(District::HOME, 24) as f32 / (49.0 * 49.0), 1.0 / 12.0, 0.01);
    assert!(District::HOME.around(6).all(|centre| plots(centre, 1) <= 1));
    for y in 0..3 {
        let along_a_street: usize = (1..=600).map(|x| plots(District { x, y }, 0)).sum();
        assert_near(along_a_street as f32 / 600.0, 1.0 / 12.0, 0.01);
    }
}

#[test]
fn every_target_and_doorway_of_many_districts_can_be_reached() {
    let level = endless();
    for (district, seed) in District::HOME.around(3).zip(0..) {
        assert_eq!(check_district(&level, Seed(seed), district), []);
    }
}

#[test]
fn nothing_is_kept_of_untouched_districts_even_when_an_event_has_food_out() {
    for clock in [0.23, 0.58] {
        let mut city = start(starting_at(clock, endless()));
        travel(&mut city, District { x: 4, y: -2 });
        assert_eq!((&city.state().fates, &city.state().strays), (&[].into(), &[].into()));
    }
}

#[test]
fn damage_and_spat_things_stay_as_left_in_under_a_kilobyte() {
    let mut city = abroad(Tier::Large);
    let (scene, shop) = (city.state().area.district, local(&city, "Shop"));
    for name in ["Sign", "Door", "Bun", "Crate"] {
        city.fetch(local(&city, name));
    }
    city.walk_to(at(10.3, 20.7));
    city.send(Command::Spit(city.state().belly[2].id));
    city.send(Command::Digest(city.state().belly[0].id));
    let (left, solids) = (whereabouts(&city), city.solids().count());

    travel(&mut city, scene.moved(3, 0));
    assert!(city.state().targets.keys().all(|id| id.lot.district != scene));
    assert!(bytes_kept(city.state()) < 1024);
    let text = ron::to_string(city.state()).unwrap();
    city.stage(|state| *state = ron::from_str(&text).unwrap());
    travel(&mut city, scene);

    let found = whereabouts(&city);
    assert!(found.keys().eq(left.keys()) && city.solids().count() == solids);
    assert!(left.iter().all(|(id, place)| found[id].distance(*place) < 0.01));
    assert_eq!(city.parts_gone(shop.lot.with(BuildingIndex(0))), 2);
}

#[test]
fn a_building_is_carried_away_and_goes_back_only_on_its_plot() {
    let mut city = abroad(Tier::Large);
    let (scene, shop, apple) =
        (city.state().area.district, local(&city, "Shop"), local(&city, "Apple"));
    for name in ["Sign", "Door", "Counter", "Shop"] {
        city.fetch(local(&city, name));
    }
    let spit = Command::Spit(city.state().belly[3].id);
    travel(&mut city, scene.moved(0, 2));
    assert_eq!(refusal(&city.send(spit.clone())), Some(Refusal::NotOnItsPlot));
    travel(&mut city, scene);
    assert!(!city.is_present(apple));
    city.walk_to(city.own_position(shop) + at(0.0, 300.0));
    assert_eq!(refusal(&city.send(spit)), None);
    assert!(city.is_present(shop) && city.is_present(apple));
    city.enter("Stairs");
    city.enter("Back");
    assert_eq!(city.building_at(city.frog().position).map(|id| id.lot), Some(shop.lot));
}

#[test]
fn a_district_takes_only_so_much_from_elsewhere_and_even_then_keeps_under_a_kilobyte() {
    let mut level = starting_in(District::HOME, endless());
    let buns = (0..20_u8).map(|it| snack(&it.to_string(), at(f32::from(it) * 9.0 - 90.0, 90.0)));
    level.home.targets.extend(buns);
    let mut city = start(level);
    (0..20).for_each(|index| city.eat(&index.to_string()));
    travel(&mut city, EAST);
    let refusals: Vec<_> = (0..20_u8)
        .map(|index| {
            city.walk_to(at(0.0, f32::from(index) * 60.0 - 600.0));
            city.spit(&index.to_string())
        })
        .collect();
    assert_eq!(refusals, [&[None; 16][..], &[Some(Refusal::TooCluttered); 4]].concat());
    travel(&mut city, District { x: 3, y: 0 });
    assert!(city.state().strays.len() == 1 && bytes_kept(city.state()) < 1024);
}

#[test]
fn a_long_journey_keeps_only_its_changes_and_a_bounded_map() {
    let mut level = endless();
    level.tuning.districts.most_visits = 8;
    let (mut city, mut rambler) = (start(level), Rambler::new(Seed(1)));
    while city.state().area.district.x < 30 {
        city.step(&rambler.commands(&city).unwrap());
        assert!(city.state().targets.len() <= 120 && city.tick().0 < 60_000);
    }
    let changed: BTreeSet<_> = city.state().fates.keys().map(|id| id.lot.district).collect();
    assert!(changed.len() >= 15 && city.state().fates.len() == changed.len());
    assert!(bytes_kept(city.state()) < 32 * changed.len());
    assert!(city.state().visits.len() == 8 && city.visit(District::HOME).is_some());
}

#[test]
fn the_map_marks_a_building_once_the_frog_has_been_near() {
    let mut city = abroad(Tier::Small);
    let marks = |city: &City| city.visit(city.state().area.district).unwrap().buildings.len();
    city.wait(1);
    assert_eq!(marks(&city), 0);
    city.fetch(local(&city, "Sign"));
    assert_eq!(marks(&city), 1);
}

#[test]
fn ten_thousand_districts_out_a_walk_is_exactly_as_at_home() {
    let steps = |district| {
        let mut city = start(starting_in(district, endless()));
        city.send(Command::MoveTo(at(3000.3, 10.7)));
        let steps = (0..600).map(|_| (city.step(&[]), city.frog().position).1);
        steps.collect::<Vec<_>>()
    };
    for far in [10_000, -10_000, 2_000_000_000] {
        assert_eq!(steps(District { x: far, y: far }), steps(District::HOME));
    }
}

#[test]
fn pursuers_roadblocks_and_traps_work_out_there_and_a_border_clears_the_ground() {
    let mut city = start(dawdling(unarmed(starting_in(District { x: 9, y: 1 }, endless()))));
    let jelly = city.state().targets[&local(&city, "Jelly")].position;
    city.walk_to(jelly + at(0.0, 200.0));
    city.send(Command::Shoot(jelly));
    city.ticks_to(ChaseEvent::Began);
    city.put_frog(Vec2::ZERO);
    city.put_pursuer(at(0.0, -300.0));
    city.wait(360);
    let trap = |city: &City| city.state().chase.as_ref().unwrap().trap;
    assert!(trap(&city).is_some() && city.state().barrier.is_some());

    city.put_pursuer(at(1500.0, 0.0));
    city.put_frog(at(1770.0, 0.0));
    city.wait(1);
    assert!(trap(&city).is_none() && city.state().barrier.is_none());
    assert_near(city.pursuer_place().distance(city.frog().position), 270.0, 0.1);
}

#[test]
fn a_pursuer_left_beyond_the_ring_has_lost_the_frog() {
    let mut city = start_as(Tier::Large, dawdling(endless()));
    city.lose_to("Pie");
    city.grant(Power::Flight);
    city.put_pursuer(at(0.0, 1300.0));
    city.put_frog(at(0.0, 2100.0));
    city.send(Command::MoveTo(at(0.0, 5000.0)));
    assert_eq!(city.ending().0, Escape::Lost);
    assert_eq!(city.presence(city.id("Officer")), Presence::Waiting);
}
