//! Most Important Person through the real programs.

use tests::{CAMPAIGN, Desk, Display};

const FIRST_DAY: &str = "scenes/arenas/first_day_on_the_job.rgs";

#[test]
fn the_expert_clears_twelve_arenas_and_its_recording_replays() {
    let desk = Desk::default();
    let recording = desk.path("game.ron");
    let log = desk
        .game(&["run", CAMPAIGN, "--bot", "expert", "--seed", "3", "--record", &recording])
        .succeeds()
        .log();
    assert_eq!((log.all("arena_cleared").len(), &log.end()["finished"]), (12, &true.into()));
    assert_eq!(log.texts("arena_cleared", "name"), log.texts("arena", "name"));
    assert!(desk.game(&["replay", &recording]).succeeds().stdout.contains(log.end().text("hash")));
}

#[test]
fn an_arena_plays_alone_and_each_kind_of_person_is_digested_in_its_time() {
    let log = Desk::default()
        .game(&["run", "scenes/arenas/fire_escape.rgs", "--bot", "expert"])
        .succeeds()
        .log();
    assert_eq!(
        (log.all("kill").len(), log.texts("arena_cleared", "name")),
        (6, vec!["Fire Escape"])
    );
    assert!(log.all("eat").len() >= 6);
    for meal in log.all("eat") {
        let seconds = [("child", 1.0), ("adult", 2.0), ("heavy", 4.0)];
        assert!(seconds.contains(&(meal.text("person"), meal.number("seconds"))), "{meal:?}");
    }
}

#[test]
fn three_fingers_at_once_run_jump_and_throw() {
    let steps = "Wait(30), Down(0, 200, 800), Down(1, 900, 600), Down(2, 1170, 850),
        Move(0, 280, 800), Move(1, 1000, 540), Wait(12), Up(1), Wait(20), Up(2), Up(0)";
    let log = Desk::default().play(FIRST_DAY, steps);
    let (jump, throw) = (log.only("jump"), log.only("throw"));
    assert!(throw.number("x") > jump.number("x") + 0.7, "he ran: {jump:?} {throw:?}");
    assert!(throw.number("y") < jump.number("y") - 3.0, "he was in the air: {jump:?} {throw:?}");
}

#[test]
fn monsters_use_a_platform_that_a_designer_paints() {
    let desk = Desk::default();
    // The hero drops to a shelf that is four tiles above the monster: too high for it to jump.
    let shelf = r#"Paint("Tiles", (11, -8), (20, -11), Some((0, 0, 0, -1))), Remove("Scenery"),
        Paint("Tiles", (0, -3), (4, -3), Some((0, 0, 0, -1))), Move("Checkpoint", 160, 128)"#;
    let plank = r#"Paint("Tiles", (21, -10), (23, -10), Some((0, 0, 1, -1)))"#;
    let is_reached = |ops: &str| {
        let scene = desk.edited(FIRST_DAY, &["--ops", &desk.list(ops)]);
        desk.play(&scene, r#"KeyDown("D"), Wait(110), KeyUp("D"), Wait(900)"#).has("eat")
    };
    assert!(!is_reached(shelf));
    assert!(is_reached(&format!("{shelf}, {plank}")));
}

#[test]
fn an_arena_that_cannot_be_played_is_refused_by_name() {
    let desk = Desk::default();
    for (ops, node, cause) in [
        (r#"Remove("Checkpoint")"#, "First Day", "no checkpoint"),
        (r#"Remove("Door")"#, "First Day", "no door"),
        (r#"Remove("Hero")"#, "First Day", "Hero is required"),
        (r#"Remove("Tiles")"#, "First Day", "tile map is required"),
        (r#"Detach("First Day on the Job", "Arena")"#, "Arena", "required"),
        (r#"Scale("Tiles", 2)"#, "Tiles", "scale of 0.64"),
        (r#"Paint("Tiles", (5, -2), (5, -2), Some((3, 3, 3, 3)))"#, "Tiles", "(5, -2)"),
        (r#"Paint("Tiles", (900, 0), (900, 0), Some((0, 0, 0, -1)))"#, "First Day", "96"),
        (r#"Paint("Tiles", (32, 2), (32, -7), Some((0, 0, 0, -1)))"#, "Door", "cannot reach"),
        (r#"Move("Shambler 1", 1500, 800)"#, "Shambler 1", "inside stone"),
        (r#"Set("Shambler 1", "speed", "NaN")"#, "Shambler 1", "NaN"),
        (r#"Set("Shambler 1", "picture", "hero/stand")"#, "Shambler 1", "-beaten"),
        (
            r#"Attach("Shambler 1", "Guard"), Set("Shambler 1", "territory", "0")"#,
            "Shambler 1",
            "territory",
        ),
        (r#"Attach("Door", "Chanter")"#, "Door", "needs a Monster"),
        (r#"Set("Hero", "costume", "frog")"#, "Hero", "frog/stand"),
        (r#"Set("Hero/Adult", "kind", "Child")"#, "Adult", "second Volunteer"),
        (r#"Node(Pivot, "Shelf", 900, 400), Attach(".", "HeroLedge")"#, "Shelf", "not on a Ground"),
    ] {
        let scene = desk.edited(FIRST_DAY, &["--ops", &desk.list(ops)]);
        desk.game(&["check", &scene]).finds(&[&scene, node, cause]);
        desk.game(&["run", &scene]).refuses(&[&scene, node]);
    }
}

#[test]
fn the_monkeys_game_replays() {
    let desk = Desk::default();
    let recording = desk.path("game.ron");
    let log = desk
        .game(&["run", CAMPAIGN, "--bot", "monkey", "--ticks", "36000", "--record", &recording])
        .succeeds()
        .log();
    assert!(log.has("jump") && log.has("throw"));
    desk.game(&["replay", &recording]).succeeds();
}

#[test]
fn a_real_key_jumps_and_a_real_click_throws() {
    let (desk, display) = (Desk::default(), Display::start());
    let mut game = desk.game(&[FIRST_DAY, "--size", "640x480"]).on(&display).start();
    display.focus(&mut game);
    game.until_event("arena");
    display.xdotool("key space");
    game.until_event("jump");
    display.xdotool("mousemove 400 200 click 1");
    game.until_event("throw");
}
