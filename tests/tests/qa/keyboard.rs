//! Keys alone can play.

use crate::{DONUT, HOT_DOG};
use tests::{CORE, Desk};

#[test]
fn keys_swallow_and_digest_on_the_core() {
    let log =
        Desk::default().play(CORE, r#"Key("Space"), Wait(30), Key("B"), Key("Tab"), Key("Enter")"#);
    assert_eq!(log.only("digest")["target"], "Street Donut");
}

#[test]
fn letters_and_arrows_walk_their_way() {
    let desk = Desk::default();
    let yard = desk.yard("");
    let ways =
        [("W", "Up", 0, -1), ("S", "Down", 0, 1), ("A", "Left", -1, 0), ("D", "Right", 1, 0)];
    for (letter, arrow, east, south) in ways {
        for key in [letter, arrow] {
            let log = desk.play(&yard, &format!(r#"KeyDown("{key}"), Wait(59)"#));
            let last = log.all("move").pop().expect("a held key walks");
            // A Small frog goes 330 in a second.
            let miss = last.distance_to(f64::from(330 * east), f64::from(330 * south));
            assert!(miss < 20.0, "{key}: {last:?}");
        }
    }
}

#[test]
fn walking_follows_the_camera_until_it_is_reset() {
    let desk = Desk::default();
    let yard = desk.yard("");
    let walk_after = |steps: &str| {
        let log = desk.play(&yard, &format!(r#"{steps}, Key("W")"#));
        log.only("move").number("x")
    };
    let turn = |key| format!(r#"KeyDown("{key}"), Wait(30), KeyUp("{key}")"#);
    assert!(walk_after(&turn("E")) > 1.0);
    assert!(walk_after(&turn("Q")) < -1.0);
    assert!(walk_after(&format!(r#"{}, Key("C")"#, turn("E"))).abs() < 0.01);
}

#[test]
fn the_space_bar_wins_a_struggle() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(HOT_DOG), &r#"Key("Space"), Wait(5),"#.repeat(1 + 7));
    assert_eq!(log.only("struggle")["won"], true);
}

#[test]
fn escape_closes_the_belly() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(DONUT), r#"Key("B"), Key("Escape"), Key("Space")"#);
    assert_eq!(log.only("swallow")["target"], "Street Donut");
}

#[test]
fn no_key_stays_held_after_suspend() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(""), r#"KeyDown("W"), Wait(9), Suspend, Resume, Wait(60)"#);
    assert_eq!(log.all("move").pop().expect("a held key walks")["tick"], 10);
}
