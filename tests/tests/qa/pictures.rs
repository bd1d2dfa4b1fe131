//! Screenshots and the benchmark. These count, and never time: the soak test does that.

use crate::{DONUT, END_GAME};
use std::path::Path;
use tests::{CORE, Desk, Display, Picture};

#[test]
fn a_shot_is_a_real_picture_of_the_asked_size() {
    let (desk, display) = (Desk::default(), Display::start());
    let sizes: [(&[&str], _); 2] = [(&[], (1280, 960)), (&["--size", "1001x563"], (1001, 563))];
    for (flags, size) in sizes {
        let shot = desk.path("shot.png");
        let args = [&["run", CORE, "--ticks", "30", "--shot", &shot], flags].concat();
        assert_eq!(desk.game(&args).on(&display).succeeds().log().end()["tick"], 30);
        let picture = Picture::read(&shot);
        assert_eq!((picture.width, picture.height), size);
        assert!(picture.colours() > 5000, "only {} colours", picture.colours());
        assert!(picture.darkness() < 0.01, "it has bars or holes");
    }
}

#[test]
fn shot_steps_show_their_moment_and_do_not_change_the_game() {
    let (desk, display) = (Desk::default(), Display::start());
    let (yard, before, after) = (desk.yard(DONUT), desk.path("before.png"), desk.path("after.png"));
    let eat = r#"DoubleTap("Street Donut"), Wait(60)"#;
    let input = desk.list(&format!("Shot({before:?}), {eat}, Shot({after:?})"));
    let log = desk.game(&["run", &yard, "--input", &input]).on(&display).succeeds().log();
    assert_eq!(log, desk.play(&yard, eat));
    assert!(Picture::read(&before) != Picture::read(&after));
}

#[test]
fn a_prop_that_is_moved_is_seen_moved() {
    let (desk, display) = (Desk::default(), Display::start());
    let bare = desk.photograph(&display, &desk.yard(""));
    let yard = desk.yard(r#"Add("data/prefabs/street/postbox.rgs", "Postbox", -300, 0)"#);
    let moved = desk.edited(&yard, &["--move", "Postbox", "300", "-300"]);
    let [(x, y), (moved_x, moved_y)] =
        [yard, moved].map(|scene| desk.photograph(&display, &scene).middle_of_difference(&bare));
    assert!(x < 640 && moved_x > 640, "east is to the right: {x}, then {moved_x}");
    assert!(moved_y < y, "north is up: {y}, then {moved_y}");
}

#[test]
fn bench_prints_every_field_and_the_core_takes_at_most_100_draw_calls() {
    let (desk, display) = (Desk::default(), Display::start());
    // The same view as at the usual size, with a quarter of the pixels to fill.
    let bench = desk.game(&["bench", CORE, "--size", "640x480"]).on(&display).succeeds();
    let [report] = &bench.json_lines()[..] else { panic!("expected one line\n{bench}") };
    assert_eq!(report["scene"], CORE);
    for field in [
        "frame_ms",
        "frame_p95_ms",
        "stock_frame_ms",
        "fill_ms",
        "tick_us",
        "draw_calls",
        "triangles",
        "video_mib",
        "heap_mib",
        "route_us",
        "grid_route_us",
    ] {
        assert!(report[field].as_f64().is_some_and(|figure| figure > 0.0), "{field} in {report}");
    }
    assert!(report["draw_calls"].as_u64().is_some_and(|calls| calls <= 100), "{report}");
}

#[test]
fn a_shot_after_the_games_end_is_taken_or_refused() {
    let (desk, display) = (Desk::default(), Display::start());
    let shot = desk.path("results.png");
    let input = desk.list(&format!(r#"{END_GAME}, Shot({shot:?})"#));
    let run = desk.game(&["run", &desk.yard(""), "--input", &input]).on(&display).finish();
    assert!(run.status == Some(2) || Path::new(&shot).is_file(), "{run}");
}
