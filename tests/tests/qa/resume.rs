//! Stopping a game and carrying it on.

use crate::{DONUT, END_GAME, HOT_DOG, RESUME_FILE, TO_TITLE};
use std::fs;
use tests::{CAMPAIGN, CORE, Desk, EXAMPLE, FOREST, Log, SaveDir, WORKSHOP};

/// A copy at a path like the city's, since only the city is kept as a game in progress.
pub fn as_the_city(desk: &Desk, original: &str) -> String {
    let root = desk.folder("level");
    fs::create_dir_all(format!("{root}/scenes/city")).unwrap();
    let scene = format!("{root}/{CORE}");
    fs::copy(original, &scene).unwrap();
    scene
}

fn city_of(desk: &Desk, ops: &str) -> String {
    as_the_city(desk, &desk.yard(ops))
}

fn start(desk: &Desk, saves: &SaveDir, scene: &str, steps: &str) -> Log {
    saves.game(&["run", scene, "--input", &desk.list(steps)]).succeeds().log()
}

/// Plays two lots of steps with a stop between them, and gives the log of the second.
#[track_caller]
fn assert_a_stop_changes_nothing(desk: &Desk, scene: &str, before: &str, after: &str) -> Log {
    let saves = desk.save_dir();
    start(desk, &saves, scene, before);
    let continued = saves.carry_on(scene, after);
    let straight = desk.play(scene, &format!("{before}, {after}"));
    assert_eq!(continued.end()["hash"], straight.end()["hash"], "stopped after {before}");
    continued
}

#[test]
fn a_run_in_parts_ends_as_the_whole_run_does() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    saves.game(&["run", CORE, "--seed", "7", "--ticks", "1"]).succeeds();
    saves.game(&["run", CORE, "--continue", "--ticks", "199"]).succeeds();
    let parts = saves.game(&["run", CORE, "--continue", "--ticks", "300"]).succeeds().log();
    let whole = desk.game(&["run", CORE, "--seed", "7", "--ticks", "500"]).succeeds().log();
    assert_eq!(parts.end()["hash"], whole.end()["hash"]);
    assert_eq!(parts.end()["seed"], 7);
}

#[test]
fn a_walk_goes_on() {
    let desk = Desk::default();
    let (before, after) = ("TapAt(200, 300), Wait(20)", "Wait(120)");
    assert!(desk.play(CORE, before).only("move").distance_to(0.0, 420.0) > 330.0);
    assert_a_stop_changes_nothing(&desk, CORE, before, after);
}

#[test]
fn a_struggle_goes_on() {
    let desk = Desk::default();
    // The shot and three tugs, then the other four.
    let four = [r#"Key("Space"), Wait(5)"#; 4].join(",");
    let log = assert_a_stop_changes_nothing(&desk, &city_of(&desk, HOT_DOG), &four, &four);
    assert_eq!(log.only("struggle")["won"], true);
}

#[test]
fn the_score_and_the_belly_outlast_an_edit_of_the_level() {
    let desk = Desk::default();
    let city = city_of(
        &desk,
        &format!(
            r#"Add("data/prefabs/targets/ice_cream.rgs", "Ice Cream", -900, 0), {DONUT}
            Add("data/prefabs/targets/market_apple.rgs", "Apple", 250, 0)"#
        ),
    );
    let saves = desk.save_dir();
    let steps = format!(r#"{EXAMPLE}, Tap("Back to Game"), DoubleTap("Apple"), Wait(30)"#);
    start(&desk, &saves, &city, &steps);

    let donut = "data/prefabs/targets/street_donut.rgs";
    let edited =
        desk.edited(&city, &["--remove", "Ice Cream", "--add", donut, "New Donut", "-200", "0"]);
    let steps = r#"Tap("Belly"), Tap("Digest all"), Tap("Back to Game"), DoubleTap("New Donut")"#;
    let log = saves.carry_on(&edited, steps);
    assert_eq!(log.only("digest")["target"], "Apple");
    assert_eq!(log.end()["score"], 23 + 26);
    assert_eq!(log.only("swallow")["target"], "New Donut");
}

#[test]
fn a_resume_file_that_is_cut_off_is_kept() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    saves.play(EXAMPLE);
    saves.files("-city.last-good").iter().for_each(|copy| fs::remove_file(copy).unwrap());
    let file = saves.only_file(RESUME_FILE);
    let whole = fs::read(&file).unwrap();
    let half = &whole[..whole.len() / 2];
    fs::write(&file, half).unwrap();

    saves.game(&["run", CORE, "--continue"]).refuses(&["no game to continue"]);
    saves.play("Wait(1)");
    assert_eq!(fs::read(saves.only_file("-city.unreadable.")).unwrap(), half);
    assert_eq!(saves.report()["device"]["best_score"], 23);
}

#[test]
fn a_game_that_has_ended_cannot_be_continued() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    saves.play(EXAMPLE);
    assert_eq!(saves.carry_on(CORE, END_GAME).end()["finished"], true);
    saves.game(&["run", CORE, "--continue"]).refuses(&["no game to continue"]);
}

#[test]
fn trying_another_level_leaves_the_saved_game_alone() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let left = saves.play(EXAMPLE);
    start(&desk, &saves, &desk.yard(DONUT), &format!("Wait(200), {END_GAME}"));
    assert_eq!(saves.carry_on(CORE, "").end()["hash"], left.end()["hash"]);
}

#[test]
fn the_title_continues_the_game_paused() {
    let desk = Desk::default();
    let before = r#"DoubleTap("Street Donut"), Wait(30)"#;
    let log = desk.save_dir().play(&format!(r#"{before}, Tap("Pause")"#));
    let saves = desk.save_dir();
    let steps = desk.list(&format!(r#"{before}, {TO_TITLE}, Tap("Continue"), Wait(100)"#));
    // The log's ticks go back to the game's own count when it is continued, so only its last line is read.
    let lines = saves.game(&["run", CORE, "--input", &steps]).succeeds().json_lines();
    assert_eq!(lines.last().unwrap()["hash"], log.end()["hash"]);
}

/// The files are never made again: they are what a player's folder held when the format was first out.
#[test]
fn the_games_in_progress_of_an_earlier_build_carry_on_as_they_were() {
    let desk = Desk::default();
    let saves = desk.save_dir().copied_from("tests/saves/in-progress");
    let stopped =
        [(CORE, 9000, 7241.0), (WORKSHOP, 3000, 319.9), (FOREST, 6000, 7.0), (CAMPAIGN, 3000, 9.0)];
    for (scene, tick, score) in stopped {
        let log = saves.game(&["run", scene, "--continue", "--ticks", "1"]).succeeds().log();
        assert_eq!(
            (log.end()["tick"].as_u64(), log.end().number("score")),
            (Some(tick + 1), score)
        );
    }
}
