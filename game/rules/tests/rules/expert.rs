//! The expert bot.

use crate::levels::*;
use rules::city::*;
use rules::profile::EntryId;
use rules::{Bot, Game, Seed};
use std::collections::BTreeSet;

/// Plays to the end, checking the pace on the way.
fn play(level: Level, seed: u64) -> (City, Vec<Event>) {
    let (mut city, mut expert) = (City::start(level, Seed(seed)), Expert::new(Seed(seed)));
    let (mut events, mut last_touch) = (Vec::new(), 0);
    while let Some(commands) = expert.commands(&city) {
        events.extend(city.step(&commands));
        if !commands.is_empty() {
            assert!(
                commands.len() == 1 && city.tick().0 - last_touch >= 8,
                "too quick for a person"
            );
            last_touch = city.tick().0;
        }
    }
    (city, events)
}

#[test]
fn it_eats_everything_in_town_unhurt_and_ends_enormous() {
    for seed in 0..4 {
        let (city, events) = play(town(), seed);
        let digested = events.iter().filter_map(|event| match event {
            Event::Digest { target, .. } => Some(*target),
            _ => None,
        });
        assert_eq!(digested.collect::<BTreeSet<_>>(), city.level().targets_of(Lot::HOME).collect());
        assert_eq!(city.frog().tier, Tier::Enormous);
        assert!(city.tick().0 < 6 * 60 * 60, "{}", city.tick());
        let mishap =
            events.iter().find(|event| matches!(event, Event::Hurt { .. } | Event::Refused(_)));
        assert_eq!(mishap, None, "seed {seed}");
    }
}

#[test]
fn it_grows_on_restocked_food_alone() {
    let (city, _) = play(field([TargetSpec { value: 200, ..donut() }]), 0);
    assert_eq!(city.frog().tier, Tier::Enormous);
}

#[test]
fn it_stops_when_nothing_can_be_done() {
    assert!(play(field([TargetSpec { tier: Tier::Large, ..donut() }]), 0).0.tick().0 < 60);
    let (city, _) = play(field([TargetSpec { struggle: resisting(100), ..donut() }]), 0);
    assert!(city.tick().0 < 200 * 60 && city.score() == 0.0);
}

#[test]
fn in_an_endless_city_it_finds_every_room_power_and_pursuer() {
    for seed in 0..2 {
        let (city, events) = play(endless(), seed);
        let entered = events.iter().filter_map(|event| match event {
            Event::Travelled { to, .. } if to.district == District::HOME => to.room,
            _ => None,
        });
        let lore = &city.state().lore;
        assert_eq!((entered.collect::<BTreeSet<_>>().len(), lore.powers.count()), (5, 5));
        for name in ["Officer", "Guard", "Dog"] {
            assert!(lore.entries.contains(&EntryId::from_name(name)), "seed {seed}: {name}");
        }
    }
}

#[test]
fn the_explorer_misses_and_dawdles_and_still_ends_enormous() {
    let (mut city, mut explorer) = (City::start(town(), Seed(1)), Explorer::new(Seed(1)));
    let mut events = Vec::new();
    while let Some(commands) = explorer.commands(&city) {
        events.extend(city.step(&commands));
    }
    let is_a_miss = |event| matches!(event, &Event::TongueShot { outcome: ShotOutcome::Miss, .. });
    assert!(events.iter().any(is_a_miss));
    assert_eq!(city.frog().tier, Tier::Enormous);
    assert!(city.tick() > play(town(), 1).0.tick());
}
