use super::*;

/// Blocked, with room to slide and two kits.
const TOWER: [&str; 4] = ["......B", "......C", "......B", "OOOWWWC"];
/// Full, with no two alike side by side.
const JAM: [&str; 4] = ["OWOWO", "WOWOW", "OWOWO", "WOWOW"];

#[test]
fn a_game_opens_with_three_full_rows_and_a_full_belt() {
    let game = start(workshop(Mode::Career(Rank(0))));
    assert_eq!(picture(&game).len(), 3);
    assert!(!picture(&game).concat().contains(['.', 'U']));
    assert!(game.belt().map(|(_, stock)| stock.length()).sum::<u8>() >= 10);
}

#[test]
fn each_speed_has_its_time() {
    for (speed, ticks) in (1..).zip([240, 180, 132, 96, 66]) {
        let mut game = start(workshop(Mode::Custom(Options { speed, ..THREES })));
        assert!(matches!(wait(&mut game)[0], Event::Dropped(_)));
        assert_eq!(game.tick().0, ticks);
    }
}

#[test]
fn advance_delivers_at_the_right_and_restarts_the_wait() {
    let mut game = timed(&["..W.."], "O--C");
    (0..90).for_each(|_| drop(game.step(&[])));
    assert_eq!(game.belt_progress(), Some(0.5));
    game.step(&[Command::Advance]);
    assert_eq!(picture(&game), ["..O--", "..W.."]);
    wait(&mut game);
    assert_eq!(game.tick().0, 90 + 180);
}

#[test]
fn the_practice_belt_waits_to_be_asked() {
    let mut game = practice(&["..W.."], "");
    assert!((0..1000).all(|_| game.step(&[]).is_empty()));
    assert_eq!(game.belt_progress(), None);
}

#[test]
fn the_red_zone_warns_before_the_belt_is_blocked() {
    let mut game = practice(&["O....", "W....", "O...W", "W...O"], "CCC");
    let signs = [(); 3].map(|()| {
        let signs = (game.is_warning(), game.is_blocked());
        game.step(&[Command::Advance]);
        signs
    });
    assert_eq!(signs, [(false, false), (true, false), (true, true)]);
    assert_eq!(game.preview_drop(), None);
}

#[test]
fn a_blocked_step_costs_two_points_and_the_chain() {
    let mut game = timed(&TOWER, "O");
    tap(&mut game, [(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert_eq!(
        wait(&mut game),
        [Event::Blocked { lost: Points(20) }, Event::ChainEnded { length: 1 }]
    );
    assert_eq!(wait(&mut game), [Event::Blocked { lost: Points(7) }]);
    assert_eq!(game.state().score, Points::ZERO);
    tap(&mut game, [(4, 0), (5, 0)]);
    assert_eq!(game.state().made[1].chain, 1);
}

#[test]
fn drumming_on_a_blocked_belt_neither_costs_nor_delays() {
    let mut game = with_score(&timed(&TOWER, "O"), Points(500));
    for _ in 1..180 {
        assert_eq!(game.step(&[Command::Advance]), refused(Refusal::Stuck));
    }
    game.step(&[Command::Advance]);
    assert_eq!(game.state().score, Points(480));
}

#[test]
fn a_hopeless_board_loses_its_bottom_row_for_ten_points() {
    let mut on_time = with_score(&timed(&JAM, "C"), Points(500));
    let mut on_request = with_score(&practice(&JAM, "C"), Points(500));
    for events in [wait(&mut on_time), on_request.step(&[Command::Advance])] {
        assert!(
            matches!(&events[..], [Event::Swept { pieces, lost: Points(100) }] if pieces.len() == 5)
        );
    }
    assert_eq!(picture(&on_time), JAM[..3]);
    assert_eq!((on_request.state().score, on_request.is_blocked()), (Points(400), false));
}

#[test]
fn slides_that_lead_nowhere_do_not_put_off_the_sweep() {
    let game = practice(&["O-W-.", "T--E-", "O--W-", "T--E-"], "C--");
    assert_eq!(game.preview_slide(at(&game, 0, 3), 1).by, 1);
    assert_eq!(game.way_out(), None);
}

#[test]
fn furniture_or_a_slide_towards_it_puts_off_the_sweep() {
    assert_eq!(practice(&["OWOWO", "WOWOW", "OWOWO", "CCUOW"], "C").way_out(), Some(vec![]));

    let mut game = practice(&["O--W-", "T--E-", "O--W-", "CC.CB"], "C--");
    assert_eq!(game.step(&[Command::Advance]), refused(Refusal::Stuck));
    let slides = game.way_out().unwrap();
    game.step(&slides);
    assert!(slides.len() == 1 && game.can_finish_from(at(&game, 1, 0)));
}

#[test]
fn a_way_out_may_take_more_than_one_slide() {
    let game = practice(&["O--TW--", "T--BE--", "W-.CO--", "C.CT--E"], "C");
    assert_eq!(game.way_out().unwrap().len(), 2);
}
