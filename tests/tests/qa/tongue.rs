//! Shots: aim, recovery, what is too big, and what fights back.

use crate::{DONUT, HOT_DOG, SPOT};
use tests::{Desk, Log};

fn fight_the_hot_dog(tugs: usize, then: &str) -> Log {
    let desk = Desk::default();
    let tugs = "TapAt(300, 600), Wait(5),".repeat(tugs);
    desk.play(&desk.yard(HOT_DOG), &format!(r#"DoubleTap("Hot Dog"), {tugs} {then}"#))
}

#[test]
fn accuracy_is_full_in_the_inner_30_percent_and_falls_to_the_rim() {
    let desk = Desk::default();
    let hit_radius = 100.0 * (1.08 - 200.0 / 5200.0);
    for (off_centre, accuracy) in [(0.25, 1.0), (0.65, 0.5), (0.93, 0.1)] {
        // A second picture of the donut gives the finger something to aim at beside the first.
        let yard = desk.yard(&format!(
            r#"{DONUT} Set(".", "hit_radius", "100"),
            Node(Cutout, "Beside", {}, -200), Set(".", "picture", "things/donut")"#,
            off_centre * hit_radius
        ));
        let log = desk.play(&yard, r#"DoubleTap("Beside"), Tap("Belly"), Tap("Digest all")"#);
        let found = log.only("swallow").number("accuracy");
        assert!((found - accuracy).abs() < 0.01, "{found} at {off_centre} of the radius");
        assert_eq!(log.end().number("score"), (16.0 * (1.0 + 0.45 * accuracy)).round());
    }
}

#[test]
fn a_shot_at_nothing_misses() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(SPOT), r#"Tap("Spot"), Tap("Spot")"#);
    assert_eq!(log.only("tongue")["outcome"], "miss");
}

#[test]
fn the_tongue_needs_380_ms_between_shots() {
    let desk = Desk::default();
    let yard =
        desk.yard(&format!(r#"{DONUT} Add("data/prefabs/targets/ice_cream.rgs", "Cone", 250, 0)"#));
    // A double tap itself takes 5 ticks, and 380 ms is 23.
    for (wait, swallowed) in [(15, 1), (20, 2)] {
        let steps = format!(r#"DoubleTap("Street Donut"), Wait({wait}), DoubleTap("Cone")"#);
        assert_eq!(desk.play(&yard, &steps).all("swallow").len(), swallowed, "{steps}");
    }
}

#[test]
fn what_is_too_big_pulls_the_frog_to_it() {
    let desk = Desk::default();
    let yard = desk.yard(
        r#"Add("data/prefabs/targets/park_chair.rgs", "Park Chair", 0, -300),
        Add("data/prefabs/targets/street_donut.rgs", "Street Donut", 200, -450)"#,
    );
    let donut = r#"DoubleTap("Street Donut"), Wait(30)"#;
    let log = desk.play(&yard, &format!(r#"{donut}, DoubleTap("Park Chair"), Wait(140), {donut}"#));
    assert_eq!(log.texts("tongue", "outcome"), ["out_of_range", "pull", "swallow"]);
    assert_eq!(log.only("swallow")["target"], "Street Donut");
    log.assert_no("move");
}

#[test]
fn seven_taps_win_the_hot_dog() {
    let log = fight_the_hot_dog(7, "");
    assert_eq!(log.only("struggle")["won"], true);
    assert_eq!(log.only("struggle")["taps"], 7);
    assert_eq!(log.only("swallow")["target"], "Hot Dog");
}

#[test]
fn six_taps_lose_it_after_3400_ms() {
    let log = fight_the_hot_dog(6, "Wait(240)");
    let struggle = log.only("struggle");
    assert_eq!(struggle["won"], false);
    let ticks = struggle.number("tick") - log.only("tongue").number("tick");
    assert!((ticks - 3.4 * 60.0).abs() <= 1.0, "it lasted {ticks} ticks");
    log.assert_no("swallow");
    log.assert_no("move");
}

#[test]
fn drumming_on_after_a_win_does_not_send_the_frog_off() {
    let log = fight_the_hot_dog(9, "Wait(60)");
    assert_eq!(log.only("struggle")["won"], true);
    log.assert_no("move");
}

#[test]
fn a_struggle_waits_while_the_belly_is_open() {
    let rest = "TapAt(300, 600), Wait(5),".repeat(4);
    let log =
        fight_the_hot_dog(3, &format!(r#"Tap("Belly"), Wait(600), Tap("Back to Game"), {rest}"#));
    assert_eq!(log.only("struggle")["won"], true);
}
