//! Walking, pausing and being run over.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::{Game, Tick, Vec2};

#[test]
fn each_tier_walks_at_its_speed() {
    for (tier, speed) in Tier::ALL.into_iter().zip([330.0, 345.0, 355.0, 320.0]) {
        let mut city = start_as(tier, field([]));
        city.send(Command::MoveTo(at(1000.0, 0.0)));
        city.wait(59);
        assert_near(city.frog().position.x, speed, 0.01);
    }
}

#[test]
fn a_reachable_tap_is_reached_exactly_even_when_the_route_is_kept_in_pieces() {
    let mut level = walled(vec![wall(-400.0, -120.0, 400.0, -100.0)], []);
    level.tuning.navigation.most_waypoints = 8;
    let (mut city, goal) = (start(level), at(12.3, -245.6));
    assert_eq!(
        city.send(Command::MoveTo(goal)),
        [Event::MoveAccepted { to: goal, redirected: false }]
    );
    city.wait_until(|city| city.frog().activity == Activity::Idle);
    assert_eq!(city.frog().position, goal);
}

#[test]
fn a_tap_in_a_solid_a_shut_shop_or_the_void_goes_to_the_nearest_safe_place() {
    let mut level = field([]);
    add_shop(&mut level.home, "", at(0.0, -500.0));
    for (tap, expected) in [
        (at(100.0, -325.0), at(100.0, -292.0)),
        (at(180.0, -500.0), at(278.0, -500.0)),
        (at(5000.0, 40.0), at(1732.0, 40.0)),
        (at(f32::MAX, f32::MAX), at(1732.0, 1332.0)),
    ] {
        let events = start(level.clone()).send(Command::MoveTo(tap));
        let [Event::MoveAccepted { to, redirected: true }] = events[..] else {
            panic!("{events:?}")
        };
        assert_near(to.distance(expected), 0.0, 0.25);
    }
}

#[test]
fn a_pause_stops_the_world_but_not_the_tick_or_the_belly() {
    let mut city = start(field([donut(), van()]));
    city.eat("Donut");
    city.step(&[Command::MoveTo(at(500.0, 0.0)), Command::Pause(true)]);
    let before = city.state().clone();
    assert_eq!(refusal(&city.send(Command::MoveTo(Vec2::ZERO))), Some(Refusal::Paused));
    city.wait(9);
    assert_eq!((city.tick(), city.state().world_time), (Tick(12), Tick(1)));
    assert_eq!((city.frog(), &city.state().targets), (&before.frog, &before.targets));
    city.send(Command::DigestAll);
    assert_eq!(city.score(), 23.0);
}

#[test]
fn nothing_happens_after_the_end() {
    let mut city = start(field([donut()]));
    city.eat("Donut");
    assert_eq!(city.step(&[Command::EndGame, Command::DigestAll]), [Event::Ended { score: 0 }]);
    assert!(city.finished() && city.send(Command::EndGame).is_empty());
}

#[test]
fn the_camera_turns_by_finite_angles_only() {
    let mut city = start(field([]));
    city.step(&[Command::TurnCamera(0.25), Command::TurnCamera(0.5)]);
    assert_eq!(refusal(&city.send(Command::TurnCamera(f32::NAN))), Some(Refusal::NotANumber));
    assert_eq!(city.state().camera_heading, 0.75);
}

fn on_the_road(tier: Tier) -> City {
    start_as(
        tier,
        Level {
            frog_start: at(-500.0, 290.0),
            ..field([snack("Donut", at(-500.0, 100.0)), van()])
        },
    )
}

#[test]
fn the_van_costs_ten_points_and_knocks_the_frog_back() {
    let mut city = on_the_road(Tier::Small);
    city.eat("Donut");
    city.send(Command::DigestAll);
    city.wait_until(|city| city.frog().activity.is_busy());
    assert_eq!(city.score(), 13.0);
    let hit = city.frog().position;
    assert_eq!(city.clone().wait_until(|city| city.frog().invulnerability.is_zero()) + 1, 84);
    assert_eq!(city.wait_until(|city| city.frog().activity == Activity::Idle), 19);
    assert_near(city.frog().position.distance(hit), 150.0, 5.0);
}

#[test]
fn the_van_cannot_take_the_score_below_zero_or_hurt_a_large_frog() {
    let hurts = |tier| {
        on_the_road(tier)
            .wait(120)
            .into_iter()
            .filter(|event| matches!(event, Event::Hurt { points: 0, .. }))
            .count()
    };
    assert_eq!(Tier::ALL.map(hurts), [1, 1, 0, 0]);
}
