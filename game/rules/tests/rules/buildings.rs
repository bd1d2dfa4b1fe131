//! Eating a shop in stages, and putting it back.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::{Game, Vec2};

const INSIDE: Vec2 = at(0.0, -360.0);

/// The frog stands 180 south of the shop's door, with a feast beside it.
fn outside(tier: Tier) -> City {
    let mut level = field([TargetSpec { value: 1700, ..snack("Feast", at(0.0, 100.0)) }]);
    add_shop(&mut level.home, "", INSIDE);
    start_as(tier, level)
}

fn stripped(tier: Tier) -> City {
    let mut city = outside(tier);
    for part in ["Sign", "Door", "Counter"] {
        city.eat(part);
    }
    city
}

fn has_back_wall(city: &City) -> bool {
    city.solids().any(|shape| shape == city.level().home.solids[0].shape)
}

#[test]
fn ordered_parts_go_in_order_and_free_ones_in_any() {
    let mut city = outside(Tier::Growing);
    let (target, first) = (city.id("Door"), city.id("Sign"));
    assert_eq!(city.readiness(target), Readiness::Locked { first });
    assert_eq!(refusal(&city.shoot("Door")), Some(Refusal::PartFirst { target, first }));

    let mut level = city.level().clone();
    level.home.buildings[0].ordered = false;
    start_as(Tier::Growing, level).eat("Door");
}

#[test]
fn what_is_inside_needs_a_clear_line_and_restocks_in_its_own_place() {
    let mut city = stripped(Tier::Growing);
    assert_eq!(refusal(&city.shoot("Apple")), Some(Refusal::Blocked));
    city.walk_to(INSIDE);
    assert_eq!(city.building_at(city.frog().position), Some(Lot::HOME.with(BuildingIndex(0))));
    city.eat("Apple");
    city.send(Command::DigestAll);
    city.wait(600);
    assert!(city.find("Apple").is_present());
    assert_eq!(city.find("Apple").position, INSIDE + at(190.0, 110.0));
    assert_eq!(city.find("Door").presence, Presence::Gone);
}

#[test]
fn the_whole_is_selectable_only_when_stripped_and_the_frog_is_large() {
    let selectable = |city: City| city.is_selectable(city.id("Shop"));
    assert_eq!(
        [outside(Tier::Large), stripped(Tier::Growing), stripped(Tier::Large)].map(selectable),
        [false, false, true]
    );
}

#[test]
fn a_swallowed_building_takes_its_walls_and_contents_until_it_is_spat_back() {
    let mut city = stripped(Tier::Large);
    city.eat("Shop");
    assert!(!has_back_wall(&city) && !city.find("Apple").is_present());
    assert_eq!(city.building_at(INSIDE), None);
    assert_eq!(city.spit("Door"), Some(Refusal::BuildingGone));
    for (place, expected) in [
        (INSIDE, Some(Refusal::NoRoomToSpit)),
        (at(0.0, 900.0), Some(Refusal::NotOnItsPlot)),
        (Vec2::ZERO, None),
    ] {
        city.walk_to(place);
        assert_eq!(city.spit("Shop"), expected);
    }
    assert!(has_back_wall(&city) && city.find("Apple").is_present());
}

#[test]
fn the_contents_of_a_digested_building_restock_outdoors() {
    let mut city = stripped(Tier::Large);
    city.eat("Shop");
    city.send(Command::DigestAll);
    city.wait_until(|city| city.find("Apple").is_present());
    assert_eq!(city.find("Apple").position, at(1500.0, 1100.0));
    assert_eq!(city.find("Shop").presence, Presence::Gone);
}

#[test]
fn a_door_never_lands_on_the_frog_or_shuts_it_in() {
    let mut city = stripped(Tier::Growing);
    city.walk_to(city.find("Door").position);
    assert_eq!(city.spit("Door"), Some(Refusal::NoRoomToSpit));
    city.walk_to(INSIDE);
    assert_eq!(city.spit("Door"), None);
    assert!(can_roam(&city) && city.building_at(city.frog().position).is_none());
}

#[test]
fn a_door_put_back_across_a_route_redirects_it() {
    let mut city = stripped(Tier::Growing);
    city.send(Command::MoveTo(INSIDE));
    let events = city.send(Command::Spit(city.item("Door")));
    assert!(matches!(
        events[..],
        [Event::Spat { .. }, Event::MoveAccepted { redirected: true, .. }]
    ));
}

#[test]
fn growing_in_a_shop_moves_the_frog_out_only_if_the_door_is_then_too_narrow() {
    let mut city = stripped(Tier::Growing);
    city.eat("Feast");
    city.walk_to(INSIDE);

    let mut large = city.state().clone();
    large.belly.last_mut().unwrap().breakdown.growth = 400;
    let mut large = City::restore(city.level().clone(), large);
    large.send(Command::DigestAll);
    assert_eq!((large.frog().tier, large.frog().position), (Tier::Large, INSIDE));

    let events = city.send(Command::DigestAll);
    assert!(events.iter().any(|event| matches!(event, Event::Displaced { from: INSIDE, .. })));
    assert!(can_roam(&city) && city.frog().position.distance(INSIDE) < 247.0);
}
