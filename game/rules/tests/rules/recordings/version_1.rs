//! A file that the first format's own code wrote.

use super::*;

const FILE: &[u8] = include_bytes!("version-1.ron");

#[test]
fn a_version_1_recording_still_replays() {
    assert_eq!(scene_of(FILE).unwrap(), "scenes/sky.rgs");
    assert_eq!(setup_of(FILE).unwrap(), Setup::FromArena(4));
    let mut verifier = Verifier::new(Recording::parse(FILE).unwrap());
    let mut kite = Kite::start(WIND, Seed(5));
    assert_eq!(verifier.verify_level(&kite), Ok(()));
    while let Some(commands) = verifier.commands() {
        kite.step(commands);
        assert_eq!(verifier.verify(&kite), Ok(()));
    }
    assert_eq!((kite.tick(), kite.score()), (Tick(130), 1.0));
}

#[test]
fn it_can_be_written_again() {
    let recording = Recording::<Pull>::parse(FILE).unwrap();
    assert_eq!(Recording::parse(recording.to_ron().unwrap().as_bytes()).unwrap(), recording);
}

#[test]
fn it_names_the_tick_that_differs_and_no_fields() {
    let mut recording = Recording::parse(FILE).unwrap();
    recording.commands.remove(&Tick(100));
    let mismatch = replay::<Kite>(recording, WIND).err().unwrap();
    assert_eq!(mismatch.to_string(), "the game differs from the recording at tick 100");
}
