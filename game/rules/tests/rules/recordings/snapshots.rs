//! Recordings that begin in the middle of a game.

use super::*;
use rules::StateHash;

fn carries_on<G: Sample>() {
    for ticks in [1, 777, 2500] {
        let mut game = G::after(Seed(2), ticks);
        let (mut recorder, first) = (Recorder::new("sample", Seed(2), &game), game.hash());
        game.play(Seed(3), 600, |commands, game| recorder.record(commands, game));
        let recording = reread(&recorder);
        assert_eq!(recording.first_tick(), Tick(ticks.into()));
        assert_eq!(recording.start::<G>(G::sample()).unwrap().hash(), first);
        assert_eq!(replay::<G>(recording, G::sample()).unwrap().hash(), game.hash());
    }
}

#[test]
fn every_game_replays_from_a_snapshot() {
    for_each_game!(carries_on());
}

#[test]
fn a_snapshot_keeps_every_bit_even_at_tick_0() {
    let heights = [f32::from_bits(0xffc0_1234), -0.0, 1e-42, 0.1 + 0.2];
    // The counts give encodings of each length that base 64 treats differently.
    for (height, loops) in heights.into_iter().zip([0, 200, 20_000, u32::MAX]) {
        let (mut kite, _) = launch();
        (kite.state.height, kite.state.loops) = (height, loops);
        let again: Kite = reread(&Recorder::resumed("sky", Seed(5), &kite)).start(WIND).unwrap();
        assert_eq!((again.state.height.to_bits(), again.hash()), (height.to_bits(), kite.hash()));
    }
}

fn from_tick_50() -> Recorder<Pull> {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 50);
    let mut recorder = Recorder::resumed("sky", Seed(5), &kite);
    fly(&mut kite, &mut recorder, 100);
    recorder
}

#[test]
fn an_edited_snapshot_is_refused() {
    let text = from_tick_50().recording().to_ron().unwrap();
    let [level, other] = [WIND, 0.2].map(|wind| StateHash::of(&wind).0.to_string());
    for (good, bad, message) in [
        ("state: \"", "state: \"AAAA", "snapshot is damaged"),
        ("state: \"", "state: \"!", "snapshot is not base 64"),
        ("tick: 50", "tick: 51", "snapshot is damaged"),
        (&level, &other, "snapshot is damaged"),
        ("commands: {", "commands: {50: [Loop],", "runs from tick 51 to tick 150"),
    ] {
        let error = Recording::<Pull>::parse(text.replace(good, bad).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_snapshot_is_refused_on_another_level_or_by_another_build() {
    let recorder = from_tick_50();
    assert!(matches!(reread(&recorder).start::<Kite>(0.2), Err(Error::SnapshotLevel { .. })));
    let text = recorder.recording().to_ron().unwrap().replace("loops", "knots");
    let older = Recording::parse(text.as_bytes()).unwrap();
    assert!(matches!(older.start::<Kite>(WIND), Err(Error::ForeignSnapshot)));
}

#[test]
fn a_viewer_knows_its_place_and_can_start_again() {
    let mut verifier = Verifier::new(reread(&from_tick_50()));
    assert_eq!((verifier.first_tick(), verifier.last_tick()), (Tick(50), Tick(150)));
    for wanted in [120, 70, 150].map(Tick) {
        let mut kite: Kite = verifier.start(WIND).unwrap();
        while verifier.tick() < wanted {
            kite.step(verifier.commands().unwrap());
            assert_eq!(verifier.verify(&kite), Ok(()));
        }
        assert_eq!(kite.tick(), wanted);
    }
    assert_eq!(verifier.commands(), None);
}
