//! Sliding, and the pushing that comes with it.

use super::{Board, Command, Event, Loosejaw, Piece, PieceId, Refusal};
use serde::{Deserialize, Serialize};

/// What a slide would do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// As much of the distance as there is room for.
    pub by: i8,
    /// The piece in hand and those that it pushes, before anything falls.
    pub slid: Vec<Piece>,
    /// Every piece that ends somewhere else, in that place.
    pub settled: Vec<Piece>,
    /// The upholstery that is lost, to the wall or from above.
    pub crushed: Vec<PieceId>,
}

/// A slide that has been made on a copy of the board.
pub(super) struct Slide {
    pub piece: PieceId,
    pub by: i8,
    pub slid: Vec<Piece>,
    pub crushed: Vec<Piece>,
    pub after: Board,
}

impl Slide {
    pub fn command(&self) -> Command {
        Command::Slide { piece: self.piece, by: self.by }
    }
}

impl Board {
    /// Slides a piece as much of the way as it can go, unless that is nowhere.
    pub fn slide(&self, id: PieceId, wanted: i8) -> Option<Slide> {
        let (held, direction) = (*self.get(id)?, wanted.signum());
        let mut train = vec![held];
        let mut crushed = Vec::new();
        let mut by = 0;
        while by != wanted {
            while let Some(&next) = self.ahead_of(train.last()?, direction, &crushed) {
                train.push(next);
            }
            let front = train.last()?;
            let is_at_wall =
                if direction < 0 { front.column == 0 } else { front.end() == self.columns };
            if is_at_wall {
                // Upholstery gives way when it is pushed, but never when it is the one in hand.
                let Some(cushion) = train.pop_if(|front| front.is_upholstery() && front.id != id)
                else {
                    break;
                };
                crushed.push(cushion);
            }
            for piece in &mut train {
                piece.column = piece.column.saturating_add_signed(direction);
            }
            by += direction;
        }
        // The last few may have been met without being moved.
        train.retain(|piece| !self.pieces().contains(piece));
        (by != 0).then(|| {
            let mut after = self.clone();
            crushed.extend(after.rearrange(&train, &crushed));
            Slide { piece: id, by, slid: train, crushed, after }
        })
    }

    /// Every slide of one piece: to the left and then to the right, shortest first.
    pub fn slides_of(&self, id: PieceId) -> impl Iterator<Item = Slide> {
        [-1, 1].into_iter().flat_map(move |direction| {
            (1..)
                .map(move |cells| cells * direction)
                .map_while(move |by| self.slide(id, by).filter(|slide| slide.by == by))
        })
    }

    /// Every slide, those of the newest piece first.
    pub fn slides(&self) -> impl Iterator<Item = Slide> {
        self.pieces().iter().rev().flat_map(|piece| self.slides_of(piece.id))
    }

    /// The piece that the front of a train has come up against.
    fn ahead_of(&self, front: &Piece, direction: i8, crushed: &[Piece]) -> Option<&Piece> {
        self.pieces().iter().find(|other| {
            let (left, right) = if direction < 0 { (*other, front) } else { (front, *other) };
            left.row == right.row
                && left.end() == right.column
                && crushed.iter().all(|gone| gone.id != other.id)
        })
    }
}

impl Loosejaw {
    /// What a slide would do. It heeds neither the hammer nor the lesson, so that a drag can pass
    /// through places where it may not end.
    pub fn preview_slide(&self, piece: PieceId, by: i8) -> Preview {
        let board = &self.state.board;
        let Some(Slide { by, slid, crushed, after, .. }) = board.slide(piece, by) else {
            return Preview::default();
        };
        let settled = after.pieces().iter().filter(|piece| !board.pieces().contains(piece));
        let crushed = crushed.iter().map(|piece| piece.id).collect();
        Preview { by, slid, settled: settled.copied().collect(), crushed }
    }

    pub(super) fn slide(&mut self, piece: PieceId, by: i8) -> Result<(), Refusal> {
        if self.state.hammer_out {
            return Err(Refusal::HammerOut);
        }
        if by == 0 || self.state.board.get(piece).is_none() {
            return Ok(());
        }
        let slide = self.state.board.slide(piece, by).ok_or(Refusal::Stuck)?;
        self.check_lesson(slide.command())?;
        self.state.board = slide.after;
        self.events.push(Event::Slid { piece, by: slide.by });
        self.report_crushed(slide.crushed);
        self.pass_lesson();
        Ok(())
    }
}
