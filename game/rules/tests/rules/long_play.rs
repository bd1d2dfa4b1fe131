//! What holds through minutes of random play in the endless city.

use crate::{games::assert_sound, journeys::clues, levels::*, monkey::Monkey, play::*};
use rand::Rng;
use rules::city::navigation::Navigator;
use rules::city::*;
use rules::profile::{InputTiming, Power};
use rules::{Game, Rect, Seed, Stream, Vec2};
use std::collections::BTreeSet;

const TICKS: u32 = 150 * 60;

/// Each seed has its own hour, size and place, and some have the secret path open.
fn game(seed: Seed) -> (City, Monkey) {
    let mut random = seed.stream(Stream::Decoration);
    let mut level = starting_at(random.gen_range(0.0..1.0), endless());
    level.frog_growth = [0, 90, 100, 450, 500, 1650][seed.0 as usize % 6];
    if seed.0 % 4 == 3 {
        level = starting_in(District { x: 1, y: random.gen_range(-1..=1) }, level);
    }
    let bun = &mut piece_named(&mut level, "Park Landmark").targets[0];
    bun.power = Some(Power::Flight);
    level.home.targets[0].power = seed.0.is_multiple_of(5).then_some(Power::Flight);
    let mut city = City::start(level, seed);
    if random.gen_bool(0.5) {
        city.send(clues(true));
    }
    (city, Monkey::new(seed))
}

/// Calls `inspect` after each tick, with its events and the score before it.
fn play(seeds: u64, mut inspect: impl FnMut(&City, &[Event], u32)) {
    for seed in (0..seeds).map(Seed) {
        let (mut city, mut monkey) = game(seed);
        for _ in 0..TICKS {
            let score = city.state().score;
            let events = city.step(&monkey.commands(&city));
            inspect(&city, &events, score);
        }
    }
}

fn moment(city: &City) -> String {
    format!("seed {}, tick {}", city.state().seed, city.tick())
}

fn changes_the_ground(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Shop { .. }
            | Barrier { .. }
            | Spat { .. }
            | Restocked { .. }
            | Grow { .. }
            | Travelled { .. }
            | PowerEnded(_)
            | Hurt { .. }
    )
}

#[test]
fn the_score_is_what_was_digested_less_capped_losses() {
    let mut capped_losses = 0;
    play(12, |city, events, before| {
        let mut score = i64::from(before);
        for event in events {
            match *event {
                Event::Digest { points, .. } => score += i64::from(points),
                Event::Hurt { points, .. } => {
                    score -= i64::from(points);
                    capped_losses += u32::from(points < 10);
                }
                _ => {}
            }
            assert!(score >= 0, "{}", moment(city));
        }
        assert_eq!(score, city.state().score.into(), "{}", moment(city));
    });
    assert!(capped_losses > 0);
}

#[test]
fn the_invariants_hold_and_nobody_is_ever_shut_in() {
    let mut seen = BTreeSet::new();
    play(36, |city, events, _| {
        assert_sound(city);
        assert!(city.state().targets.len() <= 120, "{}", moment(city));
        let frog = (!city.is_flying()).then(|| (city.frog().position, city.frog_tuning().radius));
        let pursuer = city.pursuer().map(|(spec, at)| (at, spec.radius));
        let changes: Vec<_> = events.iter().filter(|event| changes_the_ground(event)).collect();
        for (place, radius) in frog.into_iter().chain(pursuer) {
            if !changes.is_empty() {
                let ground = Rect::spanning(place, Vec2::ZERO).grown(800.0);
                let route = Navigator::new(ground, city.solids(), radius).route(place, Vec2::ZERO);
                assert_eq!(route.destination, Vec2::ZERO, "{}: {changes:?}", moment(city));
            }
        }
        let name = |event| format!("{event:?}").replace(|it: char| !it.is_alphabetic(), " ");
        seen.extend(changes.iter().map(|it| name(it).split(' ').next().map(String::from)));
    });
    assert_eq!(seen.len(), 8, "random play no longer tries everything: {seen:?}");
}

#[test]
fn the_camera_and_the_assists_change_nothing_else() {
    for (seed, timing) in (0..6).zip([InputTiming::Relaxed, InputTiming::HoldAssist].repeat(3)) {
        let ((mut plain, mut monkey), (mut assisted, _)) = (game(Seed(seed)), game(Seed(seed)));
        let settings = [Command::Timing(timing), Command::TurnCamera(0.01)];
        let outcome = |city: &City| {
            let Frog { position, growth, recovery, .. } = *city.frog();
            (city.score(), city.state().area, position, growth, recovery)
        };
        for _ in 0..TICKS {
            let commands = monkey.commands(&plain);
            plain.step(&commands);
            assisted.step(&[&settings[..], &commands].concat());
            assert_eq!(outcome(&plain), outcome(&assisted), "{}", moment(&plain));
        }
        let mut state = assisted.state().clone();
        (state.timing, state.camera_heading) = (plain.state().timing, plain.state().camera_heading);
        state.frog.activity = plain.frog().activity.clone();
        assert_eq!(&state, plain.state());
    }
}

#[test]
fn a_game_resumed_from_its_text_again_and_again_goes_the_same_way() {
    for seed in (0..8).map(Seed) {
        let ((mut city, mut monkey), (mut resumed, _)) = (game(seed), game(seed));
        for tick in 0..TICKS {
            let commands = monkey.commands(&city);
            let events = city.step(&commands);
            assert_eq!(events, resumed.step(&commands), "{}", moment(&city));
            if tick % 97 == 0 || events.iter().any(changes_the_ground) {
                let text = ron::to_string(resumed.state()).unwrap();
                resumed.stage(|state| *state = rules::ron_text::parse(text.as_bytes()).unwrap());
                assert_eq!(city.hash(), resumed.hash(), "{}", moment(&city));
            }
        }
    }
}

#[test]
fn a_game_carried_to_a_level_with_its_pieces_renumbered_keeps_its_world() {
    let mut renumbered = endless();
    let last = PieceId(renumbered.pieces.len() as u16);
    let (plan, pieces) = (renumbered.districts.as_mut().unwrap(), &mut renumbered.pieces);
    for kind in &mut plan.kinds {
        let moved = pieces[usize::from(kind.buildings[0].0) - 1].clone();
        pieces[usize::from(kind.buildings[0].0) - 1] = Piece::default();
        pieces.push(moved);
        kind.buildings[0] = PieceId(pieces.len() as u16);
    }
    for seed in [3, 7, 11].map(Seed) {
        let (mut city, mut monkey) = game(seed);
        for _ in 0..TICKS {
            city.step(&monkey.commands(&city));
        }
        let names = Names::of(city.level());
        let carried = City::carried_over(renumbered.clone(), city.state().clone(), &names);
        let summary = |city: &City| {
            let (state, level) = (city.state(), city.level());
            let meals =
                state.belly.iter().map(|item| level.target(item.target).unwrap().name.clone());
            let marks = state.visits.iter().flat_map(|visit| &visit.buildings);
            let marks = marks.map(|&id| level.building(id).map(|it| it.name.clone()));
            (state.score, state.area, meals.collect::<Vec<_>>(), marks.collect::<Vec<_>>())
        };
        assert_eq!(summary(&carried), summary(&city));
        assert!(carried.lots().iter().any(|lot| lot.piece > last) || city.way_out().is_some());
    }
}
