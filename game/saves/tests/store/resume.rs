//! Games in progress.

use crate::*;
use saves::{ResumeSlot, Warning};
use serde::{Deserialize, Serialize, Serializer};
use std::thread::{self, ThreadId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    scene: String,
    random: rules::Random,
    place: Option<(f32, f64)>,
}

fn game(seed: u64) -> Game {
    let random = rules::Seed(seed).stream(rules::Stream::Play);
    Game { scene: "C:\\scenes\\café.rgs".into(), random, place: Some((0.1 + 0.2, 1.0 / 3.0)) }
}

/// A folder in which games 1 and then 2 were written to a slot, and the name of its file.
fn kept_twice() -> (Sandbox, ResumeSlot, String) {
    let sandbox = Sandbox::empty();
    let id = join(&mut sandbox.open(), "Mina");
    let slot = ResumeSlot::new(&id, "city");
    for seed in [1, 2] {
        sandbox.open().keep_resume(&slot, game(seed)).unwrap();
    }
    (sandbox, slot, format!("resume-{id}-city.ron"))
}

#[test]
fn disk_and_memory_behave_alike() {
    let sandbox = Sandbox::empty();
    for mut store in [sandbox.open(), Store::in_memory()] {
        let id = join(&mut store, "Mina");
        let [city, hero] = ["city", "hero"].map(|game| ResumeSlot::new(&id, game));
        store.keep_resume(&city, game(1)).unwrap();
        store.keep_resume(&city, game(2)).unwrap();
        assert_eq!(store.resume(&city), Ok(Some(game(2))));
        assert!(store.flush());
        assert_eq!(store.resume(&city), Ok(Some(game(2))));
        assert_eq!(store.resume::<Game>(&hero), Ok(None));

        store.discard_resume(&city);
        store.keep_resume(&hero, game(3)).unwrap();
        store.discard_resume(&hero);
        assert_eq!([&city, &hero].map(|slot| store.resume::<Game>(slot)), [Ok(None), Ok(None)]);

        store.keep_resume(&city, game(4)).unwrap();
        store.change(Change::Delete(id)).unwrap();
        assert_eq!(store.resume::<Game>(&city), Ok(None));
        assert!(store.keep_resume(&city, game(5)).is_err());
    }
    assert!(sandbox.files("resume").is_empty());
}

#[test]
fn the_latest_game_outlasts_the_store_until_discarded() {
    let (sandbox, slot, _) = kept_twice();
    assert_eq!(sandbox.open().resume(&slot), Ok(Some(game(2))));
    sandbox.open().discard_resume(&slot);
    assert!(sandbox.files("resume").is_empty());
}

#[test]
fn a_bad_file_is_kept_and_the_one_before_is_used() {
    for (bad, label) in [
        ("(meta: (vers", "unreadable"),
        ("(meta: (version: 1), game: 5)", "unreadable"),
        ("(meta: (version: 2))", "newer"),
    ] {
        let (sandbox, slot, file) = kept_twice();
        sandbox.write(&file, bad);
        let mut store = sandbox.open();
        assert_eq!(store.resume(&slot), Ok(Some(game(1))));
        assert!(matches!(store.warnings(), [_, Warning::Restored { .. }]));
        assert_eq!(sandbox.only(label), bad.as_bytes());
    }
}

#[test]
fn with_no_good_file_the_error_names_it() {
    let (sandbox, slot, file) = kept_twice();
    let mut store = sandbox.open();
    assert_eq!(store.resume::<bool>(&slot).unwrap_err().file, file);
    assert_eq!(store.resume::<bool>(&slot), Ok(None));
    assert_eq!(sandbox.files("unreadable").len(), 2);
}

#[test]
fn a_new_game_does_not_overwrite_a_newer_file() {
    let (sandbox, slot, file) = kept_twice();
    sandbox.write(&file, "(meta: (version: 2))");
    sandbox.open().keep_resume(&slot, game(3)).unwrap();
    assert_eq!(sandbox.only("newer"), b"(meta: (version: 2))");
}

#[test]
fn odd_ids_get_files_of_their_own_inside_the_folder() {
    let sandbox = Sandbox::with_save(
        r#"(meta: (version: 3), profiles: {"../a": "1", "a": "2", "A": "3", "a-b": "4"})"#,
    );
    let mut store = sandbox.open();
    for index in 0..4 {
        store.keep_resume(&ResumeSlot::new(&nth_id(&store, index), "x/y"), index).unwrap();
    }
    assert!(store.flush());
    store.change(Change::Delete(nth_id(&store, 1))).unwrap();
    assert!(store.flush());
    assert_eq!(sandbox.files("resume").len(), 3);
}

#[test]
fn the_game_thread_does_not_serialise() {
    struct NotOn(ThreadId);
    impl Serialize for NotOn {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_bool(thread::current().id() != self.0)
        }
    }

    let (sandbox, slot, _) = kept_twice();
    sandbox.open().keep_resume(&slot, NotOn(thread::current().id())).unwrap();
    assert_eq!(sandbox.open().resume(&slot), Ok(Some(true)));
}
