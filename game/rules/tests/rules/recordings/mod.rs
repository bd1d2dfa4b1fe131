//! Recordings, of a toy and of the four games.

mod bounded;
mod crashes;
mod differences;
mod snapshots;
mod toy;
mod version_1;

use crate::games::*;
use crate::mutation::mutants::from_notepad;
use rules::recording::*;
use rules::{Game, Seed, Setup, Tick};
use serde::{Serialize, de::DeserializeOwned};
use toy::*;

const MINUTE: u64 = 60 * 60;

/// The recording as it comes back from its file, by way of Windows.
fn reread<C: Clone + Serialize + DeserializeOwned>(recorder: &Recorder<C>) -> Recording<C> {
    Recording::parse(from_notepad(&recorder.recording().to_ron().unwrap()).as_bytes()).unwrap()
}

/// The game at a recording's end.
fn replay<G: Game>(recording: Recording<G::Command>, level: G::Level) -> Result<G, Mismatch> {
    let mut verifier = Verifier::new(recording);
    let mut game: G = verifier.start(level).unwrap();
    while let Some(commands) = verifier.commands() {
        game.step(commands);
        verifier.verify(&game)?;
        assert_eq!(verifier.tick(), game.tick());
    }
    assert_eq!(verifier.last_tick(), game.tick());
    Ok(game)
}
