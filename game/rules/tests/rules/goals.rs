//! Discoveries, challenges, achievements and clues. None can be farmed.

use crate::{chases::*, levels::*, play::*};
use rules::city::*;
use rules::profile::{Achievement, Award, Clue, EntryId, Power, Secret};
use rules::{Game, Vec2};

/// Snacks with these names, in a ring round the frog.
fn buffet<'a>(names: impl IntoIterator<Item = &'a str>) -> Level {
    let place = |index: u8| Vec2::from_heading(f32::from(index) * 0.4) * 250.0;
    field(names.into_iter().zip(0..).map(|(name, index)| snack(name, place(index))))
}

fn awards(events: &[Event]) -> Vec<Event> {
    let is_award = |event: &&Event| matches!(event, Event::Achieved(_) | Event::ClueFound(_));
    events.iter().filter(is_award).copied().collect()
}

fn progress(city: &City) -> [u32; 3] {
    Challenge::ALL.map(|challenge| city.challenge(challenge).0)
}

#[test]
fn a_discovery_comes_with_the_first_swallow_of_any_game_and_is_worth_nothing() {
    let mut city = start(field([donut()]));
    let discovery = Event::Discovered(city.id("Donut"));
    assert!(city.shoot("Donut").contains(&discovery));
    assert_eq!((city.score(), city.frog().growth), (0.0, 0));
    city.spit("Donut");
    assert!(!city.shoot("Donut").contains(&discovery));

    let mut next = start(field([donut()]));
    next.send(Command::Recall(Box::new(city.state().lore.clone())));
    assert_eq!(progress(&next), [0; 3]);
    assert!(!next.shoot("Donut").contains(&discovery));
}

#[test]
fn sharp_aim_takes_three_swallows_at_90_percent_even_of_one_thing() {
    let mut city = start(field([donut()]));
    let met = [0.91, 0.89, 0.91, 0.91, 1.0].map(|accuracy: f32| {
        city.wait(30);
        let offset = city.hit_radius(city.id("Donut")) * (1.0 - 0.7 * accuracy);
        let events = city.send(Command::Shoot(city.find("Donut").position + at(offset, 0.0)));
        city.spit("Donut");
        events.contains(&Event::ChallengeMet(Challenge::SharpAim))
    });
    assert_eq!(met, [false, false, false, true, false]);
    assert_eq!((progress(&city), city.score()), ([3, 0, 1], 0.0));
}

#[test]
fn hold_on_takes_two_won_struggles() {
    let mut city = start(field([TargetSpec { struggle: resisting(4), ..donut() }]));
    let met = [(); 3].map(|()| {
        city.shoot("Donut");
        let events = city.step(&vec![Command::Tug; 4]);
        city.spit("Donut");
        events.contains(&Event::ChallengeMet(Challenge::HoldOn))
    });
    assert_eq!(met, [false, true, false]);
}

#[test]
fn city_tour_takes_four_different_things() {
    let names = ["A", "B", "C", "D", "E"];
    let mut city = start(buffet(names));
    let met =
        names.map(|name| city.shoot(name).contains(&Event::ChallengeMet(Challenge::CityTour)));
    assert_eq!(met, [false, false, false, true, false]);
}

#[test]
fn city_gourmet_takes_twelve_of_the_49_and_bonus_finds_do_not_count() {
    let entries: Vec<_> = EntryId::guide().take(12).collect();
    let names: Vec<_> =
        ["Star Snack"].into_iter().chain(entries.iter().map(EntryId::as_str)).collect();
    let mut city = start(buffet(names.clone()));
    let earned: Vec<_> = names.iter().map(|name| awards(&city.shoot(name))).collect();
    assert!(earned[..12].iter().all(Vec::is_empty));
    assert_eq!(earned[12], [Event::Achieved(Achievement::CityGourmet)]);
}

#[test]
fn each_event_goal_is_earned_once_by_a_swallow_in_its_window() {
    for (start_of, end_of, feat, clue) in [
        (0.30, 0.46, Achievement::SnackInTheWind, None),
        (0.46, 0.56, Achievement::KitePicnic, Some(Clue::SilverKiteThread)),
        (0.62, 0.74, Achievement::DetourDinner, Some(Clue::FoldedBlueprint)),
        (0.78, 0.16, Achievement::LanternSupper, Some(Clue::MoonlitReceipt)),
    ] {
        let earned = |share, ticks_before, wait| {
            let mut level = starting_before(share, ticks_before, buffet(["A", "B"]));
            add_barrier(&mut level.home, Purpose::Repair, at(900.0, 900.0));
            let mut city = start(level);
            city.wait(wait);
            let earned = awards(&city.shoot("A"));
            let feat = Event::Achieved(feat);
            assert!(!earned.contains(&feat) || !city.shoot("B").contains(&feat));
            earned
        };
        let expected: Vec<_> =
            clue.map(Event::ClueFound).into_iter().chain([Event::Achieved(feat)]).collect();
        assert_ne!(earned(start_of, 100, 99), expected);
        assert_eq!(earned(start_of, 100, 101), expected);
        assert_eq!(earned(end_of, 100, 99), expected);
        assert_ne!(earned(end_of, 100, 100), expected);
    }
}

#[test]
fn detour_dinner_needs_the_barrier_to_stand() {
    let mut city = start(starting_at(0.65, field([donut()])));
    city.wait(100);
    assert_eq!(awards(&city.shoot("Donut")), []);
}

#[test]
fn a_swallowed_pursuer_counts_for_an_event_goal() {
    let mut city = chased(Tier::Enormous, starting_at(0.32, baited(Duty::Security)));
    assert!(city.shoot("Guard").contains(&Event::Achieved(Achievement::SnackInTheWind)));
}

#[test]
fn all_four_event_goals_make_an_event_explorer() {
    let names = ["A", "B", "C", "D"];
    let mut level = starting_at(0.23, buffet(names));
    add_barrier(&mut level.home, Purpose::Repair, at(900.0, 900.0));
    let mut city = start(level);
    for (name, share) in names.into_iter().zip([0.35, 0.5, 0.65, 0.8]) {
        assert!(!city.state().lore.feats.has(Achievement::EventExplorer));
        city.wait_until(|city| city.time_of_day() >= share);
        city.eat(name);
    }
    assert!(city.state().lore.feats.has(Achievement::EventExplorer));
}

#[test]
fn the_crumb_and_power_sampler_come_with_digestion() {
    let mut level = buffet(Power::ALL.iter().map(|power| power.id()));
    for (target, &power) in level.home.targets.iter_mut().zip(Power::ALL) {
        target.power = Some(power);
    }
    let mut city = start(level);
    let earned = Power::ALL.iter().map(|power| {
        assert_eq!(awards(&city.shoot(power.id())), []);
        awards(&city.send(Command::DigestAll))
    });
    let (crumb, sampler) =
        (Event::ClueFound(Clue::GoldenCrumb), Event::Achieved(Achievement::PowerSampler));
    assert_eq!(earned.collect::<Vec<_>>(), [vec![crumb], vec![], vec![], vec![], vec![sampler]]);
}

#[test]
fn finds_give_their_clues_and_the_sixth_opens_the_secret_path() {
    let meals = [
        ("Maintenance Pump Handle", Some(Clue::SewerStamp)),
        ("Cursed Music Box", Some(Clue::OdditiesLabel)),
        ("Crane Operator Toolbox", Some(Clue::CraneOperatorsMap)),
        ("Leap Café", Some(Clue::GiantShadow)),
        ("Oddities Shop", None),
        ("Downtown Find", None),
        ("Neighborhood Find", None),
        ("Industrial Find", None),
        ("Waterfront Find", None),
        ("Shopping Find", None),
        ("Restaurant Find", None),
        ("Park Find", Some(Clue::DistrictGlyph)),
    ];
    let mut level = buffet(meals.map(|(name, _)| name));
    level.home.targets.push(prize("Cake", at(0.0, 99.0), Power::Flight));
    let mut city = start(level);
    for (name, expected) in meals {
        let clue = city.shoot(name).into_iter().find_map(|event| match event {
            Event::ClueFound(clue) => Some(clue),
            _ => None,
        });
        assert_eq!(clue, expected, "{name}");
    }
    city.eat("Cake");
    let lore = &city.state().lore;
    assert!(
        lore.feats.has(Achievement::BuildingBanquet) && !lore.secrets.has(Secret::StarfallPath)
    );
    assert!(city.send(Command::DigestAll).contains(&Event::Achieved(Achievement::ClueCollector)));
    assert!(city.state().lore.secrets.has(Secret::StarfallPath));
}
