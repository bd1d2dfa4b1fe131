use super::*;
use crate::games::assert_sound;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// Commands, each with the ticks to wait after it.
fn monkey() -> impl Strategy<Value = Vec<(Command, u32)>> {
    let rare = [Command::Swap, Command::LetGo, Command::Continue, Command::Retry];
    let command = prop_oneof![
        8 => any::<i8>().prop_map(Command::Run),
        8 => any::<bool>().prop_map(Command::Jump),
        2 => any::<bool>().prop_map(Command::Duck),
        4 => any::<Option<i16>>().prop_map(|degrees| Command::Aim(degrees.map(Aim))),
        4 => Just(Command::Throw),
        1 => any::<bool>().prop_map(Command::SetAssist),
        1 => select(rare.to_vec()),
    ];
    vec((command, 0..30u32), 0..150)
}

fn play(game: &mut Hero, moves: &[(Command, u32)], mut watch: impl FnMut(&Hero)) -> Vec<Event> {
    let mut events = Vec::new();
    for &(command, wait) in moves {
        events.extend(game.step(&[command]));
        events.extend((0..wait).flat_map(|_| game.step(&[])));
        watch(game);
    }
    events
}

fn any_arena() -> impl Strategy<Value = Arena> {
    prop_oneof![4 => any::<u64>().prop_map(furnished_scribble), 1 => Just(boss::lair())]
}

proptest! {
    #![proptest_config(Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn nobody_enters_stone_and_the_crowd_stays_small(arena in any_arena(), moves in monkey()) {
        play(&mut game_in(arena), &moves, assert_sound);
    }

    #[test]
    fn a_restored_game_goes_on_the_same(arena in any_arena(), before in monkey(), after in monkey()) {
        let mut game = game_in(arena);
        play(&mut game, &before, |_| {});
        let state: State = ron::from_str(&ron::to_string(game.state()).unwrap()).unwrap();
        prop_assert!(state.fits(game.level()));
        let mut restored = Hero::restore(game.level().clone(), state);
        prop_assert_eq!(play(&mut game, &after, |_| {}), play(&mut restored, &after, |_| {}));
        prop_assert_eq!(game.hash(), restored.hash());
    }

    #[test]
    fn a_state_from_another_level_starts_afresh(old in any_arena(), new in vec(any_arena(), 0..2), moves in monkey()) {
        let (mut game, changed) = (game_in(old), level(new));
        prop_assume!(*game.level() != changed);
        play(&mut game, &moves, |_| {});
        prop_assert!(!game.state().fits(&changed));
        let mut restored = Hero::restore(changed.clone(), game.state().clone());
        prop_assert!(restored.state().fits(&changed) && restored.tally() == Tally::default());
        play(&mut restored, &moves, |_| {});
    }

    #[test]
    fn no_number_breaks_a_game(arena in any_arena(), odd in vec(prop::num::f32::ANY, 12), moves in monkey()) {
        let mut level = level([arena]);
        let Level { tuning, hero, people, arenas, .. } = &mut level;
        let Arena { monsters, checkpoints, drop_points, .. } = &mut arenas[0];
        let Monster { position, kind, .. } = &mut monsters[0];
        let numbers = [
            &mut tuning.throwing.gravity, &mut tuning.motion.fall_speed, &mut hero.size.x,
            &mut hero.run_speed, &mut hero.jump_height, &mut hero.jump_time.0,
            &mut people.adult.throw_speed, &mut position.y, &mut kind.speed, &mut kind.digestion,
            &mut checkpoints[0].position.x, &mut drop_points[0].position.y,
        ];
        numbers.into_iter().zip(odd).for_each(|(number, odd)| *number = odd);
        level.problems();
        play(&mut Hero::start(level, Seed(1)), &moves, |game| {
            game.preview();
            assert!(game.hero().position.is_finite());
        });
    }
}

#[test]
fn every_respawn_is_armed_and_safe() {
    let arenas =
        (0..).map(furnished_scribble).filter(|it| level([it.clone()]).problems().is_empty());
    let mut respawns = 0;
    for arena in arenas.take(6).chain([boss::lair()]) {
        let mut level = level([arena]);
        (level.hero.hearts, level.tuning.people.restock) = (1, Seconds(10.0));
        let (mut game, mut flinger) = (Hero::start(level, Seed(1)), Flinger::new(Seed(1)));
        for _ in 0..ticks(30.0) {
            let Some(commands) = flinger.commands(&game) else { break };
            if any!(game.step(&commands), Event::Respawn { .. }) {
                respawns += 1;
                assert!(game.holds().is_some());
                let mut idle = game.clone();
                idle.step(&[Command::LetGo]);
                assert!(!any!(idle.wait(15.0), Event::Hurt { .. } | Event::Eat { .. }));
            }
        }
    }
    assert!(respawns >= 10, "only {respawns}");
}
