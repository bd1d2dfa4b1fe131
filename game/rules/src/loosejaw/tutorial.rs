//! Lessons that are played.
//!
//! Nothing here knows the lesson board. As each lesson begins, its *answers* are worked out from
//! the pieces: the ways to pass it that leave the most of the later lessons possible. Only those
//! are obeyed, so a player cannot spoil the board, and a lesson with no answer is passed over.

use super::joinery::Finish;
use super::{Board, Command, Ending, Event, Loosejaw, Piece, Refusal};
use serde::{Deserialize, Serialize};

/// How many kits are tried for each later lesson. It keeps a crowded board quick to judge.
const BREADTH: usize = 4;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Lesson {
    /// Step the belt.
    Advance,
    /// Slide a piece to its fellows.
    Slide,
    /// Take the hammer.
    TakeHammer,
    /// Make furniture.
    Build,
    /// Make more, with the hammer still out.
    Chain,
    /// Make some with upholstery.
    Upholster,
    /// Put the hammer away.
    PutAway,
}

impl Lesson {
    /// In the order of teaching.
    pub const ALL: [Self; 7] = [
        Self::Advance,
        Self::Slide,
        Self::TakeHammer,
        Self::Build,
        Self::Chain,
        Self::Upholster,
        Self::PutAway,
    ];

    /// Its name in text files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Advance => "advance",
            Self::Slide => "slide",
            Self::TakeHammer => "take_hammer",
            Self::Build => "build",
            Self::Chain => "chain",
            Self::Upholster => "upholster",
            Self::PutAway => "put_away",
        }
    }

    fn later(self) -> &'static [Self] {
        &Self::ALL[self as usize + 1..]
    }

    /// The furniture that would pass it, if it is a lesson in building.
    fn kits(self, board: &Board, size: usize) -> impl Iterator<Item = Vec<Piece>> {
        let finish = match self {
            Self::Build | Self::Chain => Some(Finish::Bare),
            Self::Upholster => Some(Finish::Any),
            _ => None,
        };
        let kits = finish.into_iter().flat_map(move |finish| board.kits(size, finish));
        kits.filter(move |kit| self != Self::Upholster || kit.iter().any(Piece::is_upholstery))
    }
}

impl Loosejaw {
    /// In the tutorial, what to do next. It is never refused.
    pub fn hint(&self) -> Option<Command> {
        let answer = self.open_answers().next().filter(|_| self.state.ending.is_none())?;
        answer.iter().copied().find(|&command| match command {
            Command::Select(piece) => self.can_select(piece),
            _ => true,
        })
    }

    pub(super) fn check_lesson(&self, command: Command) -> Result<(), Refusal> {
        let is_allowed = self.state.lesson.is_none()
            || self.open_answers().any(|answer| answer.contains(&command));
        if is_allowed { Ok(()) } else { Err(Refusal::NotInLesson) }
    }

    /// Moves on from the present lesson, if there is one.
    pub(super) fn pass_lesson(&mut self) {
        if let Some(lesson) = self.state.lesson.take() {
            self.teach(lesson.later());
        }
    }

    /// Begins the first of these lessons that can be done.
    pub(super) fn teach(&mut self, lessons: &[Lesson]) {
        for &lesson in lessons {
            self.state.answers = self.answers_to(lesson);
            if !self.state.answers.is_empty() {
                self.state.lesson = Some(lesson);
                return self.events.push(Event::Lesson(lesson));
            }
        }
        self.state.answers.clear();
        self.finish(Ending::Complete);
    }

    /// The answers that include all that has been selected.
    fn open_answers(&self) -> impl Iterator<Item = &Vec<Command>> {
        self.state.answers.iter().filter(|answer| {
            self.state.selected.iter().all(|&piece| answer.contains(&Command::Select(piece)))
        })
    }

    fn answers_to(&self, lesson: Lesson) -> Vec<Vec<Command>> {
        let (board, size) = (&self.state.board, self.level.furniture_size());
        let rated = |answer, after: &Board| (outlook(after, size, lesson.later()), answer);
        let tries: Vec<_> = match lesson {
            Lesson::Advance if self.is_blocked() => return Vec::new(),
            Lesson::Advance => return vec![vec![Command::Advance]],
            Lesson::TakeHammer => return vec![vec![Command::TakeHammer]],
            Lesson::PutAway => return vec![vec![Command::PutHammerAway]],
            Lesson::Slide => {
                board.slides().map(|slide| rated(vec![slide.command()], &slide.after)).collect()
            }
            Lesson::Build | Lesson::Chain | Lesson::Upholster => {
                let taps =
                    |kit: &[Piece]| kit.iter().map(|piece| Command::Select(piece.id)).collect();
                lesson
                    .kits(board, size)
                    .map(|kit| rated(taps(&kit), &board.without(&kit)))
                    .collect()
            }
        };
        let best = tries.iter().map(|&(outlook, _)| outlook).max();
        let is_best = |(outlook, answer)| (Some(outlook) == best).then_some(answer);
        tries.into_iter().filter_map(is_best).collect()
    }
}

/// For how many of these lessons a board has the furniture.
fn outlook(board: &Board, size: usize, lessons: &[Lesson]) -> usize {
    let Some((lesson, later)) = lessons.split_first() else { return 0 };
    let after = |kit: Vec<Piece>| 1 + outlook(&board.without(&kit), size, later);
    let built = lesson.kits(board, size).take(BREADTH).map(after).max();
    built.unwrap_or_else(|| outlook(board, size, later))
}
