use super::*;

fn worth(segments: u8, upholstered: bool, chain: u32) -> String {
    tuning().furniture(Wood::Oak, segments, upholstered, chain).points.to_string()
}

fn lengths(game: &Loosejaw) -> [String; 3] {
    game.odds().lengths.map(|percent| format!("{percent:.1}"))
}

/// Rows of three oak, of which the first `links` have been built in one chain.
fn chained(links: usize) -> Loosejaw {
    let mut game = practice(&["OOO.."; 12], "");
    for _ in 0..links {
        tap(&mut game, [(0, 0), (1, 0), (2, 0)]);
    }
    game
}

#[test]
fn the_score_table_follows_the_formula() {
    let table: Vec<_> = (5..=15).map(|segments| worth(segments, false, 1)).collect();
    let expected =
        ["5.0", "6.3", "7.7", "9.3", "10.9", "12.8", "14.7", "16.9", "19.2", "21.7", "24.4"];
    assert_eq!(table, expected);
    assert_eq!([worth(3, false, 1), worth(21, false, 1)], ["2.7", "45.8"]);
}

#[test]
fn upholstery_and_chains_multiply_the_rounded_base() {
    assert_eq!(worth(10, true, 1), "38.4");
    assert_eq!(worth(7, true, 3), "46.2");
    assert_eq!(worth(6, false, 2), "9.5", "9.45 rounds up");
}

#[test]
fn a_chain_gains_halves_and_then_wholes() {
    let multipliers: Vec<_> =
        chained(9).state().made.iter().map(Furniture::chain_multiplier).collect();
    assert_eq!(multipliers, [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0]);
}

#[test]
fn a_second_piece_of_upholstery_adds_no_bonus() {
    let mut game = start(drawn(Mode::Practice(Options::default()), &["O--UO--UO-"], ""));
    tap(&mut game, [0, 3, 4, 7, 8].map(|column| (column, 0)));
    assert_eq!((game.state().score, game.score()), (Points(384), 38.4));
}

#[test]
fn more_segments_make_grander_furniture() {
    let kind = |segments| tuning().furniture(Wood::Oak, segments, false, 1).kind.id();
    assert_eq!(
        [3, 6, 7, 9, 11, 13, 21].map(kind),
        ["stool", "stool", "chair", "table", "cabinet", "bed", "bed"]
    );
}

#[test]
fn the_score_brings_longer_wood() {
    let game = start(workshop(Mode::Custom(Options::default())));
    assert_eq!(lengths(&game), ["55.6", "33.3", "11.1"]);
    assert_eq!(lengths(&with_score(&game, Points(2000))), ["38.5", "34.6", "26.9"]);

    let doubled = start(workshop(Mode::Custom(Options { scaling: 4, ..Options::default() })));
    assert_eq!(lengths(&with_score(&doubled, Points(1000))), ["38.5", "34.6", "26.9"]);
}

#[test]
fn the_belt_deals_by_the_odds_and_the_colours() {
    let level =
        Level { belt_length: 64, ..workshop(Mode::Custom(Options { colours: 5, ..THREES })) };
    let belt = |seed| Loosejaw::start(level.clone(), Seed(seed)).belt().collect::<Vec<_>>();
    let dealt: Vec<_> = (0..200).flat_map(belt).map(|(_, stock)| stock).collect();
    let percent = |count: usize| 100.0 * count as f64 / dealt.len() as f64;
    for (length, expected) in [(1, 55.6), (2, 33.3), (3, 11.1)] {
        let share = percent(dealt.iter().filter(|stock| stock.length() == length).count());
        assert!((share - expected).abs() < 2.0, "{share}% are {length} long");
    }
    let is_dealt = |wood| dealt.iter().any(|stock| stock.wood() == Some(wood));
    assert_eq!(Wood::ALL.map(is_dealt), [true, true, true, true, true, false]);
    assert!(!dealt.contains(&Stock::Upholstery));
}

#[test]
fn chains_raise_the_chance_of_upholstery() {
    let chances = [1, 2, 3, 4, 5, 9].map(|links| chained(links).odds().upholstery);
    assert_eq!(chances, [0.0, 3.0, 9.0, 18.0, 30.0, 100.0]);
}

#[test]
fn the_chance_outlasts_the_chain_and_is_spent_on_one_piece() {
    let mut game = chained(9);
    game.step(&[Command::PutHammerAway]);
    assert_eq!(game.odds().upholstery, 100.0);
    game.step(&[Command::Advance; 5]);
    assert_eq!(game.belt().filter(|&(_, stock)| stock == Stock::Upholstery).count(), 1);
    assert_eq!(game.odds().upholstery, 0.0);
}
