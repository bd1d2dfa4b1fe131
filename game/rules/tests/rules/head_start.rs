//! Games that begin some way in.

use crate::{levels::*, monkey::Monkey, play::*};
use rules::city::*;
use rules::profile::{Achievement, Award, Power};
use rules::{Game, Seconds, Seed, StateHash, Ticks};
use std::collections::BTreeSet;

fn ahead(mut level: Level, change: impl FnOnce(&mut HeadStart)) -> Level {
    change(&mut level.head_start);
    level
}

fn chased(duty: Duty, age: f32) -> Level {
    ahead(capital(), |it| (it.pursuer, it.chase_age) = (Some(duty), Seconds(age)))
}

fn chase_events(events: Vec<Event>) -> Vec<ChaseEvent> {
    let what = |event| match event {
        Event::Chase { what, .. } => Some(what),
        _ => None,
    };
    events.into_iter().filter_map(what).collect()
}

#[test]
fn no_head_start_leaves_no_mark_on_a_level_and_any_other_does() {
    let (plain, later) = (capital(), ahead(capital(), |it| it.day = 1));
    assert!(!ron::to_string(&plain).unwrap().contains("head_start"));
    assert_ne!(StateHash::of(&plain), StateHash::of(&later));
    for level in [plain, later] {
        assert_eq!(ron::from_str::<Level>(&ron::to_string(&level).unwrap()).unwrap(), level);
    }
}

#[test]
fn powers_start_with_their_whole_time() {
    let city = start(ahead(capital(), |it| it.powers.extend(Power::ALL)));
    let left: Vec<_> = Power::ALL.iter().map(|power| city.state().powers[power]).collect();
    assert_eq!(left, [60, 20, 30, 20, 30].map(|seconds| Ticks(seconds * 60)));
}

#[test]
fn a_full_belly_takes_nothing_from_about_the_frog_and_digests_to_its_points() {
    for (level, count) in [(endless(), 64), (endless(), 10_000), (field([donut()]), 6400)] {
        let plain = start(level.clone());
        let mut city = start(ahead(level, |it| it.belly = count));
        let belly = city.state().belly.clone();
        let targets: BTreeSet<_> = belly.iter().map(|item| item.target).collect();
        assert_eq!([belly.len(), targets.len()], [count as usize; 2]);
        assert!(targets.iter().all(|&id| city.presence(id) == Presence::InBelly));
        assert_eq!((&city.state().targets, city.frog()), (&plain.state().targets, plain.frog()));
        city.send(Command::DigestAll);
        assert_eq!(city.state().score, belly.iter().map(|it| it.breakdown.points).sum::<u32>());
        assert!(city.state().belly.is_empty());
    }
}

#[test]
fn what_it_began_with_can_be_spat_out_left_behind_and_eaten_again() {
    for level in [endless(), capital()] {
        let mut city = start(ahead(level, |it| it.belly = 64));
        let item = city.state().belly[0];
        assert_eq!(refusal(&city.send(Command::Spit(item.id))), None);
        let place = city.state().targets[&item.target].position;
        city.enter("Hatch");
        city.enter("Back");
        assert_eq!(city.state().targets[&item.target].position, place);
        city.fetch(item.target);
        assert_eq!(city.state().belly.len(), 64);
    }
}

#[test]
fn random_play_from_a_head_start_loses_and_doubles_nothing_and_resumes() {
    for (seed, level) in [(Seed(1), endless()), (Seed(2), capital())] {
        let level = ahead(level, |it| {
            (it.belly, it.pursuer, it.knows_everything) = (64, Some(Duty::Watchdog), true)
        });
        let (mut city, mut monkey) = (City::start(level.clone(), seed), Monkey::new(seed));
        let mut resumed = City::restore(level, city.state().clone());
        for _ in 0..6000 {
            let commands = monkey.commands(&city);
            assert_eq!(city.step(&commands), resumed.step(&commands));
        }
        let state = city.state();
        let fates = state.targets.iter().map(|(id, it)| (id, &it.presence)).chain(&state.fates);
        let mut eaten: Vec<_> =
            fates.filter(|it| *it.1 == Presence::InBelly).map(|it| *it.0).collect();
        let mut items: Vec<_> = state.belly.iter().map(|item| item.target).collect();
        eaten.sort();
        items.sort();
        assert_eq!(eaten, items);
    }
}

#[test]
fn the_pursuer_is_called_on_the_first_tick_and_keeps_its_usual_times() {
    for duty in DUTIES {
        let mut city = start(chased(duty, 0.0));
        assert_eq!(chase_events(city.wait(1)), [ChaseEvent::Began]);
        assert_eq!(city.pursuer().unwrap().0.duty, duty);
        assert_eq!(chase_events(city.wait(55)), []);
        assert_eq!(city.state().barrier, None);
    }
}

#[test]
fn an_old_chase_has_its_trap_roadblock_and_attack_within_two_seconds() {
    for (duty, weapon) in DUTIES.into_iter().zip([Weapon::Net, Weapon::Beam, Weapon::Lunge]) {
        let mut city = start(chased(duty, 6.0));
        city.wait(1);
        assert!(city.state().chase.as_ref().unwrap().trap.is_some());
        let roadblock = (duty == Duty::AnimalControl).then_some(Purpose::Roadblock);
        assert_eq!(city.barrier_purpose(), roadblock);
        assert!(chase_events(city.wait(119)).contains(&ChaseEvent::Attacked(weapon)));
    }
}

#[test]
fn days_are_added_to_the_clock_so_that_one_in_three_has_the_storm() {
    let on = |day| start(ahead(starting_at(0.68, capital()), |it| it.day = day));
    assert_eq!(on(2).state().clock.0, on(0).state().clock.0 + u64::from(2 * DAY));
    assert_eq!((0..3).filter(|&day| on(day).is_happening(Happening::Storm)).count(), 1);
}

#[test]
fn knowing_everything_fills_the_journal_and_reveals_the_secret_even_underfoot() {
    let secret = endless().secret_district(Seed(1)).unwrap();
    for district in [District::HOME, secret] {
        let city = start(ahead(starting_in(district, endless()), |it| it.knows_everything = true));
        let lore = &city.state().lore;
        assert_eq!((lore.guide_count(), lore.clues.count(), lore.powers.count()), (49, 9, 5));
        assert_eq!(lore.feats.count(), Achievement::ALL.len());
        assert_eq!(city.secret_district(), Some(secret));
        let has_star = city.portals().any(|(_, spec)| spec.leads == Leads::FromStarfall);
        assert_eq!(has_star, district == secret);
    }
}

#[test]
fn there_is_no_tutorial_after_a_head_start() {
    let mut city = start(chased(Duty::Security, 0.0));
    city.send(Command::StartTutorial);
    assert!(city.state().tutorial.is_none() && city.pursuer().is_some());
}

#[test]
fn senseless_values_are_problems_and_still_play() {
    let sound = ahead(chased(Duty::AnimalControl, 6.0), |it| (it.belly, it.day) = (10_000, 3));
    assert_eq!(sound.head_start.problems(&sound), []);
    let indoors = Area { room: Some(PieceId(1)), ..Area::HOME };
    for (level, words) in [
        (ahead(capital(), |it| it.belly = u32::MAX), "`belly` is 4294967295"),
        (ahead(field([van()]), |it| it.belly = 1), "nothing loose"),
        (ahead(capital(), |it| it.day = u32::MAX), "`day` is 4294967295"),
        (ahead(capital(), |it| it.chase_age = Seconds(3.0)), "`pursuer` is not"),
        (Level { pursuers: Vec::new(), ..chased(Duty::Watchdog, 0.0) }, "has that duty"),
        (Level { start_area: indoors, ..chased(Duty::Watchdog, 0.0) }, "in a room"),
        (ahead(chased(Duty::Security, 0.0), |it| it.powers.extend(Power::ALL)), "camouflaged"),
        (chased(Duty::Watchdog, 22.0), "`chase_age` is 22"),
        (chased(Duty::Watchdog, -1.0), "`chase_age` is -1"),
        (chased(Duty::Watchdog, f32::NAN), "`chase_age` is NaN"),
    ] {
        let problems = level.head_start.problems(&level);
        assert!(
            matches!(&problems[..], [it] if it.node == "Start" && it.cause.contains(words)),
            "{words}: {problems:?}"
        );
        start(level).wait(10);
    }
}
