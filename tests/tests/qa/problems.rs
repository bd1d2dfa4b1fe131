//! A broken scene for each kind of problem. `check` has to name its node and say how to fix it.

use crate::DONUT;
use std::fs;
use tests::{CORE, Desk, read};

const ROOM: &str = "scenes/templates/room.rgs";
const BUILDING: &str = "scenes/templates/building.rgs";
const CITY: &str = "scenes/templates/city.rgs";
const ARENA: &str = "scenes/templates/arena.rgs";
const ANIMAL: &str = "scenes/templates/animal.rgs";
const STONE: &str = "Some((0, 0, 0, -1))";

/// Breaks a clean scene with the editor's operations, and looks for a line about the node.
#[track_caller]
fn assert_caught(scene: &str, ops: &str, node: &str, cause: &str, fix: &str) {
    let desk = Desk::default();
    let broken = desk.edited(scene, &["--ops", &desk.list(ops)]);
    desk.game(&["check", &broken]).finds(&[&format!("{node}: "), cause, fix]);
}

fn wall(name: &str, (x, y): (i32, i32), size: &str) -> String {
    format!(r#"Node(Block, "{name}", {x}, {y}), Set(".", "size", "{size}"), Attach(".", "Solid"),"#)
}

#[test]
fn a_target_that_is_walled_in() {
    let pen = [
        ((0, -700), "400,20"),
        ((0, -300), "400,20"),
        ((-200, -500), "20,400"),
        ((200, -500), "20,400"),
    ];
    let pen: String = pen.iter().map(|&(at, size)| wall("Pen", at, size)).collect();
    let ops = format!(r#"{pen} Move("Street Donut", 0, -500)"#);
    assert_caught(CITY, &ops, "Street Donut", "clear shot", "widen the way");
}

#[test]
fn an_exit_that_is_walled_off() {
    let ops = wall("Partition", (-150, 0), "20,900");
    assert_caught(ROOM, &ops, "New Room/Way Out", "can reach its landing", "widen the way");
    let ops = format!(r#"Paint("Tiles", (21, 0), (21, -10), {STONE})"#);
    assert_caught(ARENA, &ops, "Door", "cannot reach it", "walk or jump to");
}

#[test]
fn a_landing_in_a_wall_or_too_tight_for_a_large_frog() {
    // A Small frog's radius is 28, and a Large one's 44.
    for gap in [0, 36] {
        let ops = format!(
            r#"Move("Landing", -300, 100), {}"#,
            wall("Pillar", (-290 + gap, 100), "20,20")
        );
        assert_caught(ROOM, &ops, "New Room/Way Out", "`Pillar`", "keep 44 clear");
    }
}

#[test]
fn a_portal_with_no_other_side() {
    assert_caught(CITY, r#"Set("Trapdoor", "room", "")"#, "Trapdoor", "no room", "pick a scene");
    let ops = r#"Set("Trapdoor", "room", "scenes/rooms/gone.rgs")"#;
    assert_caught(CITY, ops, "Trapdoor", "no such file", "pick a scene");
    assert_caught(ROOM, r#"Remove("Way Out")"#, "New Room/New Room", "0 ways back", "exactly one");
}

#[test]
fn an_id_that_is_used_twice_or_is_unknown() {
    assert_caught(CITY, DONUT, "Street Donut", "same name", "rename");
    let ops = r#"Set("Trapdoor", "revealed_by", "Stret Donut")"#;
    assert_caught(CITY, ops, "Trapdoor", "no such entry", "pick one");
    let ops = r#"Set("Trapdoor", "hidden_behind", "Nobody")"#;
    assert_caught(CITY, ops, "Trapdoor", "no such target", "Edible");
    let ops =
        r#"Add("scenes/arenas/low_tide.rgs", "Encore", 30000, 0), Set(".", "title", "Again")"#;
    assert_caught(tests::CAMPAIGN, ops, "Encore", "another arena has the `id`", "its own");
}

#[test]
fn a_building_without_three_parts() {
    assert_caught(BUILDING, r#"Remove("New Sign")"#, "New Building", "2 parts", "exactly 3");
}

#[test]
fn a_script_or_a_picture_that_is_missing() {
    assert_caught(CITY, r#"Detach("Tongue", "Tongue")"#, "Tongue", "required", "add a node");
    let ops = r#"Attach("Lawn", "Struggle")"#;
    assert_caught(CITY, ops, "Lawn", "without an Edible", "add an Edible");
    let ops = r#"Set("Ice Cream", "picture", "things/gone")"#;
    assert_caught(ROOM, ops, "Ice Cream", "no such picture", "pick one");
    let ops = r#"Set("Loosejaw", "worried", "gone")"#;
    assert_caught(tests::WORKSHOP, ops, "Loosejaw", "no such picture", "pick one");
    assert_caught(ANIMAL, r#"Remove("Obvious")"#, "New Animal", "Obvious look", "Tell script");
}

#[test]
fn a_script_or_a_prefab_that_the_game_does_not_have() {
    let desk = Desk::default();
    let meta = read("data/prefabs/targets/ice_cream.rgs.meta");
    let prefab = meta.split('"').nth(1).unwrap();
    let room_script = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c30";
    for (id, node, fix) in
        [(prefab, "Ice Cream", "restore the prefab"), (room_script, "New Room", "update")]
    {
        let scene = desk.path("room.rgs");
        fs::write(&scene, read(ROOM).replace(id, "00000000-0000-4000-8000-000000000001")).unwrap();
        desk.game(&["check", &scene]).refuses(&[&scene, node, "missing", fix]);
    }
}

#[test]
fn a_roadblock_that_shuts_an_enormous_frog_in() {
    // The only gap in a wall across the city is wide enough for an Enormous frog, until it is closed.
    let walls =
        wall("West Wall", (-700, -500), "1000,20") + &wall("East Wall", (700, -500), "1000,20");
    let roadblock = r#"Add("data/prefabs/threats/straight_roadblock.rgs", "Gate", 0, -500)"#;
    let desk = Desk::default();
    desk.game(&["check", &desk.edited(CITY, &["--ops", &desk.list(roadblock)])]).succeeds();
    let ops = format!("{walls} {roadblock}");
    assert_caught(CITY, &ops, "Gate", "never be put up safely", "way round for an Enormous frog");
}

#[test]
fn a_drop_point_with_no_way_to_its_arena() {
    let ops = format!(
        r#"Paint("Tiles", (10, 2), (14, -3), {STONE}), Paint("Tiles", (11, 1), (13, -2), None),
        Move("Heavy Drop", 800, 64)"#
    );
    assert_caught(ARENA, &ops, "Heavy Drop", "no way to the fight", "move it");
}

#[test]
fn an_arena_with_no_checkpoint() {
    assert_caught(ARENA, r#"Remove("Checkpoint")"#, "New Arena", "no checkpoint", "add one");
}

#[test]
fn a_number_that_is_not_one_or_is_out_of_range() {
    for value in ["NaN", "inf", "-1", "401"] {
        let ops = format!(r#"Set("Ice Cream", "hit_radius", "{value}")"#);
        assert_caught(ROOM, &ops, "Ice Cream", &format!("is {value}"), "from 8 to 400");
    }
    assert_caught(ARENA, r#"Set("Shambler", "hits", "0")"#, "Shambler", "`hits` is 0", "from 1 to");
}

#[test]
fn a_budget_that_is_broken() {
    let snack =
        |n| format!(r#"Add("data/prefabs/targets/ice_cream.rgs", "Extra {n}", {}, 300),"#, 40 * n);
    let ops: String = (0..2).map(snack).collect();
    assert_caught(CORE, &ops, "City", "49 targets", "at most 48");
}

#[test]
fn one_of_many_nodes_with_a_name_is_told_from_the_rest() {
    let hedge =
        |x, height| format!(r#"Node(Block, "Hedge", {x}, 800), Set(".", "height", "{height}"),"#);
    let ops = hedge(-300, "56") + &hedge(0, "NaN") + &hedge(300, "56");
    assert_caught(CITY, &ops, "Hedge #2", "`height` is NaN", "give it a value");
    let ops = format!(
        r#"{} Node(Pivot, "Garden", 0, 0), Under("."), {}"#,
        hedge(0, "56"),
        hedge(300, "0")
    );
    assert_caught(CITY, &ops, "Garden/Hedge", "`height` is 0", "give it a value");
}

#[test]
fn a_marker_is_called_by_its_nodes_name() {
    let ops = r#"Add("data/prefabs/markers/restock_point.rgs", "By the Pond", 9000, 0)"#;
    assert_caught(CITY, ops, "By the Pond", "out of bounds", "open ground");
}
