//! Who is called, how they run and touch, what they protect, and eating them.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Game, Vec2};

fn outcome(events: &[Event]) -> ShotOutcome {
    let Event::TongueShot { outcome, .. } = events[0] else { panic!("{events:?}") };
    outcome
}

/// A shot at a `Prize` 300 east of the frog, with a pursuer at `post`.
fn guarded_shot(duty: Duty, tier: Tier, kind: Kind, post: Vec2) -> ShotOutcome {
    let mut level = dawdling(unarmed(baited(duty)));
    level.home.targets.push(TargetSpec { kind, ..snack("Prize", at(300.0, 0.0)) });
    let mut city = chased(tier, level);
    city.wait(40);
    city.put_pursuer(post);
    let outcome = outcome(&city.shoot("Prize"));
    assert_eq!(city.find("Prize").is_present(), outcome == ShotOutcome::Deflected);
    assert_eq!(1 + city.wait_until(|city| city.frog().recovery.is_zero()), 23);
    outcome
}

#[test]
fn a_lost_struggle_calls_the_pursuer_for_its_kind() {
    for (kind, name) in [
        (Kind::Food, "Officer"),
        (Kind::Living, "Dog"),
        (Kind::Object, "Guard"),
        (Kind::Vehicle, "Guard"),
        (Kind::Part, "Guard"),
        (Kind::Building, "Guard"),
    ] {
        let mut level = baited(Duty::Security);
        level.home.targets[0].kind = kind;
        let city = chased(Tier::Small, level);
        assert_eq!(city.state().chase.as_ref().unwrap().pursuer, city.id(name));
        assert_near(city.pursuer_place().length(), 520.0, 6.0);
    }
}

#[test]
fn nobody_comes_for_a_won_struggle_or_a_camouflaged_frog_or_as_a_second_pursuer() {
    let mut winner = start(baited(Duty::Security));
    winner.eat("Bait");
    assert!(winner.pursuer().is_none());

    let mut hidden = start(baited(Duty::Security));
    hidden.grant(Power::Camouflage);
    assert!(!has(&hidden.lose_to("Bait"), ChaseEvent::Began));

    let mut level = dawdling(unarmed(baited(Duty::Security)));
    level.home.targets.push(TargetSpec { struggle: resisting(7), ..snack("Pie", at(0.0, 200.0)) });
    let mut busy = chased(Tier::Small, level);
    assert!(!has(&busy.lose_to("Pie"), ChaseEvent::Began) && !busy.find("Officer").is_present());
}

#[test]
fn a_pursuer_arrives_in_sight_of_the_frog_if_it_can() {
    let mut level = baited(Duty::Security);
    level.home.solids.push(wall(-600.0, -400.0, 600.0, -380.0));
    let city = chased(Tier::Small, level);
    assert!(city.is_in_sight(city.pursuer_place(), Vec2::ZERO));
}

#[test]
fn each_runs_at_its_speed() {
    for (duty, speed) in DUTIES.into_iter().zip([250.0, 205.0, 320.0]) {
        let mut city = chased(Tier::Small, unarmed(baited(duty)));
        city.wait(59);
        assert_near(city.pursuer_place().y, speed - 520.0, 0.05);
    }
}

#[test]
fn the_dog_fits_through_a_gap_that_people_do_not() {
    let gets_through = |duty| {
        let mut level = unarmed(baited(duty));
        level.home.solids =
            vec![wall(-1760.0, 300.0, -25.0, 320.0), wall(25.0, 300.0, 1760.0, 320.0)];
        let mut city = chased(Tier::Small, level);
        city.put_pursuer(at(0.0, 500.0));
        city.wait(300).iter().any(is_hurt)
    };
    assert_eq!(DUTIES.map(gets_through), [false, false, true]);
}

#[test]
fn a_touch_costs_20_16_or_12_knocks_the_frog_back_and_comes_at_most_every_two_seconds() {
    for (duty, (points, radius)) in
        DUTIES.into_iter().zip([(20.0, 28.0), (16.0, 30.0), (12.0, 22.0)])
    {
        let mut city = chased(Tier::Small, unarmed(baited(duty)));
        city.ticks_until(is_hurt);
        assert_near(city.pursuer_place().length(), radius + 28.0 + 3.0, 3.0);
        assert!(matches!(city.frog().activity, Activity::KnockedBack { .. }));
        assert_eq!(city.score(), SCORE - points);
        assert_eq!(city.ticks_until(is_hurt), 120);
        city.stage(|state| state.score = 5);
        city.ticks_until(|event| matches!(event, Event::Hurt { points: 5, .. }));
        assert_eq!(city.score(), 0.0);
    }
}

#[test]
fn a_large_frog_is_touched_but_not_a_flying_or_an_enormous_one() {
    for duty in DUTIES {
        let is_touched = |mut city: City| city.wait(600).iter().any(is_hurt);
        let mut flying = chased(Tier::Small, baited(duty));
        flying.grant(Power::Flight);
        let [large, enormous] = [Tier::Large, Tier::Enormous].map(|it| chased(it, baited(duty)));
        assert_eq!([large, flying, enormous].map(is_touched), [true, false, false]);
    }
}

#[test]
fn a_shield_takes_one_touch() {
    let mut city = chased(Tier::Small, unarmed(baited(Duty::Security)));
    city.grant(Power::BubbleShield);
    city.ticks_to(ChaseEvent::Shielded);
    assert!(city.score() == SCORE && !city.has(Power::BubbleShield));
    assert_eq!(city.ticks_until(is_hurt), 120);
}

#[test]
fn animal_control_stops_any_shot_that_crosses_it_until_the_frog_is_enormous() {
    let shot = |tier, post| guarded_shot(Duty::AnimalControl, tier, Kind::Object, post);
    let deflected = Tier::ALL.map(|tier| shot(tier, at(150.0, 27.0)) == ShotOutcome::Deflected);
    assert_eq!(deflected, [true, true, true, false]);
    assert_eq!(shot(Tier::Small, at(150.0, 29.0)), ShotOutcome::Swallow);
    assert_eq!(shot(Tier::Small, at(370.0, 0.0)), ShotOutcome::Swallow);
}

#[test]
fn security_protects_valuables_within_260_and_the_dog_creatures_within_210() {
    let valuables = [Kind::Object, Kind::Vehicle, Kind::Part, Kind::Building];
    for (duty, within, wards) in
        [(Duty::Security, 260.0, &valuables[..]), (Duty::Watchdog, 210.0, &[Kind::Living])]
    {
        for kind in [Kind::Food, Kind::Living].into_iter().chain(valuables) {
            let is_stopped = |tier, distance| {
                guarded_shot(duty, tier, kind, at(300.0, distance)) == ShotOutcome::Deflected
            };
            assert_eq!(is_stopped(Tier::Large, within - 1.0), wards.contains(&kind));
            assert!(!is_stopped(Tier::Large, within + 1.0) && !is_stopped(Tier::Enormous, 99.0));
        }
    }
}

#[test]
fn a_pursuer_is_swallowed_at_enormous_with_no_struggle_and_the_chase_bonus() {
    for (duty, name) in DUTIES.into_iter().zip(["Officer", "Guard", "Dog"]) {
        let mut large = chased(Tier::Large, dawdling(baited(duty)));
        large.put_pursuer(at(400.0, 0.0));
        assert_eq!(outcome(&large.shoot(name)), ShotOutcome::Deflected);

        let mut city = chased(Tier::Enormous, baited(duty));
        let events = city.shoot(name);
        assert_eq!(outcome(&events), ShotOutcome::Swallow);
        assert!(events.contains(&Event::Discovered(city.id(name))));
        assert!(has(&events, ChaseEvent::Ended(Escape::Eaten)));
        assert!(city.state().belly[0].capture.chased);

        city.send(Command::DigestAll);
        city.wait(600);
        assert!(!city.find(name).is_present());
        assert!(has(&city.lose_to("Bait"), ChaseEvent::Began));
    }
}

#[test]
fn a_catch_earns_the_chase_bonus_with_a_pursuer_within_920() {
    for (distance, expected) in [(919.0, true), (921.0, false)] {
        let mut level = dawdling(baited(Duty::AnimalControl));
        level.home.targets.push(snack("Bun", at(0.0, 200.0)));
        let mut city = chased(Tier::Small, level);
        city.wait(40);
        city.put_pursuer(at(distance, 0.0));
        city.eat("Bun");
        assert_eq!(city.state().belly[0].capture.chased, expected);
    }
}
