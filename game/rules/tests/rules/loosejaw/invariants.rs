//! What holds under any options, whatever the player does.

use super::*;
use crate::{games::assert_sound, random::cases};
use proptest::prelude::*;
use proptest::{collection::vec, sample::Index};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug)]
pub enum Act {
    Do(Command),
    Slide(Index, i8),
    Tap(Index),
    /// Taps a piece that is lit, so that furniture gets made.
    TapLit(Index),
}

pub fn acts(most: usize) -> impl Strategy<Value = Vec<Act>> {
    let act = prop_oneof![
        8 => Just(Act::Do(Command::Advance)),
        1 => Just(Act::Do(Command::TakeHammer)),
        1 => Just(Act::Do(Command::PutHammerAway)),
        8 => (any::<Index>(), -9..=9i8).prop_map(|(which, by)| Act::Slide(which, by)),
        2 => any::<Index>().prop_map(Act::Tap),
        10 => any::<Index>().prop_map(Act::TapLit),
    ];
    vec(act, 0..most)
}

pub fn command(game: &Loosejaw, act: Act) -> Command {
    let pick = |which: Index, is_wanted: &dyn Fn(&PieceId) -> bool| {
        let ids: Vec<_> = game.pieces().map(|piece| piece.id).filter(is_wanted).collect();
        if ids.is_empty() { PieceId(u32::MAX) } else { *which.get(&ids) }
    };
    match act {
        Act::Do(command) => command,
        Act::Slide(which, by) => Command::Slide { piece: pick(which, &|_| true), by },
        Act::Tap(which) => Command::Select(pick(which, &|_| true)),
        Act::TapLit(which) => {
            Command::Select(pick(which, &|&id| game.can_select(id) && game.can_finish_from(id)))
        }
    }
}

fn options() -> impl Strategy<Value = Options> {
    (Options::COLOURS, Options::SPEEDS, Options::FURNITURE_SIZES, Options::SCALINGS).prop_map(
        |(colours, speed, furniture_size, scaling)| Options {
            colours,
            speed,
            furniture_size,
            scaling,
        },
    )
}

/// A game in which the belt steps every few actions, with upholstery to crush.
fn game() -> impl Strategy<Value = Loosejaw> {
    let size = prop_oneof![Just((10, 9)), (5..=10u8, 4..=9u8)];
    (options(), any::<bool>(), size, any::<u64>()).prop_map(
        |(options, is_timed, (columns, rows), seed)| {
            let level = Level {
                columns,
                rows,
                belt_steps: [0.3, 0.25, 0.2, 0.15, 0.1].map(Seconds),
                first_on_belt: stock("UO-UWUUC-OU"),
                ..workshop(if is_timed { Mode::Custom(options) } else { Mode::Practice(options) })
            };
            Loosejaw::start(level, Seed(seed))
        },
    )
}

/// The same position under a belt that waits, so that only a command changes anything.
fn stilled(game: &Loosejaw) -> Loosejaw {
    let mode = Mode::Practice(game.level().options());
    Loosejaw::restore(Level { mode, ..game.level().clone() }, game.state().clone())
}

fn crushed(events: &[Event]) -> Vec<PieceId> {
    let id = |event: &Event| if let Event::Crushed(piece) = event { Some(piece.id) } else { None };
    events.iter().filter_map(id).collect()
}

fn selection(game: &Loosejaw) -> Vec<Piece> {
    let piece = |id: &PieceId| *game.pieces().find(|piece| piece.id == *id).unwrap();
    game.state().selected.iter().map(piece).collect()
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn the_board_stays_at_rest_and_the_selection_stays_put(mut game in game(), acts in acts(400)) {
        for act in acts {
            let held = selection(&game);
            game.step(&[command(&game, act)]);
            assert_sound(&game);
            prop_assert!(selection(&game).iter().all(|now| held.iter().all(|was| was.id != now.id || was == now)));
        }
    }

    #[test]
    fn events_account_for_every_piece_and_point(mut game in game(), acts in acts(400)) {
        let mut board: BTreeSet<_> = game.pieces().map(|piece| piece.id).collect();
        let mut belt: Vec<_> = game.belt().collect();
        let mut score = 0;
        for act in acts {
            for event in game.step(&[command(&game, act)]) {
                let mut take = |pieces: &[Piece]| assert!(pieces.iter().all(|piece| board.remove(&piece.id)));
                match event {
                    Event::Spawn { piece, stock } => belt.push((piece, stock)),
                    Event::Dropped(piece) => {
                        prop_assert_eq!(belt.remove(0), (piece.id, piece.stock));
                        prop_assert!(board.insert(piece.id));
                    }
                    Event::Crushed(piece) => {
                        prop_assert_eq!(piece.stock, Stock::Upholstery);
                        take(&[piece]);
                    }
                    Event::Built { furniture, pieces } => {
                        prop_assert_eq!(pieces.len(), usize::from(game.level().options().furniture_size));
                        take(&pieces);
                        score += furniture.points.0;
                    }
                    Event::Swept { pieces, lost } => {
                        take(&pieces);
                        score -= lost.0;
                    }
                    Event::Blocked { lost } => score -= lost.0,
                    _ => {}
                }
            }
            prop_assert_eq!(&board, &game.pieces().map(|piece| piece.id).collect());
            prop_assert!(game.belt().eq(belt.iter().copied()));
            prop_assert_eq!(game.state().score, Points(score));
        }
    }

    #[test]
    fn previews_come_true(game in game(), acts in acts(400)) {
        let mut game = stilled(&game);
        for act in acts {
            let (before, command) = (game.clone(), command(&game, act));
            let events = game.step(&[command]);
            match command {
                _ if before.finished() => {}
                Command::Slide { piece, by } if !before.state().hammer_out => {
                    let preview = before.preview_slide(piece, by);
                    let moved = game.pieces().filter(|&now| before.pieces().all(|was| was != now));
                    prop_assert!(moved.eq(&preview.settled));
                    prop_assert_eq!(events.contains(&Event::Slid { piece, by: preview.by }), preview.by != 0);
                    prop_assert_eq!(crushed(&events), preview.crushed);
                }
                Command::Advance => match before.preview_drop() {
                    Some((piece, lost)) => prop_assert_eq!((&events[0], crushed(&events)), (&Event::Dropped(piece), lost)),
                    None => prop_assert!(before.is_blocked()),
                },
                Command::Select(id) => {
                    prop_assert_eq!(before.can_select(id), matches!(events[..], [Event::Selected { .. }, ..]));
                }
                _ => {}
            }
        }
    }

    #[test]
    fn a_resumed_game_carries_on_the_same(mut game in game(), before in acts(200), after in acts(100)) {
        for act in before {
            game.step(&[command(&game, act)]);
        }
        let (level, state) = ron::from_str(&ron::to_string(&(game.level(), game.state())).unwrap()).unwrap();
        let mut resumed = Loosejaw::restore(level, state);
        for act in after {
            let commands = [command(&game, act)];
            prop_assert_eq!(game.step(&commands), resumed.step(&commands));
        }
        prop_assert_eq!(game.hash(), resumed.hash());
    }

    /// Fills the board without building, and then takes each way out that is offered.
    #[test]
    fn no_board_is_a_dead_end(game in game()) {
        let mut game = stilled(&game);
        for _ in 0..120 {
            if game.finished() || game.step(&[Command::Advance]) != refused(Refusal::Stuck) {
                continue;
            }
            game.step(&game.way_out().unwrap());
            if game.is_blocked() {
                let made = game.state().made.len();
                let first = game.pieces().find(|piece| game.can_finish_from(piece.id)).unwrap().id;
                game.step(&[Command::TakeHammer, Command::Select(first)]);
                while game.state().made.len() == made {
                    let next = game.pieces().find(|piece| game.can_select(piece.id)).unwrap().id;
                    game.step(&[Command::Select(next)]);
                }
                game.step(&[Command::PutHammerAway]);
            }
        }
    }

    #[test]
    fn no_level_is_absurd_enough_to_panic(
        numbers in prop::array::uniform12(prop_oneof![0..12u8, any::<u8>()]),
        step in prop::num::f32::ANY,
        placed in vec((0..5u8, 0..20u8, prop_oneof![0..6u8, any::<u8>()]), 0..30),
        acts in acts(100),
    ) {
        let [columns, rows, filled_rows, red_columns, red_rows, belt_length, colours, speed, furniture_size, scaling, mode, knob] = numbers;
        let options = Options { colours, speed, furniture_size, scaling };
        let modes = [Mode::Career(Rank(knob)), Mode::Custom(options), Mode::Practice(options), Mode::Tutorial];
        let plank = |length| Stock::Wood { wood: Wood::Oak, length };
        let mut level = Level {
            columns, rows, filled_rows, red_columns, red_rows, belt_length,
            belt_steps: [Seconds(step); 5],
            placed: placed.into_iter().map(|(length, column, row)| (plank(length), column, row)).collect(),
            first_on_belt: vec![plank(knob)],
            ..workshop(modes[usize::from(mode % 4)])
        };
        level.tuning.goal = knob.into();
        level.tuning.score.percent_per_segment = knob;
        level.tuning.supply.opening_weights = [knob.into(), 0, 0];
        level.problems();

        // A snapshot of another level is no worse.
        let foreign = start(workshop(Mode::Career(Rank(0)))).state().clone();
        for mut game in [start(level.clone()), Loosejaw::restore(level, foreign)] {
            for &act in &acts {
                game.step(&[command(&game, act)]);
                _ = (game.is_warning(), game.preview_drop(), game.odds(), game.hint());
            }
        }
    }
}
