//! Recordings play back, and say where they stop matching.

use tests::{CORE, Desk, Display, EXAMPLE, Log, read, shipped_replays};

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
    let replay = desk.game(&["replay", &bad, &good]).finds(&[
        &bad,
        &at_the_digestion(&log),
        "`belly`",
        "`score`",
    ]);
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
        (desk.file("future.ron", text.replace("version: 2", "version: 99")), "version 99"),
        (desk.file("orphan.ron", text.replace(CORE, "scenes/gone.rgs")), "scenes/gone.rgs"),
    ] {
        desk.game(&["replay", &file]).refuses(&[&file, cause]);
    }
}

#[test]
fn a_finished_game_of_each_of_the_four_still_replays() {
    let replays = shipped_replays();
    let files: Vec<&str> = replays.iter().map(String::as_str).collect();
    let outcome = Desk::default().game(&[&["replay"], &files[..]].concat()).succeeds();
    assert_eq!(outcome.stdout.matches(": ok, ").count(), 4, "{outcome}");
    assert!(!outcome.stdout.contains("changed"), "run ./dev replays\n{outcome}");
}

#[test]
fn a_continued_game_is_recorded_from_where_it_was_left() {
    let desk = Desk::default();
    let (saves, recording) = (desk.save_dir(), desk.path("game.ron"));
    saves.game(&["run", CORE, "--bot", "expert", "--ticks", "900"]).succeeds();
    let flags = ["--continue", "--bot", "monkey", "--ticks", "900", "--record", &recording];
    let log = saves.game(&[&["run", CORE], &flags[..]].concat()).succeeds().log();
    let replay = desk.game(&["replay", &recording]).succeeds();
    assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
}

#[test]
fn a_window_at_20_and_at_144_frames_a_second_ends_on_the_same_hash() {
    let (desk, display) = (Desk::default(), Display::start());
    let (recording, log) = record_the_example(&desk, CORE);
    for fps in ["20", "144"] {
        let args = ["replay", &recording, "--watch", "--fps", fps, "--size", "320x240"];
        let replay = desk.game(&args).on(&display).succeeds();
        assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
    }
}

#[test]
fn f8_writes_a_file_that_replays_and_the_perf_overlay_writes_nothing() {
    let (desk, display) = (Desk::default(), Display::start());
    let mut game = desk.game(&[CORE, "--perf", "--size", "640x480"]).on(&display).start();
    display.focus(&mut game);
    game.until("a swallow", |so_far| {
        display.xdotool("key space sleep 0.2");
        so_far.log().has("swallow").then_some(())
    });
    let reports = || {
        let files = desk.home().is_dir().then(|| tests::files_under(&desk.home(), "data"));
        files.into_iter().flatten().filter(|file| file.contains("frog")).count()
    };
    assert_eq!(reports(), 0);
    display.xdotool("key F8");
    let log = game.until_event("recording");
    assert_eq!(reports(), 1);
    desk.game(&["replay", log.only("recording").text("file")]).succeeds();
}
