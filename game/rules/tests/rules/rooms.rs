//! Rooms, their gates, and what stays in them.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::{EntryId, Lore, Power};
use rules::{Game, Ticks, Vec2};

fn room(city: &City) -> Option<&str> {
    Some(&city.level().piece(city.state().area.room?)?.name)
}

fn in_junction(tier: Tier) -> City {
    let mut city = start_as(tier, capital());
    city.enter("Hatch");
    city
}

fn refusal_at(city: &mut City, name: &str) -> Option<Refusal> {
    refusal(&city.send(Command::Enter(city.portal(name))))
}

/// Digests the Junction's target as though it gave this much growth.
fn feast(city: &mut City, growth: u32) -> Vec<Event> {
    city.eat("Sewer Valve Wheel");
    city.stage(|state| state.belly[0].breakdown.growth = growth);
    city.send(Command::DigestAll)
}

#[test]
fn a_portal_fires_within_130_of_its_landing_and_from_farther_the_frog_walks_there() {
    for (distance, is_at_once) in [(130.0, true), (131.0, false)] {
        let mut city = start(Level { frog_start: HATCH + at(distance, 0.0), ..capital() });
        let events = city.send(Command::Enter(city.portal("Hatch")));
        assert_eq!(!matches!(events[0], Event::MoveAccepted { .. }), is_at_once);
        city.wait_until(|city| room(city) == Some("Junction"));
    }
}

#[test]
fn another_tap_calls_off_the_walk_to_a_portal() {
    let mut city = start(capital());
    city.send(Command::Enter(city.portal("Hatch")));
    city.walk_to(HATCH);
    assert_eq!((room(&city), city.frog().position), (None, HATCH));
}

#[test]
fn the_world_waits_22_ticks_for_the_fade() {
    let mut city = start(Level { frog_start: HATCH, ..capital() });
    city.send(Command::Enter(city.portal("Hatch")));
    assert_eq!(refusal(&city.send(Command::ExitRoom)), Some(Refusal::Paused));
    assert_eq!(2 + city.wait_until(|city| city.state().passage.is_zero()), 22);
    assert_eq!(city.state().world_time.0, 0);
}

#[test]
fn a_chain_of_rooms_is_left_one_at_a_time_by_paired_landings() {
    let mut city = in_junction(Tier::Small);
    assert_eq!((city.frog().position, city.present_targets().count()), (DOORMAT, 1));
    city.eat("Sewer Valve Wheel");
    city.enter("Maintenance");
    for (name, landing) in [(Some("Junction"), at(300.0, -200.0)), (None, HATCH)] {
        city.walk_to(at(-400.0, -300.0));
        city.send(Command::ExitRoom);
        city.ticks_until(|event| matches!(event, Event::Travelled { .. }));
        assert_eq!((room(&city), city.frog().position), (name, landing));
        city.wait(30);
    }
    assert_eq!(refusal(&city.send(Command::ExitRoom)), Some(Refusal::NoSuchPortal));
}

#[test]
fn the_hidden_hatch_needs_the_valve_wheel_from_this_game_or_any_other() {
    let mut city = in_junction(Tier::Small);
    assert_eq!(refusal_at(&mut city, "Maintenance"), Some(Refusal::NoSuchPortal));
    let entries = [EntryId::from_name("Sewer Valve Wheel")].into();
    city.send(Command::Recall(Box::new(Lore { entries, ..Lore::default() })));
    city.enter("Maintenance");
}

#[test]
fn a_portal_in_another_room_cannot_be_used_from_here() {
    let mut city = in_junction(Tier::Small);
    city.eat("Sewer Valve Wheel");
    let inner = city.portal("Maintenance");
    city.enter("Back");
    assert_eq!(refusal(&city.send(Command::Enter(inner))), Some(Refusal::NoSuchPortal));
}

#[test]
fn the_ladder_takes_a_growing_or_large_frog_and_only_while_there_is_a_way_in() {
    let open_market = || starting_at(0.35, capital());
    assert_eq!(
        Tier::ALL.map(|tier| refusal_at(&mut start_as(tier, open_market()), "Ladder")),
        [
            Some(Refusal::TooSmallToEnter { needs: Tier::Growing }),
            None,
            None,
            Some(Refusal::TooBigToEnter)
        ]
    );
    let mut shut = start_as(Tier::Growing, starting_at(0.6, capital()));
    shut.send(Command::Enter(shut.portal("Ladder")));
    shut.ticks_until(|event| *event == Event::Refused(Refusal::NoWayThere));
    assert_eq!(room(&shut), None);
}

#[test]
fn the_trapdoor_is_under_the_shelf_and_goes_and_comes_back_with_the_shop() {
    let mut city = start_as(Tier::Large, starting_at(0.6, capital()));
    let trapdoor = city.portal("Trapdoor");
    city.walk_to(ODDITIES + at(0.0, 350.0));
    city.eat("Oddities Door");
    assert_eq!(city.access(trapdoor), Access::Hidden);
    city.eat("Oddities Counter");
    assert_eq!(city.access(trapdoor), Access::Open);
    city.eat("Oddities Sign");
    city.eat("Oddities Shop");
    assert_eq!(city.access(trapdoor), Access::Hidden);
    let shop = *city.state().belly.last().unwrap();
    assert!(city.would_lose_a_discovery(&shop));
    assert!(!start_as(Tier::Enormous, city.level().clone()).would_lose_a_discovery(&shop));

    assert_eq!(city.spit("Oddities Shop"), None);
    city.enter("Trapdoor");
    city.eat("Cursed Music Box");
    assert!(!city.would_lose_a_discovery(&shop));
}

#[test]
fn a_rooms_target_is_spat_out_and_restocked_only_there() {
    let mut city = in_junction(Tier::Small);
    city.eat("Sewer Valve Wheel");
    city.enter("Back");
    assert_eq!(city.spit("Sewer Valve Wheel"), Some(Refusal::NotInItsRoom));
    city.send(Command::DigestAll);
    city.wait(600);
    assert!(!city.is_present(city.id("Sewer Valve Wheel")));
    city.enter("Hatch");
    city.wait(1);
    city.eat("Sewer Valve Wheel");
    assert_eq!(city.spit("Sewer Valve Wheel"), None);
}

#[test]
fn what_is_left_in_a_room_stays_there() {
    let mut city = start(capital());
    city.eat("Street Donut");
    city.enter("Hatch");
    assert_eq!(city.spit("Street Donut"), None);
    let place = city.find("Street Donut").position;
    city.enter("Back");
    assert!(!city.is_present(city.id("Street Donut")));
    city.enter("Hatch");
    assert!(city.find("Street Donut").is_present() && city.find("Street Donut").position == place);
}

#[test]
fn a_room_ends_a_chase_and_nobody_is_called_in_one() {
    let mut level = capital();
    level.pieces.iter_mut().for_each(|room| room.targets[0].struggle = resisting(7));
    let mut city = start(level);
    city.lose_to("Pie");
    city.put_frog(HATCH);
    assert!(has(&city.enter("Hatch"), ChaseEvent::Ended(Escape::Left)));
    city.lose_to("Sewer Valve Wheel");
    assert!(city.pursuer().is_none());
    city.enter("Back");
    assert!(!city.is_present(city.id("Officer")));
}

#[test]
fn enormous_waits_for_the_open_air() {
    let mut city = in_junction(Tier::Large);
    assert!(!city.would_outgrow_rooms(1199) && city.would_outgrow_rooms(1200));
    feast(&mut city, 1200);
    assert!(city.frog().tier == Tier::Large && city.is_holding_back());
    city.enter("Maintenance");
    city.enter("Back");
    assert!(city.enter("Back").contains(&Event::Grow { tier: Tier::Enormous }));
    assert_eq!(refusal_at(&mut city, "Hatch"), Some(Refusal::TooBigToEnter));
}

#[test]
fn a_player_may_stay_large_and_grow_later() {
    let mut city = in_junction(Tier::Large);
    city.send(Command::StayLarge(true));
    feast(&mut city, 1200);
    city.enter("Back");
    assert!(city.frog().tier == Tier::Large && city.is_holding_back());
    assert_eq!(city.send(Command::StayLarge(false))[0], Event::Grow { tier: Tier::Enormous });
}

#[test]
fn a_frog_that_starts_enormous_in_a_room_may_leave() {
    let start_area = in_junction(Tier::Small).state().area;
    let mut city = start(Level { start_area, frog_growth: 1700, ..capital() });
    city.enter("Back");
    assert_eq!((room(&city), city.frog().tier), (None, Tier::Enormous));
}

#[test]
fn a_frog_that_outgrew_the_way_to_a_portal_does_not_come_back_shut_in() {
    let mut level = capital();
    let Vec2 { x, y } = HATCH;
    level.home.solids.extend([
        wall(x - 120.0, y - 120.0, x - 100.0, y + 120.0),
        wall(x + 100.0, y - 120.0, x + 120.0, y + 120.0),
        wall(x - 120.0, y + 100.0, x + 120.0, y + 120.0),
        wall(x - 120.0, y - 120.0, x + 30.0, y - 100.0),
    ]);
    let mut city = start(level);
    city.enter("Hatch");
    feast(&mut city, 500);
    city.enter("Back");
    assert!(can_roam(&city));
}

#[test]
fn a_frog_that_flew_into_a_shut_building_does_not_come_back_shut_in() {
    let mut city = start(capital());
    city.grant(Power::Flight);
    city.enter("Rear Door");
    city.stage(|state| _ = state.powers.insert(Power::Flight, Ticks(1)));
    city.wait(1);
    city.enter("Back");
    assert!(!city.is_flying() && can_roam(&city));
}
