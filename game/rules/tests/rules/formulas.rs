//! The tier table and the arithmetic.

use crate::{levels::*, play::*, random::cases};
use proptest::prelude::*;
use rules::city::*;
use rules::{Seconds, Seed, StateHash, Stream, Ticks, Vec2};
use std::f32::consts::FRAC_PI_2;

#[test]
fn the_tiers_are_as_designed() {
    let tuning = tuning();
    let rows = Tier::ALL.map(|tier| tuning.tiers[tier]);
    assert_eq!(rows.map(|row| row.growth), [0, 100, 500, 1700]);
    assert_eq!(rows.map(|row| row.visual_scale), [1.0, 1.25, 1.58, 2.35]);
    assert_eq!(rows.map(|row| row.radius), [28.0, 35.0, 44.0, 66.0]);
    assert_eq!(rows.map(|row| row.speed), [330.0, 345.0, 355.0, 320.0]);
    assert_eq!(rows.map(|row| row.tongue_range), [380.0, 500.0, 650.0, 900.0]);
    assert_eq!(rows.map(|row| row.zoom), [0.9, 0.86, 0.78, 0.62]);
    assert_eq!(rows.map(|row| row.lead), [220.0, 230.0, 250.0, 320.0]);
    let tiers = [99, 100, 499, 500, 1699, 1700].map(|growth| tuning.tier_at(growth).index());
    assert_eq!(tiers, [0, 1, 1, 2, 2, 3]);
}

#[test]
fn exact_halves_round_up() {
    let worth = |value, tier, accuracy| {
        let capture = Capture { accuracy, dangerous: false, chased: false };
        tuning().breakdown(&TargetSpec { value, tier, ..donut() }, capture)
    };
    assert_eq!(worth(30, Tier::Small, 1.0).points, 44);
    assert_eq!(worth(70, Tier::Growing, 0.0).points, 95);
    assert_eq!(worth(115, Tier::Growing, 0.0).growth, 127);
    assert_eq!(worth(170, Tier::Large, 0.0).growth, 213);
}

#[test]
fn accuracy_is_perfect_in_the_inner_three_tenths_and_then_falls_evenly() {
    for (offset, expected) in
        [(0.0, 1.0), (29.0, 1.0), (30.0, 1.0), (65.0, 0.5), (100.0, 0.0), (101.0, 0.0)]
    {
        assert_near(tuning().accuracy(offset, 100.0), expected, 1e-6);
    }
}

#[test]
fn far_things_shrink_to_a_limit() {
    for (distance, expected) in [(0.0, 1.08), (520.0, 0.98), (1768.0, 0.74), (9000.0, 0.74)] {
        assert_near(tuning().distance_scale(distance), expected, 1e-6);
    }
}

#[test]
fn a_bigger_frog_needs_fewer_taps_but_never_under_four() {
    assert_eq!(Tier::ALL.map(|frog| tuning().taps_needed(6, frog, Tier::Small)), [6, 5, 4, 4]);
    assert_eq!(tuning().taps_needed(18, Tier::Large, Tier::Large), 18);
}

#[test]
fn headings_run_clockwise_from_north() {
    assert_eq!(Vec2::from_heading(0.0), at(0.0, -1.0));
    assert_near(at(5.0, 0.0).heading(), FRAC_PI_2, 1e-6);
    assert_near(at(0.0, -1.0).rotated(FRAC_PI_2).x, 1.0, 1e-6);
    assert_eq!(Vec2::ZERO.heading(), 0.0);
}

#[test]
fn units_convert_and_streams_differ() {
    assert_eq!(
        [0.38, 3.4, -1.0, f32::NAN].map(|time| Seconds(time).ticks()),
        [23, 204, 0, 0].map(Ticks)
    );
    assert_eq!(StateHash(255).to_string(), "00000000000000ff");
    assert_ne!(Seed(1).stream(Stream::Play), Seed(1).stream(Stream::Decoration));
}

proptest! {
    #![proptest_config(cases(512))]

    /// Worked in whole numbers, with accuracy in sixty-fourths.
    #[test]
    fn points_and_growth_follow_the_formulas(
        value in 0..2000_u32, tier in 0..4_u32, aim in 0..=64_u32, rare: bool, dangerous: bool, chased: bool,
    ) {
        let target = TargetSpec { value, tier: Tier::from_index(tier).unwrap(), rare, ..donut() };
        let worth = tuning().breakdown(&target, Capture { accuracy: aim as f32 / 64.0, dangerous, chased });
        let percent = 100 + 35 * tier + 80 * u32::from(rare) + 30 * u32::from(dangerous) + 45 * u32::from(chased);
        let points = (value * (64 * percent + 45 * aim) + 3200) / 6400;
        prop_assert_eq!(worth.points, points.max(1));
        prop_assert_eq!(worth.base + worth.size + worth.accuracy + worth.rare + worth.dangerous + worth.chased, points);
        prop_assert_eq!(worth.growth, (value * [100, 110, 125, 135][tier as usize] + 50) / 100 + 45 * u32::from(rare));
    }
}
