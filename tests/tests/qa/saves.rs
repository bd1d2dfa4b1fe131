//! The save: what goes into it, and what becomes of an old or a bad one.

use crate::player;
use serde_json::{Value, json};
use std::fs;
use tests::{CORE, Desk, EXAMPLE, read};

fn sample(version: u32) -> String {
    read(&format!("tests/saves/version-{version}.ron"))
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

/// Opens a sample, which an old version has to leave a backup of, and only the first time.
fn opened(version: u32) -> Value {
    let desk = Desk::default();
    let saves = desk.save_dir().holding(sample(version));
    let report = saves.report();
    assert_eq!(report["meta"]["version"], 3);
    assert_eq!(report["warnings"], json!([]));
    assert_eq!(saves.report(), report);
    if version == 3 {
        assert_eq!(fs::read_to_string(saves.only_file("save")).unwrap(), sample(3));
    } else {
        let backup = saves.only_file(&format!("save.migration-v{version}-to-v{}.", version + 1));
        assert_eq!(fs::read_to_string(&backup).unwrap(), sample(version));
        let time = backup.to_str().unwrap().rsplit('.').nth(1).unwrap();
        assert_eq!(time.replace(|c: char| c.is_ascii_digit(), "0"), "00000000T000000Z");
    }
    report
}

#[test]
fn a_run_makes_a_player_and_keeps_their_best_score_and_discoveries() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let log = saves.play(EXAMPLE);
    assert_eq!(log.only("discover")["entry"], "Street Donut");
    assert_eq!(log.only("discover")["bonus"], false);

    // A second game finds nothing new, and its lower score is not the best.
    let log = saves.play(r#"DoubleTap("Street Donut"), Wait(30)"#);
    assert!(log.has("swallow"));
    log.assert_no("discover");
    let report = saves.report();
    let frog = player(&report, "Frog");
    assert_eq!(report["scores"], json!({ frog: 23 }));
    assert_eq!(report["device"]["best_score"], 23);
    assert_eq!(report["discoveries"][frog], json!(["street_donut"]));
}

#[test]
fn without_a_save_dir_a_run_and_its_replay_touch_no_file() {
    let desk = Desk::default();
    let (steps, recording) = (desk.list(&format!("{EXAMPLE}, Suspend")), desk.path("game.ron"));
    let run = desk.game(&["run", CORE, "--input", &steps, "--record", &recording]).succeeds();
    assert_eq!(run.log().end()["score"], 23);
    desk.game(&["replay", &recording]).succeeds();
    assert!(!desk.home().exists());
}

#[test]
fn a_version_1_save_opens_whole() {
    let report = opened(1);
    let [zoe, sakura, max] =
        ["Zoë", "さくら🐸", "<b>Max</b> & [i]co"].map(|name| player(&report, name));
    assert_eq!(report["scores"], json!({ zoe: 2740, sakura: 312, max: 0 }));
    assert_eq!(report["tutorial"], json!({ zoe: true, sakura: true, max: false }));
    assert_eq!([zoe, sakura, max].map(|id| count(&report["discoveries"][id])), [12, 3, 0]);
    assert_eq!(report["accessibility"][sakura]["larger_text"], true);
    assert_eq!(report["audio"][zoe], json!({ "master": 0.6, "music": 0.0, "effects": 1.0 }));
    // Twelve entries, a whole building and a best of 2,500 earn what version 1 could not hold.
    assert_eq!(report["profile_achievements"][zoe], json!(["building_banquet", "city_gourmet"]));
    assert_eq!(report["device_achievements"]["unlocked"], json!(["ipad_feast"]));
}

#[test]
fn a_version_2_save_opens_whole() {
    let report = opened(2);
    let [layla, danya] = ["ليلى", "Даня \"Жаба\""].map(|name| player(&report, name));
    assert_eq!(report["scores"], json!({ layla: 1485, danya: 96 }));
    assert_eq!(report["device"]["best_score"], 1920);
    assert_eq!(count(&report["discoveries"][layla]), 5);
    assert_eq!(report["audio"][danya]["master"], 0.25);
    assert_eq!(report["power_discoveries"][layla], json!(["camouflage", "flight"]));
    assert_eq!(count(&report["profile_achievements"][layla]), 4 + 1);
    // Two in the file and four derived, which make the six that open Starfall Quarter.
    assert_eq!(count(&report["story_clues"][layla]), 6);
    assert_eq!(report["secret_unlocks"][layla], json!(["starfall_path"]));
}

#[test]
fn a_version_3_save_opens_whole() {
    let report = opened(3);
    let (priya, minjun) = ("d2f61c08b5a7e394", player(&report, "{민준} %s &amp;"));
    assert_eq!(report["device"], json!({ "best_score": 9310, "last_profile": minjun }));
    let sections = ["discoveries", "profile_achievements", "story_clues", "power_discoveries"];
    assert_eq!(sections.map(|section| count(&report[section][priya])), [49 + 1, 12, 9, 5]);
    assert_eq!(report["accessibility"][priya]["camera_sensitivity"], 1.25);
    assert_eq!(report["accessibility"][minjun]["input_timing"], "hold_assist");
    assert_eq!(report["audio"][minjun]["effects"], 0.35);
}

#[test]
fn a_save_from_a_windows_editor_opens_the_same() {
    let desk = Desk::default();
    for text in [1, 2, 3].map(sample) {
        let resaved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(
            desk.save_dir().holding(resaved).report(),
            desk.save_dir().holding(text).report()
        );
    }
}

#[test]
fn a_save_that_cannot_be_used_is_kept_and_warned_of_for_good() {
    let (desk, whole) = (Desk::default(), sample(3));
    let nest = format!("(meta: (version: 3), nest: {}{})", "[".repeat(50_000), "]".repeat(50_000));
    for (kind, bytes) in [
        ("unreadable", whole.as_bytes()[..whole.len() / 2].to_vec()),
        ("newer", whole.replace("version: 3", "version: 4").into_bytes()),
        ("unreadable", (whole.clone() + &" ".repeat(17 << 20)).into_bytes()),
        ("unreadable", nest.into_bytes()),
    ] {
        let (saves, case) = (desk.save_dir().holding(&bytes), format!("{} bytes", bytes.len()));
        assert_eq!(saves.report()["warnings"][0]["kind"], kind, "{case}");
        saves.play(EXAMPLE);
        let report = saves.report();
        assert_eq!(report["warnings"][0]["kind"], kind, "{case}");
        assert_eq!(report["device"]["best_score"], 23, "{case}");
        assert!(fs::read(saves.only_file(&format!("save.{kind}."))).unwrap() == bytes, "{case}");
    }
}

#[test]
fn two_runs_at_once_on_one_folder_lose_nothing() {
    let desk = Desk::default();
    let saves = desk.save_dir().holding(r#"(meta: (version: 3), profiles: {"a": "Ann"})"#);
    let yards = [("street_donut", "Street Donut"), ("market_apple", "Market Apple")].map(
        |(prefab, name)| {
            desk.yard(&format!(r#"Add("data/prefabs/targets/{prefab}.rgs", "{name}", 0, -200)"#))
        },
    );
    // The wait has both copies read the save before either has anything to add to it.
    let steps = desk
        .list(r#"Wait(3000), Key("Space"), Wait(30), Tap("Belly"), Tap("Digest all"), Wait(3000)"#);
    let runs = yards.map(|yard| saves.game(&["run", &yard, "--input", &steps]).start());
    let scores = runs.map(|run| run.finish().log().end().number("score"));
    let report = saves.report();
    assert_eq!(report["discoveries"], json!({ "a": ["market_apple", "street_donut"] }));
    assert_eq!(report["scores"]["a"].as_f64(), Some(scores[0].max(scores[1])));
    assert_eq!(report["warnings"], json!([]));
}
