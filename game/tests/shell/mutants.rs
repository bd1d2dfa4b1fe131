//! Scenes that a bad merge or a stray edit has changed. Each plays or is refused by name.

use crate::player::{Player, files};
use game::authoring::TEMPLATES;
use game::shell::{Opening, Pilot, check};
use rand::Rng;
use rand::seq::SliceRandom;
use rules::{Random, Seed, Stream};
use saves::Store;

const ODD_NUMBERS: [&str; 10] =
    ["0", "-1", "1", "255", "65536", "4294967295", "1e30", "-1e30", "NaN", "inf"];

/// The text with one change, and what that was.
fn mutate(text: &str, random: &mut Random) -> (String, String) {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let (at, other) = (random.gen_range(0..lines.len()), random.gen_range(0..lines.len()));
    let what = match random.gen_range(0..10) {
        0 => format!("without line {at}, {}", lines.remove(at)),
        1 => {
            lines.insert(at, lines[at].clone());
            format!("with line {at} twice")
        }
        2 => {
            lines.swap(at, other);
            format!("with lines {at} and {other} swapped")
        }
        _ => return change_a_number(text, random),
    };
    (lines.join("\n"), what)
}

fn change_a_number(text: &str, random: &mut Random) -> (String, String) {
    let is_number = |&at: &usize| {
        ["f32:", "u32:", "i32:", "u8:", "u64:"].iter().any(|kind| text[..at].ends_with(kind))
    };
    let numbers: Vec<usize> =
        text.match_indices(':').map(|(at, _)| at + 1).filter(is_number).collect();
    let (&start, odd) = (numbers.choose(random).unwrap(), ODD_NUMBERS.choose(random).unwrap());
    let end = start + text[start..].find(['>', ';']).unwrap();
    let line = text[..start].lines().count();
    ([&text[..start], odd, &text[end..]].concat(), format!("with {odd} on line {line}"))
}

/// Gives how many were played, and how many refused.
fn try_mutants(each: usize, seed: Seed) -> (usize, usize) {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), seed.stream(Stream::Bot));
    let (file, mut player) =
        (folder.path().join("mutant.rgs"), Player::at_title(Store::in_memory()));
    let (mut played, mut refused) = (0, 0);
    for template in ["city", "room", "building", "arena", "animal", "bench"] {
        let text =
            String::from_utf8(files().read(format!("{TEMPLATES}{template}.rgs")).unwrap()).unwrap();
        for _ in 0..each {
            let (mutant, what) = mutate(&text, &mut random);
            // A failed test shows what it printed.
            println!("{template} {what}");
            std::fs::write(&file, mutant).unwrap();
            let problems = check(player.app.supplies(), &file);
            match player.app.open(&Opening { pilot: Pilot::Expert, ..Opening::of(&file, seed) }) {
                Ok(()) => {
                    player.wait(30);
                    played += 1;
                }
                Err(error) => {
                    assert!(error.to_string().contains("mutant.rgs"), "{error}");
                    assert!(!problems.is_ok_and(|it| it.is_empty()), "check missed {error}");
                    refused += 1;
                }
            }
        }
    }
    (played, refused)
}

#[test]
fn a_scene_with_one_change_plays_or_is_refused() {
    let (played, refused) = try_mutants(15, Seed(1));
    assert!(played >= 10 && refused >= 10, "{played} played, {refused} refused");
}

#[test]
#[ignore = "./dev soak runs it"]
fn so_do_many_more() {
    let (played, refused) = try_mutants(150, Seed(2));
    assert!(played >= 100 && refused >= 100, "{played} played, {refused} refused");
}
