//! The city answers what a new player does, and forgives what they did not mean.

use crate::player::Player;
use game::input::{Input, Key};
use game::shell::{Opening, Pilot};
use rules::city::Area;
use rules::profile::AccessibilityChoice::ReduceMotion;
use rules::{Here, Seed, Setup, Vec2};
use saves::Store;

const JELLY: &str = "Stubborn Jelly";
const THUMBS: [Vec2; 2] = [Vec2::new(300.0, 420.0), Vec2::new(900.0, 420.0)];

/// Six taps a second, with each thumb in turn.
fn drum(player: &mut Player, taps: usize) {
    for at in THUMBS.into_iter().cycle().take(taps) {
        player.tap_at(at);
        player.wait(9);
    }
}

fn having_beaten_the_jelly() -> Player {
    let mut player = Player::in_city(&[]);
    player.tap_twice(JELLY, 4);
    player.wait(20);
    drum(&mut player, 5);
    assert_eq!(player.events("struggle")[0]["won"], true);
    player
}

#[test]
fn a_second_of_drumming_after_a_win_neither_moves_nor_shoots() {
    let mut player = having_beaten_the_jelly();
    drum(&mut player, 6);
    assert_eq!((player.events("move").len(), player.events("tongue").len()), (0, 1));
}

#[test]
fn taps_elsewhere_or_that_go_on_for_long_are_obeyed() {
    let mut player = having_beaten_the_jelly();
    drum(&mut player, 12);
    assert_ne!(player.events("move").len(), 0);

    let mut player = having_beaten_the_jelly();
    player.tap_at(Vec2::new(640.0, 420.0));
    player.wait(15);
    player.tap_at(Vec2::new(700.0, 440.0));
    assert_eq!(player.events("move").len(), 1);
}

#[test]
fn the_first_lesson_says_where_to_hop() {
    let mut player = Player::at_title(Store::in_memory());
    player.app.open(&Opening { tutorial: true, ..Opening::of(Opening::CITY, Seed(7)) }).unwrap();
    player.wait(5);
    assert!(player.says("Hop into the ring"));
}

#[test]
fn the_card_on_chases_goes_when_the_chase_does() {
    let mut player = Player::at_title(Store::in_memory());
    let beside_the_meetup = Here { at: Some(Vec2::new(400.0, 740.0)), ..Here::default() };
    let setup = Setup::Here(beside_the_meetup);
    player.app.open(&Opening { setup, ..Opening::of(Opening::CITY, Seed(7)) }).unwrap();
    player.wait(5);
    player.tap_twice("Cherry Cupcake", 4);
    player.wait(230);
    player.send([Input::KeyDown(Key::D)]);
    player.wait(35);
    player.send([Input::KeyUp(Key::D)]);
    let has_a_card = |player: &Player| player.says("A chase") || player.says("Dodge");
    assert!(has_a_card(&player));
    while player.state().chase.is_some() {
        assert!(has_a_card(&player), "the chase outlasted its cards");
        player.wait(1);
    }
    assert!(!has_a_card(&player));
}

#[test]
fn a_meal_flies_up_to_the_bar_unless_motion_is_reduced() {
    for calm in [false, true] {
        let mut player = Player::in_city(&[ReduceMotion(calm)]);
        player.tap_twice("Street Donut", 4);
        player.wait(60);
        player.go("Belly");
        let layers = |player: &Player| player.app.screen().layers().count();
        let at_rest = layers(&player);
        player.tap("Digest all");
        player.wait(10);
        assert_eq!(layers(&player) > at_rest, !calm);
        player.wait(60);
        assert!(player.says("Delicious"));
        assert_eq!(layers(&player), at_rest);
    }
}

#[test]
fn a_card_is_not_shown_again_after_continue() {
    let (folder, opening) = (tempfile::tempdir().unwrap(), Opening::of(Opening::CITY, Seed(7)));
    let mut player = Player::at_title(Store::open(folder.path()));
    player.app.open(&opening).unwrap();
    player.send([Input::KeyDown(Key::A), Input::KeyDown(Key::S)]);
    player.wait(40);
    player.send([Input::KeyUp(Key::S)]);
    while !player.says("Ways in") {
        assert!(player.state().tick.0 < 600, "the Comic Stand is not that way");
        player.wait(1);
    }
    player.send([Input::Suspend]);

    let mut player = Player::at_title(Store::open(folder.path()));
    assert!(player.app.carry_on(&opening).unwrap());
    player.wait(5);
    assert!(player.says("Belly") && !player.says("Ways in"));
}

#[test]
fn a_shop_that_has_been_eaten_is_not_said_to_open() {
    const OPEN: &str = "Moonlight Market is open";
    let mut idler = Player::in_city(&[]);
    // It opens 12.6 s into a game.
    idler.wait(13 * 60);
    assert!(idler.says(OPEN));

    let mut player = Player::at_title(Store::in_memory());
    let opening = Opening::of(Opening::CITY, Seed(1));
    player.app.open(&Opening { pilot: Pilot::Expert, ..opening.clone() }).unwrap();
    let is_eaten = |player: &Player| {
        player.events("swallow").iter().any(|it| it["target"] == "Moonlight Market")
    };
    while !(is_eaten(&player) && player.state().area == Area::HOME) {
        assert!(!player.app.is_over(), "the expert never ate it");
        player.wait(10);
    }
    player.send([Input::Suspend]);
    assert!(player.app.carry_on(&opening).unwrap());
    let openings = |player: &Player| {
        let events = player.events("city_event");
        events.iter().filter(|it| it["name"] == "market" && it["active"] == true).count()
    };
    let before = openings(&player);
    // A whole day.
    for _ in 0..180 {
        player.wait(60);
        assert!(!player.says(OPEN));
    }
    assert!(openings(&player) > before);
}
