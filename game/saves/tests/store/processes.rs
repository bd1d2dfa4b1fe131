//! Real processes that share a folder, or die while writing to it.
//!
//! Each test starts this program again to run the same test, which then plays the child's part.

use crate::*;
use rand::Rng;
use rules::profile::Save;
use rules::{Seed, Stream};
use saves::ResumeSlot;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, thread, time::Duration};

const CHILD_FOLDER: &str = "SAVES_TEST_CHILD_FOLDER";

fn child_store() -> Option<Store> {
    env::var_os(CHILD_FOLDER).map(Store::open)
}

fn start_child(test: &str, sandbox: &Sandbox) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("processes::{test}"), "--nocapture"])
        .env(CHILD_FOLDER, sandbox.path())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Saves one more point again and again, reporting each that is safe, until nobody listens.
fn count_up(mut store: Store) {
    let id = nth_id(&store, 1);
    for score in store.save().best_score(&id) + 1.. {
        store.change(Change::Score(id.clone(), score)).unwrap();
        store.keep_resume(&ResumeSlot::new(&id, "city"), score).unwrap();
        assert!(store.flush());
        eprintln!("{score}");
    }
}

#[test]
fn a_kill_leaves_the_old_save_or_the_new() {
    if let Some(store) = child_store() {
        return count_up(store);
    }
    let sandbox = Sandbox::with_save(VERSION_3);
    let mut expected = Save::from_ron(VERSION_3.as_bytes()).unwrap().save;
    let id = expected.profiles()[1].id.clone();
    let mut random = Seed(3).stream(Stream::Bot);
    for _ in 0..200 {
        let mut child = start_child("a_kill_leaves_the_old_save_or_the_new", &sandbox);
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut reports = lines.map(|line| line.unwrap().parse::<u64>().unwrap());
        let first = reports.next().unwrap();
        thread::sleep(Duration::from_micros(random.gen_range(0..15_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let safe = reports.fold(first, u64::max);

        let mut store = sandbox.open();
        let score = store.save().best_score(&id);
        let resumed = store.resume(&ResumeSlot::new(&id, "city")).unwrap().unwrap();
        assert!([score, resumed].iter().all(|found| (safe..=safe + 1).contains(found)));
        expected.apply(&Change::Score(id.clone(), score)).unwrap();
        assert_eq!((store.save(), store.warnings()), (&expected, &[][..]));
    }
}

#[test]
fn two_processes_lose_nothing() {
    const EACH: usize = 40;
    if let Some(mut store) = child_store() {
        for _ in 0..EACH {
            join(&mut store, "Twin");
            store.flush();
        }
        return;
    }
    // An old save, so that they also race to migrate it.
    let sandbox = Sandbox::with_save(VERSION_2);
    let children = [(); 2].map(|()| start_child("two_processes_lose_nothing", &sandbox));
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(names(&sandbox.open()).len(), 2 + 2 * EACH);
    assert_eq!(sandbox.only("migration"), VERSION_2.as_bytes());
}
