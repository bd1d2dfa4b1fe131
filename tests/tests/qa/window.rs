//! The game in a real window, with a real pointer and keyboard.

use crate::RESUME_FILE;
use tests::{CORE, Desk, Display};

#[test]
fn a_player_double_clicks_the_donut_digests_it_and_hops_off() {
    let (desk, display) = (Desk::default(), Display::start());
    let burnt = desk.edited(CORE, &["--set", "Street Donut", "tint", "#000000"]);
    let (x, y) =
        desk.photograph(&display, CORE).middle_of_difference(&desk.photograph(&display, &burnt));

    let mut game = desk.open_window(&display, CORE);
    let window = display.focus(&mut game);
    display.xdotool(&format!("mousemove --window {window} {x} {y}"));
    // A stall can split a double click in two. Single clicks on a target do nothing, so try again.
    // Once the donut has gone they are clicks on the ground, which do no harm here.
    game.until("a swallow", |so_far| {
        let swallowed = so_far.log().has("swallow");
        if !swallowed {
            display.xdotool("click --repeat 2 --delay 40 1 sleep 0.5");
        }
        swallowed.then_some(())
    });

    display.xdotool("key b Tab Return");
    let log = game.until_event("digest");
    assert_eq!(log.only("digest")["target"], "Street Donut");
    assert_eq!(log.only("digest")["growth"], 16);

    let hops = log.all("move").len();
    display.xdotool(&format!("key Escape mousemove --window {window} 640 420 click 1"));
    game.until("a hop", |so_far| (so_far.log().all("move").len() > hops).then_some(()));
}

#[test]
fn a_game_started_from_the_title_outlives_being_killed() {
    let (desk, display) = (Desk::default(), Display::start());
    let saves = desk.save_dir();
    let taught = desk.list(r#"Wait(5), Tap("Skip"), Wait(30), Tap("End Game"), Wait(1)"#);
    saves.game(&["run", CORE, "--tutorial", "--input", &taught]).succeeds();
    let mut game = saves.game(&["--seed", "41", "--size", "640x480"]).on(&display).start();
    display.focus(&mut game);
    // With nothing to continue, the first button is Start New Game.
    display.xdotool("key Tab Return");
    // The fade takes no keys, so try until one gets through.
    game.until("a swallow", |so_far| {
        display.xdotool("key space sleep 0.2");
        so_far.log().has("swallow").then_some(())
    });
    // A write that was under way may be from before the swallow. The one after it cannot be.
    for _ in 0..2 {
        let kept = || saves.files(RESUME_FILE).pop().and_then(|file| std::fs::read(file).ok());
        let before = kept();
        game.until("the resume file", |_| kept().filter(|now| Some(now) != before.as_ref()));
    }
    assert_eq!(game.kill().status, None);

    let log = saves.carry_on(CORE, r#"Tap("Belly"), Tap("Digest all")"#);
    assert!(log.texts("digest", "target").contains(&"Street Donut"), "{log:?}");
    assert_eq!(log.end()["seed"], 41);
    assert_eq!(saves.report()["warnings"], serde_json::json!([]));
}
