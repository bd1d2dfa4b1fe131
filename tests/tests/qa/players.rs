//! Players and their options, through the screens.

use crate::{RESUME_FILE, TO_TITLE, player};
use serde_json::json;
use tests::{Desk, EXAMPLE, SaveDir};

const NAME: &str = "<b>Zoë</b> さ ليلى {n}🐸";

fn in_players(saves: &SaveDir, steps: &str) {
    saves.play(&format!(r#"{TO_TITLE}, Tap("Players"), {steps}"#));
}

fn new_player(name: &str) -> String {
    format!(r#"Tap("New player"), Type("{name}"), Tap("Done")"#)
}

#[test]
fn a_player_is_created_renamed_and_deleted() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    in_players(&saves, &new_player(NAME));
    saves.play(EXAMPLE);
    let report = saves.report();
    let (frog, id) = (player(&report, "Frog"), player(&report, NAME));
    assert_eq!(report["scores"], json!({ frog: 0, id: 23 }));

    in_players(&saves, r#"Tap("Rename"), Key("Backspace"), Type("[i]"), Key("Enter")"#);
    in_players(&saves, r#"Tap("Delete"), Tap("Back")"#);
    let renamed = saves.report();
    assert_eq!(renamed["profiles"], json!({ frog: "Frog", id: NAME.replace('🐸', "[i]") }));
    assert_eq!(renamed["scores"], report["scores"]);

    in_players(&saves, r#"Tap("Delete"), Tap("Yes, delete")"#);
    let deleted = saves.report();
    assert!(!deleted.to_string().contains(id), "{deleted}");
    assert_eq!(deleted["profiles"], json!({ frog: "Frog" }));
    assert_eq!(deleted["device"]["best_score"], 23);
    assert!(saves.files(id).is_empty());
    assert_eq!(saves.files(RESUME_FILE), saves.files(&format!("{frog}{RESUME_FILE}")));
}

#[test]
fn a_name_is_never_blank_and_stops_at_24_characters() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let name = "e\u{301}".repeat(24);
    let (blank, long) = (new_player("  "), new_player(&format!("{name}xyz")));
    in_players(&saves, &format!(r#"{blank}, Tap("Back"), {long}"#));
    let report = saves.report();
    let names: Vec<_> = report["profiles"].as_object().unwrap().values().collect();
    assert_eq!(names.len(), 2, "{report}");
    assert!(names.contains(&&json!(name)), "{report}");
}

#[test]
fn the_accent_of_a_letter_that_does_not_fit_is_dropped_with_it() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let name = "a".repeat(24);
    in_players(&saves, &new_player(&format!("{name}e\u{301}")));
    let report = saves.report();
    assert_eq!(report["profiles"][report["device"]["last_profile"].as_str().unwrap()], name);
}

#[test]
fn options_are_saved_for_their_player_alone() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    in_players(&saves, &new_player("Ann"));
    saves.play(
        r#"Tap("Pause"), Tap("Options"), Tap("Larger text & controls"), Tap("Left-handed HUD"),
        Tap("Hold Assist"), Tap("Master")"#,
    );
    in_players(&saves, r#"Tap("Frog"), Tap("Options"), Tap("Haptics")"#);

    let report = saves.report();
    let options_of = |name| {
        let id = player(&report, name);
        let comfort = ["larger_text", "left_handed", "input_timing", "haptics"]
            .map(|option| &report["accessibility"][id][option]);
        json!([comfort, report["audio"][id]["master"]])
    };
    assert_eq!(options_of("Ann"), json!([[true, true, "hold_assist", false], 0.5]));
    assert_eq!(options_of("Frog"), json!([[false, false, "standard", true], 0.8]));
}
