//! The ranges within which the tuning makes sense.

use super::problem::{EXTENT, NOT_NEGATIVE, POSITIVE, Problem, Report, SCALE, TIME};
use crate::city::{Tier, Tuning};
use std::ops::RangeInclusive;

const NODE: &str = "Tuning";
const REWARD: RangeInclusive<u32> = 0..=10_000;

/// Every number that is out of range or out of order.
pub(in crate::city) fn tuning_problems(tuning: &Tuning) -> Vec<Problem> {
    let mut report = Report::default();
    check_tiers(tuning, &mut report);
    let Tuning {
        score,
        growth,
        distance_scale,
        pull,
        struggle,
        restock,
        spit,
        knockback,
        navigation,
        ..
    } = tuning;
    for (field, value, range) in [
        ("score.percent_per_tier", score.percent_per_tier, REWARD),
        ("score.accuracy_percent", score.accuracy_percent, REWARD),
        ("score.rare_percent", score.rare_percent, REWARD),
        ("score.dangerous_percent", score.dangerous_percent, REWARD),
        ("score.chased_percent", score.chased_percent, REWARD),
        ("score.minimum", score.minimum, REWARD),
        ("growth.rare_bonus", growth.rare_bonus, REWARD),
        ("assists.relaxed_percent", tuning.assists.relaxed_percent, 1..=100),
        ("assists.hold_percent", tuning.assists.hold_percent, 1..=100),
        ("struggle.fewest_taps", struggle.fewest_taps, 1..=100),
        ("spit.directions", spit.directions.into(), 1..=64),
        ("navigation.most_solids", navigation.most_solids.into(), 1..=2000),
        ("navigation.most_waypoints", navigation.most_waypoints.into(), 8..=4096),
        ("navigation.survey_side", navigation.survey_side.into(), 4..=64),
    ] {
        report.number(NODE, field, value, range);
    }
    for (field, value, range) in [
        ("accuracy.bullseye", tuning.accuracy.bullseye, 0.0..=0.99),
        ("distance_scale.largest", distance_scale.largest, SCALE),
        (
            "distance_scale.smallest",
            distance_scale.smallest,
            *SCALE.start()..=distance_scale.largest,
        ),
        ("distance_scale.falloff", distance_scale.falloff, POSITIVE),
        ("pull.speed", pull.speed, POSITIVE),
        ("pull.duration", pull.duration.0, TIME),
        ("pull.stop_within", pull.stop_within, NOT_NEGATIVE),
        ("struggle.flee_speed", struggle.flee_speed, NOT_NEGATIVE),
        ("struggle.flee_duration", struggle.flee_duration.0, TIME),
        ("restock.ordinary", restock.ordinary.0, TIME),
        ("restock.living", restock.living.0, TIME),
        ("restock.rare_soonest", restock.rare_soonest.0, TIME),
        ("restock.rare_latest", restock.rare_latest.0, restock.rare_soonest.0..=*TIME.end()),
        ("spit.gap", spit.gap, NOT_NEGATIVE),
        ("knockback.speed", knockback.speed, NOT_NEGATIVE),
        ("knockback.slowing", knockback.slowing, NOT_NEGATIVE),
        ("knockback.duration", knockback.duration.0, TIME),
        ("knockback.invulnerability", knockback.invulnerability.0, TIME),
    ] {
        report.number(NODE, field, value, range);
    }
    report.0
}

/// Each tier starts after the one before, and is no narrower.
fn check_tiers(tuning: &Tuning, report: &mut Report) {
    let (mut thresholds, mut radii) = (0..=0, POSITIVE);
    for tier in Tier::ALL {
        let name = format!("{tier:?}").to_lowercase();
        let row = &tuning.tiers[tier];
        report.number(NODE, &format!("growth.percent.{name}"), tuning.growth.percent[tier], REWARD);
        report.number(NODE, &format!("tiers.{name}.growth"), row.growth, thresholds);
        for (field, value, range) in [
            ("visual_scale", row.visual_scale, SCALE),
            ("radius", row.radius, radii),
            ("speed", row.speed, POSITIVE),
            ("tongue_range", row.tongue_range, POSITIVE),
            ("zoom", row.zoom, SCALE),
            ("lead", row.lead, NOT_NEGATIVE),
        ] {
            report.number(NODE, &format!("tiers.{name}.{field}"), value, range);
        }
        thresholds = row.growth.saturating_add(1)..=u32::MAX;
        radii = row.radius..=EXTENT;
    }
}
