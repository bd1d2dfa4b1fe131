//! The recording that the game always keeps, and watching one.

use crate::player::Player;
use game::input::{Input, Key};
use game::shell::{Meter, Opening, Pilot};
use rules::{Seed, StateHash, Tick};
use saves::Store;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

impl Player {
    fn watching(file: &Path) -> Self {
        let mut player = Self::at_title(Store::in_memory());
        let pilot = Pilot::Replay(file.into(), std::fs::read(file).unwrap());
        player.app.open(&Opening { pilot, ..Opening::of(Opening::CITY, Seed(0)) }).unwrap();
        player.app.watch(true);
        player
    }

    fn moment(&self) -> (Tick, StateHash) {
        let progress = self.app.play().unwrap().run().progress();
        (progress.tick, progress.hash)
    }
}

#[test]
fn a_crash_leaves_a_recording_that_ends_where_it_happened() {
    let (folder, mut player) = (tempfile::tempdir().unwrap(), Player::in_city(&[]));
    player.app.keep_reports_in(folder.path().join("recordings"));
    player.tap_twice("Street Donut", 4);
    player.wait(60);
    for _ in 0..2 {
        let crash = AssertUnwindSafe(|| player.app.guarded(|_| panic!("on purpose")));
        assert!(catch_unwind::<_, ()>(crash).is_err());
    }
    assert!(folder.path().join("recordings/crash-1.ron").exists(), "the first is not replaced");
    let mut viewer = Player::watching(&folder.path().join("recordings/crash-2.ron"));
    viewer.tap("Play");
    viewer.wait(200);
    assert_eq!(viewer.moment(), player.moment());
    assert_eq!(viewer.events("swallow").len(), 1);
}

#[test]
fn however_a_tick_is_come_to_the_game_is_as_it_was_played() {
    let (folder, mut player) = (tempfile::tempdir().unwrap(), Player::at_title(Store::in_memory()));
    player.app.keep_reports_in(folder.path().into());
    let expert = Opening { pilot: Pilot::Expert, ..Opening::of(Opening::CITY, Seed(3)) };
    player.app.open(&expert).unwrap();
    let mut played = vec![player.moment()];
    for _ in 0..1000 {
        player.wait(1);
        played.push(player.moment());
    }
    let mut viewer = Player::watching(&player.app.write_report("bug").unwrap());
    viewer.wait(30);
    assert_eq!(viewer.moment(), played[0], "it is held");
    let presses = [
        (Key::E, 1),
        (Key::D, 301),
        (Key::D, 601),
        (Key::Q, 600),
        (Key::A, 300),
        (Key::A, 0),
        (Key::Q, 0),
    ];
    for (key, tick) in presses {
        viewer.press(key);
        viewer.wait(5);
        assert_eq!(viewer.moment(), played[tick], "after {key:?}");
    }
    viewer.tap("Recording");
    let (Tick(halfway), hash) = viewer.moment();
    assert!((450..=550).contains(&halfway) && hash == played[halfway as usize].1);
    viewer.press(Key::Space);
    viewer.wait(1000);
    assert_eq!(viewer.moment(), played[1000]);
    assert!(!viewer.app.is_watch_over(), "the window stays for whoever is using it");
    for (button, speed) in [("Faster", 2.0), ("Slower", 1.0), ("Slower", 0.5)] {
        viewer.tap(button);
        assert_eq!(viewer.app.speed(), speed);
    }
}

#[test]
fn only_qa_is_offered_its_scenes_and_they_leave_the_profile_alone() {
    let mut player = Player::at_title(Store::in_memory());
    assert_eq!(player.app.locate("QA scenes"), None);
    player.app.offer_qa_menu();
    player.app.show_meter(Meter::new(None));
    player.tap("QA scenes");
    player.go("night-bazaar");
    assert!(player.comfort().larger_text && player.comfort().reduce_motion);
    player.send([Input::Suspend, Input::Resume]);
    player.tap("Pause");
    player.find("Save recording");
    player.go("Save and go to title");
    assert!(!player.comfort().larger_text);
    assert!(player.app.keeper().store.save().profiles().is_empty());
}
