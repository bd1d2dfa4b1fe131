//! What the expert's game on the core has to hold, from a fresh profile.

use crate::Log;
use std::collections::BTreeSet;

/// Each room's file in `scenes/rooms`, and its target.
pub const ROOMS: [(&str, &str); 10] = [
    ("cafe_stockroom", "Stockroom Coffee Tin"),
    ("upper_hall", "Hallway Vacuum"),
    ("fire_escape", "Balcony Laundry Basket"),
    ("rooftop_garden", "Rooftop Beehive"),
    ("curio_cellar", "Cursed Music Box"),
    ("sewer_junction", "Sewer Valve Wheel"),
    ("service_tunnel", "Abandoned Signal Lamp"),
    ("maintenance_pocket", "Maintenance Pump Handle"),
    ("lily_boardwalk", "Lily Pad Planter"),
    ("crane_deck", "Crane Operator Toolbox"),
];
const BUILDINGS: [&str; 4] = ["Moonlight Market", "Oddities Shop", "Leap Café", "Canal Apartments"];
const PURSUERS: [&str; 3] = ["Animal Control Officer", "Security Guard", "Watchdog"];
const POWERS: [&str; 5] = ["Flight", "Speed Burst", "Long Tongue", "Camouflage", "Bubble Shield"];
const ENORMOUS: u64 = 3;
const TWO_HOURS: f64 = 2.0 * 3600.0 * 60.0;

#[track_caller]
pub fn assert_grand_tour(log: &Log) {
    let seed = &log.end()["seed"];
    let distinct = |event, field| log.texts(event, field).into_iter().collect::<BTreeSet<_>>();
    let require = |event, field, wanted: &[&str]| {
        let found = distinct(event, field);
        let missed: Vec<_> = wanted.iter().filter(|&name| !found.contains(name)).collect();
        assert!(missed.is_empty(), "seed {seed}: no {event} for {missed:?}");
    };
    require("swallow", "target", &ROOMS.map(|(_, target)| target));
    require("swallow", "target", &BUILDINGS);
    require("pursuit", "pursuer", &PURSUERS);
    require("swallow", "target", &PURSUERS);
    require("power", "name", &POWERS);
    require("district", "kind", &["starfall"]);
    let entries = log.all("discover").into_iter().filter(|event| event["bonus"] == false);
    assert_eq!(entries.count(), 49, "seed {seed}: {:?}", distinct("discover", "entry"));
    assert_eq!(log.all("clue").len(), 9, "seed {seed}: {:?}", distinct("clue", "name"));
    assert!(distinct("room", "name").len() >= ROOMS.len(), "seed {seed}");
    assert_eq!(log.tier(), ENORMOUS, "seed {seed}");
    assert!(log.end().number("tick") <= TWO_HOURS, "seed {seed}");
}
