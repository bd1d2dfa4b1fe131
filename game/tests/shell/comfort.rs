//! The other accessibility settings: each changes the game, and none a score.

use crate::player::{FINGER, Player};
use game::input::{Input, Pointer};
use rules::profile::AccessibilityChoice::*;
use rules::{Game, Vec2};
use saves::Store;

fn turn(player: &mut Player, pixels: f32) {
    let (second, at) = (Pointer::Finger(1), Vec2::new(500.0, 800.0));
    let drag = Input::Move(second, at + Vec2::new(pixels, 0.0));
    player.send([
        Input::Down(FINGER, Vec2::new(100.0, 800.0)),
        Input::Down(second, at),
        drag,
        Input::Up(second),
        Input::Up(FINGER),
    ]);
}

#[test]
fn sensitivity_scales_a_turn_of_six_thousandths_a_pixel_and_reset_undoes_it() {
    for (sensitivity, radians) in [(0.5, 0.3), (1.0, 0.6), (1.5, 0.9)] {
        let mut player = Player::in_city(&[CameraSensitivity(sensitivity)]);
        turn(&mut player, 100.0);
        assert!((player.state().camera_heading - radians).abs() < 1e-3);
        player.tap("Reset camera");
        assert!(
            player.state().camera_heading.sin().abs() < 1e-3
                && player.state().camera_heading.cos() > 0.0
        );
    }
}

#[test]
fn auto_align_swings_behind_a_moving_frog_but_not_for_1_8_seconds_after_a_turn() {
    let swing = |aligned: bool, ticks_since_turn: u32| {
        let mut player = Player::in_city(&[CameraAutoAlign(aligned)]);
        turn(&mut player, 5.0);
        player.wait(ticks_since_turn);
        let before = player.state().camera_heading;
        player.tap_at(Vec2::new(1150.0, 690.0));
        player.wait(20);
        player.state().camera_heading - before
    };
    assert!(swing(true, 110) > 0.3);
    assert_eq!(swing(true, 80), 0.0);
    assert_eq!(swing(false, 110), 0.0);
}

#[test]
fn the_left_handed_hud_is_the_mirror_image() {
    let (mut right, mut left) = (Player::in_city(&[]), Player::in_city(&[LeftHanded(true)]));
    for button in ["Belly", "End Game", "Pause", "Reset camera"] {
        let (usual, mirrored) = (right.find(button), left.find(button));
        assert!(
            usual.x > 640.0 && Vec2::new(1280.0 - usual.x, usual.y).distance(mirrored) < 0.01,
            "{button}"
        );
    }
}

#[test]
fn larger_text_grows_words_and_buttons_and_not_the_world() {
    let measure = |larger| {
        let mut player = Player::in_city(&[LargerText(larger)]);
        let screen = player.app.screen();
        let button =
            screen.controls().find(|control| control.label == "Belly").unwrap().rect.size().y;
        let hint = screen
            .layers()
            .flat_map(|layer| &layer.labels)
            .find(|label| label.text.contains("Double-tap"));
        (button, hint.unwrap().size, player.find("Street Donut"))
    };
    let (usual, larger) = (measure(false), measure(true));
    assert!(larger.0 > usual.0);
    assert!((larger.1 / usual.1 - 1.14).abs() < 1e-3);
    assert_eq!(larger.2, usual.2);
}

#[test]
fn haptics_pulse_only_when_they_are_on() {
    for on in [false, true] {
        let mut player = Player::in_city(&[Haptics(on), ReduceMotion(true)]);
        player.tap_twice("Street Donut", 4);
        assert_eq!(player.pulses.len(), usize::from(on));
    }
}

#[test]
fn reduce_motion_stills_the_scenery_and_the_wobble() {
    for calm in [false, true] {
        let mut player = Player::in_city(&[ReduceMotion(calm)]);
        let places =
            |player: &mut Player| ["Girl", "Street Donut", "Frog"].map(|name| player.find(name));
        let before = places(&mut player);
        player.wait(20);
        for (before, after) in before.into_iter().zip(places(&mut player)) {
            assert_eq!(before == after, calm);
        }
    }
}

#[test]
fn reduce_motion_cuts_where_it_would_fade() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(ReduceMotion(true));
    player.tap("Start New Game");
    player.find("Belly");
}

#[test]
fn what_is_only_seen_or_felt_leaves_the_game_exactly_as_it_was() {
    let play = |choices: &[_]| {
        let mut player = Player::in_city(choices);
        player.tap_twice("Street Donut", 4);
        player.wait(40);
        player.tap("Belly");
        player.tap("Digest all");
        assert_eq!(player.state().score, 23);
        player.city().hash()
    };
    assert_eq!(
        play(&[]),
        play(&[ReduceMotion(true), LargerText(true), LeftHanded(true), Haptics(true)])
    );
}
