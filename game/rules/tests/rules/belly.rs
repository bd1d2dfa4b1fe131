//! Digesting, growing, spitting and restocking.

use crate::{levels::*, play::*};
use rules::city::*;
use rules::profile::Achievement;
use rules::{Game, Seed};

#[test]
fn points_come_with_digestion_and_are_those_that_the_belly_showed() {
    let cake =
        TargetSpec { value: 115, tier: Tier::Growing, rare: true, dangerous: true, ..donut() };
    let mut city = start_as(Tier::Growing, field([cake]));
    city.eat("Donut");
    let item = city.state().belly[0];
    assert_eq!((city.score(), item.breakdown.points, item.breakdown.growth), (0.0, 334, 172));
    let events = city.send(Command::Digest(item.id));
    assert!(matches!(
        events[..],
        [Event::Digest { base: 115, points: 334, growth: 172, rare: true, dangerous: true, .. }]
    ));
    assert_eq!((city.score(), city.growth_progress()), (334.0, 0.43));
    assert_eq!(city.send(Command::Digest(item.id)), [Event::Refused(Refusal::NoSuchItem)]);
}

#[test]
fn one_feast_announces_every_tier_that_it_crosses() {
    let mut city = start(field([TargetSpec { value: 1700, ..donut() }]));
    city.eat("Donut");
    assert_eq!(
        city.send(Command::DigestAll)[1..],
        [
            Event::Grow { tier: Tier::Growing },
            Event::Achieved(Achievement::GrowthSpurt),
            Event::Grow { tier: Tier::Large },
            Event::Grow { tier: Tier::Enormous },
            Event::Achieved(Achievement::EnormousAppetite),
        ]
    );
}

#[test]
fn a_spat_target_lands_ahead_or_aside_or_not_at_all() {
    let landing = |solids| {
        let mut city = start(walled(solids, [donut()]));
        city.eat("Donut");
        city.spit("Donut").map_or_else(|| Ok(city.find("Donut").position), Err)
    };
    let low = |solid| Solid { blocks_tongue: false, ..solid };
    assert_eq!(landing(vec![]), Ok(at(0.0, -106.0)));
    assert!(landing(vec![low(wall(-500.0, -150.0, 500.0, -40.0))]).unwrap().y > -12.0);
    let pit = [
        wall(-150.0, -150.0, 150.0, -40.0),
        wall(-150.0, 40.0, 150.0, 150.0),
        wall(-150.0, -40.0, -40.0, 40.0),
        wall(40.0, -40.0, 150.0, 40.0),
    ];
    assert_eq!(landing(pit.map(low).into()), Err(Refusal::NoRoomToSpit));
}

fn ticks_to_restock(target: TargetSpec, seed: u64) -> u32 {
    let mut city = City::start(field([target]), Seed(seed));
    city.eat("Donut");
    city.wait(100);
    city.send(Command::DigestAll);
    1 + city.wait_until(|city| city.find("Donut").is_present())
}

#[test]
fn restocking_is_timed_from_digestion() {
    assert_eq!(ticks_to_restock(donut(), 0), 9 * 60);
    assert_eq!(ticks_to_restock(TargetSpec { kind: Kind::Living, ..donut() }, 0), 4 * 60);
    let rare =
        [1, 2, 3, 4, 5].map(|seed| ticks_to_restock(TargetSpec { rare: true, ..donut() }, seed));
    assert!(rare.iter().all(|ticks| (90 * 60..=180 * 60).contains(ticks)) && rare[0] != rare[1]);
}

#[test]
fn things_restock_at_the_farthest_free_point_and_a_shuttle_on_its_route() {
    let mut city = start_as(Tier::Large, field([donut(), snack("Bun", at(0.0, 100.0)), van()]));
    city.wait(150);
    for name in ["Van", "Donut", "Bun"] {
        city.eat(name);
    }
    city.send(Command::DigestAll);
    city.wait(600);
    assert_eq!(city.find("Donut").position, at(1500.0, 1100.0));
    assert_eq!(city.find("Bun").position, at(-1200.0, -1000.0));
    let van = city.find("Van");
    assert!(van.is_present() && van.moving && van.position.y == 300.0);
}
