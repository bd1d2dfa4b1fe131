use super::*;

fn complaints(level: &Level) -> Vec<String> {
    level.problems().iter().map(|problem| format!("{}: {}", problem.node, problem.cause)).collect()
}

#[test]
fn the_workshop_and_the_lessons_are_sound() {
    assert_eq!(workshop(Mode::Career(Rank(0))).problems(), []);
    assert_eq!(lessons().problems(), []);
}

#[test]
fn each_fault_names_its_node() {
    let mut level = workshop(Mode::Custom(THREES));
    level.filled_rows = 9;
    level.placed = vec![(stock("O-")[0], 0, 0), (Stock::Upholstery, 1, 0), (stock("O-")[0], 9, 0)];
    level.belt_steps[2] = Seconds(f32::NAN);
    level.first_on_belt = stock("O---");
    let expected = [
        "Board: `filled_rows` is 9",
        "Board: the piece at column 1, row 0 is off the board or overlaps another",
        "Board: the piece at column 9, row 0 is off the board or overlaps another",
        "Conveyor Belt: `brisk` is NaN",
        "Conveyor Belt: `length` is 4 for piece 1 on the belt",
    ];
    assert_eq!(complaints(&level), expected);
}

#[test]
fn a_lesson_that_cannot_be_done_is_reported() {
    let mut level = lessons();
    level.placed.retain(|&(stock, ..)| stock != Stock::Upholstery);
    assert_eq!(complaints(&level), ["Board: the lesson `upholster` cannot be done"]);
}

#[test]
fn senseless_tuning_is_refused_by_name() {
    for (good, bad, named) in [
        ("goal: 25", "goal: 0", "goal"),
        ("goal: 25", "gaol: 25", "gaol"),
        ("colours: 6", "colours: 7", "colours"),
        ("standing: 0", "standing: 99999", "ranks"),
        ("(500, 300, 100)", "(0, 0, 0)", "supply"),
    ] {
        let error = Tuning::parse(TUNING.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(named), "{error}");
    }
}
