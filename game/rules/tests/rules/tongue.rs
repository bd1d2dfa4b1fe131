//! Shots, pulls and struggles.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::{Game, Vec2};

const FIRST: TargetId = home_target(0);

fn outcome(level: Level, aim: Vec2) -> (Vec2, ShotOutcome, Option<TargetId>) {
    match start(level).send(Command::Shoot(aim))[0] {
        Event::TongueShot { tip, outcome, target } => (tip, outcome, target),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_tongue_reaches_its_range_times_its_scale() {
    for (distance, range_scale, expected) in [
        (380.0, 1.0, ShotOutcome::Swallow),
        (381.0, 1.0, ShotOutcome::OutOfRange),
        (200.0, 0.5, ShotOutcome::OutOfRange),
    ] {
        let mut level = field([snack("Donut", at(distance, 0.0))]);
        level.tongue.range_scale = range_scale;
        let (tip, outcome, _) = outcome(level, at(distance, 0.0));
        assert_eq!(outcome, expected);
        assert_near(tip.x, 380.0 * range_scale, 0.01);
    }
}

#[test]
fn the_hit_area_and_the_accuracy_shrink_with_distance() {
    let radius = 28.0 * (1.08 - 200.0 / 5200.0);
    assert_eq!(outcome(field([donut()]), at(radius + 0.1, -200.0)).1, ShotOutcome::Miss);
    let mut city = start(field([donut()]));
    city.send(Command::Shoot(at(radius * 0.65, -200.0)));
    assert_near(city.state().belly[0].capture.accuracy, 0.5, 1e-4);
}

#[test]
fn the_nearest_centre_wins() {
    let level = field([donut(), snack("Bun", at(20.0, -200.0))]);
    assert_eq!(outcome(level.clone(), at(9.0, -200.0)).2, Some(FIRST));
    assert_eq!(outcome(level, at(11.0, -200.0)).2, Some(home_target(1)));
}

#[test]
fn walls_stop_the_tongue_but_water_and_a_targets_own_solids_do_not() {
    let across = wall(-50.0, -120.0, 50.0, -100.0);
    let shot = |solid| outcome(walled(vec![solid], [donut()]), donut().position);
    assert_eq!(shot(across.clone()), (at(0.0, -100.0), ShotOutcome::Blocked, Some(FIRST)));
    assert_eq!(shot(Solid { blocks_tongue: false, ..across.clone() }).1, ShotOutcome::Swallow);
    assert_eq!(
        shot(Solid { owner: Some(Owner::Target(FIRST.index)), ..across }).1,
        ShotOutcome::Swallow
    );
}

#[test]
fn the_tongue_recovers_in_23_ticks() {
    let mut city = start(field([]));
    let miss = Command::Shoot(at(0.0, -50.0));
    city.send(miss.clone());
    city.wait(21);
    assert_eq!(city.send(miss.clone()), [Event::Refused(Refusal::Recovering)]);
    assert_eq!(refusal(&city.send(miss)), None);
}

fn pulled(mut level: Level) -> (City, u32) {
    level.home.targets[0].tier = Tier::Growing;
    let mut city = start(level);
    assert_eq!(
        refusal(&city.shoot("Donut")),
        Some(Refusal::TooBig { target: FIRST, needs: Tier::Growing })
    );
    let ticks = 1 + city.wait_until(|city| city.frog().activity == Activity::Idle);
    assert!(city.is_present(FIRST) && !city.frog().recovery.is_zero());
    (city, ticks)
}

#[test]
fn something_too_big_pulls_the_frog_until_it_is_near_is_stopped_or_time_is_up() {
    let (city, _) = pulled(field([donut()]));
    assert!((60.0..=72.0).contains(&city.frog().position.distance(donut().position)));

    let canal = Solid { blocks_tongue: false, ..wall(-500.0, -120.0, 500.0, -100.0) };
    let (city, _) = pulled(walled(vec![canal], [donut()]));
    assert!((-72.0..-60.0).contains(&city.frog().position.y));

    let mut far = field([snack("Donut", at(1700.0, 0.0))]);
    far.tongue.range_scale = 5.0;
    assert_eq!(pulled(far).1, 108);
}

fn struggling(kind: Kind) -> City {
    let mut city = start(field([TargetSpec { kind, struggle: resisting(7), ..donut() }]));
    assert!(city.shoot("Donut").contains(&Event::StruggleStarted { target: FIRST, taps: 7 }));
    city
}

#[test]
fn enough_tugs_win_a_struggle_and_the_frog_cannot_walk_meanwhile() {
    let mut city = struggling(Kind::Living);
    assert_eq!(refusal(&city.send(Command::MoveTo(at(99.0, 0.0)))), Some(Refusal::Busy));
    city.step(&[Command::Pause(true), Command::Tug, Command::Pause(false)]);
    city.step(&vec![Command::Tug; 6]);
    assert_eq!(
        city.send(Command::Tug),
        [
            Event::Tug { target: FIRST, done: 7, needed: 7 },
            Event::Struggle { target: FIRST, taps: 7, won: true },
            Event::Swallow { target: FIRST, accuracy: 1.0 },
            Event::Discovered(FIRST),
        ]
    );
}

#[test]
fn after_a_lost_struggle_a_loose_target_flees_and_a_part_stays() {
    for (kind, speed) in [(Kind::Living, 310.0), (Kind::Part, 0.0)] {
        let mut city = struggling(kind);
        assert_eq!(city.wait(202), []);
        assert_eq!(city.wait(1), [Event::Struggle { target: FIRST, taps: 7, won: false }]);
        assert_eq!(1 + city.wait_until(|city| city.frog().recovery.is_zero()), 34);
        assert_near(city.find("Donut").position.y, -200.0 - speed * 34.0 / 60.0, 0.01);
    }
}
