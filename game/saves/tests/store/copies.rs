//! Two stores on one folder.

use crate::*;
use rules::loosejaw::{Mode, Options, Points, Rank};
use rules::profile::{Bus, Volumes};
use saves::{ResumeSlot, Warning};
use std::time::{Duration, Instant};
use std::{fs::File, thread};

#[test]
fn both_copies_keep_their_changes_to_one_profile() {
    let sandbox = Sandbox::empty();
    let id = join(&mut sandbox.open(), "Mina");
    let (mut one, mut other) = (sandbox.open(), sandbox.open());
    one.change(Change::SetVolume(id.clone(), Bus::Music, 0.1)).unwrap();
    one.change(Change::Score(id.clone(), 900)).unwrap();
    other.change(Change::SetVolume(id.clone(), Bus::Effects, 0.2)).unwrap();
    other.change(Change::Score(id.clone(), 400)).unwrap();
    assert!(one.flush() && other.flush() && one.flush());
    assert_eq!(one.save(), other.save());
    assert_eq!(one.save().best_score(&id), 900);
    assert_eq!(one.save().volumes(&id), Volumes { master: 0.8, music: 0.1, effects: 0.2 });
}

#[test]
fn both_copies_keep_their_games_of_loosejaw() {
    let sandbox = Sandbox::with_save(VERSION_3);
    let (mut one, mut other) = (sandbox.open(), sandbox.open());
    let (id, career) = (nth_id(&one, 0), Mode::Career(Rank(0)));
    let options = Options { colours: 6, ..Options::default() };
    one.change(Change::LoosejawGame(id.clone(), career, Points(900))).unwrap();
    other.change(Change::LoosejawGame(id.clone(), career, Points(400))).unwrap();
    other.change(Change::LoosejawOptions(id.clone(), options)).unwrap();
    assert!(one.flush() && other.flush() && one.flush());
    assert_eq!(one.save(), other.save());
    let records = sandbox.open().save().loosejaw(&id);
    assert_eq!((records.recent.len(), records.options), (2, options));
    assert_eq!(records.best(career), Some(Points(900)));
}

#[test]
fn news_arrives_unasked_and_does_not_swap_the_player() {
    let sandbox = Sandbox::empty();
    let mina = join(&mut sandbox.open(), "Mina");
    let (mut one, mut other) = (sandbox.open(), sandbox.open());
    join(&mut other, "Ravi");
    let start = Instant::now();
    while !one.poll() {
        assert!(start.elapsed() < Duration::from_secs(10));
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(names(&one), ["Mina", "Ravi"]);
    assert_eq!(one.save().current().unwrap().id, mina);
}

#[test]
fn a_deleted_profile_stays_deleted() {
    let sandbox = Sandbox::empty();
    let id = join(&mut sandbox.open(), "Mina");
    let (mut one, mut other) = (sandbox.open(), sandbox.open());
    other.change(Change::Delete(id.clone())).unwrap();
    other.flush();
    one.change(Change::Score(id.clone(), 5)).unwrap();
    one.keep_resume(&ResumeSlot::new(&id, "city"), 1).unwrap();
    assert!(one.flush());
    assert!(names(&one).is_empty() && sandbox.files("resume").is_empty());
}

#[test]
fn a_hung_copy_delays_saving_but_not_play() {
    let sandbox = Sandbox::with_save(VERSION_3);
    let hung = File::create(sandbox.path().join("save.lock")).unwrap();
    hung.lock().unwrap();
    let mut store = sandbox.open();
    let id = join(&mut store, "Mina");

    let start = Instant::now();
    while store.warnings().is_empty() {
        assert!(start.elapsed() < Duration::from_secs(10));
        let frame = Instant::now();
        store.change(Change::Score(id.clone(), start.elapsed().as_millis() as u64)).unwrap();
        store.poll();
        assert!(frame.elapsed() < Duration::from_millis(500));
        thread::sleep(Duration::from_millis(10));
    }
    assert!(!store.flush());
    assert!(
        matches!(store.warnings(), [Warning::WriteFailed(error)] if error.cause.contains("another copy"))
    );

    hung.unlock().unwrap();
    assert!(store.flush());
    assert_eq!(store.warnings(), []);
    assert_eq!(sandbox.open().save(), store.save());
}
