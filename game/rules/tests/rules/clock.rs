//! Day and night, and each event handing over to the next.

use crate::{levels::*, play::*};
use rules::city::{Happening::*, *};
use rules::{Game, Seed, Tick, Ticks};

const DAILY: [Happening; 8] = [Meetup, Wind, Market, Kites, Rain, Repair, Bazaar, Oddities];

fn happening(city: &City) -> Vec<Happening> {
    DAILY.into_iter().filter(|&what| city.is_happening(what)).collect()
}

/// For each of 24 days, whether an event is on at a time of that day.
fn days_with(what: Happening, share: f32, seed: u64) -> Vec<bool> {
    let mut city = City::start(starting_at(share, field([])), Seed(seed));
    let next_day = |_| {
        city.stage(|state| state.clock = state.clock + Ticks(DAY));
        city.is_happening(what)
    };
    (0..24).map(next_day).collect()
}

#[test]
fn a_game_starts_at_023_and_a_day_lasts_three_minutes() {
    let mut city = start(field([]));
    assert_eq!(city.time_of_day(), 0.23);
    city.wait(90 * 60);
    assert_eq!(city.time_of_day(), 0.73);
    city.wait(90 * 60);
    assert_eq!(city.time_of_day(), 0.23);
}

#[test]
fn daylight_is_a_cosine_from_midnight() {
    for (share, expected) in [(0.0, 0.0), (0.211, 0.38), (0.25, 0.5), (0.5, 1.0), (0.789, 0.38)] {
        assert_near(start(starting_at(share, field([]))).daylight(), expected, 0.002);
    }
}

#[test]
fn each_hand_off_falls_between_two_ticks_and_endings_are_announced_first() {
    let hand_offs: [(f32, &[Happening], &[Happening]); 9] = [
        (0.16, &[Bazaar, Oddities], &[Oddities]),
        (0.18, &[Oddities], &[Meetup]),
        (0.30, &[Meetup], &[Meetup, Wind, Market]),
        (0.46, &[Meetup, Wind, Market], &[Meetup, Market, Kites]),
        (0.56, &[Meetup, Market, Kites], &[Market]),
        (0.58, &[Market], &[Rain]),
        (0.62, &[Rain], &[Rain, Repair]),
        (0.74, &[Rain, Repair], &[Rain]),
        (0.78, &[Rain], &[Bazaar, Oddities]),
    ];
    for (share, before, after) in hand_offs {
        let mut city = start(starting_before(share, 2, field([])));
        city.wait(1);
        assert_eq!(happening(&city), before, "just before {share}");
        let mut events = city.wait(1);
        assert_eq!((city.time_of_day(), &happening(&city)[..]), (share, after));

        events
            .retain(|event| matches!(event, Event::Happening { what, .. } if DAILY.contains(what)));
        let ended = before.iter().filter(|what| !after.contains(what)).map(|&what| (what, false));
        let begun = after.iter().filter(|what| !before.contains(what)).map(|&what| (what, true));
        let expected = ended.chain(begun).map(|(what, active)| Event::Happening { what, active });
        assert_eq!(events, expected.collect::<Vec<_>>());
    }
}

#[test]
fn events_last_as_long_as_designed_and_count_down_to_their_start() {
    for (what, share, seconds) in [
        (Meetup, 0.18, 68.4),
        (Wind, 0.30, 28.8),
        (Market, 0.30, 50.4),
        (Kites, 0.46, 18.0),
        (Rain, 0.58, 36.0),
        (Repair, 0.62, 21.6),
        (Bazaar, 0.78, 68.4),
        (Oddities, 0.78, 72.0),
    ] {
        let mut city = start(starting_before(share, 30, field([])));
        assert_eq!((city.time_until(what), city.time_left(what)), (Some(Ticks(30)), None));
        city.wait(30);
        let left = city.time_left(what).unwrap();
        assert_near(left.seconds().0, seconds, 0.001);
        assert_eq!(city.wait_until(|city| !city.is_happening(what)), left.0);
    }
}

#[test]
fn fades_are_smoothsteps_and_the_bazaar_stays_lit_through_midnight() {
    for (what, share, expected) in [
        (Wind, 0.30, 0.0),
        (Wind, 0.31, 0.15625),
        (Wind, 0.32, 0.5),
        (Wind, 0.34, 1.0),
        (Wind, 0.42, 1.0),
        (Wind, 0.45, 0.15625),
        (Wind, 0.46, 0.0),
        (Repair, 0.62, 1.0),
        (Bazaar, 0.0, 1.0),
        (Bazaar, 0.14, 0.5),
    ] {
        assert_near(start(starting_at(share, field([]))).strength(what), expected, 1e-5);
    }
}

#[test]
fn the_clock_stands_still_in_a_pause() {
    let mut city = start(field([]));
    city.send(Command::Pause(true));
    city.wait(100);
    assert_eq!((city.time_of_day(), city.state().world_time), (0.23, Tick(0)));
}

#[test]
fn storms_come_every_third_rain_stars_every_fourth_night_and_spills_about_every_second_day() {
    let has_one_in = |days: &[bool]| days.iter().filter(|&&is_on| is_on).count() == 1;
    for seed in 0..4 {
        assert!(days_with(Storm, 0.68, seed).windows(3).all(has_one_in));
        assert!(days_with(Stars, 0.95, seed).windows(4).all(has_one_in));
        let spills = days_with(Spill, 0.4, seed).into_iter().filter(|&is_on| is_on).count();
        assert!((11..=13).contains(&spills));
    }
    assert_ne!(days_with(Spill, 0.4, 0), days_with(Spill, 0.4, 1));
}

#[test]
fn a_starry_night_goes_on_past_midnight() {
    let mut mornings = days_with(Stars, 0.05, 0);
    mornings.rotate_left(1);
    assert_eq!(days_with(Stars, 0.95, 0), mornings);
}

#[test]
fn the_food_of_an_event_comes_once_with_it_and_leaves_with_it() {
    let [eaten, left] = [donut(), snack("Bun", at(0.0, 200.0))]
        .map(|food| TargetSpec { during: Some(Kites), ..food });
    let mut city = start(starting_before(0.46, 5, field([eaten, left])));
    assert_eq!(city.wait_until(|city| city.present_targets().count() == 2), 5);
    city.eat("Donut");
    city.send(Command::DigestAll);
    city.wait_until(|city| city.present_targets().count() != 1);
    assert_eq!((city.time_of_day(), city.present_targets().count()), (0.56, 0));
    city.wait_until(|city| city.present_targets().count() == 2);
    assert_eq!(city.time_of_day(), 0.46);
}
