//! The snare, the motion beacon and the sticky patch.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Game, Ticks, Vec2};

const ANCHOR: Vec2 = at(300.0, 0.0);

fn anchored(duty: Duty, anchors: &[Vec2]) -> Level {
    let mut level = dawdling(unarmed(baited(duty)));
    level.home.trap_anchors = anchors.into();
    level
}

fn trap(city: &City) -> Option<Trap> {
    city.state().chase.as_ref()?.trap
}

fn is_set(event: &Event) -> bool {
    matches!(event, Event::Chase { what: ChaseEvent::TrapSet { .. }, .. })
}

fn is_sprung(event: &Event) -> bool {
    matches!(event, Event::Chase { what: ChaseEvent::TrapSprung { .. }, .. })
}

/// With an armed trap at the anchor, and the frog standing on it since no time at all.
fn stepping_on(level: Level) -> City {
    let mut city = chased(Tier::Small, level);
    city.ticks_until(is_set);
    city.wait(60);
    city.put_frog(ANCHOR);
    city
}

#[test]
fn each_is_set_armed_and_gone_on_time_and_never_set_again() {
    for (duty, [after, arming, lasts]) in
        DUTIES.into_iter().zip([[360, 45, 720], [300, 30, 600], [240, 60, 840]])
    {
        let mut city = chased(Tier::Small, anchored(duty, &[ANCHOR]));
        assert_eq!(1 + city.ticks_until(is_set), after);
        let mut stepped_on = city.clone();
        stepped_on.put_frog(ANCHOR);
        assert_eq!(stepped_on.ticks_until(is_sprung), arming);
        assert_eq!(city.wait_until(|city| trap(city).is_none()), lasts);
        for mut city in [city, stepped_on] {
            city.put_frog(Vec2::ZERO);
            assert!(!city.wait(900).iter().any(is_set) && trap(&city).is_none());
        }
    }
}

#[test]
fn it_goes_to_the_nearest_clear_anchor_from_180_to_700_away_and_waits_for_one() {
    let anchors = [at(179.0, 0.0), at(-250.0, 0.0), at(0.0, 600.0), at(0.0, 400.0)];
    let mut level = anchored(Duty::Watchdog, &anchors);
    level.home.solids.push(wall(-300.0, 20.0, -200.0, 40.0));
    let mut city = chased(Tier::Small, level);
    city.ticks_to(ChaseEvent::TrapSet { at: anchors[3] });

    let mut city = chased(Tier::Small, anchored(Duty::Watchdog, &[at(701.0, 0.0)]));
    assert!(!city.wait(400).iter().any(is_set));
    city.put_frog(at(2.0, 0.0));
    assert_eq!(city.ticks_until(is_set), 1);
}

#[test]
fn each_has_its_radius() {
    for (duty, radius) in DUTIES.into_iter().zip([46.0, 54.0, 42.0]) {
        let springs = |gap: f32| {
            let mut city = stepping_on(anchored(duty, &[ANCHOR]));
            city.put_frog(ANCHOR - at(radius + 28.0 + gap, 0.0));
            city.wait(1).iter().any(is_sprung)
        };
        assert_eq!([-1.0, 1.0].map(springs), [true, false]);
    }
}

#[test]
fn none_springs_on_a_frog_that_is_flying_enormous_paused_or_busy() {
    let (target, left) = (home_target(0), Ticks(99));
    let tug =
        Struggle { target, done: 0, needed: 6, left, total: left, held: Ticks(0), accuracy: 1.0 };
    let knocked_back = Activity::KnockedBack { direction: at(1.0, 0.0), speed: 1.0, left };
    let immunities: [&dyn Fn(&mut State); 7] = [
        &|state| _ = state.powers.insert(Power::Flight, left),
        &|state| state.frog.tier = Tier::Enormous,
        &|state| state.paused = true,
        &|state| state.frog.activity = knocked_back.clone(),
        &|state| state.frog.activity = Activity::Netted(tug),
        &|state| state.frog.activity = Activity::Struggling(tug),
        &|state| state.frog.activity = Activity::Pulled { target, left },
    ];
    for duty in DUTIES {
        let exposed = stepping_on(anchored(duty, &[ANCHOR]));
        for (index, immunity) in immunities.iter().enumerate() {
            let mut city = exposed.clone();
            city.stage(immunity);
            assert!(!city.wait(3).iter().any(is_sprung), "{duty:?}, immunity {index}");
            assert!(trap(&city).is_some());
        }
        let mut large = exposed;
        large.stage(|state| state.frog.tier = Tier::Large);
        assert!(large.wait(1).iter().any(is_sprung));
    }
}

#[test]
fn the_snare_costs_12_cancels_a_net_and_never_follows_hard_on_another_hit() {
    let mut city = stepping_on(anchored(Duty::AnimalControl, &[ANCHOR]));
    city.stage(|state| state.frog.invulnerability = Ticks(10));
    assert_eq!(city.clone().ticks_until(is_sprung), 11);
    assert!(city.wait(11).iter().any(is_hurt));
    assert!(city.score() == SCORE - 12.0 && city.frog().activity.is_busy());

    let mut level = dawdling(baited(Duty::AnimalControl));
    level.home.trap_anchors.push(ANCHOR);
    let mut city = chased(Tier::Small, level);
    city.ticks_until(is_set);
    city.put_frog(at(0.0, -200.0));
    city.ticks_to(ChaseEvent::Attacked(Weapon::Net));
    city.put_frog(ANCHOR);
    assert_eq!(city.ticks_until(is_sprung), 1);
    assert_eq!(city.state().chase.as_ref().unwrap().net, None);
}

#[test]
fn a_shield_is_spent_on_the_snare_but_not_on_the_harmless_traps() {
    let keeps_shield = |duty| {
        let mut city = stepping_on(anchored(duty, &[ANCHOR]));
        city.grant(Power::BubbleShield);
        assert!(city.wait(1).iter().any(is_sprung));
        assert!(city.score() == SCORE && !city.frog().activity.is_busy());
        city.has(Power::BubbleShield)
    };
    assert_eq!(DUTIES.map(keeps_shield), [false, true, true]);
}

#[test]
fn the_beacon_shows_the_frog_through_walls_for_exactly_two_seconds() {
    let mut level = anchored(Duty::Security, &[ANCHOR]);
    level.home.solids.push(wall(100.0, -200.0, 500.0, -180.0));
    let mut city = stepping_on(level);
    assert_eq!(city.ticks_until(is_sprung), 1);
    assert_eq!(city.ending(), (Escape::Lost, 120 + 180));
}

#[test]
fn the_beacon_undoes_hiding_in_a_crowd() {
    let mut level = starting_at(0.23, anchored(Duty::Security, &[ANCHOR]));
    level.home.crowds.push(CrowdSpec {
        position: ANCHOR,
        radius: 145.0,
        during: Happening::Meetup,
    });
    let mut city = stepping_on(level);
    city.put_frog(ANCHOR - at(120.0, 0.0));
    city.wait(60);
    city.put_frog(ANCHOR);
    city.ticks_until(is_sprung);
    assert_eq!(city.ending(), (Escape::Crowd, 66));
}

#[test]
fn the_patch_gums_the_tongue_for_72_ticks_or_80_percent_of_that_and_the_frog_walks_on() {
    for (power, ticks) in [(Power::SpeedBurst, 72), (Power::LongTongue, 58)] {
        let mut city = stepping_on(anchored(Duty::Watchdog, &[ANCHOR]));
        city.grant(power);
        assert!(city.send(Command::MoveTo(Vec2::ZERO)).iter().any(is_sprung));
        assert_eq!(1 + city.wait_until(|city| city.frog().recovery.is_zero()), ticks);
        assert_eq!((city.score(), city.frog().position), (SCORE, Vec2::ZERO));
    }
}
