//! Bakes small projects.

use std::fs;
use std::path::{Path, PathBuf};

use bake_sound::{Audio, SAMPLE_RATE, Seconds, bake, decode, is_fresh};
use tempfile::TempDir;

const INSTRUMENTS: &str = include_str!("../../../../data/scores/instruments.ron");
const LEVELS: &str = include_str!("../../../../data/scores/levels.ron");
const PING: &str = "(\n    parts: [(play: \"marimba\", notes: \"A4\")],\n)\n";

struct Project(TempDir);

impl Project {
    fn with_score(score: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("instruments", INSTRUMENTS);
        project.write("levels", LEVELS);
        project.write("effects/ping", score);
        project
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let file = self.root().join(format!("data/scores/{name}.ron"));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
        file
    }

    fn ogg(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.root().join(format!("data/audio/{name}.ogg"))).ok()
    }
}

fn render(score: &str) -> Audio {
    let project = Project::with_score(score);
    bake(project.root()).unwrap();
    decode(&project.ogg("effects/ping").unwrap()).unwrap()
}

/// How far from `hertz`, within a semitone, the strongest frequency is.
fn cents_from(hertz: f64, samples: &[f32]) -> i32 {
    let strength = |cents: &i32| {
        let turn = std::f64::consts::TAU * hertz * (f64::from(*cents) / 1200.0).exp2()
            / f64::from(SAMPLE_RATE);
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let (sine, cosine) = (turn * index as f64).sin_cos();
            real += f64::from(sample) * cosine;
            imaginary += f64::from(sample) * sine;
        }
        real.hypot(imaginary).to_bits()
    };
    (-100..=100).step_by(2).max_by_key(strength).unwrap()
}

#[test]
fn notes_are_in_tune() {
    for instrument in ["marimba", "music-box", "harp", "bass", "ocarina"] {
        for (note, hertz) in [("A3", 220.0), ("Eb5", 622.25)] {
            let audio = render(&format!(
                r#"(parts: [(play: "{instrument}", reverb: 0, notes: "{note}:10")])"#
            ));
            let cents = cents_from(hertz, &audio.channels[0][..Seconds(0.4).samples()]);
            assert!(cents.abs() <= 4, "{note} on the {instrument}: {cents} cents");
        }
    }
}

#[test]
fn a_loop_starts_with_its_own_tail() {
    let audio =
        render(r#"(metre: (bars: 1, steps: 16), parts: [(play: "music-box", bars: [".:15 A4"])])"#);
    assert_eq!(audio.length(), Seconds(4.0));
    assert!(audio.channels[0][..100].iter().any(|sample| *sample > 0.1 * audio.peak()));
}

#[test]
fn the_same_sources_give_the_same_bytes() {
    let [first, second] = [PING, &PING.replace('\n', "\r\n")].map(|score| {
        let project = Project::with_score(score);
        bake(project.root()).unwrap();
        project.ogg("effects/ping").unwrap()
    });
    assert_eq!(first, second);
}

#[test]
fn freshness_follows_the_sources_but_not_their_line_endings() {
    let project = Project::with_score(PING);
    assert!(!is_fresh(project.root()));
    bake(project.root()).unwrap();
    project.write("effects/ping", &format!("\u{feff}{}", PING.replace('\n', "\r\n")));
    assert!(is_fresh(project.root()));
    project.write("effects/ping", &PING.replace("A4", "B4"));
    assert!(!is_fresh(project.root()));
    bake(project.root()).unwrap();
    fs::remove_file(project.root().join("data/audio/effects/ping.ogg")).unwrap();
    assert!(!is_fresh(project.root()));
}

#[test]
fn a_sound_goes_when_its_score_does() {
    let project = Project::with_score(PING);
    let pong = project.write("effects/pong", PING);
    assert_eq!(bake(project.root()).unwrap().sounds.len(), 2);
    fs::remove_file(pong).unwrap();
    bake(project.root()).unwrap();
    assert_eq!(project.ogg("effects/pong"), None);
}

#[test]
fn a_bad_score_is_refused_with_its_file_and_cause() {
    let part = |fields| format!("(metre: (bars: 3, steps: 2), parts: [({fields})])");
    let cases = [
        ("(parts: [".to_owned(), "1:10"),
        ("()".to_owned(), "silent"),
        ("(tempo: 3)".to_owned(), "tempo"),
        ("(room: NaN)".to_owned(), "Seconds must be from 0 to 120"),
        (r#"(parts: [(play: "harp", bars: ["C4"])])"#.to_owned(), "need a `metre`"),
        (part(r#"play: "kazoo", notes: "C4""#), "part 1 (kazoo): there is no such instrument"),
        (part(r#"play: "harp""#), "either `bars` or `notes`"),
        (part(r#"play: "harp", notes: "H4""#), "`H4` is not a note"),
        (part(r#"play: "harp", bars: ["", "C4:3", ""]"#), "bar 2 has 3 steps, not 2"),
        (part(r#"play: "harp", bars: ["C4 .", ""]"#), "2 bars do not go evenly into 3"),
        (part(r#"play: "harp", step: 100, notes: "C4""#), "longer than 30 seconds"),
        (part(r#"play: "harp", at: 100, notes: "C4""#), "later than 32 seconds"),
    ];
    let project = Project::with_score(PING);
    for (score, cause) in cases {
        let file = project.write("effects/ping", &score);
        let faults = bake(project.root()).unwrap_err();
        assert_eq!(faults.0[0].file, file);
        assert!(faults.0[0].cause.contains(cause), "{faults}");
    }
}

#[test]
fn every_faulty_file_is_listed_and_nothing_is_written() {
    let project = Project::with_score(PING);
    bake(project.root()).unwrap();
    let before = project.ogg("effects/ping");
    project.write("effects/ping", &PING.replace("A4", "B4"));
    project.write("effects/torn", "(");
    project.write("jingles/lost", PING);
    assert_eq!(bake(project.root()).unwrap_err().0.len(), 2);
    assert_eq!(project.ogg("effects/ping"), before);
}

#[test]
fn extreme_values_do_not_panic() {
    let project = Project::with_score(PING);
    for instrument in ["marimba", "harp", "throat", "whoosh", "paper"] {
        for fields in ["transpose: 48", "transpose: -48", "step: 0"] {
            let score = format!(
                r#"(room: 0, parts: [(play: "{instrument}", {fields}, notes: "C0 B8>C0 A4")])"#
            );
            project.write("effects/ping", &score);
            if let Ok(report) = bake(project.root()) {
                assert!(report.sounds[0].loudness.0.is_finite(), "{score}");
            }
        }
    }
}
