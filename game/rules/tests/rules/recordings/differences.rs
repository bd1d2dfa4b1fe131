//! A replay says when it went its own way, and in what.

use super::*;
use crate::{levels::town, play::Play};
use rules::city::{City, Command};

fn tampered(tick: u64, commands: &[Pull]) -> String {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 200);
    let mut recording = reread(&recorder);
    recording.commands.insert(Tick(tick), commands.to_vec());
    replay::<Kite>(recording, WIND).err().unwrap().to_string()
}

#[test]
fn just_the_fields_that_differ_are_named() {
    let message = "the game differs from the recording at tick 127, in `height`, `loops`";
    assert_eq!(tampered(127, &[Pull::Loop, Pull::Climb(1.0)]), message);
    assert!(tampered(1, &[Pull::Loop]).ends_with("tick 1, in `loops`"));
    assert!(tampered(100, &[]).ends_with("tick 100, in `loops`"));
    assert!(tampered(200, &[Pull::Loop; 2]).ends_with("tick 200, in `height`, `loops`"));
}

#[test]
fn a_counter_that_goes_on_counting_is_named() {
    assert!(tampered(101, &[Pull::Loop]).ends_with("tick 101, in `loops`"));
}

#[test]
fn a_difference_at_any_tick_is_found_there_and_seldom_goes_unnamed() {
    let messages: Vec<_> =
        (1..100).map(|tick| (tick, tampered(tick, &[Pull::Climb(7.0)]))).collect();
    let ending = |end: &str| {
        messages.iter().filter(|(tick, it)| it.ends_with(&format!("tick {tick}{end}"))).count()
    };
    assert_eq!(ending(", in `height`") + ending(""), 99);
    assert!(ending("") <= 3);
}

#[test]
fn a_lost_digestion_names_the_score_and_the_belly() {
    let mut city = City::start(town(), Seed(1));
    city.eat("Donut");
    let mut recorder = Recorder::new("town", Seed(1), &city);
    city.send(Command::DigestAll);
    recorder.record(&[Command::DigestAll], &city);
    let mut recording = reread(&recorder);
    recording.commands.clear();
    let Err(Mismatch::State(Difference { fields, .. })) = replay::<City>(recording, town()) else {
        panic!("it did not differ");
    };
    for field in ["score", "frog", "targets", "belly"] {
        assert!(fields.contains(&field.into()), "{fields:?}");
    }
    assert!(!fields.contains(&"tick".into()));
}

#[test]
fn only_the_first_difference_names_fields() {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 2);
    let (mut verifier, mut kite) = (Verifier::new(reread(&recorder)), Kite::start(WIND, Seed(5)));
    for (tick, fields) in [(Tick(1), vec!["loops".into()]), (Tick(2), vec![])] {
        kite.step(&[Pull::Loop]);
        assert_eq!(verifier.verify(&kite), Err(Mismatch::State(Difference { tick, fields })));
    }
}

fn minutes_are_small<G: Sample>() {
    for seed in (0..3).map(Seed) {
        let mut game = G::start(G::sample(), seed);
        let mut recorder = Recorder::new("scenes/sample.rgs", seed, &game);
        game.play(seed, MINUTE as u32, |commands, game| recorder.record(commands, game));
        assert_eq!(recorder.recording().end, game.hash());
        // Commands cost what they always have, and these players give a great many.
        let mut checks = recorder.recording().clone();
        checks.commands.clear();
        let size = checks.to_ron().unwrap().len();
        assert!(size < 30_000, "{size}");
    }
}

#[test]
fn a_minute_of_any_game_is_checked_in_under_30_kb() {
    for_each_game!(minutes_are_small());
}

#[test]
fn a_field_that_a_build_has_gained_or_lost_is_named() {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 1);
    let text = recorder.recording().to_ron().unwrap().replace("loops", "knots");
    let mismatch = replay::<Kite>(Recording::parse(text.as_bytes()).unwrap(), 0.2).err().unwrap();
    assert!(mismatch.to_string().ends_with("in `height`, `loops`, `knots`"), "{mismatch}");
}

#[test]
fn damaged_notes_are_refused() {
    let (mut kite, mut recorder) = launch();
    fly(&mut kite, &mut recorder, 5);
    let text = recorder.recording().to_ron().unwrap();
    for (good, bad, message) in [
        ("(ABCD)", "(ABDC)", "tick 1 has a damaged list"),
        ("(ABCD)", "(ABC!)", "tick 1 has a damaged list"),
        ("(ABCD)", "(ABCz)", "more `fields` than it lists"),
        ("checks: [", "checks: [\"(A)AAAAAAA\",", "tick 2 is cut short"),
        ("(ABCD)", "(ABCD)!", "tick 1 is not base 64"),
        ("(ABCD)", "(ABCD", "tick 1 has no closing bracket"),
    ] {
        let error = Recording::<Pull>::parse(text.replace(good, bad).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}
