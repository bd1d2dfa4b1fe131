//! Going in and out of rooms, by touch.

use tests::{Desk, ROOMS};

/// A yard with a hatch ahead of the frog, which leads to the Sewer Junction.
fn yard_with_a_hatch(desk: &Desk, ops: &str) -> String {
    desk.yard(&format!(
        r#"Node(Cutout, "Hatch", 0, -400), Set(".", "picture", "portals/sewer-hatch"),
        Attach(".", "Portal"), Set(".", "room", "scenes/rooms/sewer_junction.rgs"), {ops}
        Under("Hatch"), Node(Pivot, "Landing", 0, -300), Under("Yard")"#
    ))
}

const GO_IN: &str = r#"Tap("Hatch"), Wait(90)"#;

#[test]
fn each_room_plays_alone_and_holds_its_target() {
    let desk = Desk::default();
    for (room, target) in ROOMS {
        let scene = format!("scenes/rooms/{room}.rgs");
        let args = ["run", &scene, "--bot", "expert", "--ticks", "900"];
        let log = desk.game(&args).succeeds().log();
        assert_eq!(log.texts("swallow", "target").first(), Some(&target), "{room}");
    }
}

#[test]
fn a_tap_walks_to_a_portal_and_exit_room_comes_back() {
    let desk = Desk::default();
    let steps = format!(r#"{GO_IN}, Tap("Exit Room"), Wait(60)"#);
    let log = desk.play(&yard_with_a_hatch(&desk, ""), &steps);
    assert_eq!(log.only("room")["name"], "Sewer Junction");
    assert!(log.only("outdoors").number("tick") > log.only("room").number("tick"));
}

#[test]
fn a_finger_that_keeps_tapping_exit_room_does_not_end_the_game() {
    let desk = Desk::default();
    let yard = yard_with_a_hatch(&desk, "");
    let drumming = "TapAt(1060, 45), Wait(8),".repeat(5);
    let log = desk.play(&yard, &format!("{GO_IN}, {drumming}"));
    assert!(log.has("outdoors"));
    assert_eq!(log.end()["finished"], false);
    let later =
        desk.play(&yard, &format!("{GO_IN}, {drumming} Wait(180), TapAt(1060, 45), Wait(1)"));
    assert_eq!(later.end()["finished"], true);
}

#[test]
fn a_portal_turns_away_a_frog_that_is_too_small_or_enormous() {
    let desk = Desk::default();
    for (growth, enters) in [(99, false), (100, true), (1699, true), (1700, false)] {
        let ops = format!(
            r#"Set(".", "tier", "Growing"), Attach("Bounds", "Start"),
            Set("Bounds", "growth", "{growth}"),"#
        );
        let log = desk.play(&yard_with_a_hatch(&desk, &ops), GO_IN);
        assert_eq!(log.has("room"), enters, "with {growth} growth");
    }
}

#[test]
fn a_portal_to_nowhere_is_refused_by_name() {
    let desk = Desk::default();
    for (room, cause) in [
        ("scenes/rooms/attick.rgs", "attick.rgs"),
        ("scenes/buildings/leap_cafe.rgs", "no Room script"),
    ] {
        let yard = yard_with_a_hatch(&desk, &format!(r#"Set(".", "room", "{room}"),"#));
        desk.game(&["check", &yard]).finds(&[&yard, "Hatch", cause]);
        desk.game(&["run", &yard]).refuses(&[&yard, "Hatch", cause]);
    }
}

#[test]
fn a_game_that_is_stopped_in_a_room_goes_on_there() {
    let desk = Desk::default();
    let core = desk.edited(tests::CORE, &["--move", "Sewer Hatch", "-100", "250"]);
    let (core, saves) = (crate::resume::as_the_city(&desk, &core), desk.save_dir());
    let steps = desk.list(r#"Tap("Sewer Hatch"), Wait(90)"#);
    assert!(saves.game(&["run", &core, "--input", &steps]).succeeds().log().has("room"));
    assert!(saves.carry_on(&core, r#"Wait(5), Tap("Exit Room"), Wait(60)"#).has("outdoors"));
}
