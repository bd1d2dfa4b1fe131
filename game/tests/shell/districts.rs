//! Districts as the shipped scenes make them. `./dev soak` runs the tests that are ignored.

use crate::player::core;
use rules::city::{Activity, City, Command, District, check_district};
use rules::{Game, Seed, Vec2};
use std::collections::BTreeMap;

/// Checks a square of districts on each seed, each square in a far part of the city.
fn assert_sound(seeds: u64, steps: i32) {
    for seed in 0..seeds {
        let middle = District { x: 37 * seed as i32, y: -101 * seed as i32 };
        for district in middle.around(steps) {
            assert_eq!(check_district(core(), Seed(seed), district), []);
        }
    }
}

/// What a frog finds in each district of a square, if it goes by rows or else by columns.
fn survey(side: i32, by_rows: bool) -> BTreeMap<District, String> {
    let (mut level, corner) = (core().clone(), District { x: 2, y: 2 });
    level.start_area.district = corner;
    let mut city = City::start(level, Seed(5));
    let winding = (0..side).flat_map(|line| {
        (0..side).map(move |step| (if line % 2 == 0 { step } else { side - 1 - step }, line))
    });
    let route = winding.map(|(a, b)| if by_rows { corner.moved(a, b) } else { corner.moved(b, a) });
    route.map(|district| (district, visit(&mut city, district))).collect()
}

fn visit(city: &mut City, district: District) -> String {
    city.step(&[Command::MoveTo(city.state().area.district.offset_to(district))]);
    while matches!(city.frog().activity, Activity::Moving { .. }) {
        city.step(&[]);
    }
    assert_eq!((city.state().area.district, city.frog().position), (district, Vec2::ZERO));
    let targets = city.present_targets().filter(|(id, ..)| id.lot.district == district);
    let targets: Vec<_> =
        targets.map(|(id, spec, _)| (&spec.name, city.own_position(id))).collect();
    format!("{:?} {targets:?} {:?}", city.lots(), city.solids().collect::<Vec<_>>())
}

#[test]
fn everything_can_be_reached_in_a_few_districts() {
    assert_sound(2, 1);
}

#[test]
#[ignore = "./dev soak runs it"]
fn everything_can_be_reached_in_two_thousand_districts() {
    assert_sound(25, 4);
}

#[test]
fn the_order_of_visits_changes_nothing() {
    assert_eq!(survey(3, true), survey(3, false));
}

#[test]
#[ignore = "./dev soak runs it"]
fn the_order_of_two_thousand_visits_changes_nothing() {
    assert!(survey(45, true) == survey(45, false));
}
