//! Digesting, spitting, restocking and ending the game.

use crate::{DONUT, END_GAME};
use tests::{Desk, Log};

fn with_a_donut_swallowed(steps: &str) -> Log {
    let desk = Desk::default();
    desk.play(&desk.yard(DONUT), &format!(r#"DoubleTap("Street Donut"), Wait(30), {steps}"#))
}

#[test]
fn nothing_scores_until_it_is_digested() {
    let log = with_a_donut_swallowed(r#"Tap("Belly"), Wait(60)"#);
    assert_eq!(log.only("swallow")["target"], "Street Donut");
    assert_eq!(log.end()["score"], 0);
}

#[test]
fn digest_takes_the_chosen_item_and_digest_all_the_rest() {
    let desk = Desk::default();
    let yard = desk
        .yard(&format!(r#"{DONUT} Add("data/prefabs/targets/market_apple.rgs", "Apple", 250, 0)"#));
    let one = r#"DoubleTap("Street Donut"), Wait(30), DoubleTap("Apple"), Wait(30),
        Tap("Belly"), Tap("Apple"), Tap("Digest")"#;
    assert_eq!(desk.play(&yard, one).texts("digest", "target"), ["Apple"]);
    let all = desk.play(&yard, &format!(r#"{one}, Tap("Digest all")"#));
    assert_eq!(all.texts("digest", "target"), ["Apple", "Street Donut"]);
    assert_eq!(all.end()["score"], 26 + 23);
}

#[test]
fn what_is_spat_out_scores_nothing_and_can_be_eaten_again() {
    let log = with_a_donut_swallowed(
        r#"Tap("Belly"), Tap("Spit out"), Tap("Back to Game"), Wait(60), DoubleTap("Street Donut")"#,
    );
    assert_eq!(log.only("spit")["target"], "Street Donut");
    assert_eq!(log.all("swallow").len(), 2);
    assert_eq!(log.end()["score"], 0);
}

#[test]
fn food_restocks_nine_seconds_of_play_after_digestion() {
    let log = with_a_donut_swallowed(
        r#"Tap("Belly"), Tap("Digest all"), Wait(300), Tap("Back to Game"), Wait(600)"#,
    );
    let restock = log.only("restock");
    let ticks = restock.number("tick") - log.only("digest").number("tick");
    assert!((ticks - (300.0 + 9.0 * 60.0)).abs() <= 1.0, "it took {ticks} ticks");
    assert_eq!(restock.distance_to(1000.0, 1000.0), 0.0, "that is the yard's restock point");
}

#[test]
fn with_an_empty_belly_end_game_ends_the_run() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(DONUT), &format!("{END_GAME}, Wait(1000)"));
    assert_eq!(log.end()["finished"], true);
    assert!(log.end().number("tick") < 1000.0);
}

#[test]
fn with_a_full_belly_end_game_offers_to_digest_first() {
    for (choice, finished, score) in [
        ("Digest and end", true, 23),
        ("End without digesting", true, 0),
        ("Back to Game", false, 0),
    ] {
        let log = with_a_donut_swallowed(&format!(r#"{END_GAME}, Tap("{choice}"), Wait(10)"#));
        assert_eq!(log.end()["finished"], finished, "{choice}");
        assert_eq!(log.end()["score"], score, "{choice}");
    }
}

#[test]
fn the_game_can_be_ended_from_inside_the_belly() {
    let log = with_a_donut_swallowed(&format!(r#"Tap("Belly"), Tap("Digest all"), {END_GAME}"#));
    assert_eq!(log.end()["finished"], true);
    assert_eq!(log.end()["score"], 23);
}
