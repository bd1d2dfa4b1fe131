//! QA's scenes are in the states that they are named for, and within the budgets that are counted.

use tests::{Desk, Display, Log, ROOMS, assert_within_counts, scenes_under};

fn begin(name: &str, flags: &[&str]) -> Log {
    let scene = format!("scenes/qa/{name}.rgs");
    Desk::default().game(&[&["run", &scene, "--ticks", "180"], flags].concat()).succeeds().log()
}

fn assert_happening(log: &Log, events: &[&str]) {
    let happening = log.texts("city_event", "name");
    assert!(events.iter().all(|event| happening.contains(event)), "{happening:?}");
}

#[test]
fn every_scene_is_within_its_counts_at_an_ipads_size() {
    let (desk, display) = (Desk::default(), Display::start());
    let bench = desk.game(&["bench", "--counts", "--size", "2360x1640"]).on(&display);
    let reports = bench.patient().succeeds().json_lines();
    assert_eq!(reports.len(), scenes_under("scenes/qa").len());
    reports.iter().for_each(assert_within_counts);
}

#[test]
fn a_scene_brings_its_own_seed_and_the_flag_overrides_it() {
    let (own, other) = (begin("district-ring", &[]), begin("district-ring", &["--seed", "8"]));
    assert_eq!((&own.end()["seed"], &other.end()["seed"]), (&7.into(), &8.into()));
    assert_ne!(own.end().text("hash"), other.end().text("hash"));
    assert_eq!(own.end().text("hash"), begin("district-ring", &["--seed", "7"]).end().text("hash"));
}

#[test]
fn each_chase_has_its_pursuer_its_trap_and_its_weather() {
    for (scene, pursuer, events) in [
        ("gameplay-peak", "Animal Control", &["meetup", "wind", "market"][..]),
        ("straight-roadblock", "Animal Control", &[]),
        ("security-kites", "Security", &["kites", "market"]),
        ("watchdog-rain", "Watchdog", &["rain", "repair"]),
    ] {
        let log = begin(scene, &[]);
        assert!(log.only("pursuit").text("pursuer").contains(pursuer), "{scene}");
        let threats = log.texts("threat", "what");
        assert!(
            threats.contains(&"trap_set") && threats.contains(&"attack"),
            "{scene}: {threats:?}"
        );
        assert_happening(&log, events);
    }
}

#[test]
fn the_night_has_the_bazaar_and_the_oddities_shop() {
    assert_happening(&begin("night-bazaar", &[]), &["bazaar", "oddities"]);
}

#[test]
fn the_bellies_hold_64_and_6400_things() {
    let desk = Desk::default();
    for count in [64, 6400] {
        let log = desk.play(
            &format!("scenes/qa/belly-{count}.rgs"),
            r#"Wait(30), Tap("Digest all"), Wait(5)"#,
        );
        assert_eq!(log.all("digest").len(), count);
    }
}

#[test]
fn each_room_has_a_scene() {
    for (room, target) in ROOMS {
        let dump = Desk::default().dump(&format!("scenes/qa/room-{}.rgs", room.replace('_', "-")));
        assert!(dump.contains(target) && dump.contains("[Fixture seed=7]"), "{dump}");
    }
}

#[test]
fn a_game_that_was_led_into_replays_from_its_first_tick() {
    let desk = Desk::default();
    for scene in ["loosejaw-peak", "aninomaly-peak", "hero-peak", "burst"] {
        let recording = desk.path("game.ron");
        let log = begin(scene, &["--bot", "monkey", "--record", &recording]);
        let replay = desk.game(&["replay", &recording]).succeeds();
        assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
    }
}
