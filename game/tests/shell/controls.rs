//! Sliders, lists and switches, by finger, mouse and keyboard.

use crate::player::{FADE, FINGER, Player};
use game::input::{Input, Key, Pointer};
use rules::Vec2;
use saves::Store;

fn on_page(button: &str) -> Player {
    let mut player = Player::at_title(Store::in_memory());
    player.tap(button);
    player
}

fn focus(player: &mut Player, label: &str) {
    for _ in 0..60 {
        player.press(Key::Tab);
        let screen = player.app.screen();
        if screen
            .controls()
            .any(|control| control.label == label && Some(control.action) == screen.focused())
        {
            return;
        }
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn a_slider_follows_a_finger_or_the_mouse_even_off_its_track() {
    for pointer in [FINGER, Pointer::Mouse] {
        let mut player = on_page("Options");
        let at = player.find("Effects");
        player.send([Input::Down(pointer, at)]);
        assert_eq!(player.app.keeper().volumes().effects, 0.5);
        player.send([
            Input::Move(pointer, Vec2::new(-50.0, 900.0)),
            Input::Up(pointer),
            Input::Move(pointer, at),
        ]);
        let volumes = player.app.keeper().volumes();
        assert_eq!((volumes.master, volumes.music, volumes.effects), (0.8, 0.45, 0.0));
    }
}

#[test]
fn the_keyboard_moves_a_slider_and_flips_a_switch() {
    let mut player = on_page("Options");
    focus(&mut player, "Camera sensitivity");
    (0..30).for_each(|_| player.press(Key::Right));
    assert_eq!(player.comfort().camera_sensitivity, 1.5);
    player.press(Key::Down);
    player.press(Key::Space);
    assert!(player.comfort().camera_auto_align);
    player.press(Key::Enter);
    assert!(!player.comfort().camera_auto_align);
}

#[test]
fn a_press_that_slides_off_or_is_cancelled_does_nothing() {
    let mut player = on_page("Options");
    let at = player.find("Haptics");
    player.send([Input::Down(FINGER, at), Input::Move(FINGER, Vec2::ZERO), Input::Up(FINGER)]);
    player.send([Input::Down(FINGER, at), Input::Cancel(FINGER), Input::Up(FINGER)]);
    player.send([Input::Down(FINGER, at), Input::Suspend, Input::Resume, Input::Up(FINGER)]);
    assert!(!player.comfort().haptics);
    player.tap("Haptics");
    assert!(player.comfort().haptics);
}

#[test]
fn a_list_scrolls_by_drag_wheel_and_arrows_and_a_drag_chooses_nothing() {
    let mut player = on_page("Players");
    for name in ["A", "B", "C", "D", "E", "F", "G", "H"] {
        player.tap("New player");
        player.write(name);
        player.press(Key::Enter);
    }
    let top_row = |player: &Player| player.app.screen().controls().next().unwrap().label.clone();
    assert_eq!(top_row(&player), "D");
    let (from, to) = (player.find("E"), player.find("G"));
    player.send([Input::Down(FINGER, from), Input::Move(FINGER, to), Input::Up(FINGER)]);
    assert_eq!(top_row(&player), "B");
    assert_eq!(player.app.keeper().store.save().current().unwrap().name.as_str(), "H");
    player.send([Input::Wheel(-9)]);
    assert_eq!(top_row(&player), "A");
    focus(&mut player, "E");
    player.press(Key::Down);
    assert_eq!(top_row(&player), "B");
}

#[test]
fn a_name_is_typed_by_finger_and_stops_at_24_characters() {
    let mut player = on_page("Players");
    player.tap("New player");
    ["M", "o", "x", "Erase", "Space", "J"].into_iter().for_each(|key| player.tap(key));
    player.write(&"e\u{301}".repeat(30));
    player.tap("Done");
    let name = player.app.keeper().store.save().current().unwrap().name.to_string();
    assert_eq!(name, format!("Mo J{}", "e\u{301}".repeat(20)));
}

#[test]
fn a_fade_takes_no_touches() {
    let mut player = on_page("Start New Game");
    assert_eq!(player.app.screen().controls().count(), 0);
    player.wait(FADE);
    player.find("Belly");
}

#[test]
fn the_second_half_of_a_double_tap_on_a_button_does_not_reach_the_world() {
    let mut player = Player::in_city(&[]);
    player.tap("Pause");
    let resume = player.find("Resume");
    player.tap_at(resume);
    player.tap_at(resume);
    assert!(player.events("move").is_empty());
    player.wait(FADE);
    player.tap_at(resume);
    assert_eq!(player.events("move").len(), 1);
}

#[test]
fn nor_does_it_press_what_the_first_half_uncovered() {
    let mut player = Player::in_city(&[]);
    player.tap("Pause");
    let options = player.find("Options") - Vec2::new(200.0, 0.0);
    player.tap_at(options);
    let before = (player.comfort(), player.app.keeper().volumes());
    assert!(player.app.screen().controls().any(|control| control.rect.contains(options)));
    player.tap_at(options);
    assert_eq!((player.comfort(), player.app.keeper().volumes()), before);
}

#[test]
fn a_touch_on_a_sliders_label_leaves_it_alone() {
    let mut player = on_page("Options");
    let corner =
        player.app.screen().controls().find(|control| control.label == "Master").unwrap().rect.min;
    player.wait(FADE);
    player.tap_at(corner + Vec2::new(40.0, 22.0));
    assert_eq!(player.app.keeper().volumes().master, 0.8);
}
