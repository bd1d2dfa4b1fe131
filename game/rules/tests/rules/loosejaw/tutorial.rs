use super::invariants::{acts, command};
use super::*;
use crate::random::cases;
use proptest::prelude::*;

/// Returns the lessons that were taught on the way to the end.
fn follow_hints(game: &mut Loosejaw) -> Vec<Lesson> {
    let mut taught = Vec::new();
    while !game.finished() {
        taught.extend(game.state().lesson);
        assert!(taught.len() < 30);
        let events = game.step(&[game.hint().unwrap()]);
        assert!(!events.iter().any(|event| matches!(event, Event::Refused(_))));
    }
    assert!(game.is_complete() && game.hint().is_none());
    taught.dedup();
    taught
}

#[test]
fn the_hints_lead_through_every_lesson_to_a_triple() {
    let mut game = start(lessons());
    assert_eq!(follow_hints(&mut game), Lesson::ALL);
    let made: Vec<_> = game.state().made.iter().map(|made| (made.wood, made.points.0)).collect();
    assert_eq!(made, [(Wood::Oak, 77), (Wood::Walnut, 116), (Wood::Cherry, 462)]);
    assert_eq!(game.tick().0, 19);
}

#[test]
fn any_slide_that_joins_the_oak_will_do() {
    let mut game = start(lessons());
    assert_eq!(game.step(&[Command::TakeHammer]), refused(Refusal::NotInLesson));
    game.step(&[Command::Advance]);
    assert_eq!(game.hint(), Some(Command::Slide { piece: at(&game, 8, 2), by: -2 }));
    assert_eq!(slide(&mut game, (8, 2), -1), refused(Refusal::NotInLesson));
    for (cell, by) in [((8, 2), -2), ((8, 2), -9), ((1, 2), 2)] {
        assert!(slide(&mut game.clone(), cell, by).contains(&Event::Lesson(Lesson::TakeHammer)));
    }
}

#[test]
fn the_expert_takes_the_lessons() {
    let mut game = start(lessons());
    play(&mut game, Expert::new(Seed(1)));
    assert!(game.is_complete() && game.state().made.len() == 3);
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn no_fiddling_spoils_a_lesson(acts in acts(600)) {
        let mut game = start(lessons());
        let mut taught = vec![Lesson::Advance];
        for act in acts {
            game.step(&[command(&game, act)]);
            taught.extend(game.state().lesson);
        }
        taught.extend(follow_hints(&mut game));
        taught.dedup();
        prop_assert_eq!(taught, Lesson::ALL);
    }

    #[test]
    fn an_altered_board_still_ends(kept: u32, rows in 4..=9u8, seed: u64, acts in acts(40)) {
        let mut level = Level { rows, filled_rows: rows - 1, first_on_belt: Vec::new(), ..lessons() };
        // A quarter of the boards keep nothing, and so are filled at random.
        let mut bits = (2..).map(|bit| kept % 4 != 0 && kept >> bit & 1 == 1);
        level.placed.retain(|_| bits.next().unwrap());
        let mut game = Loosejaw::start(level, Seed(seed));
        for act in acts {
            game.step(&[command(&game, act)]);
        }
        follow_hints(&mut game);
    }
}
