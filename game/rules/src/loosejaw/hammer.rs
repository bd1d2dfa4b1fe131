//! Selecting, building and chains.

use super::joinery::Finish;
use super::{Command, Ending, Event, Furniture, Loosejaw, Piece, PieceId, Refusal};

impl Loosejaw {
    /// Whether selecting this piece now would add it to the selection.
    pub fn can_select(&self, id: PieceId) -> bool {
        let piece = self.state.board.get(id).filter(|_| !self.state.selected.contains(&id));
        piece.is_some_and(|piece| self.check_selection(piece).is_ok())
    }

    /// Whether enough pieces are connected to this one to make furniture that starts with it.
    pub fn can_finish_from(&self, id: PieceId) -> bool {
        let (board, size) = (&self.state.board, self.level.furniture_size());
        board.get(id).and_then(|first| board.kit_from(first, size, Finish::Any)).is_some()
    }

    /// The cushions that the collapse would crush, if a nail in this piece finished the furniture.
    pub fn preview_nail(&self, id: PieceId) -> Vec<PieceId> {
        let is_last = self.state.selected.len() + 1 >= self.level.furniture_size();
        let last = self.state.board.get(id).filter(|_| is_last && self.can_select(id));
        let Some(last) = last else { return Vec::new() };
        let pieces: Vec<_> = self.selection().chain([last]).copied().collect();
        self.state.board.clone().remove(&pieces).iter().map(|piece| piece.id).collect()
    }

    pub(super) fn take_hammer(&mut self) -> Result<(), Refusal> {
        if !self.state.hammer_out {
            self.check_lesson(Command::TakeHammer)?;
            self.state.hammer_out = true;
            self.events.push(Event::Hammer { out: true });
            self.pass_lesson();
        }
        Ok(())
    }

    pub(super) fn put_hammer_away(&mut self) -> Result<(), Refusal> {
        if self.state.hammer_out {
            self.check_lesson(Command::PutHammerAway)?;
            self.keep_selected(&[]);
            self.state.hammer_out = false;
            self.events.push(Event::Hammer { out: false });
            self.end_chain();
            self.pass_lesson();
        }
        Ok(())
    }

    pub(super) fn select(&mut self, id: PieceId) -> Result<(), Refusal> {
        let Some(piece) = self.state.board.get(id) else { return Ok(()) };
        if self.state.selected.contains(&id) {
            self.undo(id);
            return Ok(());
        }
        self.check_selection(piece)?;
        self.state.selected.push(id);
        let count = self.state.selected.len();
        self.events.push(Event::Selected { piece: id, count: count as u8 });
        if count >= self.level.furniture_size() {
            self.build();
        }
        Ok(())
    }

    pub(super) fn end_chain(&mut self) {
        if self.state.chain > 0 {
            self.events.push(Event::ChainEnded { length: self.state.chain });
            self.state.chain = 0;
        }
    }

    /// Unselects all but these.
    pub(super) fn keep_selected(&mut self, kept: &[Piece]) {
        let is_dropped = |id: &mut PieceId| kept.iter().all(|piece| piece.id != *id);
        self.events.extend(self.state.selected.extract_if(.., is_dropped).map(Event::Unselected));
    }

    fn selection(&self) -> impl Iterator<Item = &Piece> {
        self.state.selected.iter().filter_map(|&id| self.state.board.get(id))
    }

    fn check_selection(&self, piece: &Piece) -> Result<(), Refusal> {
        if !self.state.hammer_out {
            return Err(Refusal::NoHammer);
        }
        match self.selection().next().and_then(|first| first.stock.wood()) {
            None if piece.is_upholstery() => Err(Refusal::UpholsteryFirst),
            Some(wood) if !piece.stock.suits(wood) => Err(Refusal::WrongWood),
            Some(_) if !self.selection().any(|held| held.touches(piece)) => {
                Err(Refusal::NotAdjacent)
            }
            _ => self.check_lesson(Command::Select(piece.id)),
        }
    }

    /// Whatever was joined to the first piece only through this one goes with it.
    fn undo(&mut self, id: PieceId) {
        let mut kept: Vec<_> =
            self.selection().take(1).filter(|first| first.id != id).copied().collect();
        while let Some(&joined) = self.selection().find(|piece| {
            piece.id != id && !kept.contains(piece) && kept.iter().any(|held| held.touches(piece))
        }) {
            kept.push(joined);
        }
        self.keep_selected(&kept);
    }

    fn build(&mut self) {
        let pieces: Vec<_> = self.selection().copied().collect();
        let (state, tuning) = (&mut self.state, &self.level.tuning);
        let Some(furniture) = Furniture::of(&pieces, state.chain.saturating_add(1), tuning) else {
            return;
        };
        state.selected.clear();
        state.chain = furniture.chain;
        state.score.gain(furniture.points);
        state.made.push(furniture);
        let crushed = state.board.remove(&pieces);
        self.earn_upholstery(furniture.chain);
        self.events.push(Event::Built { furniture, pieces });
        self.report_crushed(crushed);

        if self.state.lesson.is_some() {
            self.pass_lesson();
        } else if self.still_to_make() == 0 {
            self.finish(Ending::Complete);
        }
    }

    pub(super) fn still_to_make(&self) -> usize {
        (self.level.tuning.goal as usize).saturating_sub(self.state.made.len())
    }
}
