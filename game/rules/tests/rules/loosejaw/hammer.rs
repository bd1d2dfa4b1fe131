use super::*;

fn fives(board: &[&str], belt: &str) -> Loosejaw {
    start(drawn(Mode::Practice(Options::default()), board, belt))
}

#[test]
fn the_hammer_swaps_sliding_for_selecting() {
    let mut game = practice(&["OOO.."], "");
    assert_eq!(game.step(&[Command::Select(at(&game, 0, 0))]), refused(Refusal::NoHammer));
    assert_eq!(game.step(&[Command::TakeHammer]), [Event::Hammer { out: true }]);
    assert_eq!(slide(&mut game, (2, 0), 1), refused(Refusal::HammerOut));
}

#[test]
fn a_selection_is_one_wood_joined_edge_to_edge() {
    let mut game = fives(&["OWO..", "UOO.O"], "");
    assert_eq!(tap(&mut game, [(0, 0)]), refused(Refusal::UpholsteryFirst));
    assert_eq!(tap(&mut game, [(1, 0), (1, 1)]), refused(Refusal::WrongWood));
    assert_eq!(tap(&mut game, [(0, 1)]), refused(Refusal::NotAdjacent), "a corner");
    assert!(game.can_finish_from(at(&game, 0, 1)) && !game.can_finish_from(at(&game, 4, 0)));

    // Each may touch any that came before it.
    tap(&mut game, [(2, 0), (0, 0), (2, 1), (0, 1)]);
    assert_eq!(picture(&game), [".W..O"]);
    assert_eq!(game.state().score, Points(150));
}

#[test]
fn undo_drops_whatever_it_cuts_off() {
    let mut game = fives(&["OOUOO"], "");
    let [first, second, third, fourth] = [1, 2, 3, 0].map(|column| at(&game, column, 0));
    let events = tap(&mut game, [(1, 0), (2, 0), (3, 0), (0, 0), (2, 0)]);
    assert_eq!(events, [second, third].map(Event::Unselected));
    assert_eq!(game.state().selected, [first, fourth]);
}

#[test]
fn undo_keeps_what_is_joined_another_way() {
    let mut game = fives(&["OO...", "OO..."], "");
    let events = tap(&mut game, [(0, 0), (1, 0), (1, 1), (0, 1), (1, 0)]);
    assert_eq!(events, [Event::Unselected(at(&game, 1, 0))]);
}

#[test]
fn undoing_the_first_piece_starts_again() {
    let mut game = fives(&["OUOOO"], "");
    tap(&mut game, [(0, 0), (1, 0), (2, 0), (0, 0)]);
    assert_eq!(game.state().selected, []);
}

#[test]
fn putting_the_hammer_away_is_free_and_ends_the_chain() {
    let mut game = practice(&["WWW..", "OOO.."], "");
    tap(&mut game, [(0, 0), (1, 0), (2, 0), (0, 0)]);
    let (score, held) = (game.state().score, at(&game, 0, 0));
    assert_eq!(
        game.step(&[Command::PutHammerAway]),
        [Event::Unselected(held), Event::Hammer { out: false }, Event::ChainEnded { length: 1 }]
    );
    assert_eq!(game.state().score, score);
    tap(&mut game, [(0, 0), (1, 0), (2, 0)]);
    assert_eq!(game.state().made[1].chain, 1);
}

#[test]
fn selected_upholstery_bears_what_lands_on_it() {
    let mut game = practice(&["...OU"], "W");
    tap(&mut game, [(3, 0), (4, 0)]);
    game.step(&[Command::Advance, Command::PutHammerAway]);
    assert_eq!(picture(&game), ["....W", "...OU"]);
}

#[test]
fn the_twenty_fifth_piece_of_furniture_ends_the_game() {
    let mut game = practice(&["OOOWWW"; 13], "");
    let mut events = Vec::new();
    for left in [[0; 13].as_slice(), &[3; 12]].concat() {
        assert!(!game.finished());
        events = tap(&mut game, [0, 1, 2].map(|offset| (left + offset, 0)));
    }
    assert!(events.ends_with(&[Event::ChainEnded { length: 25 }, Event::Finished]));
    assert!(game.finished() && game.is_complete());
    assert_eq!(game.step(&[Command::Advance]), []);
}

#[test]
fn giving_up_is_not_completing() {
    let mut game = practice(&["OOO.."], "");
    assert_eq!(game.step(&[Command::EndGame, Command::EndGame]), [Event::Finished]);
    assert!(game.finished() && !game.is_complete());
}
