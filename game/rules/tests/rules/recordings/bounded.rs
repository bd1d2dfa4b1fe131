//! The recording that is always kept.

use super::*;

fn length(recording: &Recording<Pull>) -> u64 {
    recording.last_tick().0 - recording.first_tick().0
}

#[test]
fn it_holds_the_last_ten_to_twenty_minutes_of_ten_hours() {
    let (mut kite, recorder) = launch();
    let mut recorder = recorder.bounded();
    for tick in 1..=600 * MINUTE + 77 {
        fly(&mut kite, &mut recorder, 1);
        let recording = recorder.recording();
        assert!((tick.min(10 * MINUTE)..=20 * MINUTE).contains(&length(recording)), "at {tick}");
        assert!(recording.commands.len() as u64 <= 20 * MINUTE / 25);
    }
    assert_eq!(replay::<Kite>(reread(&recorder), WIND).unwrap().state, kite.state);
}

#[test]
fn that_of_a_resumed_game_replays_on_either_side_of_each_snapshot() {
    let (mut kite, _) = launch();
    kite.state.tick = Tick(10 * MINUTE - 2);
    let mut recorder = Recorder::new("sky", Seed(5), &kite).bounded();
    for ticks in [0, 1, 1, 1, 10 * MINUTE - 2, 1, 1] {
        fly(&mut kite, &mut recorder, ticks);
        assert_eq!(replay::<Kite>(reread(&recorder), WIND).unwrap().state, kite.state);
    }
    assert_eq!(recorder.recording().first_tick(), Tick(10 * MINUTE));
}

#[test]
fn an_unbounded_one_keeps_everything() {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 25 * MINUTE);
    assert_eq!(length(recorder.recording()), 25 * MINUTE);
    assert_eq!(replay::<Kite>(reread(&recorder), WIND).unwrap().state, kite.state);
}

fn rolls_over<G: Sample>() {
    let mut game = G::start(G::sample(), Seed(1));
    let mut recorder = Recorder::new("sample", Seed(1), &game).bounded();
    game.play(Seed(1), 65 * MINUTE as u32, |commands, game| recorder.record(commands, game));
    assert_eq!(recorder.recording().first_tick(), Tick(50 * MINUTE));
    assert_eq!(replay::<G>(reread(&recorder), G::sample()).unwrap().hash(), game.hash());
}

#[test]
#[ignore = "./dev soak runs it"]
fn the_end_of_an_hour_of_any_game_replays() {
    for_each_game!(rolls_over());
}
