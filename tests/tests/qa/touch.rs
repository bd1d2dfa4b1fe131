//! Fingers on the ground: hopping, turning, and being interrupted.

use crate::{DONUT, SPOT};
use tests::{Desk, Log};

/// Turns the camera a quarter of the way round: 262 pixels at 0.006 radians each.
const TURN: &str =
    "Down(0, 300, 600), Down(1, 700, 600), Move(1, 962, 600), Up(1), Up(0), Wait(30),";

fn on_open_ground(steps: &str) -> Log {
    let desk = Desk::default();
    desk.play(&desk.yard(SPOT), steps)
}

#[track_caller]
fn assert_hops_to_the_spot(log: &Log) {
    let hop = log.only("move");
    assert!(hop.distance_to(300.0, -100.0) < 1.0, "{hop:?}");
    assert_eq!(hop["redirected"], false);
}

#[test]
fn a_ground_tap_moves_at_once() {
    let log = on_open_ground(r#"Tap("Spot"), Wait(60)"#);
    assert_hops_to_the_spot(&log);
    assert_eq!(log.only("move")["tick"], 1);
}

#[test]
fn a_tap_on_a_target_neither_moves_nor_shoots() {
    let desk = Desk::default();
    let log = desk.play(&desk.yard(DONUT), r#"Tap("Street Donut"), Wait(60)"#);
    log.assert_no("move");
    log.assert_no("tongue");
}

#[test]
fn two_taps_are_a_double_tap_only_within_320_ms() {
    let desk = Desk::default();
    let yard = desk.yard(DONUT);
    for (wait, swallowed) in [(16, true), (21, false)] {
        let steps = format!(r#"Tap("Street Donut"), Wait({wait}), Tap("Street Donut")"#);
        let log = desk.play(&yard, &steps);
        assert_eq!(log.has("swallow"), swallowed, "{steps}");
        log.assert_no("move");
    }
}

#[test]
fn a_blocked_tap_goes_to_the_nearest_safe_point() {
    let desk = Desk::default();
    let yard = desk.yard(&format!(
        r#"{SPOT} Node(Pivot, "Rock", 340, -100), Attach(".", "Solid"), Set(".", "radius", "100")"#
    ));
    let log = desk.play(&yard, r#"Tap("Spot")"#);
    let hop = log.only("move");
    assert_eq!(hop["redirected"], true);
    // Due west of the rock, by its radius and a Small frog's 28.
    assert!(hop.distance_to(340.0 - 100.0 - 28.0, -100.0) < 2.0, "{hop:?}");
}

#[test]
fn the_frog_finds_its_way_round_a_wall() {
    let desk = Desk::default();
    let yard = desk.yard(
        r#"Node(Block, "Wall", 0, -120), Set(".", "size", "500,20"), Attach(".", "Solid"),
        Add("data/prefabs/targets/street_donut.rgs", "Street Donut", 0, -220),
        Node(Pivot, "Beyond", 200, -300)"#,
    );
    let shot = r#"DoubleTap("Street Donut"), Wait(30)"#;
    let log = desk.play(&yard, &format!(r#"{shot}, Tap("Beyond"), Wait(150), {shot}"#));
    assert_eq!(log.texts("tongue", "outcome"), ["blocked", "swallow"]);
}

#[test]
fn a_second_finger_turns_the_camera_and_does_not_move_the_frog() {
    on_open_ground(TURN).assert_no("move");

    // The top of the screen was north, and is now east or west.
    let log = on_open_ground(&format!("{TURN} TapAt(640, 300)"));
    let hop = log.only("move");
    assert!(hop.number("x").abs() > 200.0 && hop.number("y").abs() < 5.0, "{hop:?}");
}

#[test]
fn a_tap_lands_where_it_is_seen_after_turning() {
    assert_hops_to_the_spot(&on_open_ground(&format!(r#"{TURN} Tap("Spot")"#)));
}

#[test]
fn a_cancelled_touch_does_nothing_and_holds_nothing() {
    let cancelled = "Down(0, 300, 600), Cancel(0),";
    on_open_ground(&format!("{cancelled} Up(0), Wait(30)")).assert_no("move");
    // Were the finger still thought to be down, the next one would turn the camera.
    assert_hops_to_the_spot(&on_open_ground(&format!(r#"{cancelled} Tap("Spot")"#)));
}

#[test]
fn a_touch_cut_off_by_suspend_does_nothing_and_holds_nothing() {
    let away = "Down(0, 300, 600), Suspend, Resume,";
    on_open_ground(&format!("{away} Up(0), Wait(30)")).assert_no("move");
    assert_hops_to_the_spot(&on_open_ground(&format!(r#"{away} Tap("Spot")"#)));
}

#[test]
fn fingers_that_never_landed_do_nothing() {
    let log = on_open_ground(r#"Up(3), Move(4, 10, 500), Cancel(5), Resume, Tap("Spot")"#);
    assert_hops_to_the_spot(&log);
}
