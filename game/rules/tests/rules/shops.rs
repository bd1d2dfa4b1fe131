//! Shop hours, and doors that wait for whoever is in the way.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Game, Vec2};

const DOORWAY: Vec2 = at(0.0, 170.0);
const PAVEMENT: Vec2 = at(0.0, 300.0);

fn is_open(city: &City, shop: Vec2) -> bool {
    !city.solids().any(|solid| solid.contains(shop + DOORWAY))
}

/// A Growing frog, near the Market so many ticks before a time of day.
fn at_market(share: f32, ticks: u32, offset: Vec2) -> City {
    let mut city = start_as(Tier::Growing, starting_before(share, ticks, capital()));
    city.put_frog(MARKET + offset);
    city
}

#[test]
fn the_market_opens_from_030_to_058_and_oddities_from_078_to_018() {
    for (name, shop, share, open) in [
        ("Market Door", MARKET, 0.30, true),
        ("Market Door", MARKET, 0.58, false),
        ("Oddities Door", ODDITIES, 0.78, true),
        ("Oddities Door", ODDITIES, 0.18, false),
    ] {
        let mut city = start(starting_before(share, 2, capital()));
        let door = city.id(name);
        city.wait(1);
        assert_eq!((is_open(&city, shop), city.is_selectable(door)), (!open, open));
        assert!(city.wait(1).contains(&Event::Shop { door, open }));
        assert_eq!((is_open(&city, shop), city.is_selectable(door)), (open, !open));
        assert_eq!(city.parts_gone(city.building_at(shop).unwrap()), 0);
    }
}

#[test]
fn closing_waits_for_a_frog_inside_or_in_the_doorway() {
    for offset in [Vec2::ZERO, DOORWAY, DOORWAY + at(0.0, 40.0)] {
        let mut city = at_market(0.58, 1, offset);
        city.wait(120);
        assert!(is_open(&city, MARKET) && city.frog().position == MARKET + offset);
        city.walk_to(MARKET + PAVEMENT);
        assert!(!is_open(&city, MARKET) && city.frog().position == MARKET + PAVEMENT);
    }
}

#[test]
fn closing_waits_for_each_pursuer() {
    for duty in DUTIES {
        let mut level = dawdling(unarmed(baited(duty)));
        add_shop_with_hours(&mut level.home, "", MARKET, Happening::Market);
        let mut city = chased(Tier::Small, starting_before(0.58, 230, level));
        city.put_pursuer(MARKET);
        city.wait_until(|city| !is_open(city, MARKET));
        assert!(city.pursuer().is_none() && city.time_of_day() > 0.59, "{duty:?}");
    }
}

#[test]
fn a_frog_back_from_the_roof_after_hours_finds_the_door_open() {
    let mut city = at_market(0.58, 120, Vec2::ZERO);
    city.enter("Ladder");
    city.wait(300);
    city.enter("Back");
    assert!(city.building_at(city.frog().position).is_some() && can_roam(&city));
}

#[test]
fn a_door_that_was_open_all_along_is_not_announced_on_coming_out_of_a_room() {
    let mut city = start(starting_at(0.35, capital()));
    city.enter("Hatch");
    let events = city.enter("Back");
    assert!(is_open(&city, MARKET));
    assert!(!events.iter().any(|event| matches!(event, Event::Shop { .. })), "{events:?}");
}

#[test]
fn an_eaten_door_leaves_the_shop_open_for_good() {
    let mut city = at_market(0.23, 0, PAVEMENT);
    city.eat("Market Door");
    city.send(Command::DigestAll);
    for _ in 0..DAY {
        city.step(&[]);
        assert!(is_open(&city, MARKET));
    }
}

#[test]
fn a_door_does_not_rise_out_of_a_struggle() {
    let mut city = at_market(0.30, 5, PAVEMENT);
    city.shoot("Market Door");
    city.wait(60);
    city.step(&vec![Command::Tug; 6]);
    assert_eq!(city.find("Market Door").presence, Presence::InBelly);
}

#[test]
fn a_shop_door_put_back_from_inside_stays_up_until_the_frog_leaves() {
    let mut city = at_market(0.23, 0, PAVEMENT);
    city.eat("Market Door");
    city.walk_to(MARKET);
    assert_eq!(city.spit("Market Door"), None);
    assert!(city.frog().position == MARKET && can_roam(&city));
    city.walk_to(MARKET + PAVEMENT);
    assert!(!is_open(&city, MARKET));
}

#[test]
fn a_door_put_back_never_shuts_a_pursuer_in() {
    let mut level = dawdling(unarmed(baited(Duty::Watchdog)));
    add_shop(&mut level.home, "", at(400.0, -400.0));
    let mut city = start_as(Tier::Large, level);
    city.eat("Sign");
    city.eat("Door");
    city.lose_to("Bait");
    city.put_pursuer(at(400.0, -400.0));
    assert_eq!(city.spit("Door"), None);
    assert_eq!(city.building_at(city.pursuer_place()), None);
}

#[test]
fn flying_over_a_shut_shop_does_not_open_it() {
    let mut city = at_market(0.23, 0, PAVEMENT);
    city.grant(Power::Flight);
    city.walk_to(MARKET);
    assert!(city.frog().position == MARKET && !is_open(&city, MARKET));
}
