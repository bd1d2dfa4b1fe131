//! Each way of losing a pursuer.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Game, Ticks, Vec2};

const CROWD: Vec2 = at(0.0, 150.0);
const SHOP: Vec2 = at(500.0, -200.0);

fn idle(duty: Duty) -> Level {
    dawdling(unarmed(baited(duty)))
}

fn near_a_crowd(duty: Duty, tier: Tier, clock: f32) -> City {
    let mut level = starting_at(clock, idle(duty));
    level.home.crowds.push(CrowdSpec { position: CROWD, radius: 145.0, during: Happening::Meetup });
    level.home.targets.push(TargetSpec { struggle: resisting(7), ..snack("Pie", at(0.0, 300.0)) });
    chased(tier, level)
}

/// With the frog just inside an open shop.
fn sheltering(duty: Duty) -> City {
    let mut level = starting_at(0.31, unarmed(baited(duty)));
    add_shop_with_hours(&mut level.home, "", SHOP, Happening::Market);
    let mut city = chased(Tier::Small, level);
    city.put_pursuer(SHOP + at(-200.0, 400.0));
    city.put_frog(SHOP + at(0.0, 100.0));
    city
}

#[test]
fn a_chase_lasts_at_most_32_26_or_22_seconds() {
    for (duty, seconds) in DUTIES.into_iter().zip([32, 26, 22]) {
        let mut city = chased(Tier::Small, idle(duty));
        assert_eq!(city.ending(), (Escape::Tired, seconds * 60 - 1));
        assert_eq!(city.present_targets().count(), 1);
    }
}

#[test]
fn beyond_920_760_or_860_they_give_up_in_240_180_or_84_ticks() {
    for (duty, (range, ticks)) in DUTIES.into_iter().zip([(920.0, 240), (760.0, 180), (860.0, 84)])
    {
        let ending = |distance: f32| {
            let mut city = chased(Tier::Small, idle(duty));
            city.put_frog(at(0.0, distance - 520.0));
            city.ending()
        };
        assert_eq!(ending(range + 5.0), (Escape::Lost, ticks));
        assert_eq!(ending(range - 1.0).0, Escape::Tired);
    }
}

#[test]
fn being_found_again_starts_the_search_afresh() {
    let mut city = chased(Tier::Small, idle(Duty::Security));
    for (y, ticks) in [(600.0, 179), (0.0, 1), (600.0, 0)] {
        city.put_frog(at(0.0, y));
        city.wait(ticks);
    }
    assert_eq!(city.ending(), (Escape::Lost, 180));
}

#[test]
fn a_wall_hides_the_frog_only_from_security() {
    let behind_a_wall = |duty| {
        let mut level = idle(duty);
        level.home.solids.push(wall(-200.0, 60.0, 200.0, 80.0));
        let mut city = chased(Tier::Small, level);
        city.put_frog(at(0.0, 150.0));
        city.ending().0
    };
    assert_eq!(DUTIES.map(behind_a_wall), [Escape::Tired, Escape::Lost, Escape::Tired]);
}

#[test]
fn security_searches_where_it_last_saw_the_frog() {
    let mut city = chased(Tier::Small, unarmed(baited(Duty::Security)));
    city.put_frog(at(1500.0, 0.0));
    city.wait(170);
    assert!(city.pursuer_place().length() < 60.0);
}

#[test]
fn flight_breaks_only_the_dogs_scent() {
    let [officer, guard, dog] = DUTIES.map(|duty| {
        let mut city = chased(Tier::Small, idle(duty));
        city.grant(Power::Flight);
        city.ending()
    });
    assert_eq!((officer.0, guard.0, dog), (Escape::Tired, Escape::Tired, (Escape::Lost, 84)));
}

#[test]
fn each_waits_at_the_door_and_only_the_dog_knows_that_the_frog_is_inside() {
    let endings = DUTIES.map(|duty| {
        let mut city = sheltering(duty);
        city.wait(150);
        let post = city.pursuer_place();
        assert!(post.distance(SHOP + at(0.0, 180.0)) < 120.0 && city.building_at(post).is_none());
        let (why, ticks) = city.ending();
        assert_eq!(city.score(), SCORE);
        (why, 150 + ticks)
    });
    assert_eq!(endings, [(Escape::Lost, 240), (Escape::Lost, 180), (Escape::Tired, 22 * 60 - 1)]);
}

#[test]
fn a_pursuer_with_no_way_to_the_frog_gives_up_after_six_seconds() {
    let mut level = unarmed(baited(Duty::Watchdog));
    level.home.solids.push(Solid { blocks_tongue: false, ..wall(-1760.0, 100.0, 1760.0, 200.0) });
    let mut city = chased(Tier::Small, level);
    city.put_frog(at(0.0, 300.0));
    city.wait_until(|city| !city.find("Dog").moving);
    assert_eq!(city.ending(), (Escape::Lost, 360));
}

#[test]
fn a_crowd_loses_them_in_105_66_or_48_ticks_and_leaving_it_starts_again() {
    for (duty, ticks) in DUTIES.into_iter().zip([105, 66, 48]) {
        let mut city = near_a_crowd(duty, Tier::Growing, 0.23);
        for (place, wait) in [(CROWD, ticks - 1), (Vec2::ZERO, 1), (CROWD - at(0.0, 144.0), 0)] {
            city.put_frog(place);
            city.wait(wait);
        }
        assert_eq!(city.ending(), (Escape::Crowd, ticks));
        assert_eq!(city.score(), SCORE);
    }
}

#[test]
fn a_crowd_hides_no_frog_that_is_large_flying_or_busy_and_must_have_gathered() {
    let hides = |mut city: City| {
        city.put_frog(CROWD);
        city.wait(10);
        city.state().chase.as_ref().unwrap().hidden_for > Ticks::ZERO
    };
    let small = || near_a_crowd(Duty::AnimalControl, Tier::Small, 0.23);
    let (mut flying, mut struggling) = (small(), small());
    flying.grant(Power::Flight);
    struggling.shoot("Pie");
    assert!(hides(small()));
    for city in [
        flying,
        struggling,
        near_a_crowd(Duty::AnimalControl, Tier::Large, 0.23),
        near_a_crowd(Duty::AnimalControl, Tier::Small, 0.18),
        near_a_crowd(Duty::AnimalControl, Tier::Small, 0.51),
    ] {
        assert!(!hides(city));
    }
}

#[test]
fn camouflage_loses_each_in_48_ticks_unhurt() {
    for duty in DUTIES {
        let mut city = chased(Tier::Small, baited(duty));
        city.put_pursuer(at(0.0, -80.0));
        city.grant(Power::Camouflage);
        assert_eq!((city.ending(), city.score()), ((Escape::Camouflage, 48), SCORE));
    }
}
