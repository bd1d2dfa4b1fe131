//! The core's day, as the log tells it.

use tests::{CORE, Desk};

const DAY: f64 = 180.0 * 60.0;
const STARTS_AT: f64 = 0.23;

#[test]
fn each_event_begins_and_ends_on_its_tick() {
    let log = Desk::default().game(&["run", CORE, "--ticks", "10800"]).succeeds().log();
    for (name, start, end) in [
        ("meetup", 0.18, 0.56),
        ("wind", 0.30, 0.46),
        ("market", 0.30, 0.58),
        ("kites", 0.46, 0.56),
        ("rain", 0.58, 0.78),
        ("repair", 0.62, 0.74),
        ("bazaar", 0.78, 0.16),
        ("oddities", 0.78, 0.18),
    ] {
        for (active, clock) in [(true, start), (false, end)] {
            let mut events = log.all("city_event").into_iter();
            let last = events.rfind(|event| event["name"] == name && event["active"] == active);
            let due = ((clock - STARTS_AT).rem_euclid(1.0) * DAY).round();
            assert_eq!(last.map(|event| event.number("tick")), Some(due), "{name} {active}");
        }
    }
    let ticks: Vec<_> = log.all("barrier").iter().map(|event| event.number("tick")).collect();
    assert_eq!(ticks, [0.62, 0.74].map(|clock| ((clock - STARTS_AT) * DAY).round()), "the repair");
}

#[test]
fn twelve_days_bring_four_storms_six_spills_and_three_starry_nights() {
    let desk = Desk::default();
    // The island has the city's calendar, and far fewer nodes to run for so long.
    let start = desk.list(r#"Attach("Bounds", "Start"), Set("Bounds", "clock", "0.2")"#);
    let scene = desk.edited("scenes/city/plot.rgs", &["--ops", &start]);
    let log = desk.game(&["run", &scene, "--ticks", "129600"]).succeeds().log();
    for (name, count) in [("rain", 12), ("storm", 4), ("spill", 6), ("stars", 3)] {
        let events = log.all("city_event").into_iter();
        let begun = events.filter(|event| event["name"] == name && event["active"] == true);
        assert_eq!(begun.count(), count, "{name}");
    }
}
