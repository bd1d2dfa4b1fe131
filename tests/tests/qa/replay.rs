//! Recordings play back, and say where they stop matching.

use tests::{CORE, Desk, EXAMPLE, Log, read};

fn record(desk: &Desk, scene: &str, flags: &[&str]) -> (String, Log) {
    let recording = desk.path("game.ron");
    let run = desk.game(&[&["run", scene, "--seed", "5", "--record", &recording], flags].concat());
    (recording, run.succeeds().log())
}

fn record_the_example(desk: &Desk, scene: &str) -> (String, Log) {
    record(desk, scene, &["--input", &desk.list(EXAMPLE)])
}

fn at_the_digestion(log: &Log) -> String {
    format!("at tick {}", log.only("digest")["tick"])
}

#[test]
fn a_recording_replays_to_the_same_hash() {
    let desk = Desk::default();
    let input = desk.list(EXAMPLE);
    for flags in [["--input", &input], ["--bot", "expert"], ["--bot", "monkey"]] {
        let (recording, log) = record(&desk, CORE, &flags);
        let replay = desk.game(&["replay", &recording]).succeeds();
        assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
    }
}

#[test]
fn a_recording_replays_outside_the_checkout_with_windows_line_ends() {
    let desk = Desk::default();
    let (recording, log) = record_the_example(&desk, CORE);
    let copy = desk.file("copy.ron", format!("\u{feff}{}", read(&recording).replace('\n', "\r\n")));
    let replay = desk.game(&["replay", &copy]).inside(desk.folder("elsewhere")).succeeds();
    assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
}

#[test]
fn a_tampered_recording_names_the_tick_and_the_rest_are_still_checked() {
    let desk = Desk::default();
    let (good, log) = record_the_example(&desk, CORE);
    let bad = desk.file("bad.ron", read(&good).replace("[DigestAll]", "[]"));
    let replay = desk.game(&["replay", &bad, &good]).finds(&[&bad, &at_the_digestion(&log)]);
    assert!(replay.stdout.contains(&format!("{good}: ok")), "{replay}");
}

#[test]
fn a_changed_level_is_named_with_the_tick_at_which_it_matters() {
    let desk = Desk::default();
    let scene = desk.edited(CORE, &[]);
    let (recording, log) = record_the_example(&desk, &scene);
    desk.editor(&["edit", &scene, "--set", "Street Donut", "value", "17"]).succeeds();
    let swallowed = format!("at tick {}", log.only("swallow")["tick"]);
    desk.game(&["replay", &recording]).finds(&[&recording, "level", "changed", &swallowed]);
}

#[test]
fn a_bad_recording_is_refused() {
    let desk = Desk::default();
    let text = read(&record_the_example(&desk, CORE).0);
    for (file, cause) in [
        (desk.path("missing.ron"), "no such file"),
        (desk.folder("folder.ron"), "is a folder"),
        (desk.file("blank.ron", ""), "recording"),
        (desk.file("half.ron", &text[..text.len() / 2]), "recording"),
        (desk.list(EXAMPLE), "recording"),
        (CORE.to_owned(), "recording"),
        (desk.file("future.ron", text.replace("version: 1", "version: 99")), "version 99"),
        (desk.file("orphan.ron", text.replace(CORE, "scenes/gone.rgs")), "scenes/gone.rgs"),
    ] {
        desk.game(&["replay", &file]).refuses(&[&file, cause]);
    }
}
