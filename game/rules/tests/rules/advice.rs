//! The next goal is never a mystery, and never a wild goose chase.

use crate::levels::*;
use crate::play::*;
use rules::city::*;
use rules::{Bot, Game, Seed};

#[test]
fn it_names_the_nearest_new_thing_that_the_frog_is_big_enough_for() {
    let chair = TargetSpec { tier: Tier::Growing, ..snack("Chair", at(0.0, 100.0)) };
    let city = start(field([chair, snack("Far", at(900.0, 0.0)), donut()]));
    assert_eq!(city.advice(None), Some(Advice::Eat(home_target(2))));
}

#[test]
fn it_keeps_to_its_word_until_something_is_twice_as_near() {
    let with_bun_at = |x| start(field([donut(), snack("Bun", at(x, 0.0))]));
    let [donut, bun] = [0, 1].map(|index| Some(Advice::Eat(home_target(index))));
    assert_eq!(with_bun_at(390.0).advice(bun), bun);
    assert_eq!(with_bun_at(410.0).advice(bun), donut);
}

#[test]
fn it_says_to_digest_once_that_would_grow_the_frog() {
    for (value, advice) in [(99, Advice::Eat(home_target(1))), (100, Advice::Digest)] {
        let mut city =
            start(field([TargetSpec { value, ..donut() }, snack("Bun", at(900.0, 0.0))]));
        city.step(&[Command::Shoot(donut().position)]);
        assert_eq!(city.advice(None), Some(advice));
    }
}

#[test]
fn it_passes_over_what_is_behind_a_shut_door() {
    let mut level = field([snack("Far", at(1500.0, 1000.0))]);
    add_shop(&mut level.home, "", at(0.0, -400.0));
    level.home.targets[1].tier = Tier::Large;
    assert_eq!(start(level).advice(None), Some(Advice::Eat(home_target(0))));
}

#[test]
fn through_a_whole_game_there_is_always_something_that_can_be_done() {
    let (mut city, mut expert) = (City::start(endless(), Seed(1)), Expert::new(Seed(1)));
    let (mut last, mut kinds) = (None, std::collections::HashSet::new());
    while let Some(commands) = expert.commands(&city) {
        city.step(&commands);
        if city.tick().0 % 30 != 0 || city.state().chase.is_some() {
            continue;
        }
        last = city.advice(last);
        let advice = last.unwrap_or_else(|| panic!("no advice at {}", city.tick()));
        kinds.insert(std::mem::discriminant(&advice));
        assert!(match advice {
            Advice::Digest => !city.state().belly.is_empty(),
            Advice::Eat(id) => city.is_present(id) && city.readiness(id) == Readiness::Edible,
            Advice::Enter(id) | Advice::Leave(id) => city.access(id) == Access::Open,
            Advice::Explore(district) => city.visit(district).is_none(),
        });
    }
    assert_eq!(kinds.len(), 5);
}
