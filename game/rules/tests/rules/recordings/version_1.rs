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
