//! Finds pieces that can be nailed together.

use super::{Board, Piece};

/// Whether a search may use upholstery.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    Bare,
    Any,
}

impl Board {
    /// Enough pieces for furniture that starts with `first`, in an order in which they can be
    /// selected. If there are any such, this finds some.
    pub fn kit_from(&self, first: &Piece, size: usize, finish: Finish) -> Option<Vec<Piece>> {
        let wood = first.stock.wood()?;
        let is_usable = |piece: &&Piece| {
            piece.stock.suits(wood)
                && piece.id != first.id
                && (finish == Finish::Any || !piece.is_upholstery())
        };
        let mut spare: Vec<_> = self.pieces().iter().filter(is_usable).collect();
        let mut kit = vec![*first];
        let mut in_reach: Vec<&Piece> = Vec::new();
        while kit.len() < size {
            let newest = *kit.last()?;
            in_reach.extend(spare.extract_if(.., |piece| piece.touches(&newest)));
            // One piece of upholstery is a prize and a second is a waste. High pieces disturb least.
            let wants_upholstery = !kit.iter().any(Piece::is_upholstery);
            let (best, _) = in_reach
                .iter()
                .enumerate()
                .max_by_key(|(_, piece)| (piece.is_upholstery() == wants_upholstery, piece.row))?;
            kit.push(*in_reach.swap_remove(best));
        }
        Some(kit)
    }

    /// A kit from each piece that can start one, newest first, leaving out repeats.
    pub fn kits(&self, size: usize, finish: Finish) -> impl Iterator<Item = Vec<Piece>> {
        let mut seen: Vec<Vec<Piece>> = Vec::new();
        self.pieces().iter().rev().filter_map(move |first| {
            let kit = self.kit_from(first, size, finish)?;
            let is_new = !seen.iter().any(|old| kit.iter().all(|piece| old.contains(piece)));
            is_new.then(|| {
                seen.push(kit.clone());
                kit
            })
        })
    }

    /// The board after a kit has been built.
    pub fn without(&self, kit: &[Piece]) -> Self {
        let mut after = self.clone();
        after.remove(kit);
        after
    }
}
