//! The ten lessons.

use crate::{levels::*, monkey::Monkey, play::*};
use rules::city::*;
use rules::{Bot, Game, Seed, Vec2};

fn lesson(city: &City) -> Option<Lesson> {
    city.state().tutorial.map(|tutorial| tutorial.lesson)
}

fn taught() -> City {
    let mut city = start(capital());
    assert!(city.send(Command::StartTutorial).contains(&Event::Lesson(Some(Lesson::Walk))));
    city
}

fn do_lesson(city: &mut City) {
    match lesson(city).unwrap() {
        Lesson::Walk => city.walk_to(MARKER),
        Lesson::Turn => _ = city.send(Command::TurnCamera(0.25)),
        Lesson::Grow => _ = city.wait_until(|city| lesson(city) != Some(Lesson::Grow)),
        Lesson::Digest | Lesson::DigestRunner | Lesson::DigestSign => {
            city.send(Command::DigestAll);
        }
        Lesson::Eat | Lesson::Struggle | Lesson::Sign | Lesson::Door => {
            city.fetch(city.lesson_target().unwrap())
        }
    }
}

fn at_lesson(wanted: Lesson) -> City {
    let mut city = taught();
    while lesson(&city) != Some(wanted) {
        do_lesson(&mut city);
    }
    city
}

#[test]
fn ten_lessons_come_in_order_with_the_clock_still_and_no_challenge_counted() {
    let mut city = taught();
    let mut meals = Vec::new();
    for expected in Lesson::ALL {
        assert_eq!((lesson(&city), city.time_of_day()), (Some(expected), 0.23));
        meals.extend(city.lesson_target());
        do_lesson(&mut city);
    }
    let names = ["Street Donut", "Hot Dog", "Market Sign", "Market Door"];
    assert_eq!((lesson(&city), meals), (None, names.map(|name| city.id(name)).into()));
    assert_eq!(Challenge::ALL.map(|challenge| city.challenge(challenge).0), [0; 3]);
    city.wait(1);
    assert!(city.time_of_day() > 0.23);
}

#[test]
fn the_guided_sign_fills_the_gap_to_100_and_in_free_play_gives_its_own_32() {
    assert_eq!(at_lesson(Lesson::Sign).frog().growth, 46);
    let grown = at_lesson(Lesson::Grow);
    assert_eq!((grown.frog().growth, grown.frog().tier), (100, Tier::Growing));

    let mut free = start(capital());
    free.fetch(free.id("Market Sign"));
    assert_eq!(free.state().belly[0].breakdown.growth, 32);
}

#[test]
fn the_camera_must_turn_a_quarter_radian_either_way_in_its_own_lesson() {
    let mut city = at_lesson(Lesson::Digest);
    city.step(&[Command::TurnCamera(1.0), Command::DigestAll]);
    city.send(Command::TurnCamera(-0.24));
    assert_eq!(lesson(&city), Some(Lesson::Turn));
    city.send(Command::TurnCamera(-0.02));
    assert_eq!(lesson(&city), Some(Lesson::Struggle));
}

#[test]
fn other_targets_spitting_and_rooms_are_locked() {
    let mut city = at_lesson(Lesson::Digest);
    city.walk_to(Vec2::ZERO);
    assert_eq!(refusal(&city.shoot("Pie")), Some(Refusal::NotYet));
    assert_eq!(city.spit("Street Donut"), Some(Refusal::NotYet));
    assert_eq!(refusal(&city.send(Command::Enter(city.portal("Hatch")))), Some(Refusal::NotYet));
}

#[test]
fn the_runner_is_slowed_and_a_lost_struggle_calls_nobody() {
    let mut city = at_lesson(Lesson::Struggle);
    for _ in 0..120 {
        let before = city.find("Hot Dog").position;
        city.wait(1);
        assert!(city.find("Hot Dog").position.distance(before) * 60.0 < 100.0);
    }
    city.walk_to(at(200.0, 250.0));
    city.lose_to("Hot Dog");
    assert!(city.pursuer().is_none() && lesson(&city) == Some(Lesson::Struggle));
    city.eat("Hot Dog");
}

#[test]
fn skipping_ends_it_at_any_lesson_and_it_starts_only_with_a_game() {
    for from in Lesson::ALL {
        let mut city = at_lesson(from);
        assert!(city.send(Command::SkipTutorial).contains(&Event::Lesson(None)));
        city.send(Command::StartTutorial);
        city.walk_to(Vec2::ZERO);
        city.eat("Pie");
    }
}

#[test]
fn a_replay_keeps_all_that_was_earned() {
    let lore = at_lesson(Lesson::Door).state().lore.clone();
    let mut city = start(capital());
    city.step(&[Command::Recall(Box::new(lore.clone())), Command::StartTutorial]);
    assert_eq!((lesson(&city), &city.state().lore), (Some(Lesson::Walk), &lore));
}

#[test]
fn no_fooling_about_makes_it_impossible() {
    for (from, seed) in Lesson::ALL.into_iter().zip((0..).map(Seed)) {
        let (mut city, mut monkey) = (at_lesson(from), Monkey::new(seed));
        for _ in 0..1500 {
            city.step(&monkey.commands(&city));
        }
        let mut expert = Expert::new(seed);
        while lesson(&city).is_some() {
            city.step(&expert.commands(&city).unwrap());
            assert!(city.tick().0 < 2 * u64::from(DAY), "stuck at {:?}", lesson(&city));
        }
    }
}
