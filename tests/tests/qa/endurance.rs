//! A short run of what `./dev soak` does for ten hours.

use tests::Desk;

#[test]
fn the_monkey_breaks_nothing_in_any_game_or_in_the_menus_round_it() {
    let outcome =
        Desk::default().game(&["endure", "--minutes", "6", "--seed", "3"]).patient().succeeds();
    let reports = outcome.json_lines();
    assert_eq!(reports.len(), 4);
    for report in reports {
        assert_eq!(report["minutes"], 6, "{report}");
        assert!(report["ways_home"].as_u64() >= Some(2), "{report}");
    }
}
