//! The level check names the node and the cause.

use crate::levels::*;
use rules::city::*;

#[track_caller]
fn assert_reports(node: &str, cause: &str, spoil: impl Fn(&mut Level)) -> Level {
    let mut level = field([donut()]);
    add_shop(&mut level.home, "", at(0.0, -600.0));
    spoil(&mut level);
    let problems = check(&level);
    assert!(
        matches!(&problems[..], [only] if only.node == node && only.cause.contains(cause)),
        "{problems:#?}"
    );
    level
}

#[test]
fn a_sound_level_has_no_problems() {
    assert_eq!(check(&town()), []);
}

#[test]
fn senseless_numbers_and_references_make_a_level_unplayable() {
    for level in [
        assert_reports("Donut", "`position.x` is NaN", |level| {
            level.home.targets[0].position.x = f32::NAN
        }),
        assert_reports("Donut", "`radius` is -1", |level| level.home.targets[0].radius = -1.0),
        assert_reports("Tongue", "`range_scale` is 0", |level| level.tongue.range_scale = 0.0),
        assert_reports("Tuning", "`pull.speed` is inf", |level| {
            level.tuning.pull.speed = f32::INFINITY
        }),
        assert_reports("Wall", "does not exist", |level| {
            level.home.solids[0].owner = Some(Owner::Target(TargetIndex(99)))
        }),
        assert_reports("Bounds", "fits nowhere", |level| {
            level.home.bounds = rect(-60.0, -60.0, 60.0, 60.0)
        }),
        assert_reports("Level", "7 solids", |level| level.tuning.navigation.most_solids = 6),
    ] {
        assert!(level.validate().is_err());
    }
}

#[test]
fn faults_of_layout_are_reported_but_leave_a_level_playable() {
    for level in [
        assert_reports("Frog", "inside the solid `Wall`", |level| {
            level.home.solids.push(wall(10.0, -9.0, 30.0, 9.0))
        }),
        assert_reports("Frog", "out of bounds", |level| level.frog_start.x = 1750.0),
        assert_reports("Donut", "same name", |level| level.home.targets.push(donut())),
        assert_reports("Level", "49 targets", |level| {
            level
                .home
                .targets
                .extend((0..43).map(|index| snack(&index.to_string(), at(0.0, 99.0))));
        }),
        assert_reports("Building", "2 parts", |level| level.home.buildings[0].parts.truncate(2)),
        assert_reports("Restock point 1", "inside", |level| {
            level.home.restock_points[0] = at(240.0, -600.0)
        }),
        assert_reports("Donut", "no restock point", |level| level.home.restock_points.clear()),
        assert_reports("Sign", "it moves", |level| level.home.targets[1].motion = van().motion),
    ] {
        assert_eq!(level.validate(), Ok(()));
    }
}

#[test]
fn a_target_is_unreachable_if_walled_in_or_if_the_way_needs_a_smaller_frog() {
    assert_reports("Donut", "clear shot", |level| {
        level.home.solids.push(wall(-60.0, -260.0, 60.0, -140.0))
    });
    assert_reports("Apple", "tier Enormous", |level| {
        level.home.targets[5].tier = Tier::Enormous;
        level.home.solids.push(wall(100.0, -700.0, 110.0, -440.0));
    });
}
