//! A damaged file is refused with a reason, or else it plays. The ignored tests are long.

pub mod mutants;

use crate::games::*;
use mutants::*;
use rules::recording::{Recorder, Recording, Verifier, scene_of, setup_of};
use rules::{Seed, ron_text};

const SEED: Seed = Seed(4);

fn words(error: impl ToString) -> String {
    error.to_string()
}

/// An odd game may break invariants, but asking must be safe.
fn play_on<G: Sample>(mut game: G, ticks: u32) {
    game.play(SEED, ticks, |_, game| _ = game.broken_invariants());
}

fn tuning<G: Sample>(effort: Effort, ticks: u32) {
    let loaded = try_mutants(G::TUNING, effort, |bytes| {
        G::tuned(bytes).map(|level| play_on(G::start(level, SEED), ticks)).map_err(words)
    });
    assert!(loaded > 0);
}

fn recordings<G: Sample>(effort: Effort) {
    let level = G::sample();
    for ticks_before in [0, 600] {
        let mut game = G::after(SEED, ticks_before);
        let mut recorder = Recorder::new("scenes/sample.rgs", SEED, &game);
        game.play(SEED, 150, |commands, game| recorder.record(commands, game));
        let loaded = try_mutants(&recorder.recording().to_ron().unwrap(), effort, |bytes| {
            _ = (scene_of(bytes), setup_of(bytes));
            let mut verifier = Verifier::new(Recording::parse(bytes).map_err(words)?);
            let mut game: G = verifier.start(level.clone()).map_err(words)?;
            while let Some(commands) = verifier.commands() {
                game.step(commands);
                _ = verifier.verify(&game);
            }
            Ok(())
        });
        assert!(loaded > 0);
    }
}

/// What is left of a resume file that has no checksum, or has had it taken out.
fn states<G: Sample>(effort: Effort, ticks_before: u32) {
    let (level, game) = (G::sample(), G::after(SEED, ticks_before));
    let loaded = try_mutants(&ron::to_string(game.state()).unwrap(), effort, |bytes| {
        let state = ron_text::parse(bytes).map_err(words)?;
        play_on(G::restore(level.clone(), state), 200);
        Ok(())
    });
    assert!(loaded > 0);
}

fn tuning_is_the_same_from_notepad<G: Sample>() {
    let level = G::tuned(from_notepad(G::TUNING).as_bytes()).unwrap();
    assert_eq!(rules::StateHash::of(&level), rules::StateHash::of(&G::sample()));
}

#[test]
fn a_byte_order_mark_and_crlf_change_no_tuning() {
    for_each_game!(tuning_is_the_same_from_notepad());
}

#[test]
fn mutant_tuning_is_refused_or_plays() {
    for_each_game!(tuning(Effort::Quick(120), 300));
}

#[test]
fn a_mutant_recording_is_refused_or_replays() {
    for_each_game!(recordings(Effort::Quick(60)));
}

#[test]
fn a_mutant_state_is_refused_or_plays() {
    for_each_game!(states(Effort::Quick(60), 900));
}

#[test]
#[ignore = "./dev soak runs it"]
fn all_mutant_tuning_is_refused_or_plays() {
    for_each_game!(tuning(Effort::Long(3000), 900));
}

#[test]
#[ignore = "./dev soak runs it"]
fn every_mutant_recording_is_refused_or_replays() {
    for_each_game!(recordings(Effort::Long(2000)));
}

#[test]
#[ignore = "./dev soak runs it"]
fn every_mutant_state_is_refused_or_plays() {
    for_each_game!(states(Effort::Long(1000), 900));
}
