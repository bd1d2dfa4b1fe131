//! Roadblocks and the water-main repair.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::Power;
use rules::{Game, Rect, Shape, Vec2};

const SITE: Vec2 = at(0.0, 300.0);

fn with_sites(purpose: Purpose, sites: &[Vec2], mut level: Level) -> Level {
    for &site in sites {
        add_barrier(&mut level.home, purpose, site);
    }
    level
}

fn roadblocks(sites: &[Vec2]) -> Level {
    with_sites(Purpose::Roadblock, sites, dawdling(unarmed(baited(Duty::AnimalControl))))
}

fn repairs(sites: &[Vec2], ticks_before: u32) -> Level {
    starting_before(0.62, ticks_before, with_sites(Purpose::Repair, sites, field([])))
}

fn goes_up(event: &Event) -> bool {
    matches!(event, Event::Barrier { up: true, .. })
}

fn comes_down(event: &Event) -> bool {
    matches!(event, Event::Barrier { up: false, .. })
}

fn site(city: &City) -> Option<Vec2> {
    Some(city.level().barrier(city.state().barrier?.id)?.position)
}

fn blocked(level: Level) -> City {
    let mut city = chased(Tier::Small, level);
    city.ticks_until(goes_up);
    city
}

fn shot_at(city: &mut City, point: Vec2) -> Vec<Event> {
    city.wait_until(|city| city.frog().recovery.is_zero());
    city.send(Command::Shoot(point))
}

#[test]
fn a_roadblock_goes_up_after_three_seconds_stands_for_ten_and_comes_once_a_chase() {
    let mut city = chased(Tier::Small, roadblocks(&[SITE]));
    assert_eq!(1 + city.ticks_until(goes_up), 180);
    assert_eq!(city.ticks_until(comes_down), 600);
    assert!(!city.wait(900).iter().any(goes_up));
}

#[test]
fn only_animal_control_closes_roads_and_only_free_time_counts() {
    for duty in [Duty::Security, Duty::Watchdog] {
        let level = with_sites(Purpose::Roadblock, &[SITE], dawdling(unarmed(baited(duty))));
        assert!(!chased(Tier::Small, level).wait(900).iter().any(goes_up));
    }
    let mut level = roadblocks(&[SITE]);
    level.home.targets.push(TargetSpec { struggle: resisting(7), ..snack("Pie", at(200.0, 0.0)) });
    let mut city = chased(Tier::Small, level);
    city.lose_to("Pie");
    assert!(site(&city).is_none() && city.ticks_until(goes_up) > 120);
}

#[test]
fn it_takes_the_nearest_safe_site_from_260_to_850_away_and_waits_for_one() {
    let sites = [at(0.0, 259.0), at(700.0, 0.0), at(-400.0, 0.0), at(0.0, 500.0)];
    let mut level = roadblocks(&sites);
    level.home.targets.push(snack("Bun", sites[2]));
    assert_eq!(site(&blocked(level)), Some(sites[3]));

    let mut city = chased(Tier::Small, roadblocks(&[at(0.0, 851.0)]));
    assert!(!city.wait(400).iter().any(goes_up));
    city.put_frog(at(0.0, 2.0));
    city.ticks_until(goes_up);
}

#[test]
fn it_stops_walkers_and_the_tongue_but_not_flight() {
    let mut level = roadblocks(&[SITE]);
    level.home.targets.push(snack("Bun", at(0.0, 370.0)));
    let mut city = blocked(level);
    assert!(matches!(
        city.shoot("Bun")[0],
        Event::TongueShot { outcome: ShotOutcome::Battered, .. }
    ));
    let widest_step = |mut city: City| {
        city.send(Command::MoveTo(at(0.0, 390.0)));
        city.wait_until(|city| city.frog().position.y >= SITE.y);
        city.frog().position.x.abs()
    };
    assert!(widest_step(city.clone()) >= 178.0);
    city.grant(Power::Flight);
    assert_eq!(widest_step(city), 0.0);
}

#[test]
fn three_hits_anywhere_break_both_halves_of_a_staggered_one() {
    let mut level = roadblocks(&[at(-120.0, 280.0)]);
    let far_half = Shape::Box(Rect::from_centre(at(200.0, 506.0), at(300.0, 52.0)));
    level.home.solids.push(Solid { shape: far_half, ..level.home.solids[0].clone() });
    level.tongue.range_scale = 2.0;
    let mut city = blocked(level);
    let barrier = city.state().barrier.unwrap().id;
    for (aim, left) in [(at(-120.0, 280.0), 2), (at(200.0, 506.0), 1), (at(-20.0, 280.0), 0)] {
        assert_eq!(city.solids().count(), 2);
        assert!(shot_at(&mut city, aim).contains(&Event::BarrierHit { barrier, left }));
    }
    assert_eq!((city.solids().count(), city.score()), (0, SCORE));
    assert!(!city.wait(900).iter().any(goes_up));
}

#[test]
fn it_goes_with_the_chase() {
    let mut city = blocked(roadblocks(&[SITE]));
    city.grant(Power::Camouflage);
    city.ending();
    assert_eq!((site(&city), city.solids().count()), (None, 0));
}

#[test]
fn no_road_is_closed_near_the_edge_or_where_an_enormous_frog_has_no_way_round() {
    let is_closed = |level| start(level).wait(5).iter().any(goes_up);
    let edge = |gap: f32| repairs(&[at(0.0, 1360.0 - 26.0 - gap)], 1);
    assert_eq!([89.0, 91.0].map(edge).map(is_closed), [false, true]);
    let street = |gap: f32| {
        let mut level = repairs(&[SITE], 1);
        let sides = [wall(-1760.0, 280.0, -160.0, 320.0), wall(150.0 + gap, 280.0, 1760.0, 320.0)];
        level.home.solids.extend(sides);
        level
    };
    assert_eq!([131.0, 148.0].map(street).map(is_closed), [false, true]);
}

#[test]
fn the_repair_stands_from_062_until_074_and_cannot_be_broken() {
    let mut city = start(repairs(&[SITE], 10));
    assert_eq!((city.ticks_until(goes_up), city.time_of_day()), (10, 0.62));
    for _ in 0..4 {
        shot_at(&mut city, SITE);
    }
    city.ticks_until(comes_down);
    assert_eq!(city.time_of_day(), 0.74);
}

#[test]
fn the_repair_tries_its_sites_in_order_once_a_second() {
    let sites = [Vec2::ZERO, at(900.0, 900.0), SITE];
    let mut city = start(repairs(&sites, 1));
    city.wait(1);
    assert_eq!(site(&city), Some(sites[1]));

    let mut city = start(repairs(&sites[..1], 1));
    city.wait(1);
    city.put_frog(SITE);
    assert_eq!(city.ticks_until(goes_up), 60);
}

#[test]
fn a_roadblock_finishes_before_the_repair_and_a_new_one_waits_for_its_end() {
    let both = || with_sites(Purpose::Repair, &[at(900.0, 900.0)], roadblocks(&[SITE]));
    let mut city = blocked(starting_before(0.62, 500, both()));
    assert_eq!(city.ticks_until(comes_down), 600);
    assert!(city.ticks_until(goes_up) <= 60);
    assert_eq!(city.barrier_purpose(), Some(Purpose::Repair));

    let mut city = chased(Tier::Small, starting_at(0.64, both()));
    city.wait_until(|city| city.barrier_purpose() == Some(Purpose::Roadblock));
    assert!(city.time_of_day() >= 0.74);
}

#[test]
fn the_repair_clears_when_the_frog_leaves_and_is_back_when_it_returns() {
    let mut city = start(Level { frog_start: HATCH, ..starting_before(0.62, 1, endless()) });
    city.wait(1);
    assert!(city.enter("Hatch").iter().any(comes_down));
    city.enter("Back");
    assert!(city.ticks_until(goes_up) <= 60);

    city.walk_to(at(1900.0, 0.0));
    assert!(!city.wait(120).iter().any(goes_up) && site(&city).is_none());
    city.walk_to(at(-2400.0, 0.0));
    city.wait(60);
    assert_eq!(city.barrier_purpose(), Some(Purpose::Repair));
}

#[test]
fn a_van_turns_back_at_a_closed_road_and_drives_on_once_it_opens() {
    let level = with_sites(Purpose::Repair, &[SITE], field([van()]));
    let mut city = start(starting_before(0.62, 1, level));
    let van_x = |city: &City| city.state().targets.values().next().unwrap().position.x;
    city.ticks_until(goes_up);
    let mut farthest = f32::MIN;
    while city.state().barrier.is_some() {
        farthest = farthest.max(van_x(&city));
        city.wait(1);
    }
    assert!((-300.0..SITE.x).contains(&farthest), "{farthest}");
    city.wait_until(|city| van_x(city) > 800.0);
}
