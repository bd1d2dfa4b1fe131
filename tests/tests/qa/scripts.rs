//! Behaviour lives in scripts: change a field and play changes, and remove one and it goes.

use crate::{DONUT, HOT_DOG};
use tests::{CORE, Desk, EXAMPLE};

#[test]
fn the_donuts_value_sets_its_points_and_growth() {
    let desk = Desk::default();
    let log = desk.play(&desk.edited(CORE, &["--set", "Street Donut", "value", "100"]), EXAMPLE);
    assert_eq!(log.only("digest")["points"], 145);
    assert_eq!(log.only("digest")["growth"], 100);
    assert_eq!(log.tier(), 1, "100 growth makes a frog Growing");
}

#[test]
fn a_short_tongue_does_not_reach_the_donut() {
    let desk = Desk::default();
    let scene = desk.edited(CORE, &["--set", "Tongue", "range_scale", "0.1"]);
    let log = desk.play(&scene, r#"DoubleTap("Street Donut"), Wait(60)"#);
    assert_eq!(log.only("tongue")["outcome"], "out_of_range");
    log.assert_no("swallow");
}

#[test]
fn range_scale_multiplies_a_small_frogs_380() {
    let desk = Desk::default();
    let yard = desk.yard(DONUT);
    for (scale, y, outcome) in [
        ("1", "-375", "swallow"),
        ("1", "-385", "out_of_range"),
        ("1.5", "-565", "swallow"),
        ("1.5", "-575", "out_of_range"),
    ] {
        let flags = ["--set", "Tongue", "range_scale", scale, "--move", "Street Donut", "0", y];
        let log = desk.play(&desk.edited(&yard, &flags), r#"DoubleTap("Street Donut")"#);
        assert_eq!(log.only("tongue")["outcome"], outcome, "x{scale} at {y}");
    }
}

#[test]
fn without_edible_the_donut_is_scenery() {
    let desk = Desk::default();
    let scene = desk.edited(CORE, &["--ops", &desk.list(r#"Detach("Street Donut", "Edible")"#)]);
    let log = desk.play(&scene, r#"DoubleTap("Street Donut"), Wait(60)"#);
    log.assert_no("swallow");
}

#[test]
fn with_edible_scenery_is_food() {
    let desk = Desk::default();
    let yard = desk.yard(r#"Node(Cutout, "Bush", 0, -200), Attach(".", "Edible")"#);
    assert_eq!(desk.play(&yard, r#"DoubleTap("Bush")"#).only("swallow")["target"], "Bush");
}

#[test]
fn without_struggle_the_hot_dog_goes_straight_down() {
    let desk = Desk::default();
    let yard = desk.yard(&format!(r#"{HOT_DOG} Detach(".", "Struggle")"#));
    let log = desk.play(&yard, r#"DoubleTap("Hot Dog"), Wait(10)"#);
    assert_eq!(log.only("swallow")["target"], "Hot Dog");
    log.assert_no("struggle");
}

#[test]
fn a_level_requires_its_tongue() {
    let desk = Desk::default();
    let without_script = ["--ops", &desk.list(r#"Detach("Tongue", "Tongue")"#)];
    for flags in [without_script, ["--remove", "Tongue"]] {
        let scene = desk.edited(CORE, &flags);
        desk.game(&["check", &scene]).finds(&[&scene, "Tongue", "required"]);
        desk.game(&["run", &scene]).refuses(&[&scene, "Tongue", "required"]);
    }
}

#[test]
fn a_hazard_costs_its_points() {
    let desk = Desk::default();
    let yard = desk.yard(&format!(
        r#"{DONUT} Add("data/prefabs/targets/delivery_van.rgs", "Van", -700, 0),
        Under("Van"), Node(Pivot, "Far End", 700, 0)"#
    ));
    let log = desk.play(&yard, &format!(r#"{EXAMPLE}, Tap("Back to Game"), Wait(120)"#));
    assert_eq!(log.only("hurt")["by"], "Van");
    assert_eq!(log.end()["score"], 23 - 10);
}

#[test]
fn an_instance_keeps_its_prefabs_fields_when_a_script_is_added_or_removed() {
    let desk = Desk::default();
    let eat =
        format!(r#"{} Tap("Belly"), Tap("Digest all")"#, r#"Key("Space"), Wait(5),"#.repeat(8));
    for change in [r#"Detach(".", "Struggle")"#, r#"Attach(".", "Hazard")"#] {
        let log = desk.play(&desk.yard(&format!("{HOT_DOG} {change}")), &eat);
        assert_eq!(log.only("digest")["base"], 30, "after {change}");
    }
}
