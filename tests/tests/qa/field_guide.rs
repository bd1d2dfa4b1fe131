//! The core's targets have the figures of the design.

use tests::{CORE, Desk, read};

/// Name, tier, value, kind, taps if it resists, and hit radius.
type Entry = (&'static str, &'static str, u32, &'static str, Option<u32>, u32);

const ENTRIES: [Entry; 26] = [
    ("Street Donut", "Small", 16, "Food", None, 28),
    ("Market Apple", "Small", 18, "Food", None, 28),
    ("Runaway Hot Dog", "Small", 30, "Living", Some(7), 28),
    ("Loose Phone", "Growing", 38, "Object", None, 28),
    ("Park Chair", "Growing", 48, "Object", None, 38),
    ("Flying Golden Cake", "Growing", 115, "Food", Some(10), 28),
    ("Delivery Van", "Large", 170, "Vehicle", None, 48),
    ("Market Vendor", "Growing", 70, "Living", Some(9), 28),
    ("Lobby Lamp", "Small", 26, "Object", None, 30),
    ("Tenant's Cat", "Growing", 62, "Living", Some(6), 30),
    ("Market Sign", "Small", 32, "Part", None, 32),
    ("Market Door", "Growing", 62, "Part", Some(6), 34),
    ("Market Counter", "Growing", 88, "Part", Some(8), 40),
    ("Moonlight Market", "Large", 460, "Building", Some(18), 155),
    ("Shop Shutter", "Small", 44, "Part", None, 34),
    ("Curio Shelf", "Growing", 96, "Part", Some(9), 40),
    ("Shop Banner", "Growing", 52, "Part", None, 32),
    ("Oddities Shop", "Large", 420, "Building", Some(14), 150),
    ("Sidewalk Menu Board", "Small", 36, "Part", None, 32),
    ("Rear Espresso Counter", "Growing", 92, "Part", Some(9), 40),
    ("Front Awning", "Growing", 58, "Part", None, 36),
    ("Leap Café", "Large", 440, "Building", Some(16), 150),
    ("Address Plaque", "Small", 40, "Part", None, 32),
    ("Lobby Bench", "Growing", 94, "Part", Some(9), 38),
    ("Entry Canopy", "Growing", 64, "Part", None, 36),
    ("Canal Apartments", "Large", 480, "Building", Some(17), 155),
];

/// The one entry that is rare, and the one that is dangerous.
const PRIZE: &str = "Flying Golden Cake";

/// Operations that give a node its entry's figures.
fn figures(&(name, tier, value, kind, taps, radius): &Entry) -> String {
    let set =
        |field: &str, to: &dyn ToString| format!("Set({name:?}, {field:?}, {:?}),", to.to_string());
    let ops = [
        set("tier", &tier),
        set("value", &value),
        set("kind", &kind),
        set("hit_radius", &radius),
        set("rare", &(name == PRIZE)),
        set("dangerous", &(name == PRIZE)),
        taps.map(|taps| set("taps", &taps)).unwrap_or_default(),
    ];
    ops.concat()
}

/// The fingerprint that a recording takes of the core's level, after some operations.
fn level_after(desk: &Desk, ops: &str) -> String {
    let (scene, recording) =
        (desk.edited(CORE, &["--ops", &desk.list(ops)]), desk.path("game.ron"));
    desk.game(&["run", &scene, "--record", &recording]).succeeds();
    read(&recording).lines().find(|line| line.contains("level:")).unwrap().to_owned()
}

/// A field may come from a script's default, a prefab or an instance. Wherever it comes from, it
/// is right if setting it to the design's figure changes nothing.
#[test]
fn every_target_has_its_tier_value_kind_taps_and_radius() {
    let desk = Desk::default();
    let level = level_after(&desk, "");
    let changes_the_level = |ops: &str| level_after(&desk, ops) != level;
    assert!(changes_the_level(r#"Set("Lobby Lamp", "hit_radius", "31")"#), "a wrong figure shows");

    if changes_the_level(&ENTRIES.iter().map(figures).collect::<String>()) {
        let wrong = ENTRIES.iter().filter(|entry| changes_the_level(&figures(entry)));
        panic!("the core differs from {:#?}", wrong.collect::<Vec<_>>());
    }
}

#[test]
fn only_the_targets_with_taps_resist() {
    let outline = Desk::default().dump(CORE);
    for (name, .., taps, _) in ENTRIES {
        let start = format!("{name} (");
        let line = outline.lines().find(|line| line.trim_start().starts_with(&start));
        let line = line.unwrap_or_else(|| panic!("the core has no {name}"));
        assert_eq!(line.contains("[Struggle"), taps.is_some(), "{line}");
    }
}

#[test]
fn the_expert_swallows_every_one() {
    let swallowed = crate::experts_game().texts("swallow", "target");
    let missed: Vec<_> = ENTRIES.iter().filter(|(name, ..)| !swallowed.contains(name)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}
