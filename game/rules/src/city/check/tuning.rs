//! The ranges within which the tuning makes sense.

use super::problem::{EXTENT, NOT_NEGATIVE, POSITIVE, Report, SCALE, SPAN, TIME};
use crate::Problem;
use crate::city::{Tier, Tuning};
use crate::profile::{Award, Power};
use std::ops::RangeInclusive;

const NODE: &str = "Tuning";
const REWARD: RangeInclusive<u32> = 0..=10_000;
const SHARE: RangeInclusive<f32> = 0.0..=1.0;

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
        ("assists.hold_repeat", tuning.assists.hold_repeat.0, SPAN),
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
    check_powers(tuning, &mut report);
    check_world(tuning, &mut report);
    report.problems
}

fn check_powers(Tuning { powers, .. }: &Tuning, report: &mut Report) {
    for &power in Power::ALL {
        report.number(NODE, format_args!("powers.{}", power.id()), powers.duration(power).0, SPAN);
    }
    for (field, value, range) in [
        ("powers.flight_speed", powers.flight_speed, SCALE),
        ("powers.burst_speed", powers.burst_speed, SCALE),
        ("powers.tongue_range", powers.tongue_range, SCALE),
        ("powers.tongue_recovery", powers.tongue_recovery, SCALE),
        ("powers.camouflage_escape", powers.camouflage_escape.0, TIME),
        ("powers.landing_grace", powers.landing_grace.0, SPAN),
    ] {
        report.number(NODE, field, value, range);
    }
}

fn check_world(tuning: &Tuning, report: &mut Report) {
    let Tuning { clock, portals, pursuit, barriers, challenges, tutorial, districts, .. } = tuning;
    let (trap, roadblock) = (pursuit.trap_distance, barriers.roadblock_distance);
    let (steps, group) = (districts.secret_steps, districts.plot_group);
    for (field, value, range) in [
        ("pursuit.net_taps", pursuit.net_taps, 1..=100),
        ("barriers.roadblock_hits", barriers.roadblock_hits, 1..=100),
        ("challenges.sharp_aim", challenges.sharp_aim, 1..=1000),
        ("challenges.hold_on", challenges.hold_on, 1..=1000),
        ("challenges.city_tour", challenges.city_tour, 1..=1000),
        // A district next to home is in sight from there, and so could never be revealed.
        ("districts.secret_steps.0", steps.0.into(), 2..=32),
        ("districts.secret_steps.1", steps.1.into(), steps.0.into()..=32),
        ("districts.plot_group.0", group.0.into(), 1..=32),
        ("districts.plot_group.1", group.1.into(), 1..=32),
        ("districts.most_strays", districts.most_strays, 0..=1000),
        ("districts.most_visits", districts.most_visits, 2..=10_000),
    ] {
        report.number(NODE, field, value, range);
    }
    for (field, value, range) in [
        ("clock.day", clock.day.0, 1.0..=*TIME.end()),
        ("clock.starts_at", clock.starts_at, SHARE),
        ("portals.reach", portals.reach, POSITIVE),
        ("portals.passage", portals.passage.0, TIME),
        ("pursuit.arrives_at.0", pursuit.arrives_at[0], POSITIVE),
        ("pursuit.arrives_at.1", pursuit.arrives_at[1], POSITIVE),
        ("pursuit.arrives_at.2", pursuit.arrives_at[2], POSITIVE),
        ("pursuit.contact_gap", pursuit.contact_gap, NOT_NEGATIVE),
        ("pursuit.contact_cooldown", pursuit.contact_cooldown.0, TIME),
        ("pursuit.chased_within", pursuit.chased_within, NOT_NEGATIVE),
        ("pursuit.gives_up_stuck", pursuit.gives_up_stuck.0, SPAN),
        ("pursuit.door_gap", pursuit.door_gap, NOT_NEGATIVE),
        ("pursuit.crowd_strength", pursuit.crowd_strength, 0.01..=1.0),
        ("pursuit.net_time", pursuit.net_time.0, SPAN),
        ("pursuit.trap_distance.0", trap.0, NOT_NEGATIVE),
        ("pursuit.trap_distance.1", trap.1, trap.0..=EXTENT),
        ("barriers.roadblock_distance.0", roadblock.0, NOT_NEGATIVE),
        ("barriers.roadblock_distance.1", roadblock.1, roadblock.0..=EXTENT),
        ("barriers.roadblock_lasts", barriers.roadblock_lasts.0, SPAN),
        ("barriers.roadblock_retry", barriers.roadblock_retry.0, SPAN),
        ("barriers.repair_retry", barriers.repair_retry.0, SPAN),
        ("barriers.clearance", barriers.clearance, NOT_NEGATIVE),
        ("challenges.accuracy", challenges.accuracy, SHARE),
        ("tutorial.turn", tutorial.turn, 0.0..=100.0),
        ("tutorial.runner_speed", tutorial.runner_speed, SHARE),
        ("tutorial.admire", tutorial.admire.0, TIME),
        ("districts.notice_within", districts.notice_within, NOT_NEGATIVE),
        ("advice.patience", tuning.advice.patience.0, TIME),
        ("advice.shelf_life", tuning.advice.shelf_life.0, TIME),
        ("advice.detour", tuning.advice.detour, NOT_NEGATIVE),
    ] {
        report.number(NODE, field, value, range);
    }
}

/// Each tier starts after the one before, and is no narrower.
fn check_tiers(tuning: &Tuning, report: &mut Report) {
    let (mut thresholds, mut radii) = (0..=0, POSITIVE);
    for tier in Tier::ALL {
        let name = format!("{tier:?}").to_lowercase();
        let row = &tuning.tiers[tier];
        report.number(
            NODE,
            format_args!("growth.percent.{name}"),
            tuning.growth.percent[tier],
            REWARD,
        );
        report.number(NODE, format_args!("tiers.{name}.growth"), row.growth, thresholds);
        let reach = tuning.powers.landing_reach[tier];
        report.number(NODE, format_args!("powers.landing_reach.{name}"), reach, POSITIVE);
        for (field, value, range) in [
            ("visual_scale", row.visual_scale, SCALE),
            ("radius", row.radius, radii),
            ("speed", row.speed, POSITIVE),
            ("tongue_range", row.tongue_range, POSITIVE),
            ("zoom", row.zoom, SCALE),
            ("lead", row.lead, NOT_NEGATIVE),
        ] {
            report.number(NODE, format_args!("tiers.{name}.{field}"), value, range);
        }
        thresholds = row.growth.saturating_add(1)..=u32::MAX;
        radii = row.radius..=EXTENT;
    }
}
