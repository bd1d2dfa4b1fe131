//! The campaign's arenas are sound and worth playing, as bots find them.

use crate::player::Player;
use rules::hero::{Cell, Event, Expert, Flinger, Hero, Level, Runner};
use rules::{Bot, Game, Seed};
use std::collections::{BTreeMap, BTreeSet};

fn campaign() -> Level {
    Player::on_the_roof().arena().level().clone()
}

fn clears(level: &Level, seed: Seed, mut bot: impl Bot<Hero>, minutes: u64) -> bool {
    let mut game = Hero::start(level.clone(), seed);
    while game.tick().0 < minutes * 3600
        && let Some(commands) = bot.commands(&game)
    {
        game.step(&commands);
    }
    game.finished()
}

#[test]
fn the_campaign_is_three_chapters_of_four_and_every_link_in_it_is_crossed() {
    let level = campaign();
    let chapters: Vec<u8> = level.arenas.iter().map(|arena| arena.chapter).collect();
    assert_eq!(chapters, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    assert!(level.arenas[11].has_boss());
    for (index, arena) in level.arenas.iter().enumerate() {
        assert!(level.navigation(index).links().count() > 20, "{}", arena.name);
        assert!(level.uncrossed_links(index).is_empty(), "{}", arena.name);
    }
}

/// A monster under a drop point never stops eating, and uses up the par while the player is elsewhere.
#[test]
fn no_monster_sits_and_feeds_on_the_rain() {
    let (level, mut gorged) = (campaign(), BTreeSet::new());
    for (first, seed) in (0..12).flat_map(|first| [1, 2, 3].map(|seed| (first, Seed(seed)))) {
        let (mut game, mut bot) =
            (Hero::start(Level { first, ..level.clone() }, seed), Runner::new(seed));
        let mut sittings = BTreeMap::new();
        for _ in 0..30 * 60 {
            let commands = bot.commands(&game).unwrap();
            for event in game.step(&commands) {
                let Event::Eat { monster, .. } = event else { continue };
                let at = game.monsters().nth(monster).unwrap().position;
                let (seat, meals) = sittings.entry(monster).or_insert((at, 0));
                let mut drops = game.arena().drop_points.iter();
                let is_unattended = at.distance(game.hero().position) > 7.0
                    && drops.any(|drop| (drop.position.x - at.x).abs() < 1.5);
                *meals =
                    if seat.distance(at) < 1.0 { *meals + u32::from(is_unattended) } else { 0 };
                *seat = at;
                if *meals >= 4 {
                    gorged.insert(format!(
                        "{}: {}",
                        game.arena().name,
                        game.arena().monsters[monster].name
                    ));
                }
            }
        }
    }
    assert_eq!(gorged, BTreeSet::new());
}

#[test]
fn every_checkpoint_is_safe_and_has_ammunition_within_three_seconds() {
    let level = campaign();
    for first in 0..level.arenas.len() {
        let mut game = Hero::start(Level { first, ..level.clone() }, Seed(1));
        for tick in 0..1800 {
            game.step(&[]);
            assert!(tick < 180 || game.hero().carried.is_some(), "{}", game.arena().name);
            assert_eq!(game.hero().hearts, 3, "{}", game.arena().name);
        }
    }
}

/// Has a hero with a perfect aim fight without moving, from every `stride`th place to stand.
fn assert_standing_still_seldom_wins(stride: usize) {
    let (level, mut tried, mut won) = (campaign(), 0, Vec::new());
    for (index, arena) in level.arenas.iter().enumerate().filter(|(_, arena)| !arena.teaches) {
        let alone = Level { arenas: vec![arena.clone()], ..level.clone() };
        let ground: BTreeSet<_> =
            level.navigation(index).links().map(|link| (link.from.x, link.from.y)).collect();
        for &(x, y) in ground.iter().skip(stride / 2).step_by(stride) {
            tried += 1;
            if clears(&alone, Seed(1), Expert::camping(Seed(1), Cell::new(x, y)), 2) {
                won.push((arena.name.as_str(), x, y));
            }
        }
    }
    println!("Standing still wins from {} of {tried} places: {won:?}", won.len());
    assert!(won.len() * 20 < tried);
}

#[test]
fn after_the_first_arena_standing_still_seldom_wins() {
    assert_standing_still_seldom_wins(16);
}

#[test]
#[ignore = "./dev soak runs it"]
fn standing_still_wins_from_under_one_place_in_twenty() {
    assert_standing_still_seldom_wins(1);
}

#[test]
#[ignore = "./dev soak runs it"]
fn on_ten_seeds_only_an_expert_clears_the_campaign() {
    let level = campaign();
    for seed in (1..=10).map(Seed) {
        assert!(clears(&level, seed, Expert::new(seed), 15), "{seed:?}");
        assert!(clears(&level, seed, Expert::handicapped(seed), 30), "{seed:?}");
        assert!(!clears(&level, seed, Runner::new(seed), 30), "{seed:?}");
        assert!(!clears(&level, seed, Flinger::new(seed), 30), "{seed:?}");
    }
}
