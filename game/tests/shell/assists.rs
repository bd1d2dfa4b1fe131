//! Standard, Relaxed and Hold Assist.

use crate::player::{FINGER, Player};
use game::input::Input;
use rules::Vec2;
use rules::profile::AccessibilityChoice::InputTiming as Timing;
use rules::profile::InputTiming::{self, HoldAssist, Relaxed, Standard};

const DONUT: &str = "Street Donut";
/// It asks for five taps.
const JELLY: &str = "Stubborn Jelly";

fn eats_with_taps_apart(timing: InputTiming, ticks: u32) -> bool {
    let mut player = Player::in_city(&[Timing(timing)]);
    player.tap_twice(DONUT, ticks);
    !player.state().belly.is_empty()
}

#[test]
fn a_double_tap_has_320_ms_and_when_relaxed_520() {
    assert!(eats_with_taps_apart(Standard, 19));
    assert!(!eats_with_taps_apart(Standard, 20));
    assert!(eats_with_taps_apart(Relaxed, 31));
    assert!(!eats_with_taps_apart(Relaxed, 32));
}

#[test]
fn two_slow_taps_on_the_ground_only_move_even_when_relaxed() {
    let mut player = Player::in_city(&[Timing(Relaxed)]);
    player.tap_at(Vec2::new(640.0, 420.0));
    player.wait(25);
    player.tap_at(Vec2::new(640.0, 420.0));
    assert_eq!((player.events("move").len(), player.events("tongue").len()), (2, 0));
}

fn eats_by_holding(timing: InputTiming, ticks: u32, drift: f32) -> bool {
    let mut player = Player::in_city(&[Timing(timing)]);
    let at = player.find(DONUT);
    player.send([Input::Down(FINGER, at - Vec2::new(drift, 0.0))]);
    player.wait(ticks - 1);
    assert!(player.state().belly.is_empty(), "a hold fires on release");
    player.send([Input::Move(FINGER, at), Input::Up(FINGER)]);
    !player.state().belly.is_empty()
}

#[test]
fn a_hold_of_420_ms_within_40_pixels_shoots_only_with_hold_assist() {
    assert!(eats_by_holding(HoldAssist, 26, 39.0));
    assert!(!eats_by_holding(HoldAssist, 24, 0.0));
    assert!(!eats_by_holding(HoldAssist, 26, 41.0));
    assert!(!eats_by_holding(Standard, 26, 0.0));
}

#[test]
fn an_unbroken_hold_wins_however_late_it_starts_and_its_lift_moves_nothing() {
    for (timing, wins) in [(HoldAssist, true), (Standard, false)] {
        let mut player = Player::in_city(&[Timing(timing)]);
        player.tap_twice(JELLY, 4);
        player.wait(200);
        player.send([Input::Down(FINGER, Vec2::new(640.0, 420.0))]);
        player.wait(120);
        assert_eq!(player.events("struggle")[0]["won"], wins);
        player.send([Input::Up(FINGER)]);
        assert_eq!(player.events("move").is_empty(), wins);
    }
}

#[test]
fn assists_ask_fewer_taps_for_the_same_points() {
    for (timing, taps) in [(Standard, 5), (Relaxed, 4), (HoldAssist, 4)] {
        let mut player = Player::in_city(&[Timing(timing)]);
        player.tap_twice(JELLY, 4);
        (0..taps).for_each(|_| player.tap_at(Vec2::new(640.0, 700.0)));
        assert_eq!(player.events("struggle")[0]["taps"], taps);
        // 14 x (1 + 0.45) for a dead-centre hit.
        assert_eq!(player.state().belly[0].breakdown.points, 20);
    }
}

#[test]
fn a_finger_that_was_on_a_target_never_moves_the_frog() {
    let mut player = Player::in_city(&[Timing(Relaxed)]);
    let at = player.find(DONUT);
    player.tap_at(at);
    player.wait(25);
    player.send([Input::Down(FINGER, at)]);
    player.wait(40);
    player.send([Input::Up(FINGER)]);
    assert_eq!((player.state().belly.len(), player.events("move").len()), (1, 0));

    let mut player = Player::in_city(&[]);
    (0..3).for_each(|_| player.tap_at(at));
    assert_eq!((player.state().belly.len(), player.events("move").len()), (1, 0));
}
