use super::*;

fn after(board: &[&str], cell: (u8, u8), by: i8) -> Vec<String> {
    let mut game = practice(board, "");
    slide(&mut game, cell, by);
    picture(&game)
}

#[test]
fn a_slide_pushes_what_it_meets_as_far_as_the_wall() {
    assert_eq!(after(&["..W-.C.O"], (7, 0), -2), ["..W-CO.."]);
    assert_eq!(after(&["..W-.C.O"], (7, 0), i8::MIN), ["W-CO...."]);
    assert_eq!(after(&["W.O.C..."], (2, 0), i8::MAX), ["W.....OC"]);
}

#[test]
fn a_piece_with_no_room_is_stuck() {
    assert_eq!(slide(&mut practice(&["W-O.."], ""), (2, 0), -1), refused(Refusal::Stuck));
}

#[test]
fn nothing_falls_until_the_slide_is_over() {
    assert_eq!(after(&["....O", "W..C-"], (4, 1), -4), ["O....", "W..C-"]);
    assert_eq!(after(&["....O", "W..C-"], (4, 1), -2), ["W.OC-"]);
}

#[test]
fn what_loses_its_support_falls_and_one_cell_is_support_enough() {
    assert_eq!(after(&["C....", "W--..", "O...."], (0, 0), 2), ["C....", "W--..", "..O.."]);
    assert_eq!(after(&["C....", "W--..", "O...."], (0, 0), 3), ["C....", "W--O."]);
}

#[test]
fn upholstery_pushed_into_a_wall_is_crushed() {
    let mut game = practice(&[".UW-.O"], "");
    let cushion = at(&game, 1, 0);
    assert_eq!(game.preview_slide(at(&game, 5, 0), -2).crushed, []);
    assert_eq!(game.preview_slide(at(&game, 5, 0), -3).crushed, [cushion]);
    let events = slide(&mut game, (5, 0), -9);
    assert!(
        matches!(events[..], [Event::Slid { by: -3, .. }, Event::Crushed(lost)] if lost.id == cushion)
    );
    assert_eq!(picture(&game), ["W-O..."]);
    assert_eq!(after(&["..OUU"], (2, 0), 2), ["....O"]);
}

#[test]
fn upholstery_survives_in_the_hand_and_between_planks() {
    assert_eq!(after(&["..U.."], (2, 0), -4), ["U...."]);
    assert_eq!(after(&[".WUO."], (3, 0), -3), ["WUO.."]);
}

#[test]
fn only_short_wood_crushes_from_above() {
    for (belt, expected) in
        [("O", &["....O"][..]), ("O-", &["...O-", "....U"]), ("U", &["....U", "....U"])]
    {
        let mut game = practice(&["....U"], belt);
        let (_, warned) = game.preview_drop().unwrap();
        game.step(&[Command::Advance]);
        assert_eq!(picture(&game), expected);
        assert_eq!(warned.len(), usize::from(belt == "O"));
    }
}

#[test]
fn short_wood_crushes_however_it_comes_to_land() {
    assert_eq!(after(&["..O..", ".UW.."], (2, 1), -1), [".OW.."]);
    assert_eq!(after(&["O....", "W-...", "U....", "U...."], (0, 2), 2), ["O.W-."]);
}
