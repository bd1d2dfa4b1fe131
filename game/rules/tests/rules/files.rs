//! Tuning files and recordings, sound and damaged.

use crate::{levels::*, mutation::mutants::from_notepad};
use rules::city::*;
use rules::recording::{self, Mismatch, Recorder, Recording, Verifier};
use rules::{Bot, Game, Seed, Tick};

#[test]
fn tuning_survives_a_byte_order_mark_and_crlf() {
    assert_eq!(Tuning::parse(from_notepad(TUNING).as_bytes()), Ok(tuning()));
}

#[test]
fn bad_tuning_names_the_field_or_the_line() {
    for (good, bad, message) in [
        ("speed: 345", "speed: NaN", "`tiers.growing.speed` is NaN"),
        ("growth: 500", "growth: 100", "`tiers.large.growth` is 100"),
        ("rare_latest: 180", "rare_latest: 10", "`restock.rare_latest` is 10"),
        ("bullseye", "bulls_eye", "bulls_eye"),
        ("radius: 28", "radius: big", "line 5, column"),
    ] {
        let error = Tuning::parse(TUNING.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let error = Tuning::parse(b"(\n ti\xffers").unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 4: this is not UTF-8"), "{error}");
}

fn recorded(ticks: u32) -> Recording<Command> {
    let (mut city, mut expert) = (City::start(town(), Seed(3)), Expert::new(Seed(3)));
    let mut recorder = Recorder::new("scenes/town.rgs", Seed(3), &city);
    for _ in 0..ticks {
        let commands = expert.commands(&city).unwrap();
        city.step(&commands);
        recorder.record(&commands, &city);
    }
    recorder.recording().clone()
}

fn replay(recording: Recording<Command>, level: Level) -> Result<Tick, Mismatch> {
    let mut city = City::start(level, recording.seed);
    let mut verifier = Verifier::new(recording);
    verifier.verify_level(&city)?;
    while let Some(commands) = verifier.commands() {
        city.step(commands);
        verifier.verify(&city)?;
    }
    Ok(city.tick())
}

#[test]
fn a_recording_is_compact_and_replays_from_its_text() {
    let text = from_notepad(&recorded(600).to_ron().unwrap());
    assert!(text.len() < 6000, "{text}");
    assert_eq!(recording::scene_of(text.as_bytes()).unwrap(), "scenes/town.rgs");
    assert_eq!(replay(Recording::parse(text.as_bytes()).unwrap(), town()), Ok(Tick(600)));
}

#[test]
fn a_replay_names_the_first_tick_that_differs_or_the_changed_level() {
    let mut tampered = recorded(200);
    tampered.commands.entry(Tick(137)).or_default().push(Command::TurnCamera(0.1));
    let message = replay(tampered, town()).unwrap_err().to_string();
    assert_eq!(message, "the game differs from the recording at tick 137, in `camera_heading`");

    let mut retuned = town();
    retuned.tuning.spit.gap += 1.0;
    assert!(matches!(replay(recorded(1), retuned), Err(Mismatch::Level { .. })));
}

#[test]
fn a_damaged_or_newer_recording_is_refused() {
    let text = recorded(20).to_ron().unwrap();
    let error = |text: &str| Recording::<Command>::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(error("(version: 3, novelty: [Hop(1)])").contains("version 3"));
    assert!(
        error(&text.replace("checks: [", "checks: [\"xyzé\","))
            .contains("tick 1 is not 4 hex digits")
    );
    assert!(error(&text.replace("commands: {", "commands: {21: [Tug],")).contains("tick 21"));
    assert!(error(TUNING).contains("version"));
    for cut in 0..text.trim_end().len() {
        assert!(error(&text[..cut]).contains("line"));
    }
}
