//! Animal Control's net: in the air, and on the frog.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::{InputTiming, Power};
use rules::{Game, Vec2};

fn net(city: &City) -> Option<Net> {
    city.state().chase.as_ref()?.net
}

fn thrown(level: Level) -> City {
    let mut city = chased(Tier::Small, level);
    city.ticks_to(ChaseEvent::Attacked(Weapon::Net));
    city
}

fn netted(timing: InputTiming) -> City {
    let mut city = thrown(baited(Duty::AnimalControl));
    city.send(Command::Timing(timing));
    city.ticks_to(ChaseEvent::Netted);
    city
}

#[test]
fn it_flies_700_at_520_a_second() {
    let mut city = thrown(dawdling(baited(Duty::AnimalControl)));
    let from = city.pursuer_place();
    city.put_frog(at(300.0, 0.0));
    city.wait(59);
    assert_near(net(&city).unwrap().position.distance(from), 520.0, 0.05);
    assert_eq!(60 + city.wait_until(|city| net(city).is_none()), 81);
}

#[test]
fn its_whole_radius_catches_on_a_corner_and_on_the_frog() {
    let catches = |corner: f32, aside: f32| {
        let mut level = dawdling(baited(Duty::AnimalControl));
        level.home.solids.push(wall(corner, -120.0, 300.0, -100.0));
        let mut city = thrown(level);
        city.put_frog(at(-aside, 0.0));
        has(&city.wait(90), ChaseEvent::Netted)
    };
    assert_eq!([catches(25.0, 0.0), catches(27.0, 0.0)], [false, true]);
    assert_eq!([catches(99.0, 53.0), catches(99.0, 55.0)], [true, false]);
}

#[test]
fn it_roots_the_frog_until_six_tugs_tear_it_at_no_cost() {
    let mut city = netted(InputTiming::Standard);
    for command in [Command::MoveTo(at(99.0, 0.0)), Command::Shoot(at(99.0, 0.0))] {
        assert_eq!(refusal(&city.send(command)), Some(Refusal::Busy));
    }
    assert!(!has(&city.step(&vec![Command::Tug; 5]), ChaseEvent::ToreFree));
    assert!(has(&city.send(Command::Tug), ChaseEvent::ToreFree));
    assert_eq!((city.score(), &city.frog().activity), (SCORE, &Activity::Idle));
    assert_eq!(city.challenge(Challenge::HoldOn).0, 0);
}

#[test]
fn three_seconds_in_it_cost_22_and_a_knockback_and_nothing_else_does_meanwhile() {
    let mut city = netted(InputTiming::Standard);
    assert_eq!(city.ticks_until(is_hurt), 180);
    assert_eq!(city.score(), SCORE - 22.0);
    city.wait_until(|city| city.frog().activity == Activity::Idle);
    assert_near(city.frog().position.distance(Vec2::ZERO), 150.0, 5.0);
}

#[test]
fn an_unbroken_hold_tears_it_however_late() {
    let mut city = netted(InputTiming::HoldAssist);
    city.wait(178);
    while city.frog().activity.is_busy() {
        city.send(Command::Hold);
    }
    assert_eq!(city.score(), SCORE);
}

#[test]
fn it_breaks_off_a_struggle() {
    let mut level = baited(Duty::AnimalControl);
    level.home.targets.push(TargetSpec { struggle: resisting(7), ..snack("Pie", at(0.0, 200.0)) });
    let mut city = thrown(level);
    city.shoot("Pie");
    city.ticks_to(ChaseEvent::Netted);
    city.step(&vec![Command::Tug; 20]);
    assert!(city.find("Pie").is_present() && city.state().belly.is_empty());
}

#[test]
fn a_power_or_the_last_growth_from_the_belly_saves_a_netted_frog() {
    let rescues = [Power::Flight, Power::Camouflage, Power::BubbleShield]
        .map(|power| prize("Rescue", at(0.0, 200.0), power));
    let feast = TargetSpec { value: 1700, ..snack("Rescue", at(0.0, 200.0)) };
    for rescue in rescues.into_iter().chain([feast]) {
        let mut level = baited(Duty::AnimalControl);
        level.home.targets.push(rescue.clone());
        let mut city = chased(Tier::Small, level);
        city.eat("Rescue");
        city.ticks_to(ChaseEvent::Netted);
        city.wait(170);
        let events = [city.send(Command::DigestAll), city.wait(20)].concat();
        assert!(has(&events, ChaseEvent::ToreFree), "{:?}", rescue.power);
        assert!(!events.iter().any(is_hurt) && !city.has(Power::BubbleShield));
    }
}
