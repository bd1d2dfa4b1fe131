//! A recording that ends in the middle of a step.

use super::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn ending_with(commands: &[Pull]) -> Recording<Pull> {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 90);
    recorder.announce(commands);
    reread(&recorder)
}

#[test]
fn the_replay_of_a_crash_crashes() {
    let recording = ending_with(&[Pull::Snap]);
    assert_eq!((recording.ends_mid_step, recording.last_tick()), (true, Tick(91)));
    let crash = catch_unwind(AssertUnwindSafe(|| replay::<Kite>(recording, WIND))).err().unwrap();
    assert_eq!(crash.downcast_ref(), Some(&"the string snapped"));
}

#[test]
fn once_the_bug_is_fixed_the_last_step_is_played_unchecked() {
    for commands in [&[][..], &[Pull::Loop]] {
        assert_eq!(replay::<Kite>(ending_with(commands), WIND).unwrap().tick(), Tick(91));
    }
}

#[test]
fn a_step_that_finishes_leaves_no_trace_of_its_announcement() {
    let ((mut kite, mut recorder), (mut twin, mut plain)) = (launch(), launch());
    recorder.announce(&[Pull::Snap]);
    fly(&mut kite, &mut recorder, 1);
    fly(&mut twin, &mut plain, 1);
    assert_eq!(recorder.recording(), plain.recording());
}
