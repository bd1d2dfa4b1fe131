//! The ten lessons on the core.

use crate::TO_TITLE;
use tests::{CORE, Desk, Log, SaveDir};

fn is_taught(saves: &SaveDir) -> bool {
    saves.report()["tutorial"].as_object().unwrap().values().any(|done| done == true)
}

fn tutorial(desk: &Desk, saves: &SaveDir, steps: &str) -> Log {
    saves.game(&["run", CORE, "--tutorial", "--input", &desk.list(steps)]).succeeds().log()
}

#[test]
fn the_lessons_come_in_order_and_the_clock_waits_for_them() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let args = ["run", CORE, "--tutorial", "--bot", "expert", "--ticks", "3000"];
    let log = saves.game(&args).succeeds().log();
    let steps: Vec<_> = log.all("lesson").iter().map(|event| event.number("step")).collect();
    assert_eq!(steps, (1..=10).map(f64::from).collect::<Vec<_>>());
    assert_eq!(
        log.texts("swallow", "target")[..4],
        ["Street Donut", "Runaway Hot Dog", "Market Sign", "Market Door"]
    );
    // The wind rises 0.07 of a day after a game's start.
    let wind = log.all("city_event").into_iter().find(|event| event["name"] == "wind").unwrap();
    assert_eq!(wind.number("tick") - log.only("tutorial_end").number("tick"), 756.0);
    assert!(is_taught(&saves));
}

#[test]
fn nothing_can_be_eaten_ahead_of_its_lesson() {
    let desk = Desk::default();
    tutorial(&desk, &desk.save_dir(), r#"DoubleTap("Street Donut"), Wait(60)"#)
        .assert_no("swallow");
}

#[test]
fn skipping_counts_as_finishing_and_quitting_does_not() {
    let desk = Desk::default();
    for (steps, counts) in [(r#"Wait(5), Tap("Skip"), Wait(5)"#, true), (TO_TITLE, false)] {
        let saves = desk.save_dir();
        tutorial(&desk, &saves, steps);
        assert_eq!(is_taught(&saves), counts, "{steps}");
    }
}

#[test]
fn it_can_be_replayed_and_the_profile_keeps_what_it_had() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    tutorial(&desk, &saves, &format!(r#"Wait(5), Tap("Skip"), {}"#, tests::EXAMPLE));
    let before = saves.report();
    let replay = r#"Tap("Pause"), Tap("Options"), Tap("Replay tutorial"), Wait(30),
        Tap("Start the tutorial"), Wait(60), Tap("Skip"), Wait(5)"#;
    let lines = saves.game(&["run", CORE, "--input", &desk.list(replay)]).succeeds().json_lines();
    assert!(lines.iter().any(|line| line["event"] == "lesson"));
    assert_eq!(saves.report(), before);
}
