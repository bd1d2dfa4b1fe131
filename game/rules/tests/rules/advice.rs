//! The next goal is never a mystery, and never a wild goose chase.

use crate::levels::*;
use crate::play::*;
use rules::city::*;
use rules::profile::Lore;
use rules::{Bot, Game, Seed};

fn advice(city: &City) -> Option<Advice> {
    Adviser::default().review(city)
}

fn recall_all_but(name: &str, level: &Level) -> Command {
    let targets = level.all_pieces().flat_map(|(_, piece)| &piece.targets);
    let entries = targets.filter(|target| target.name != name).map(TargetSpec::entry_id).collect();
    Command::Recall(Box::new(Lore { entries, ..Lore::default() }))
}

#[test]
fn it_names_the_nearest_new_thing_that_the_frog_is_big_enough_for() {
    let chair = TargetSpec { tier: Tier::Growing, ..snack("Chair", at(0.0, 100.0)) };
    let city = start(field([chair, snack("Far", at(900.0, 0.0)), donut()]));
    assert_eq!(advice(&city), Some(Advice::Eat(home_target(2))));
}

#[test]
fn it_saves_the_rooms_and_the_bigger_things_for_later_until_the_frog_is_large() {
    let chair = TargetSpec { tier: Tier::Growing, ..snack("Chair", at(0.0, 300.0)) };
    let mut level = field([snack("Far", at(900.0, 0.0)), chair]);
    let cellar = add_room(&mut level, "Cellar", donut(), &[]);
    level.home.portals.push(portal("Hatch", at(0.0, -400.0), cellar));
    for (tier, index) in [(Tier::Growing, 0), (Tier::Large, 1)] {
        assert_eq!(advice(&start_as(tier, level.clone())), Some(Advice::Eat(home_target(index))));
    }
}

#[test]
fn a_frog_that_is_staying_large_is_sent_to_the_last_room_even_if_that_is_covered() {
    let feast = TargetSpec { value: 1700, ..snack("Feast", at(0.0, 200.0)) };
    let mut level = field([feast, snack("Near", at(200.0, 0.0)), snack("Rug", at(-900.0, 0.0))]);
    let cellar = add_room(&mut level, "Cellar", donut(), &[]);
    let hidden_behind = Some(home_target(2).index);
    level
        .home
        .portals
        .push(PortalSpec { hidden_behind, ..portal("Hatch", at(0.0, -900.0), cellar) });
    let mut city = start_as(Tier::Large, level);
    city.step(&[Command::StayLarge(true), Command::Shoot(at(0.0, 200.0)), Command::DigestAll]);
    assert!(city.is_holding_back());
    assert_eq!(advice(&city), Some(Advice::Eat(home_target(2))));
}

#[test]
fn a_covered_room_calls_a_large_frog_home_but_not_an_enormous_one() {
    let level = starting_in(District { x: 1, y: 0 }, endless());
    for (tier, is_called) in [(Tier::Large, true), (Tier::Enormous, false)] {
        let mut city = start_as(tier, level.clone());
        city.step(&[recall_all_but("Cursed Music Box", &level)]);
        assert_eq!(advice(&city) == Some(Advice::Explore(District::HOME)), is_called, "{tier:?}");
    }
}

#[test]
fn an_enormous_frog_with_the_clues_is_shown_the_way_to_the_secret_on_foot() {
    let mut level = endless();
    level.head_start.knows_everything = true;
    let mut city = start_as(Tier::Enormous, level.clone());
    city.step(&[recall_all_but("Cursed Music Box", &level)]);
    assert_eq!(advice(&city), Some(Advice::Explore(city.secret_district().unwrap())));
}

#[test]
fn it_keeps_to_its_word_until_something_is_twice_as_near() {
    let with_bun_at = |x| start(field([donut(), snack("Bun", at(x, 0.0))]));
    let [donut, bun] = [0, 1].map(|index| Some(Advice::Eat(home_target(index))));
    let mut adviser = Adviser::default();
    assert_eq!([100.0, 390.0, 410.0].map(|x| adviser.review(&with_bun_at(x))), [bun, bun, donut]);
}

#[test]
fn it_drops_what_is_ignored_for_a_minute() {
    let mut city = start(field([donut(), snack("Bun", at(900.0, 0.0))]));
    let mut adviser = Adviser::default();
    for (ticks, index) in [(0, 0), (3599, 0), (1, 1)] {
        (0..ticks).for_each(|_| drop(city.step(&[])));
        assert_eq!(adviser.review(&city), Some(Advice::Eat(home_target(index))));
    }
}

#[test]
fn it_says_to_digest_once_that_would_grow_the_frog() {
    for (value, expected) in [(99, Advice::Eat(home_target(1))), (100, Advice::Digest)] {
        let mut city =
            start(field([TargetSpec { value, ..donut() }, snack("Bun", at(900.0, 0.0))]));
        city.step(&[Command::Shoot(donut().position)]);
        assert_eq!(advice(&city), Some(expected));
    }
}

#[test]
fn it_passes_over_what_is_behind_a_shut_door() {
    let mut level = field([snack("Far", at(1500.0, 1000.0))]);
    add_shop(&mut level.home, "", at(0.0, -400.0));
    level.home.targets[1].tier = Tier::Large;
    assert_eq!(advice(&start(level)), Some(Advice::Eat(home_target(0))));
}

#[test]
fn through_a_whole_game_there_is_always_something_that_can_be_done() {
    let (mut city, mut expert) = (City::start(endless(), Seed(1)), Expert::new(Seed(1)));
    let (mut adviser, mut kinds) = (Adviser::default(), std::collections::HashSet::new());
    while let Some(commands) = expert.commands(&city) {
        city.step(&commands);
        if city.tick().0 % 30 != 0 || city.state().chase.is_some() {
            continue;
        }
        let advice =
            adviser.review(&city).unwrap_or_else(|| panic!("no advice at {}", city.tick()));
        kinds.insert(std::mem::discriminant(&advice));
        assert!(match advice {
            Advice::Digest => !city.state().belly.is_empty(),
            Advice::Eat(id) => city.is_present(id) && city.readiness(id) == Readiness::Edible,
            Advice::Enter(id) | Advice::Leave(id) => city.access(id) == Access::Open,
            Advice::Explore(district) => district != city.state().area.district,
            Advice::Grow => city.is_holding_back(),
        });
    }
    assert_eq!(kinds.len(), 6);
}
