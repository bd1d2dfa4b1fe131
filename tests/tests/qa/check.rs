//! `check` passes what ships, and tells a designer the file, the node and the fix.

use crate::DONUT;
use tests::{CORE, Desk, scenes_under};

#[test]
fn every_scene_is_checked_and_passes() {
    let checked = Desk::default().game(&["check"]).patient().succeeds();
    for scene in scenes_under("scenes") {
        assert!(checked.stdout.contains(&format!("{scene}: ok")), "{scene}\n{checked}");
    }
}

#[test]
fn a_problem_names_the_file_the_node_and_the_fix() {
    let desk = Desk::default();
    desk.game(&["check", &desk.yard(DONUT)]).succeeds();
    let rock = |y| format!(r#"Node(Pivot, "Rock", 0, {y}), Attach(".", "Solid"),"#);
    for (ops, node, fix) in [
        (r#"Move("Frog", 9000, 0)"#, "Frog", "move it inside"),
        (&format!(r#"{} Set(".", "radius", "50")"#, rock(0)), "Frog", "move it to open ground"),
        (&rock(400), "Rock", "give it a radius"),
        (r#"Move("Street Donut", 9000, 0)"#, "Street Donut", "move it"),
        (r#"Set("Street Donut", "hit_radius", "-5")"#, "Street Donut", "give it a value"),
        (r#"Set("Street Donut", "picture", "things/dnout")"#, "Street Donut", "data/art"),
        (r#"Set("Street Donut", "kind", "Part")"#, "Street Donut", "under a building"),
        (r#"Set("Tongue", "range_scale", "NaN")"#, "Tongue", "give it a value"),
        (r#"Attach("Bounds", "Struggle")"#, "Bounds", "add an Edible"),
        (r#"Attach("Street Donut", "Shuttle")"#, "Street Donut", "add a child"),
        (r#"Remove("Restock Point")"#, "Street Donut", "add a restock point"),
        (r#"Remove("Frog")"#, "Frog", "add a node"),
        (DONUT, "Street Donut", "rename"),
    ] {
        let scene = desk.yard(&format!("{DONUT}{ops}"));
        desk.game(&["check", &scene]).finds(&[&format!("{scene}: {node}: "), fix]);
    }
}

#[test]
fn a_building_needs_three_parts() {
    let desk = Desk::default();
    let scene = desk.edited("scenes/buildings/leap_cafe.rgs", &["--remove", "Front Awning"]);
    desk.game(&["check", &scene]).finds(&[&scene, "Leap Café", "3 parts"]);
}

#[test]
fn one_broken_scene_does_not_hide_the_others() {
    let desk = Desk::default();
    let broken = desk.yard(r#"Remove("Tongue")"#);
    let checked = desk.game(&["check", &broken, CORE]).finds(&[&broken, "Tongue"]);
    assert!(checked.stdout.contains(&format!("{CORE}: ok")), "{checked}");
}
