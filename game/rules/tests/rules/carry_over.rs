//! A saved game on a level that has changed since.

use crate::levels::{at, donut, field, snack, wall};
use crate::play::start;
use rules::Game;
use rules::city::{City, Command, Level, Names};

/// A game with the donut, worth 23 points and 16 growth, in its Belly.
fn carried_to(level: Level) -> City {
    let mut city = start(field([donut(), snack("Pie", at(200.0, 0.0))]));
    city.step(&[Command::Shoot(donut().position)]);
    City::carried_over(level, city.state().clone(), &Names::of(city.level()))
}

#[test]
fn things_keep_their_fate_by_name_and_new_ones_are_there_to_eat() {
    let mut city =
        carried_to(field([snack("Bun", at(0.0, 200.0)), snack("Pie", at(-200.0, 0.0)), donut()]));
    let present: Vec<_> = city
        .present_targets()
        .map(|(_, spec, state)| (spec.name.as_str(), state.position))
        .collect();
    assert_eq!(present, [("Bun", at(0.0, 200.0)), ("Pie", at(-200.0, 0.0))]);
    assert_eq!(Some(city.state().belly[0].target), city.level().target_named("Donut"));
    city.step(&[Command::DigestAll]);
    assert_eq!(city.state().score, 23);
}

#[test]
fn a_swallowed_thing_that_the_level_has_lost_is_paid_for() {
    let city = carried_to(field([]));
    assert_eq!((city.state().score, city.frog().growth, city.state().belly.len()), (23, 16, 0));
}

#[test]
fn a_new_wall_moves_the_frog_out_of_it() {
    let mut level = field([donut()]);
    level.home.solids.push(wall(-60.0, -60.0, 60.0, 60.0));
    let city = carried_to(level);
    assert!(city.level().home.solids[0].shape.distance(city.frog().position) >= 27.9);
}
