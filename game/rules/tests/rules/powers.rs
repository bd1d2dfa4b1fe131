//! The five powers. What they do to pursuers is with the tests of those.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::profile::{Award, Power};
use rules::{Game, Ticks, Vec2};

fn with_prize(power: Power, mut level: Level) -> Level {
    level.home.targets.push(prize("Prize", at(0.0, 150.0), power));
    level
}

/// A game after the first tick of a power.
fn powered(power: Power, tier: Tier, level: Level) -> City {
    let mut city = start_as(tier, with_prize(power, level));
    city.eat("Prize");
    city.wait(30);
    assert!(!city.has(power));
    assert!(city.send(Command::DigestAll).contains(&Event::PowerGained(power)));
    city
}

fn distance_in_a_second(mut city: City) -> f32 {
    city.send(Command::MoveTo(at(1500.0, 0.0)));
    city.wait(59);
    city.frog().position.x
}

#[test]
fn each_power_starts_with_digestion_and_lasts_its_time() {
    for (&power, seconds) in Power::ALL.iter().zip([60, 20, 30, 20, 30]) {
        let mut city = powered(power, Tier::Small, field([]));
        assert_eq!(1 + city.ticks_until(|event| *event == Event::PowerEnded(power)), seconds * 60);
        assert!(!city.has(power) && city.state().lore.powers.has(power));
    }
}

#[test]
fn a_second_helping_keeps_the_longer_time_and_different_powers_run_together() {
    for (left, expected) in [(100, 1200), (5000, 5000)] {
        let mut city = start(with_prize(Power::SpeedBurst, field([])));
        city.eat("Prize");
        city.grant(Power::LongTongue);
        city.stage(|state| _ = state.powers.insert(Power::SpeedBurst, Ticks(left)));
        city.step(&[Command::Pause(true), Command::DigestAll]);
        assert_eq!(city.state().powers[&Power::SpeedBurst], Ticks(expected));
        assert!(city.has(Power::LongTongue));
    }
}

#[test]
fn powers_wait_in_a_pause_and_in_a_fade_and_go_through_portals() {
    let level = Level { frog_start: HATCH, ..capital() };
    let mut city = start(level);
    city.grant(Power::SpeedBurst);
    let before = city.state().powers.clone();
    city.send(Command::Pause(true));
    city.wait(50);
    city.step(&[Command::Pause(false), Command::Enter(city.portal("Hatch"))]);
    city.wait_until(|city| city.state().passage.is_zero());
    assert!(city.state().area.room.is_some() && city.state().powers == before);
}

#[test]
fn speed_burst_is_135_percent_on_the_ground_and_flight_145_with_or_without_it() {
    let [bursting, flying] =
        [Power::SpeedBurst, Power::Flight].map(|power| powered(power, Tier::Small, field([])));
    let mut both = flying.clone();
    both.grant(Power::SpeedBurst);
    for (city, factor) in [(bursting, 1.35), (flying, 1.45), (both, 1.45)] {
        assert_near(distance_in_a_second(city), 330.0 * factor, 0.01);
    }
}

#[test]
fn long_tongue_reaches_140_percent_and_recovers_in_80() {
    let far = TargetSpec { struggle: resisting(7), ..snack("Far", at(531.0, 0.0)) };
    let mut city = powered(Power::LongTongue, Tier::Small, field([far]));
    assert_near(city.tongue_range(), 532.0, 0.001);
    city.send(Command::Shoot(at(0.0, -50.0)));
    assert_eq!(1 + city.wait_until(|city| city.frog().recovery.is_zero()), 18);
    city.lose_to("Far");
    assert_eq!(1 + city.wait_until(|city| city.frog().recovery.is_zero()), 27);
}

#[test]
fn flight_crosses_walls_but_not_the_edge_of_the_city() {
    let level = walled(vec![wall(200.0, -1360.0, 260.0, 1360.0)], []);
    let mut city = powered(Power::Flight, Tier::Small, level);
    city.walk_to(at(5000.0, 0.0));
    assert_near(city.frog().position.distance(at(1732.0, 0.0)), 0.0, 1.5);
}

#[test]
fn flight_ends_on_open_ground_within_240_or_420_and_else_goes_on_by_half_seconds() {
    for (tier, radius, reach) in [(Tier::Small, 28.0, 240.0), (Tier::Enormous, 66.0, 420.0)] {
        let hovering = |depth: f32| {
            let level = walled(vec![wall(200.0, -900.0, 1500.0, 900.0)], []);
            let mut city = powered(Power::Flight, tier, level);
            city.walk_to(at(200.0 - radius + depth, 0.0));
            city.wait_until(|city| city.state().powers[&Power::Flight] == Ticks(1));
            city.wait(1);
            city
        };
        let landed = hovering(reach - 1.0);
        assert!(!landed.is_flying());
        assert_near(landed.frog().position.x, 200.0 - radius, 0.25);

        let mut aloft = hovering(reach + 1.0);
        assert_eq!(aloft.state().powers[&Power::Flight], Ticks(30));
        aloft.send(Command::MoveTo(Vec2::ZERO));
        assert_eq!(1 + aloft.wait_until(|city| !city.is_flying()), 30);
    }
}

#[test]
fn flight_never_ends_in_a_shut_building() {
    let mut level = field([]);
    add_shop(&mut level.home, "", at(0.0, -500.0));
    let mut city = powered(Power::Flight, Tier::Small, level);
    city.walk_to(at(0.0, -500.0));
    city.wait_until(|city| !city.is_flying());
    assert!(can_roam(&city));
}

#[test]
fn the_van_misses_a_flying_frog_and_ignores_a_shield() {
    let hits = |power| {
        let mut city = start(Level { frog_start: at(-500.0, 290.0), ..field([van()]) });
        city.grant(power);
        let is_hit = city.wait(120).iter().any(|event| matches!(event, Event::Hurt { .. }));
        assert!(city.has(power));
        is_hit
    };
    assert_eq!([Power::Flight, Power::BubbleShield].map(hits), [false, true]);
}
