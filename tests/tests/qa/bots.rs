//! Whole games, by the expert and the monkey.

use crate::experts_game;
use tests::{CORE, Desk, Event, Log, assert_grand_tour};

fn expert(scene: &str) -> Log {
    Desk::default().game(&["run", scene, "--seed", "1", "--bot", "expert"]).succeeds().log()
}

fn monkey(seed: &str) -> Log {
    let args = ["run", CORE, "--seed", seed, "--bot", "monkey", "--ticks", "3600"];
    Desk::default().game(&args).succeeds().log()
}

#[track_caller]
fn assert_obeys_the_formulas(digest: &Event) {
    let (base, tier) = (digest.number("base"), digest.number("tier"));
    let bonus = |flag: &str, amount: f64| if digest[flag] == true { amount } else { 0.0 };
    let multiplier = 1.0
        + 0.35 * tier
        + 0.45 * digest.number("accuracy")
        + bonus("rare", 0.80)
        + bonus("dangerous", 0.30)
        + bonus("chased", 0.45);
    let growth = base * [1.00, 1.10, 1.25, 1.35][tier as usize] + bonus("rare", 45.0);
    // The nudge rounds up a true half that binary fractions put just below one.
    let rounded = |value: f64| (value + 1e-9).round();
    assert_eq!(digest.number("points"), rounded(base * multiplier).max(1.0), "{digest:?}");
    assert_eq!(digest.number("growth"), rounded(growth), "{digest:?}");
}

/// Adds up a game again from its events.
#[track_caller]
fn assert_adds_up(log: &Log) {
    let (mut score, mut growth, mut tier) = (0.0, 0.0, 0);
    let earned_tier = |growth| [100.0, 500.0, 1700.0].iter().filter(|&&at| growth >= at).count();
    for event in log.iter() {
        match event.text("event") {
            "digest" => {
                assert_obeys_the_formulas(event);
                assert!(event.number("tier") <= tier as f64, "too big to eat: {event:?}");
                score += event.number("points");
                growth += event.number("growth");
            }
            "grow" => {
                tier = event.number("tier") as usize;
                assert!(tier <= earned_tier(growth), "{event:?} with {growth} growth");
            }
            "hurt" => score -= event.number("points"),
            _ => {}
        }
    }
    assert_eq!(log.end().number("score"), score);
    assert_eq!(tier, earned_tier(growth));
}

#[test]
fn the_expert_finds_everything_and_its_game_adds_up() {
    assert_grand_tour(experts_game());
    assert_adds_up(experts_game());
}

#[test]
fn the_cafe_and_the_apartments_come_apart_in_order() {
    let log = experts_game();
    for order in [
        ["Sidewalk Menu Board", "Rear Espresso Counter", "Front Awning", "Leap Café"],
        ["Address Plaque", "Lobby Bench", "Entry Canopy", "Canal Apartments"],
    ] {
        let mut swallowed = log.texts("swallow", "target");
        swallowed.retain(|target| order.contains(target));
        assert_eq!(swallowed, order);
    }
}

#[test]
fn each_building_plays_alone() {
    for (building, first_part) in [
        ("moonlight_market", "Market Sign"),
        ("oddities_shop", "Shop Shutter"),
        ("leap_cafe", "Sidewalk Menu Board"),
        ("canal_apartments", "Address Plaque"),
    ] {
        let log = expert(&format!("scenes/buildings/{building}.rgs"));
        assert!(log.texts("digest", "target").contains(&first_part), "{building}:\n{log:?}");
        assert_adds_up(&log);
    }
}

#[test]
fn the_monkey_breaks_nothing() {
    for seed in ["1", "2"] {
        let log = monkey(seed);
        assert_eq!(log.end()["tick"], 3600);
        assert!(log.has("move") && log.has("tongue"), "it never touched the world:\n{log:?}");
        assert_adds_up(&log);
    }
}

#[test]
fn the_monkey_repeats_itself() {
    assert_eq!(monkey("3"), monkey("3"));
}
