//! The belt's steps, and what happens when there is no room for one.

use super::{Command, Event, Loosejaw, Piece, PieceId, Refusal, Stock};
use crate::Ticks;

impl Loosejaw {
    /// What is on the belt, the next to drop first. It is always enough to fill its length.
    pub fn belt(&self) -> impl Iterator<Item = (PieceId, Stock)> {
        self.state.belt.iter().copied()
    }

    /// From 0 to 1 as the next step nears, unless the belt moves only on request.
    pub fn belt_progress(&self) -> Option<f32> {
        self.level.belt_step().map(|step| self.state.since_step.0 as f32 / step.0 as f32)
    }

    /// Whether anything stands in the red zone.
    pub fn is_warning(&self) -> bool {
        let board = &self.state.board;
        board.height_at_right(self.level.red_columns)
            > board.rows.saturating_sub(self.level.red_rows)
    }

    /// Whether the next step would fail.
    pub fn is_blocked(&self) -> bool {
        self.belt().next().is_some_and(|(_, next)| !self.state.board.has_room_for(next))
    }

    /// Where the next piece would land, and what it would crush, unless the belt is blocked.
    pub fn preview_drop(&self) -> Option<(Piece, Vec<PieceId>)> {
        let (id, stock) = self.belt().next()?;
        let (piece, crushed) = self.state.board.clone().receive(id, stock, &self.state.selected)?;
        Some((piece, crushed.iter().map(|piece| piece.id).collect()))
    }

    /// Only the clock can make a step Blocked. Asking for one costs nothing and buys no time.
    pub(super) fn advance(&mut self) -> Result<(), Refusal> {
        self.check_lesson(Command::Advance)?;
        self.step_belt()?;
        self.state.since_step = Ticks::ZERO;
        self.pass_lesson();
        Ok(())
    }

    pub(super) fn run_belt(&mut self) {
        let Some(step) = self.level.belt_step() else { return };
        self.state.since_step.count_up();
        if self.state.since_step >= step {
            self.state.since_step = Ticks::ZERO;
            if self.step_belt().is_err() {
                let lost = self.state.score.pay(self.level.tuning.score.blocked_cost);
                self.events.push(Event::Blocked { lost });
                self.end_chain();
            }
        }
    }

    /// Fails if there is no room and the player could make some.
    fn step_belt(&mut self) -> Result<(), Refusal> {
        if !self.is_blocked() {
            self.deliver();
        } else if self.way_out().is_none() {
            self.sweep();
        } else {
            return Err(Refusal::Stuck);
        }
        Ok(())
    }

    fn deliver(&mut self) {
        let state = &mut self.state;
        if let Some((id, stock)) = state.belt.pop_front()
            && let Some((piece, crushed)) = state.board.receive(id, stock, &state.selected)
        {
            self.events.push(Event::Dropped(piece));
            self.report_crushed(crushed);
        }
        self.refill_belt();
    }

    /// Everything falls a row or more, so the next step is sure to have room.
    fn sweep(&mut self) {
        self.keep_selected(&[]);
        let pieces: Vec<_> = self.pieces().filter(|piece| piece.row == 0).copied().collect();
        let crushed = self.state.board.remove(&pieces);
        let lost = self.state.score.pay(self.level.tuning.score.sweep_cost);
        self.events.push(Event::Swept { pieces, lost });
        self.report_crushed(crushed);
        self.end_chain();
    }
}
