//! Saves that cannot be used.

use crate::*;
use rules::profile::Save;
use saves::{MAX_FILE_BYTES, Warning};
use std::time::{Duration, Instant};

#[test]
fn a_save_cut_at_any_byte_is_never_destroyed() {
    let whole = VERSION_1.trim_end().as_bytes();
    for length in 0..whole.len() {
        let sandbox = Sandbox::with_save(&whole[..length]);
        assert!(matches!(sandbox.open().warnings(), [Warning::Unreadable { .. }]));
        assert_eq!(sandbox.only("save.unreadable."), &whole[..length]);
    }
    for whole in [VERSION_2, VERSION_3].map(|text| text.trim_end().as_bytes()) {
        assert!((0..whole.len()).all(|length| Save::from_ron(&whole[..length]).is_err()));
    }
}

#[test]
fn a_bad_file_is_kept_once_and_warns_until_dismissed() {
    for (bad, says) in [("(meta: oops", "is unreadable"), ("(meta: (version: 4))", "version 4")] {
        let sandbox = Sandbox::with_save(bad);
        let mut store = sandbox.open();
        join(&mut store, "Mina");
        assert!(store.flush());
        let warnings = store.warnings().to_vec();
        assert!(matches!(&warnings[..], [only] if only.to_string().contains(says)));

        let mut store = sandbox.open();
        assert_eq!((store.warnings(), names(&store)), (&warnings[..], vec!["Mina"]));
        store.dismiss_warnings().unwrap();
        assert_eq!(store.warnings(), []);
        assert_eq!(sandbox.open().warnings(), []);
        assert_eq!(sandbox.only("save.dismissed."), bad.as_bytes());
    }
}

#[test]
fn bad_files_of_the_same_second_are_all_kept() {
    let sandbox = Sandbox::with_save("first");
    sandbox.write("save.last-good.ron", "second");
    assert_eq!(sandbox.open().warnings().len(), 2);
    assert_eq!(sandbox.files("unreadable").len(), 2);
}

#[test]
fn the_last_good_copy_stands_in() {
    let sandbox = Sandbox::empty();
    join(&mut sandbox.open(), "Mina");
    join(&mut sandbox.open(), "Ravi");
    sandbox.write("save.ron", [0; 64]);
    let store = sandbox.open();
    assert!(matches!(store.warnings(), [Warning::Restored { .. }, Warning::Unreadable { .. }]));
    assert_eq!(names(&store), ["Mina"]);
    assert!(Save::from_ron(&sandbox.read("save.ron")).is_ok());
}

#[test]
fn damage_during_play_loses_nothing() {
    let sandbox = Sandbox::empty();
    let mut store = sandbox.open();
    join(&mut store, "Mina");
    store.flush();
    sandbox.write("save.ron", "scribble");
    join(&mut store, "Ravi");
    assert!(store.flush());
    assert_eq!(names(&sandbox.open()), ["Mina", "Ravi"]);
    assert_eq!(sandbox.only("unreadable"), b"scribble");
}

#[test]
fn a_huge_or_deeply_nested_file_is_refused_at_once() {
    let huge = VERSION_3.to_owned() + &" ".repeat(MAX_FILE_BYTES as usize);
    let nested = ["(", "[", "{", "Some(", "A(", "(a:"].map(|opening| {
        (
            format!("(meta: (version: 3), deep: {}", opening.repeat(200_000)),
            "nested more than 64 deep",
        )
    });
    for (text, cause) in nested.into_iter().chain([(huge, "16 MiB")]) {
        let sandbox = Sandbox::with_save(&text);
        let start = Instant::now();
        let warning = sandbox.open().warnings()[0].to_string();
        assert!(start.elapsed() < Duration::from_secs(5));
        assert!(warning.contains(cause), "{warning}");
        assert!(sandbox.only("unreadable") == text.as_bytes());
    }
}

#[test]
fn play_goes_on_where_no_folder_can_be_made() {
    let sandbox = Sandbox::empty();
    sandbox.write("file", "in the way");
    let mut store = Store::open(sandbox.path().join("file/saves"));
    join(&mut store, "Mina");
    assert!(!store.flush());
    assert!(store.warnings()[0].is_ongoing());
    assert_eq!(names(&store), ["Mina"]);
}

#[test]
fn a_write_clears_away_what_a_dead_copy_left() {
    let sandbox = Sandbox::with_save(VERSION_3);
    sandbox.write(".saving-a1b2c3", "(meta");
    join(&mut sandbox.open(), "Mina");
    assert!(sandbox.files("").keys().eq(["save.last-good.ron", "save.lock", "save.ron"]));
}
