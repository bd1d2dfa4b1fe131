//! Measures the committed Ogg files, decoded as a player would hear them.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::LazyLock;

use bake_sound::{Audio, SAMPLE_RATE, Seconds, decode, is_fresh, loudness};

type Group = BTreeMap<String, Audio>;

static MUSIC: LazyLock<Group> = LazyLock::new(|| group("music"));
static AMBIENCE: LazyLock<Group> = LazyLock::new(|| group("ambience"));
static EFFECTS: LazyLock<Group> = LazyLock::new(|| group("effects"));

const BAR: usize = 4 * SAMPLE_RATE as usize;
const FREQUENT: [&str; 23] = [
    "belt-step",
    "bounce",
    "camera",
    "cushion-land",
    "flap",
    "hero-jump",
    "hero-land",
    "hop",
    "key",
    "monster-digest",
    "move",
    "pencil-scratch",
    "pick-up",
    "plank-land",
    "plank-lift",
    "plank-slide",
    "redirect",
    "slider",
    "sniff",
    "throw-adult",
    "throw-child",
    "throw-heavy",
    "tug",
];

fn root() -> PathBuf {
    PathBuf::from("../../..")
}

fn group(folder: &str) -> Group {
    let read = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, decode(&fs::read(path).unwrap()).unwrap())
    };
    let files = fs::read_dir(root().join("data/audio").join(folder)).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|kind| kind == "ogg")).map(read).collect()
}

fn loops() -> impl Iterator<Item = (&'static String, &'static Audio)> {
    MUSIC.iter().chain(AMBIENCE.iter())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn range(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(least, most), value| (least.min(value), most.max(value)))
}

/// The strength of five octaves, a semitone apart, in each slice of time. It is blind to level.
fn fingerprint(samples: &[f32], slice: Seconds) -> Vec<f32> {
    let mut strengths = Vec::new();
    for slice in samples.chunks(slice.samples()) {
        for semitone in 0..60_u8 {
            // Goertzel's resonator.
            let hertz = 196.0 * (f32::from(semitone) / 12.0).exp2();
            let feedback = 2.0 * (TAU * hertz / SAMPLE_RATE as f32).cos();
            let (a, b) =
                slice.iter().fold((0.0, 0.0), |(a, b), sample| (sample + feedback * a - b, a));
            strengths.push((a * a + b * b - feedback * a * b).abs().sqrt());
        }
    }
    let size = strengths.iter().map(|strength| strength * strength).sum::<f32>().sqrt();
    strengths.iter().map(|strength| strength / size).collect()
}

/// The share of the fingerprint's power that lies in these semitones above G3.
fn share(audio: &Audio, semitones: Range<usize>) -> f32 {
    let print = fingerprint(&audio.channels[0], Seconds(0.01));
    print.chunks(60).flat_map(|slice| &slice[semitones.clone()]).map(|part| part * part).sum()
}

/// An effect's pitch, in semitones above G3.
fn strongest_semitone(name: &str) -> usize {
    let audio = &EFFECTS[name];
    let print = fingerprint(&audio.channels[0], audio.length());
    (0..60).max_by(|&a, &b| print[a].total_cmp(&print[b])).unwrap()
}

fn level(samples: &[f32], window: Seconds) -> f32 {
    loudness(&Audio { channels: vec![samples.to_vec()] }, window).0
}

/// Likeness runs from 0, for nothing shared, to 1 for the same sound.
fn assert_distinct(prints: &[(String, Vec<f32>)], most_alike: f32) {
    for (index, (name, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness: f32 = print.iter().zip(other_print).map(|(a, b)| a * b).sum();
            assert!(likeness < most_alike, "{name} and {other}: {likeness}");
        }
    }
}

#[test]
fn the_files_are_fresh() {
    assert!(is_fresh(&root()), "a score has changed since the last bake");
}

#[test]
fn peaks_leave_room_for_the_sum() {
    for (group, ceiling) in [(&MUSIC, 0.42), (&AMBIENCE, 0.12), (&EFFECTS, 0.5)] {
        for (name, audio) in group.iter() {
            assert!(audio.peak() <= ceiling, "{name}: {}", audio.peak());
        }
    }
}

#[test]
fn loops_are_evenly_loud() {
    for group in [&MUSIC, &AMBIENCE] {
        let (least, most) = range(group.values().map(|audio| loudness(audio, audio.length()).0));
        assert!(most - least < 2.5, "{least} to {most} dB");
    }
}

#[test]
fn effects_are_evenly_loud_and_frequent_ones_are_quieter() {
    let loudness_range = |frequent| {
        let chosen =
            EFFECTS.iter().filter(|(name, _)| FREQUENT.contains(&name.as_str()) == frequent);
        range(chosen.map(|(_, audio)| loudness(audio, Seconds(0.2)).0))
    };
    let (frequent, others) = (loudness_range(true), loudness_range(false));
    assert!(others.1 - others.0 < 7.5, "{others:?}");
    assert!(frequent.1 - frequent.0 < 5.0, "{frequent:?}");
    assert!(frequent.1 < others.0, "{frequent:?} and {others:?}");
}

#[test]
fn nothing_has_an_offset() {
    for (name, audio) in loops().chain(EFFECTS.iter()) {
        for channel in &audio.channels {
            let mean = channel.iter().sum::<f32>() / channel.len() as f32;
            assert!(mean.abs() < 0.001, "{name}: {mean}");
        }
    }
}

#[test]
fn loops_are_stereo_and_last_exactly_their_bars() {
    let shape = |(name, audio): (&'static String, &Audio)| {
        (name.as_str(), audio.channels.len(), audio.frames())
    };
    let bars = [
        ("campfire", 8),
        ("cthulhu", 20),
        ("day", 16),
        ("docks", 20),
        ("epilogue", 12),
        ("fanfare", 16),
        ("forest", 20),
        ("menu", 12),
        ("night", 16),
        ("pursuit", 12),
        ("rooftops", 20),
        ("showroom", 8),
        ("temple", 20),
        ("workshop", 28),
        ("day", 8),
        ("deep-woods", 12),
        ("dusk", 12),
        ("harbour", 12),
        ("indoors", 8),
        ("night", 8),
        ("rain", 8),
        ("wind", 8),
    ];
    assert_eq!(
        loops().map(shape).collect::<Vec<_>>(),
        bars.map(|(name, bars)| (name, 2, bars * BAR))
    );
}

#[test]
fn a_seam_is_as_smooth_as_the_sound_around_it() {
    const NEAR: usize = 441;
    for (name, audio) in loops() {
        for channel in &audio.channels {
            let joined = [&channel[channel.len() - NEAR..], &channel[..NEAR]].concat();
            let steps: Vec<_> = joined.windows(2).map(|pair| pair[1] - pair[0]).collect();
            let (before, seam, after) = (&steps[..NEAR - 1], steps[NEAR - 1], &steps[NEAR..]);
            assert!(seam.abs() <= peak(before).max(peak(after)), "{name} jumps by {seam}");
            assert!(peak(&joined[..NEAR]) > 0.001, "{name} falls silent");
        }
    }
}

#[test]
fn effects_are_mono_and_start_at_once_with_still_ends() {
    for (name, audio) in EFFECTS.iter() {
        let [samples] = &audio.channels[..] else { panic!("{name} is not mono") };
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(peak(&ends) < 0.004, "{name}: {ends:?}");
        assert!(peak(&samples[..Seconds(0.025).samples()]) > 0.1 * audio.peak(), "{name} is late");
        assert!(audio.length() <= Seconds(3.0), "{name} holds its voice too long");
    }
}

#[test]
fn at_least_31_effects_are_all_distinct() {
    let print = |(name, audio): (&String, &Audio)| {
        (name.clone(), fingerprint(&audio.channels[0], Seconds(0.025)))
    };
    assert!(EFFECTS.len() >= 31);
    assert_distinct(&EFFECTS.iter().map(print).collect::<Vec<_>>(), 0.8);
}

#[test]
fn no_bar_of_a_track_repeats_another() {
    for (name, audio) in MUSIC.iter() {
        let print =
            |(index, bar)| (format!("{name} bar {}", index + 1), fingerprint(bar, Seconds(0.125)));
        let prints: Vec<_> = audio.channels[0].chunks(BAR).enumerate().map(print).collect();
        assert_distinct(&prints, 0.95);
    }
}

#[test]
fn the_nails_climb_a_pentatonic_scale() {
    // D5 to E6, in semitones above the fingerprint's lowest note, G3.
    let scale = [19, 21, 23, 26, 28, 31, 33];
    let strongest = |nail| strongest_semitone(&format!("nail{nail}"));
    assert_eq!((1..=7).map(strongest).collect::<Vec<_>>(), scale);
}

#[test]
fn each_chain_is_longer_and_louder_than_the_last() {
    let measure = |link| {
        let audio = &EFFECTS[&format!("chain{link}")];
        (audio.length(), loudness(audio, Seconds(0.2)))
    };
    for link in 3..=6 {
        let (last, this) = (measure(link - 1), measure(link));
        assert!(this.0 > last.0 && this.1 > last.1, "chain{link}: {this:?} after {last:?}");
    }
}

#[test]
fn the_benchs_frequent_effects_free_their_voices_quickly() {
    for name in ["belt-step", "cushion-land", "plank-land", "plank-lift", "plank-slide"] {
        assert!(EFFECTS[name].length() < Seconds(0.35), "{name}: {:?}", EFFECTS[name].length());
    }
}

#[test]
fn the_long_tracks_sections_contrast_and_none_drops_out() {
    for name in ["cthulhu", "docks", "fanfare", "forest", "rooftops", "temple", "workshop"] {
        let sections = || MUSIC[name].channels[0].chunks(4 * BAR);
        let print = |(index, section)| {
            (format!("{name} section {}", index + 1), fingerprint(section, Seconds(0.125)))
        };
        assert_distinct(&sections().enumerate().map(print).collect::<Vec<_>>(), 0.8);
        let (least, most) = range(sections().map(|section| level(section, Seconds(16.0))));
        assert!(most - least < 5.0, "{name}: {least} to {most} dB");
    }
}

#[test]
fn birds_give_way_to_crickets_and_owls() {
    // C4 to G#4, G6 to G7, and B7 to E8.
    let (owls, birds, crickets) = (5..14, 36..49, 52..58);
    let (dusk, deep) = (&AMBIENCE["dusk"], &AMBIENCE["deep-woods"]);
    for (band, more, less) in [(birds, dusk, deep), (crickets, deep, dusk), (owls, deep, dusk)] {
        let (more, less) = (share(more, band.clone()), share(less, band.clone()));
        assert!(more > 2.0 * less, "{band:?}: {more} against {less}");
    }
}

#[test]
fn the_gentle_scare_is_softer_and_neither_is_shrill() {
    let (gentle, full) = (&EFFECTS["scare-gentle"], &EFFECTS["scare-full"]);
    let onset = |audio: &Audio| level(&audio.channels[0][..Seconds(0.2).samples()], Seconds(0.2));
    assert!(onset(gentle) + 6.0 < onset(full), "{} and {} dB", onset(gentle), onset(full));
    assert!(loudness(gentle, Seconds(0.2)).0 + 4.0 < loudness(full, Seconds(0.2)).0);
    for scare in [gentle, full] {
        // From G6 up, where a shriek would be.
        let shrill = share(scare, 36..60);
        assert!(shrill < 0.05, "{shrill}");
    }
}

#[test]
fn the_truck_swells_as_it_comes_and_fades_as_it_goes() {
    let at = |name: &str, time| {
        let samples = &EFFECTS[name].channels[0][Seconds(time).samples()..];
        level(&samples[..Seconds(0.2).samples()], Seconds(0.2))
    };
    assert!(at("truck-arrive", 0.0) + 5.0 < at("truck-arrive", 0.5));
    assert!(at("truck-leave", 1.5) + 12.0 < at("truck-leave", 0.3));
}

#[test]
fn the_heros_frequent_effects_free_their_voices_quickly() {
    let brief = ["bounce", "hero-jump", "hero-land", "monster-digest", "pick-up"];
    let throws = ["throw-adult", "throw-child", "throw-heavy"];
    for (names, longest) in [(&brief[..], Seconds(0.35)), (&throws[..], Seconds(0.55))] {
        for &name in names {
            assert!(EFFECTS[name].length() < longest, "{name}: {:?}", EFFECTS[name].length());
        }
    }
}

#[test]
fn a_heavier_volunteer_whees_lower() {
    let pitches = ["throw-heavy", "throw-adult", "throw-child"].map(strongest_semitone);
    assert!(pitches.windows(2).all(|pair| pair[0] + 5 < pair[1]), "{pitches:?}");
}

#[test]
fn no_volunteer_or_monster_shrieks() {
    let voices = ["cheer", "cthulhu-roar", "monster-", "pick-up", "throw-"];
    for (name, audio) in EFFECTS.iter() {
        if voices.iter().any(|voice| name.starts_with(voice)) {
            let shrill = share(audio, 36..60);
            assert!(shrill < 0.15, "{name}: {shrill}");
        }
    }
}

#[test]
fn every_file_has_its_meta() {
    for (folder, group) in [("music", &MUSIC), ("ambience", &AMBIENCE), ("effects", &EFFECTS)] {
        for name in group.keys() {
            let meta = format!("data/audio/{folder}/{name}.ogg.meta");
            assert!(root().join(&meta).is_file(), "{meta} is missing");
        }
    }
}
