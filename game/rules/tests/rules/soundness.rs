//! The invariants raise no false alarm, and do raise a true one.

use crate::games::*;
use crate::hero::yard;
use crate::play::{Play, start};
use crate::{levels::*, loosejaw::workshop};
use rules::aninomaly::Aninomaly;
use rules::city::{City, Command, Presence};
use rules::hero::Hero;
use rules::loosejaw::{Loosejaw, PieceId};
use rules::{Game, Invariants, Seed};

const MINUTE: u32 = 60 * 60;

fn stays_sound<G: Sample>(seeds: u64, ticks: u32) {
    for seed in (0..seeds).map(Seed) {
        G::start(G::sample(), seed).play(seed, ticks, |_, game| assert_sound(game));
    }
}

#[test]
fn wild_play_raises_no_alarm() {
    for_each_game!(stays_sound(2, MINUTE));
}

#[test]
#[ignore = "./dev soak runs it"]
fn hours_of_wild_play_raise_no_alarm() {
    for_each_game!(stays_sound(20, 30 * MINUTE));
}

#[test]
#[ignore = "./dev soak runs it"]
fn no_arena_raises_an_alarm() {
    for seed in (0..300).map(Seed) {
        let mut game = yard::game_in(yard::furnished_scribble(seed.0));
        game.play(seed, 3 * MINUTE, |_, game| assert_sound(game));
    }
}

#[track_caller]
fn assert_caught(game: &impl Invariants, expected: &str) {
    let broken = game.broken_invariants();
    assert!(broken.iter().any(|it| it.contains(expected)), "`{expected}` is not in {broken:?}");
}

/// Gives the first field of some name another value, since most are private.
fn with<G: Game>(game: &G, field: &str, value: &str) -> G {
    let text = ron::to_string(game.state()).unwrap();
    let (before, after) = text.split_once(&format!("{field}:")).unwrap();
    let after = &after[after.find([',', ')']).unwrap()..];
    let state = ron::from_str(&format!("{before}{field}:{value}{after}")).unwrap();
    G::restore(game.level().clone(), state)
}

#[test]
fn a_broken_city_is_caught() {
    let mut city = start(town());
    city.eat("Donut");
    assert_sound(&city);
    let broken = |change: fn(&mut rules::city::State)| {
        let mut city = city.clone();
        city.stage(change);
        city
    };
    assert_caught(&broken(|it| it.frog.position = at(0.0, 800.0)), "the frog is in a solid");
    assert_caught(&broken(|it| it.frog.position.x = 9000.0), "the frog is out of bounds");
    assert_caught(&broken(|it| it.frog.heading = f32::NAN), "`frog.heading` is NaN");
    assert_caught(&broken(|it| it.camera_heading = 7.0), "the camera's heading is 7");
    assert_caught(&broken(|it| it.belly.clear()), "the Belly");
    assert_caught(&broken(|it| it.belly.push(it.belly[0])), "the Belly");
    assert_caught(&broken(|it| _ = it.fates.insert(home_target(1), Presence::Gone)), "both");
    assert_caught(&broken(|it| _ = it.fates.insert(home_target(99), Presence::Strayed)), "strays");
    assert_caught(&with(&city, "goal:(x", "inf"), "`targets.goal.x` is inf");
}

#[test]
fn a_pursuer_without_a_chase_is_caught() {
    let mut city = start(endless());
    let pursuer = rules::city::Lot::HOME.with(city.level().pursuers[0].target);
    city.stage(|state| state.targets.get_mut(&pursuer).unwrap().presence = Presence::Present);
    assert_caught(&city, "1 pursuers out for 0 chases");
}

#[test]
fn a_huge_belly_is_audited_within_half_a_second() {
    let mut city: City = start(town());
    city.eat("Donut");
    city.stage(|state| state.belly = vec![state.belly[0]; 6400]);
    let is_caught = |_| {
        city.send(Command::Hold);
        !city.broken_invariants().is_empty()
    };
    assert!((0..30).any(is_caught));
}

#[test]
fn a_broken_selection_in_loosejaw_is_caught() {
    let game = workshop::practice(&["OWUO"], "O");
    let selecting = |hammer_out, columns: &[u8]| {
        let mut state = game.state().clone();
        let id = |&column| game.piece_at(column, 0).map_or(PieceId(999), |piece| piece.id);
        (state.hammer_out, state.selected) = (hammer_out, columns.iter().map(id).collect());
        Loosejaw::restore(game.level().clone(), state)
    };
    assert_sound(&selecting(true, &[1, 2]));
    assert_caught(&selecting(false, &[1, 2]), "without the hammer");
    assert_caught(&selecting(true, &[0, 1]), "mixes woods");
    assert_caught(&selecting(true, &[2, 1]), "starts with upholstery");
    assert_caught(&selecting(true, &[0, 3]), "not connected");
    assert_caught(&selecting(true, &[8]), "not on the board");
}

#[test]
fn a_broken_aninomaly_is_caught() {
    let game = Aninomaly::after(Seed(1), 120);
    assert_sound(&game);
    assert_caught(&with(&game, "marshmallows", "100"), "100 marshmallows");
    assert_caught(&with(&game, "current", "100"), "has no animal");
    assert_caught(&with(&game, "phase", "debrief"), "has no report");
}

#[test]
fn a_broken_hero_is_caught() {
    let game = Hero::start(Hero::sample(), Seed(1));
    assert_sound(&game);
    assert_caught(&with(&game, "hearts", "4"), "4 hearts, of 3");
    assert_caught(&with(&game, ",y", "4.0"), "the hero is in stone");
    assert_caught(&with(&game, "vigour", "NaN"), "`fight.people.vigour` is NaN");
    assert_caught(&with(&game, "wounds", "9"), "outlived its last hit");
}
