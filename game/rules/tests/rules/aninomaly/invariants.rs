use super::*;
use crate::games::assert_sound;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// A command, or `None` for whatever the Expert would do.
type Move = Option<Command>;

fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let command =
        select(&[Command::Continue, Command::Feed, Command::Capture, Command::CarryOn][..]);
    vec(prop::option::weighted(0.2, command), 0..most)
}

fn commands(game: &Aninomaly, next: Move) -> Vec<Command> {
    let mut commands = next.map_or_else(|| Expert.commands(game).unwrap(), |command| vec![command]);
    commands.retain(|&command| command != Command::EndGame);
    commands
}

/// A game whose timed phases are short, but can still be caught half-way.
fn game() -> impl Strategy<Value = Aninomaly> {
    any::<u64>().prop_map(|seed| {
        let mut level = hurried();
        let (timings, moment) = (&mut level.tuning.timings, Seconds(0.04));
        (timings.feeding, timings.fade, timings.scare) = (moment, moment, moment);
        level.tuning.guest.percent = 50;
        Aninomaly::start(level, Seed(seed))
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_truth_waits_for_the_end_of_the_round(mut game in game(), moves in moves(500)) {
        for next in moves {
            let score = game.score();
            let events = game.step(&commands(&game, next));
            let has_ended = events.iter().any(|event| matches!(event, Event::Died | Event::RoundEnded { .. }));
            prop_assert!(has_ended || game.score() == score);
            assert_sound(&game);
            prop_assert!(!game.phase().is_card() || game.sighting().is_none());
        }
    }

    #[test]
    fn a_resumed_game_carries_on_the_same(mut game in game(), before in moves(300), after in moves(200)) {
        for next in before {
            game.step(&commands(&game, next));
        }
        let (level, state) = ron::from_str(&ron::to_string(&(game.level(), game.state())).unwrap()).unwrap();
        let mut resumed = Aninomaly::restore(level, state);
        for next in after {
            let commands = commands(&game, next);
            prop_assert_eq!(game.step(&commands), resumed.step(&commands));
        }
        prop_assert_eq!(game.hash(), resumed.hash());
    }

    #[test]
    fn no_level_is_absurd_enough_to_panic(
        numbers in prop::array::uniform16(prop_oneof![0..3u8, any::<u8>()]),
        kinds in vec(("[ab]?", any::<bool>(), prop_oneof![0..2u8, any::<u8>()]), 0..4),
        fade in prop::num::f32::ANY,
        mut foreign in game(),
        moves in moves(200),
    ) {
        let [spots, first_size, growth, count, cryptid_percent, marshmallow_percent, fewest_marshmallows, rest @ ..] = numbers;
        let [standard_percent, standard_percent_per_round, most_standard_percent, weight, misbehaving, points, pass, first_round, percent] = rest;
        let species: Vec<_> = kinds.into_iter().map(|(id, eats_marshmallows, n)| Species { id, eats_marshmallows, poses: n, markings: n }).collect();
        let tuning = Tuning {
            rounds: RoundTuning { first_size, growth, count },
            deal: DealTuning { cryptid_percent, marshmallow_percent, fewest_marshmallows },
            looks: LookTuning { standard_percent, standard_percent_per_round, most_standard_percent, weights: [weight; 3], misbehaving_percent: [misbehaving; 3] },
            grading: GradingTuning { cryptid_points: points as i8, most_miscaptures_percent: pass, ..tuning().grading },
            guest: GuestTuning { first_round, percent },
            timings: Timings { fade: Seconds(fade), ..Timings::default() },
        };
        let level = Level { tuning, guest: species.first().cloned(), species, spots };
        level.problems();

        // A snapshot of another level is no worse.
        begin_round(&mut foreign);
        for mut game in [Aninomaly::start(level.clone(), Seed(0)), Aninomaly::restore(level, foreign.state().clone())] {
            for &next in &moves {
                game.step(&commands(&game, next));
                prop_assert!((0.0..=1.0).contains(&game.progress()));
                _ = (game.status(), game.sighting());
            }
        }
    }
}
