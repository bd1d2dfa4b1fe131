//! Guards and chanters, which make the hero go to them.

use super::*;

/// The yard, with another monster in the shambler's place at x = 25.5.
fn yard_of(sign: &str) -> Hero {
    game(&YARD.replace('s', sign))
}

fn place(game: &Hero) -> f32 {
    game.monsters().next().unwrap().position.x
}

#[test]
fn a_guard_keeps_its_post_until_he_is_within_five_tiles_and_goes_back_when_he_leaves() {
    let mut game = yard_of("g");
    game.run_to(19.0);
    game.wait(5.0);
    assert_eq!((game.doing(0), place(&game)), (MonsterDoing::Hungry, 25.5));
    game.run_to(20.5);
    game.until(|game, _| place(game) < 24.5);
    game.run_to(10.0);
    game.until(|game, _| place(game) == 25.5);
}

#[test]
fn a_chanter_marks_the_ground_under_him_every_five_seconds_from_any_distance() {
    let mut game = yard_of("t");
    assert!(!any!(game.wait(12.0), Event::TentacleMarked { .. }), "not on the perch");
    game.run_to(8.0);
    game.until(|_, events| any!(events, Event::TentacleMarked { .. }));
    assert_eq!(game.tentacles().next().unwrap().position, game.hero().position);
    let mut dodger = game.clone();
    assert_eq!(game.until(|_, events| any!(events, Event::Hurt { .. })), ticks(1.2) - 1);
    let gap = dodger.clone().until(|_, events| any!(events, Event::TentacleMarked { .. }));
    assert_eq!(gap, ticks(5.0));
    dodger.run_to(10.0);
    assert!(any!(dodger.wait(2.0), Event::TentacleRose { .. }));
    assert_eq!(dodger.hero().hearts, 3);
}

#[test]
fn a_chanter_cannot_sing_with_its_mouth_full() {
    let mut game = yard_of("t");
    game.run_to(20.0);
    game.throw(Aim(78));
    game.until(|_, events| any!(events, Event::Digested { .. }));
    let silence = game.until(|_, events| any!(events, Event::TentacleMarked { .. }));
    assert_eq!(silence, ticks(5.0));
}

#[test]
fn a_mark_is_always_on_a_floor() {
    let mut marks = 0;
    for seed in 0..12 {
        let mut arena = furnished_scribble(seed);
        let chant = Some(Chant { interval: Seconds(1.0), ..Chant::default() });
        arena.monsters.iter_mut().for_each(|monster| monster.kind.chant = chant);
        let mut game = game_in(arena);
        for event in let_play(&mut Runner::new(Seed(seed)), &mut game, 20.0, |_| false) {
            let Event::TentacleMarked { at } = event else { continue };
            // He may stand with most of his width over an edge.
            let below = [-0.36, 0.0, 0.36].map(|x| Cell::at(at + Vec2::new(x, 0.5)));
            let is_floor = |cell: Cell| {
                let is_hatch = |hatch: &Span| Cell::at(hatch.position) == cell;
                matches!(game.arena().tiles.get(cell), Tile::Stone | Tile::Plank)
                    || game.arena().one_way_drops.iter().any(is_hatch)
            };
            assert!(below.into_iter().any(is_floor), "seed {seed}: {at:?}");
            marks += 1;
        }
    }
    assert!(marks > 100, "{marks}");
}

#[test]
fn one_who_camps_beats_what_walks_to_him_and_not_what_waits() {
    for (sign, is_cleared) in [("s", true), ("g", false)] {
        let mut game = yard_of(sign);
        let mut camper = Expert::camping(Seed(1), Cell::new(5, 5));
        let_play(&mut camper, &mut game, 40.0, Hero::is_door_open);
        assert_eq!(game.is_door_open(), is_cleared, "{sign}");
    }
}
