//! Loosejaw through the real programs.

use tests::{Desk, Display, WORKSHOP};

#[test]
fn the_expert_makes_25_pieces_whose_points_add_up_and_its_recording_replays() {
    let desk = Desk::default();
    let recording = desk.path("game.ron");
    let args = ["run", WORKSHOP, "--bot", "expert", "--seed", "3", "--record", &recording];
    let log = desk.game(&args).succeeds().log();
    assert_eq!((log.all("furniture").len(), &log.end()["finished"]), (25, &true.into()));
    for made in log.all("furniture") {
        let (segments, chain) = (made.number("segments"), made.number("chain"));
        let base = (segments * 1.05_f64.powf(segments - 5.0) * 10.0).round() / 10.0;
        let link = if chain <= 5.0 { 1.0 + 0.5 * (chain - 1.0) } else { chain - 2.0 };
        let worth = base * link * if made["upholstered"] == true { 3.0 } else { 1.0 };
        assert!((made.number("points") - worth).abs() < 0.051, "{made:?}");
    }
    assert!(
        log.all("spawn").iter().any(|spawn| spawn["upholstery"] == true && spawn["length"] == 1)
    );
    assert!(desk.game(&["replay", &recording]).succeeds().stdout.contains(log.end().text("hash")));
}

#[test]
fn the_scenes_fields_set_the_board_the_speed_and_when_the_belt_is_blocked() {
    let desk = Desk::default();
    let idle = |sets: &[&str]| {
        let scene = desk.edited(WORKSHOP, sets);
        desk.game(&["run", &scene, "--ticks", "2400"]).succeeds().log()
    };
    let quick = idle(&["--set", "Conveyor Belt", "slow", "0.5"]);
    let blocked: Vec<f64> = quick.all("blocked").iter().map(|step| step.number("tick")).collect();
    assert_eq!(blocked[1] - blocked[0], 30.0);
    let low = idle(&["--set", "Conveyor Belt", "slow", "0.5", "--set", "Board", "rows", "6"]);
    assert!(low.all("blocked")[0].number("tick") < quick.all("blocked")[0].number("tick"));
}

#[test]
fn a_bench_that_cannot_be_played_is_refused_by_name() {
    let desk = Desk::default();
    for (ops, node) in [
        (r#"Remove("Hammer")"#, "Hammer"),
        (r#"Detach("Board", "Board")"#, "Board"),
        (r#"Set("Board", "columns", "0")"#, "Board"),
        (r#"Set("Board", "rows", "4000000")"#, "Board"),
        (r#"Set("Board", "size", "0,0")"#, "Board"),
        (r#"Set("Conveyor Belt", "slow", "NaN")"#, "Conveyor Belt"),
        (r#"Set("Conveyor Belt", "red_columns", "99")"#, "Conveyor Belt"),
        (r#"Set("Workshop", "colours", "9")"#, "Workshop"),
        (r#"Node(Ground, "Offcut", 900, 900), Attach(".", "Plank")"#, "Offcut"),
    ] {
        let scene = desk.edited(WORKSHOP, &["--ops", &desk.list(ops)]);
        desk.game(&["check", &scene]).finds(&[&scene, node]);
        desk.game(&["run", &scene]).refuses(&[&scene, node]);
    }
}

#[test]
fn the_lesson_is_played_with_the_tutorial_flag() {
    let args = ["run", WORKSHOP, "--tutorial", "--bot", "expert"];
    let log = Desk::default().game(&args).succeeds().log();
    let after_the_first = ["slide", "take_hammer", "build", "chain", "upholster", "put_away"];
    assert_eq!(log.texts("lesson", "name"), after_the_first);
    assert_eq!(log.end()["finished"], true);
}

#[test]
fn the_monkeys_game_replays() {
    let desk = Desk::default();
    let recording = desk.path("game.ron");
    let log = desk
        .game(&["run", WORKSHOP, "--bot", "monkey", "--ticks", "36000", "--record", &recording])
        .succeeds()
        .log();
    assert!(log.has("slide") && log.has("nail"));
    desk.game(&["replay", &recording]).succeeds();
}

#[test]
fn a_real_mouse_drags_a_plank() {
    let (desk, display) = (Desk::default(), Display::start());
    let mut game = desk.game(&[WORKSHOP, "--tutorial", "--size", "640x480"]).on(&display).start();
    display.focus(&mut game);
    display.xdotool("key space");
    game.until_event("lesson");
    display.xdotool("mousemove 470 362 mousedown 1 sleep 0.2 mousemove 430 364 sleep 0.2 mousemove 394 362 sleep 0.2 mouseup 1");
    assert_eq!(game.until_event("slide").only("slide")["by"], -2);
}
