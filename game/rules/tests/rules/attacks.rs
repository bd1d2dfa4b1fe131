//! The warning before each attack, and each way of avoiding it.

use crate::{chases::*, levels::*, play::*};
use rules::Game;
use rules::city::*;
use rules::profile::Power;

const ARMS: [(Duty, Weapon); 3] = [
    (Duty::AnimalControl, Weapon::Net),
    (Duty::Security, Weapon::Beam),
    (Duty::Watchdog, Weapon::Lunge),
];

/// With a pursuer that stays at a distance to the north.
fn facing(duty: Duty, tier: Tier, distance: f32) -> City {
    let mut level = dawdling(baited(duty));
    level.home.solids.push(wall(300.0, -120.0, 500.0, -100.0));
    let mut city = chased(tier, level);
    city.put_pursuer(at(0.0, -distance));
    city
}

fn warned((duty, weapon): (Duty, Weapon)) -> City {
    let mut city = facing(duty, Tier::Small, 240.0);
    city.ticks_to(ChaseEvent::Warned(weapon));
    city
}

fn is_struck(city: &mut City) -> bool {
    let events = city.wait(120);
    has(&events, ChaseEvent::Netted) || events.iter().any(is_hurt)
}

#[test]
fn first_warnings_wind_ups_and_repeats_come_on_time() {
    for ((duty, weapon), [first, wind_up, repeat]) in
        ARMS.into_iter().zip([[60, 48, 360], [84, 39, 270], [60, 27, 252]])
    {
        let mut city = facing(duty, Tier::Small, 240.0);
        assert_eq!(1 + city.ticks_to(ChaseEvent::Warned(weapon)), first);
        let post = city.pursuer_place();
        city.put_frog(at(-240.0, -150.0));
        assert_eq!(city.ticks_to(ChaseEvent::Attacked(weapon)), wind_up);
        assert_eq!(city.pursuer_place(), post);
        assert_eq!(city.ticks_to(ChaseEvent::Warned(weapon)), repeat, "{weapon:?}");
    }
}

#[test]
fn each_is_tried_only_within_its_range() {
    for ((duty, weapon), (nearest, farthest)) in
        ARMS.into_iter().zip([(170.0, 520.0), (140.0, 430.0), (120.0, 360.0)])
    {
        let is_tried = |distance| {
            has(&facing(duty, Tier::Small, distance).wait(90), ChaseEvent::Warned(weapon))
        };
        let distances = [nearest - 1.0, nearest + 3.0, farthest - 1.0, farthest + 3.0];
        assert_eq!(distances.map(is_tried), [false, true, true, false]);
    }
}

#[test]
fn the_beam_costs_10_at_once_and_the_lunge_14_when_it_arrives() {
    for (arms, points, ticks) in [(ARMS[1], 10.0, 39), (ARMS[2], 14.0, 27 + 16)] {
        let mut city = warned(arms);
        assert_eq!(city.ticks_until(is_hurt), ticks);
        assert!(matches!(city.frog().activity, Activity::KnockedBack { .. }));
        city.wait(100);
        assert_eq!(city.score(), SCORE - points);
    }
}

#[test]
fn a_lunge_goes_220_in_a_straight_line() {
    let mut city = warned(ARMS[2]);
    let from = city.pursuer_place();
    city.put_frog(at(-300.0, 0.0));
    city.wait_until(|city| city.state().chase.as_ref().unwrap().stance == Stance::Running);
    assert_near(city.pursuer_place().distance(from + at(0.0, 220.0)), 0.0, 0.01);
}

#[test]
fn stepping_aside_flying_or_camouflage_avoids_each() {
    let dodges: [fn(&mut City); 3] = [
        |city| _ = city.send(Command::MoveTo(at(-70.0, 0.0))),
        |city| city.grant(Power::Flight),
        |city| city.grant(Power::Camouflage),
    ];
    for arms in ARMS {
        assert!(is_struck(&mut warned(arms)));
        for dodge in dodges {
            let mut city = warned(arms);
            dodge(&mut city);
            assert!(!is_struck(&mut city), "{arms:?}");
        }
    }
}

#[test]
fn a_wall_stops_each() {
    for arms in ARMS {
        let mut city = warned(arms);
        city.put_pursuer(at(400.0, -240.0));
        city.put_frog(at(400.0, 0.0));
        assert!(!is_struck(&mut city) && city.pursuer_place().y < -140.0, "{arms:?}");
    }
}

#[test]
fn a_shield_takes_each_once() {
    for arms in ARMS {
        let mut city = warned(arms);
        city.grant(Power::BubbleShield);
        assert!(!is_struck(&mut city) && !city.has(Power::BubbleShield), "{arms:?}");
    }
}

#[test]
fn each_strikes_a_large_frog_and_none_an_enormous_one() {
    for (duty, _) in ARMS {
        let strikes = |tier| {
            let mut city = facing(duty, tier, 240.0);
            city.wait(60);
            is_struck(&mut city)
        };
        assert_eq!(Tier::ALL.map(strikes), [true, true, true, false]);
    }
}
