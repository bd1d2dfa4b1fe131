//! Pursuers, from their prefabs, in a yard.

use tests::{Desk, Log};

const PURSUERS: &str = r#"
    Add("data/prefabs/pursuers/animal_control_officer.rgs", "Officer", 0, 900),
    Add("data/prefabs/pursuers/security_guard.rgs", "Guard", 100, 900),
    Add("data/prefabs/pursuers/watchdog.rgs", "Dog", 200, 900),"#;

/// Shoots at something of a kind that resists, lets it win, and then plays some steps.
fn after_losing_to(kind: &str, ops: &str, steps: &str) -> Log {
    let desk = Desk::default();
    let yard = desk.yard(&format!(
        r#"{PURSUERS} Node(Cutout, "Bait", 0, -200), Attach(".", "Edible"), Attach(".", "Struggle"),
        Set(".", "kind", "{kind}"), {ops}"#
    ));
    desk.play(&yard, &format!(r#"DoubleTap("Bait"), Wait(215), {steps}"#))
}

#[test]
fn a_lost_struggle_calls_whoever_answers_for_its_kind() {
    for (kind, pursuer) in
        [("Food", "Officer"), ("Object", "Guard"), ("Vehicle", "Guard"), ("Living", "Dog")]
    {
        let log = after_losing_to(kind, "", "Wait(600)");
        assert_eq!(log.only("pursuit")["pursuer"], pursuer);
        assert_eq!(log.texts("hurt", "by").first(), Some(&pursuer), "a frog that sits is caught");
        assert_eq!(log.end()["score"], 0, "it had nothing to lose");
    }
}

#[test]
fn a_designers_wind_up_is_the_warning_that_a_player_gets() {
    for (seconds, ticks) in [("0.8", 48.0), ("1.5", 90.0)] {
        let ops = format!(r#"Set("Officer", "wind_up", "{seconds}")"#);
        let log = after_losing_to("Food", &ops, "Wait(240)");
        let tick_of = |what: &str| {
            let threat = log.all("threat").into_iter().find(|event| event["what"] == what);
            threat.unwrap_or_else(|| panic!("no {what} in\n{log:?}")).number("tick")
        };
        assert_eq!(tick_of("attack") - tick_of("warning"), ticks);
    }
}

#[test]
fn tapping_anywhere_tears_a_net() {
    let drumming = r#"Key("Space"), Wait(8),"#.repeat(7);
    let log = after_losing_to("Food", "", &format!("Wait(150), {drumming}"));
    assert_eq!(log.texts("threat", "what"), ["warning", "attack", "netted", "tore_free"]);
}

#[test]
fn without_its_trap_script_a_pursuer_sets_none() {
    let anchor = r#"Node(Pivot, "Anchor", 400, 0), Attach(".", "TrapAnchor"),
        Set("Dog", "Pursuer.speed", "20"),"#;
    for (ops, is_set) in [("", true), (r#"Detach("Dog", "Trap")"#, false)] {
        let log = after_losing_to("Living", &format!("{anchor} {ops}"), "Wait(400)");
        assert_eq!(log.texts("threat", "what").contains(&"trap_set"), is_set, "{log:?}");
    }
}
