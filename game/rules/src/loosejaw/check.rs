//! Finds what is wrong with a level or its tuning before anyone plays it.

use super::{Board, Lesson, Level, Loosejaw, Mode, Options, Piece, PieceId, Stock, Tuning};
use crate::{Game, Problem, Seed};
use std::ops::RangeInclusive;

const BOARD: &str = "Board";
const BELT: &str = "Conveyor Belt";
/// What a designer sees the belt's five steps called.
const SPEEDS: [&str; 5] = ["slowest", "slow", "brisk", "fast", "fastest"];
const TUNING: &str = "Tuning";
/// Sensible times between steps, in seconds.
const STEPS: RangeInclusive<f32> = 0.1..=60.0;

impl Level {
    /// Everything that a designer should fix.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.tuning.problems();
        problems.extend(self.board_problems());
        problems.extend(self.belt_problems());
        if problems.is_empty() && self.mode == Mode::Tutorial {
            problems.extend(self.lesson_problems());
        }
        problems
    }

    fn board_problems(&self) -> Vec<Problem> {
        let mut board = Board::new(self);
        let numbers = [
            ("columns", self.columns, Self::COLUMNS),
            ("rows", self.rows, Self::ROWS),
            ("filled_rows", self.filled_rows, 0..=board.rows - 1),
        ];
        let red_zone = [
            ("red_columns", self.red_columns, 0..=board.columns),
            ("red_rows", self.red_rows, 0..=board.rows),
        ];
        let mut problems: Vec<_> =
            outside(BOARD, "", numbers).chain(outside(BELT, "", red_zone)).collect();
        for (&(stock, column, row), id) in self.placed.iter().zip(0..) {
            let piece = Piece { id: PieceId(id), stock, column, row };
            let name = format!("the piece at column {column}, row {row}");
            problems.extend(length_problem(BOARD, &name, stock));
            if !board.place(piece) {
                let cause = format!("{name} is off the board or overlaps another");
                problems.push(Problem::new(BOARD, cause, "move it to free cells"));
            }
        }
        problems
    }

    fn belt_problems(&self) -> impl Iterator<Item = Problem> {
        let length = Problem::if_outside(BELT, "belt_length", self.belt_length, 1..=64);
        let steps = self
            .belt_steps
            .iter()
            .zip(SPEEDS)
            .filter_map(|(step, speed)| Problem::if_outside(BELT, speed, step.0, STEPS));
        let stock = self.first_on_belt.iter().zip(1..).filter_map(|(&stock, place)| {
            length_problem(BELT, &format!("piece {place} on the belt"), stock)
        });
        length.into_iter().chain(steps).chain(stock)
    }

    /// Follows the hints, to see which lessons would be passed over.
    fn lesson_problems(&self) -> impl Iterator<Item = Problem> {
        let mut game = Loosejaw::start(self.clone(), Seed::default());
        let mut untaught = Lesson::ALL.to_vec();
        while let Some(command) = game.hint() {
            untaught.retain(|&lesson| Some(lesson) != game.state.lesson);
            game.step(&[command]);
        }
        untaught.into_iter().map(|lesson| {
            let cause = format!("the lesson `{}` cannot be done", lesson.id());
            let fix = "leave room for a step and a slide, then wood for three pieces of \
                       furniture, the last with upholstery";
            Problem::new(BOARD, cause, fix)
        })
    }
}

impl Tuning {
    pub(super) fn problems(&self) -> Vec<Problem> {
        let score = [
            ("par_segments", self.score.par_segments, 1..=21),
            ("percent_per_segment", self.score.percent_per_segment, 0..=50),
            ("upholstery_multiplier", self.score.upholstery_multiplier, 1..=100),
        ];
        let mut problems: Vec<_> = outside(TUNING, "score.", score).collect();
        problems.extend(Problem::if_outside(TUNING, "goal", self.goal, 1..=100));
        problems.extend(options_problems("tutorial.", self.tutorial));
        for (index, rank) in self.ranks.iter().enumerate() {
            problems.extend(options_problems(&format!("ranks[{index}].options."), rank.options));
        }

        let mut require = |holds: bool, cause: &str, fix: &str| {
            problems.extend((!holds).then(|| Problem::new(TUNING, cause, fix)));
        };
        require(self.kinds.is_sorted(), "`kinds` is out of order", "put the smallest first");
        require(
            self.ranks.is_sorted_by(|lower, higher| lower.standing < higher.standing),
            "`ranks` is out of order",
            "give each a greater `standing` than the one before",
        );
        require(
            ![self.supply.opening_weights, self.supply.weights].contains(&[0; 3]),
            "`supply` gives no length any weight",
            "raise one of `opening_weights` and one of `weights` above 0",
        );
        problems
    }
}

fn options_problems(path: &str, options: Options) -> impl Iterator<Item = Problem> {
    let numbers = [
        ("colours", options.colours, Options::COLOURS),
        ("speed", options.speed, Options::SPEEDS),
        ("furniture_size", options.furniture_size, Options::FURNITURE_SIZES),
        ("scaling", options.scaling, Options::SCALINGS),
    ];
    outside(TUNING, path, numbers)
}

fn outside<const N: usize>(
    node: &str,
    path: &str,
    numbers: [(&str, u8, RangeInclusive<u8>); N],
) -> impl Iterator<Item = Problem> {
    numbers.into_iter().filter_map(move |(field, value, range)| {
        Problem::if_outside(node, format_args!("{path}{field}"), value, range)
    })
}

fn length_problem(node: &str, name: &str, stock: Stock) -> Option<Problem> {
    let Stock::Wood { length, .. } = stock else { return None };
    let problem = Problem::if_outside(node, "length", length, Stock::LENGTHS)?;
    Some(Problem { cause: format!("{} for {name}", problem.cause), ..problem })
}
