//! The secret district, and the stars that lead there and back.

use crate::{journeys::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Achievement;
use rules::{Game, Seed};
use std::collections::BTreeSet;

const FINDER: Event = Event::Achieved(Achievement::SecretFinder);

fn reserved() -> District {
    endless().secret_district(Seed(1)).unwrap()
}

fn kind(city: &City) -> &str {
    &city.layout(reserved()).kind.unwrap().id
}

fn in_the_pocket(tier: Tier, has_sixth: bool) -> City {
    let mut city = start_as(tier, endless());
    city.send(clues(has_sixth));
    city.enter("Hatch");
    city.enter("Maintenance");
    city
}

#[test]
fn it_lies_four_to_six_districts_out_where_the_seed_says() {
    let level = endless();
    let places: BTreeSet<_> = (0..200).filter_map(|it| level.secret_district(Seed(it))).collect();
    let steps: BTreeSet<_> = places.iter().map(|place| place.steps_to(District::HOME)).collect();
    assert!(places.len() > 50 && steps == [4, 5, 6].into());
}

#[test]
fn five_clues_show_no_star_and_leave_an_ordinary_district() {
    let mut city = in_the_pocket(Tier::Small, false);
    assert_eq!(
        refusal(&city.send(Command::Enter(city.portal("Star")))),
        Some(Refusal::NoSuchPortal)
    );
    assert!(city.secret_district().is_none() && kind(&city) != "Starfall");
}

#[test]
fn the_stars_lead_there_and_back_and_only_the_first_visit_is_a_feat() {
    let mut city = in_the_pocket(Tier::Small, true);
    let pocket = city.state().area;
    assert!(city.enter("Star").contains(&FINDER));
    assert_eq!((city.state().area, kind(&city)), (Area::outdoors(reserved()), "Starfall"));
    city.enter("Return Star");
    assert_eq!(city.state().area, pocket);
    assert!(!city.enter("Star").contains(&FINDER));
    for name in ["Return Star", "Back", "Back"] {
        city.enter(name);
    }
    assert_eq!((city.state().area, city.frog().position), (Area::HOME, HATCH));
}

#[test]
fn an_enormous_frog_comes_back_to_the_park() {
    let mut city = in_the_pocket(Tier::Large, true);
    city.stage(|state| state.frog.growth = 1700);
    assert!(city.enter("Star").contains(&Event::Grow { tier: Tier::Enormous }));
    city.enter("Return Star");
    assert_eq!((city.state().area, city.frog().position), (Area::HOME, HATCH));
}

#[test]
fn walking_there_is_a_feat_too_but_only_once_it_is_revealed() {
    for has_sixth in [false, true] {
        let mut city = start(endless());
        city.send(clues(has_sixth));
        travel(&mut city, reserved());
        assert_eq!(city.state().lore.feats.has(Achievement::SecretFinder), has_sixth);
    }
}

#[test]
fn revealing_it_keeps_the_damage_and_the_map_and_never_happens_in_sight() {
    let mut city = start_as(Tier::Large, starting_in(reserved(), endless()));
    for name in ["Sign", "Door", "Counter", "Shop", "Bun"] {
        city.fetch(local(&city, name));
    }
    city.send(clues(true));
    travel(&mut city, reserved().moved(1, 0));
    assert_ne!(kind(&city), "Starfall");
    travel(&mut city, reserved().moved(2, 0));
    assert_eq!(kind(&city), "Starfall");
    let marks = city.visit(reserved()).unwrap().buildings.clone();

    travel(&mut city, reserved());
    let shop = local(&city, "Shop");
    assert_eq!(marks, [shop.lot.with(BuildingIndex(0))]);
    assert!(!city.is_present(shop) && !city.is_present(local(&city, "Bun")));
    city.walk_to(city.own_position(shop) + at(0.0, 300.0));
    assert_eq!(refusal(&city.send(Command::Spit(city.state().belly[3].id))), None);
    assert!(city.is_present(shop) && city.is_present(local(&city, "Apple")));
    assert_eq!(city.parts_gone(marks[0]), 3);
}

#[test]
fn revealing_it_does_not_change_what_the_tongue_has_hold_of() {
    let mut city = start(starting_in(reserved(), endless()));
    let jelly = local(&city, "Jelly");
    city.fetch(jelly);
    travel(&mut city, reserved().moved(2, 0));
    city.send(Command::Spit(city.state().belly[0].id));
    city.step(&[Command::Shoot(city.state().targets[&jelly].position), clues(true)]);
    city.step(&vec![Command::Tug; 6]);
    assert_eq!(kind(&city), "Starfall");
    let swallowed = city.state().belly[0].target;
    assert!(city.layout(reserved()).lots.contains(&swallowed.lot));
    assert!(city.present_targets().all(|(id, ..)| id.lot.district != reserved()));
}
