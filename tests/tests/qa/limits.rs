//! Files past the stated limits are refused, and those that are only spelt otherwise are not.

use tests::{CORE, Desk, EXAMPLE, Scratch, read};

#[test]
fn a_scene_over_16_mib() {
    let desk = Desk::default();
    let scene = desk.file("large.rgs", read(CORE) + &" ".repeat(16 << 20));
    desk.game(&["run", &scene]).refuses(&[&scene, "over 16 MiB"]);
}

#[test]
fn a_tree_over_64_deep() {
    let desk = Desk::default();
    let chain = |depth| desk.yard(&r#"Node(Pivot, "Link", 0, 0), Under("."),"#.repeat(depth));
    desk.game(&["run", &chain(63)]).succeeds();
    let scene = chain(64);
    desk.game(&["run", &scene]).refuses(&[&scene, "over 64 deep"]);
}

#[test]
fn small_files_whose_prefabs_come_to_over_20_000_nodes() {
    let desk = Desk::default();
    let project = Scratch::new(&desk);
    let make = |file: &str, ops: String| {
        project.editor(&["edit", file, "--ops", &desk.list(&ops)]).succeeds()
    };
    let (leaf, holder) = ("data/prefabs/leaf.rgs", "scenes/holder.rgs");
    make(leaf, r#"Create(Pivot, "Leaf")"#.into());
    make(
        holder,
        format!(
            r#"Create(Pivot, "Holder"), {}"#,
            format!(r#"Add("{leaf}", "A", 0, 0),"#).repeat(150)
        ),
    );
    make(leaf, r#"Node(Pivot, "Twig", 0, 0),"#.repeat(150));
    project.game(&["run", holder]).refuses(&[holder, "over 20000 nodes"]);
}

#[test]
fn spaces_and_accents_in_any_path_and_windows_text_in_any_file_change_nothing() {
    let desk = Desk::default();
    let plain = desk.play(CORE, EXAMPLE);
    let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let project = Scratch::new(&desk);
    for folder in ["scenes", "data/prefabs", "data/tiles", "data/tuning", "data/text"] {
        for file in tests::files_under(&project.path(""), folder) {
            project.write(&file, &from_windows(&project.read(&file)));
        }
    }
    let scene = desk.file("ma cité.rgs", from_windows(&read(CORE)));
    let input = desk.file("mes étapes.ron", from_windows(&format!("[\n{EXAMPLE}\n]")));
    let (recording, saves) = (desk.path("la partie é.ron"), desk.folder("sauvé ici"));
    let args = ["run", &scene, "--input", &input, "--record", &recording, "--save-dir", &saves];
    let log = project.game(&args).succeeds().log();
    assert_eq!(log.end().text("hash"), plain.end().text("hash"));
    project.game(&["replay", &recording]).succeeds();
    project.game(&["check", tests::CAMPAIGN, tests::FOREST, tests::WORKSHOP]).succeeds();
}

#[test]
fn an_input_file_with_any_one_word_changed_plays_or_is_refused() {
    let desk = Desk::default();
    let yard = desk.yard(crate::DONUT);
    let steps = r#"Down( 1 , 640 , 400 ), Move( 1 , 700 , 300 ), Scroll( 2 ), Tilt( Left , 1 , 0 ), Type( "a" ), Key( "Space" ), ButtonDown( "Q" )"#;
    let odd =
        ["NaN", "-inf", "1e38", "-2147483648", "18446744073709551615", r#""\u{0}""#, "((", ""];
    let play = |text: &str| {
        let file = desk.list(text);
        let outcome = desk.game(&["run", &yard, "--input", &file]).finish();
        let is_refused = outcome.status == Some(2) && outcome.stderr.contains(&file);
        assert!(outcome.status == Some(0) || is_refused, "{text}\n{outcome}");
        !is_refused
    };
    assert!(play(steps));
    let words: Vec<&str> = steps.split(' ').collect();
    let values = (0..words.len()).filter(|&at| !words[at].contains(['(', ')', ',']));
    let played = values
        .enumerate()
        .flat_map(|(nth, at)| [0, 2, 5].map(|by| (at, odd[(nth + by) % odd.len()])));
    let verdicts: Vec<bool> = played
        .map(|(at, word)| play(&[&words[..at], &[word], &words[at + 1..]].concat().join(" ")))
        .collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
