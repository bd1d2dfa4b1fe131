//! A scene, a seed and an input make one game, wherever they are played.

use std::fs;
use tests::{CORE, Desk, EXAMPLE, read};

#[test]
fn the_example_input_scores_on_the_core() {
    let log = Desk::default().play(CORE, EXAMPLE);
    assert_eq!(log.only("swallow")["target"], "Street Donut");
    let digest = log.only("digest");
    // 16 x (1 + 0.45) for a bullseye is 23.2.
    assert_eq!(digest["points"], 23);
    assert_eq!(digest["growth"], 16);
    assert_eq!(log.end()["score"], 23);
    assert_eq!(log.end()["finished"], false);
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_seed_another() {
    let desk = Desk::default();
    let input = desk.list(EXAMPLE);
    let [first, again, other] = ["7", "7", "8"]
        .map(|seed| desk.game(&["run", CORE, "--seed", seed, "--input", &input]).succeeds().log());
    assert_eq!(first.end()["seed"], 7);
    assert_eq!(first, again);
    assert_ne!(first.end()["hash"], other.end()["hash"]);
}

#[test]
fn a_copy_elsewhere_plays_the_same_with_any_line_ends() {
    let desk = Desk::default();
    let (original, text) = (desk.play(CORE, EXAMPLE), read(CORE));
    let copies = [
        desk.file("crlf.rgs", text.replace('\n', "\r\n")),
        desk.file("bom.rgs", format!("\u{feff}{text}")),
        desk.file("Zoë's copy (2).rgs", text),
    ];
    for copy in copies {
        assert_eq!(desk.play(&copy, EXAMPLE), original, "{copy}");
    }
}

#[test]
fn an_input_file_from_a_windows_editor_plays_the_same() {
    let desk = Desk::default();
    let steps = EXAMPLE.replace(", ", ",\r\n\t");
    let input = desk.file("input.ron", format!("\u{feff}// Breakfast\r\n[{steps},\r\n]\r\n"));
    let log = desk.game(&["run", CORE, "--input", &input]).succeeds().log();
    assert_eq!(log, desk.play(CORE, EXAMPLE));
}

#[test]
fn outside_the_checkout_the_built_in_city_plays_and_nothing_is_written() {
    let desk = Desk::default();
    let (input, elsewhere) = (desk.list(EXAMPLE), desk.folder("elsewhere"));
    let log = desk.game(&["run", CORE, "--input", &input]).inside(&elsewhere).succeeds().log();
    assert_eq!(log, desk.play(CORE, EXAMPLE));
    let checked = desk.game(&["check"]).inside(&elsewhere).succeeds();
    assert!(checked.stdout.contains(CORE), "{checked}");
    assert_eq!(fs::read_dir(elsewhere).unwrap().count(), 0);
}

#[test]
fn the_window_size_does_not_change_the_game() {
    let desk = Desk::default();
    let (input, usual) = (desk.list(EXAMPLE), desk.play(CORE, EXAMPLE));
    for size in ["800x600", "2360x1640", "2560x1080"] {
        let log = desk.game(&["run", CORE, "--size", size, "--input", &input]).succeeds().log();
        assert_eq!(log.only("digest"), usual.only("digest"), "{size}");
    }
}

#[test]
fn ticks_alone_idles_and_ticks_cuts_an_input_short() {
    let desk = Desk::default();
    let idle = desk.game(&["run", CORE, "--ticks", "100"]).succeeds().log();
    assert_eq!(idle.end()["tick"], 100);
    idle.assert_no("move");

    let cut = desk.game(&["run", CORE, "--ticks", "20", "--input", &desk.list(EXAMPLE)]);
    let cut = cut.succeeds().log();
    assert_eq!(cut.end()["tick"], 20);
    cut.assert_no("swallow");
}
