//! Each thing that happens to the frog has a sound of its own, with and without Reduce motion.

use crate::player::Player;
use game::audio::{Ambience, Effect};
use game::shell::{Opening, Pilot};
use rules::city::Tier;
use rules::profile::AccessibilityChoice::{Haptics, ReduceMotion};
use rules::{Here, Seed, Setup};
use saves::Store;

fn in_city(calm: bool, pilot: Pilot, here: Here) -> Player {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(ReduceMotion(calm));
    let opening =
        Opening { pilot, setup: Setup::Here(here), ..Opening::of(Opening::CITY, Seed(1)) };
    player.app.open(&opening).unwrap();
    player
}

#[test]
fn a_feast_is_heard_from_the_first_hop_to_the_first_building() {
    use Effect::*;
    for calm in [false, true] {
        let mut player = in_city(calm, Pilot::Expert, Here::default());
        let mut unheard = vec![
            Hop,
            Tongue,
            Swallow,
            SwallowBig,
            StruggleStart,
            Tug,
            StruggleWon,
            Digest,
            Growth,
            Croak,
            PartOff,
            Creak,
            RoomEnter,
            RoomLeave,
            SwallowBuilding,
            Belch,
        ];
        for _ in 0..10 * 60 * 60 {
            player.wait(1);
            unheard.retain(|effect| !player.app.heard().contains(effect));
            if unheard.is_empty() {
                break;
            }
        }
        assert_eq!(unheard, [], "with Reduce motion {calm}");
    }
}

/// The tongue is 0.09 s on its way, 0.06 s at full stretch and 0.12 s coming back.
#[test]
fn the_gulp_comes_as_the_food_reaches_the_mouth() {
    for calm in [false, true] {
        let mut player = Player::in_city(&[ReduceMotion(calm), Haptics(true)]);
        player.tap_twice("Street Donut", 4);
        let gulp = (1..60).find(|_| {
            player.wait(1);
            player.app.heard().contains(&Effect::Swallow)
        });
        assert!(gulp.is_some_and(|tick| (15..=17).contains(&tick)), "{gulp:?}");
    }
}

#[test]
fn rain_and_wind_are_heard_while_they_last() {
    for (clock, ambience) in [
        (0.25, Ambience::Day),
        (0.38, Ambience::Wind),
        (0.68, Ambience::Rain),
        (0.9, Ambience::Night),
    ] {
        let mut player =
            in_city(false, Pilot::Player, Here { clock: Some(clock), ..Here::default() });
        player.wait(1);
        assert_eq!(player.app.play().unwrap().soundscape().ambience, Some(ambience));
    }
}

#[test]
fn a_building_that_is_not_ready_says_what_comes_first() {
    let here = Here { tier: Some(Tier::Large), ..Here::default() };
    let mut player = in_city(false, Pilot::Player, here);
    player.wait(5);
    player.tap_twice("Moonlight Market", 4);
    assert!(player.says("first!"), "{:?}", player.texts());
}

#[test]
fn the_signpost_names_the_donut_and_then_something_else() {
    let mut player = Player::in_city(&[]);
    assert!(player.says("Eat: Street Donut"));
    player.tap_twice("Street Donut", 4);
    assert!(player.says("Eat: ") && !player.says("Eat: Street Donut"), "{:?}", player.texts());
}

#[test]
fn a_game_can_be_ended_from_the_pause() {
    let mut player = Player::in_city(&[]);
    player.go("Pause");
    player.go("End Game");
    assert!(player.state().finished && player.says("Finds: 0 of 49. Goals: 0 of 3."));
}
