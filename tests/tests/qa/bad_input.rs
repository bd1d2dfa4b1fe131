//! Bad input gets status 2 and a message with the file and the cause. Nothing panics or hangs.

use crate::DONUT;
use tests::{CORE, Desk, read};

/// Every command that takes a scene refuses this one.
#[track_caller]
fn assert_scene_refused(desk: &Desk, scene: &str, cause: &str) {
    for call in [
        desk.game(&[scene]),
        desk.game(&["run", scene]),
        desk.game(&["check", scene]),
        desk.game(&["bench", scene]),
        desk.editor(&[scene]),
        desk.editor(&["dump", scene]),
        desk.editor(&["edit", scene, "--out", &desk.path("out.rgs")]),
    ] {
        call.refuses(&[scene, cause]);
    }
}

/// A yard, with the first `from` in its text changed to `to`.
#[track_caller]
fn damaged(desk: &Desk, from: &str, to: &str) -> String {
    let text = read(&desk.yard(DONUT));
    assert!(text.contains(from), "a scene no longer has {from:?} in it");
    desk.file("scene.rgs", text.replacen(from, to, 1))
}

#[test]
fn a_scene_that_is_not_there() {
    let desk = Desk::default();
    assert_scene_refused(&desk, "scenes/city/nowhere.rgs", "no such file");
    assert_scene_refused(&desk, &desk.folder("scene.rgs"), "is a folder");
}

#[test]
fn a_scene_that_is_empty_or_cut_off() {
    let desk = Desk::default();
    let text = read(CORE).into_bytes();
    assert_scene_refused(&desk, &desk.file("scene.rgs", ""), "empty");
    for length in [20, text.len() / 2, text.trim_ascii_end().len() - 1] {
        assert_scene_refused(&desk, &desk.file("scene.rgs", &text[..length]), "cut off");
    }
}

#[test]
fn a_file_that_is_no_scene() {
    let desk = Desk::default();
    for file in ["data/atlases/ui.png", "data/tuning/city.ron"] {
        assert_scene_refused(&desk, file, "not a Fyrox scene");
    }
    assert_scene_refused(
        &desk,
        &desk.file("menu.rgs", "FTAX:0;\n__ROOT__[]{Ui[]{}}"),
        "wrong kind",
    );
}

#[test]
fn a_scene_that_is_no_level() {
    let (desk, prefab) = (Desk::default(), "data/prefabs/targets/street_donut.rgs");
    desk.game(&["run", prefab]).refuses(&[prefab, "wrong kind"]);
    desk.game(&["try", prefab]).refuses(&[prefab, "no level"]);
    // Among the prefabs, `check` judges it as one. Anywhere else it is taken for a level.
    desk.game(&["check", prefab]).succeeds();
    let stray = desk.file("donut.rgs", read(prefab));
    desk.game(&["check", &stray]).refuses(&[&stray, "wrong kind"]);
}

#[test]
fn a_scene_with_a_link_that_leads_nowhere() {
    let desk = Desk::default();
    for link in ["Root[Index<u32:", "Item0[Index<u32:"] {
        assert_scene_refused(&desk, &damaged(&desk, link, &format!("{link}99")), "damaged");
    }
}

#[test]
fn a_scene_whose_node_is_its_own_child() {
    let desk = Desk::default();
    let text = read(&desk.yard(""));
    let handle_after = |label| text.split_once(label).unwrap().1.split_once(']').unwrap().0;
    let (root, first_child) = (handle_after("Root[Index"), handle_after("Item0[Index"));
    let looped =
        text.replacen(&format!("Item0[Index{first_child}"), &format!("Item0[Index{root}"), 1);
    assert_scene_refused(&desk, &desk.file("scene.rgs", looped), "damaged");
}

#[test]
fn a_scene_with_a_prefab_or_a_script_that_is_unknown() {
    let desk = Desk::default();
    let unknown = "00000000-0000-4000-8000-000000000001";
    let meta = read("data/prefabs/targets/street_donut.rgs.meta");
    let prefab = meta.split('"').nth(1).unwrap();
    assert_scene_refused(&desk, &damaged(&desk, prefab, unknown), "prefab");
    let bounds_script = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c01";
    assert_scene_refused(&desk, &damaged(&desk, bounds_script, unknown), "script");
}

#[test]
fn a_scene_with_a_merge_conflict() {
    let desk = Desk::default();
    assert_scene_refused(
        &desk,
        &damaged(&desk, "\tScene[]", "<<<<<<< HEAD\n\tScene[]"),
        "conflict",
    );
}

#[test]
fn files_that_are_nested_without_end() {
    let desk = Desk::default();
    let scene = format!("FTAX:0;\n{}{}", "A[]{".repeat(100_000), "}".repeat(100_000));
    assert_scene_refused(&desk, &desk.file("scene.rgs", scene), "nested");

    let list = desk.file("list.ron", format!("(a: {}", "[".repeat(100_000)));
    desk.game(&["run", CORE, "--input", &list]).refuses(&[&list]);
    desk.game(&["replay", &list]).refuses(&[&list]);
    desk.editor(&["edit", &desk.yard(""), "--ops", &list]).refuses(&[&list]);
}

#[test]
fn bad_flags() {
    let desk = Desk::default();
    let cases: [(&[&str], &str); 10] = [
        (&["--frobnicate"], "--frobnicate"),
        (&["run"], "SCENE"),
        (&["replay"], "FILE"),
        (&["run", CORE, "--seed", "lucky"], "lucky"),
        (&["run", CORE, "--ticks", "1.5"], "1.5"),
        (&["run", CORE, "--bot", "donkey"], "donkey"),
        (&["run", CORE, "--bot", "expert", "--input", "steps.ron"], "--input"),
        (&["run", CORE, "--size", "0x0"], "0x0"),
        (&["run", CORE, "--size", "1280"], "1280x960"),
        (&[CORE, "--override-scene", CORE], "--override-scene"),
    ];
    for (args, cause) in cases {
        desk.game(args).refuses(&[cause]);
    }
    let yard = desk.yard("");
    desk.editor(&["dump"]).refuses(&["SCENE"]);
    desk.editor(&["edit", &yard, "--set", "Frog"]).refuses(&["--set"]);
    desk.editor(&["edit", &yard, "--move", "Frog", "left", "0"]).refuses(&["left"]);
}

#[test]
fn a_flag_before_the_command_is_obeyed_or_refused() {
    let outcome = Desk::default().game(&["--seed", "7", "run", CORE]).finish();
    assert!(outcome.status == Some(2) || outcome.log().end()["seed"] == 7, "{outcome}");
}

#[test]
fn bad_input_files() {
    let desk = Desk::default();
    let yard = desk.yard(DONUT);
    for (input, cause) in [
        (desk.path("steps.ron"), "no such file"),
        (desk.folder("steps.ron"), "is a folder"),
        (desk.file("steps.ron", ""), "line 1"),
        (desk.file("steps.ron", "[Wait(1),\nWait("), "line 2"),
        (desk.file("steps.ron", b"[Tap(\"Caf\xe9\")]"), "UTF-8"),
        (desk.list("Wait(1), Jump"), "Jump"),
        (desk.list("Wait(-1)"), "line 1"),
        (desk.list("Wait(1), TapAt(NaN, 0)"), "step 2"),
        (desk.list(r#"Key("Hyper")"#), "Hyper"),
    ] {
        desk.game(&["run", &yard, "--input", &input]).refuses(&[&input, cause]);
    }
}

#[test]
fn a_name_that_is_not_on_the_screen() {
    let desk = Desk::default();
    let yard = desk.yard(DONUT);
    for (steps, name) in [
        (r#"Tap("Street Dnout")"#, "Street Dnout"),
        (r#"Tap("Restock Point")"#, "Restock Point"),
        (r#"Tap("Digest all")"#, "Digest all"),
        (r#"Tap("Belly"), DoubleTap("Street Donut")"#, "Street Donut"),
    ] {
        let input = desk.list(steps);
        desk.game(&["run", &yard, "--input", &input]).refuses(&[&input, name]);
    }
}

#[test]
fn bad_ops_files() {
    let desk = Desk::default();
    let yard = desk.yard("");
    for (ops, cause) in [
        (desk.path("ops.ron"), "no such file"),
        (desk.list(r#"Explode("Frog")"#), "Explode"),
        (desk.list(r#"Move("Frog", 1, 1), Remove("Toad")"#), "operation 2"),
    ] {
        desk.editor(&["edit", &yard, "--ops", &ops]).refuses(&[&ops, cause]);
    }
}

#[test]
fn an_output_that_cannot_be_written() {
    let desk = Desk::default();
    let (yard, folder) = (desk.yard(""), desk.folder("out"));
    for out in [format!("{folder}/missing/out"), folder.clone()] {
        for flag in ["--record", "--shot"] {
            desk.game(&["run", &yard, flag, &out]).refuses(&[&out, "cannot be written"]);
        }
    }
    desk.editor(&["edit", &yard, "--out", &folder]).refuses(&[&folder, "cannot be written"]);
}

#[test]
fn no_display() {
    let desk = Desk::default();
    let recording = desk.path("game.ron");
    desk.game(&["run", CORE, "--ticks", "1", "--record", &recording]).succeeds();
    for call in [
        desk.game(&[]),
        desk.game(&[CORE]),
        desk.game(&["--override-scene", CORE]),
        desk.game(&["run", CORE, "--shot", &desk.path("shot.png")]),
        desk.game(&["replay", &recording, "--watch"]),
        desk.game(&["bench", CORE]),
        desk.editor(&[]),
    ] {
        call.refuses(&["no display"]);
    }
}
