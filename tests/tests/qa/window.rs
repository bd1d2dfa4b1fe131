//! The game in a real window, with a real pointer and keyboard.

use tests::{CORE, Desk, Display};

#[test]
fn a_player_double_clicks_the_donut_digests_it_and_hops_off() {
    let (desk, display) = (Desk::default(), Display::start());
    let without_the_donut = desk.edited(CORE, &["--remove", "Street Donut"]);
    let (x, y) = desk
        .photograph(&display, CORE)
        .middle_of_difference(&desk.photograph(&display, &without_the_donut));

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
