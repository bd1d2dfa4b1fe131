//! The truth waits for the end of the round, and the warden's counts add up.

use super::{Invariants, finite, require};
use crate::Game;
use crate::aninomaly::{Aninomaly, Phase, Status};

impl Invariants for Aninomaly {
    fn broken_invariants(&self) -> Vec<String> {
        let mut broken = Vec::from_iter(finite::check(self.state()));
        let phase = self.phase();
        let is_over =
            matches!(phase, Phase::Scare | Phase::DeathCard | Phase::Debrief | Phase::Ending);
        match self.report() {
            Some(_) => require!(broken, is_over, "the truth is told in the phase {phase:?}"),
            None => require!(broken, !is_over, "the phase {phase:?} has no report"),
        }
        // A card hides the animal by itself.
        let has_sight = phase.is_card() || self.sighting().is_some();
        require!(broken, has_sight, "the phase {phase:?} has no animal");

        let Status { round, size, met, marshmallows, .. } = self.status();
        let bag = self.level().tuning.marshmallows(round);
        require!(broken, round >= 1, "the round is 0");
        require!(broken, met <= size, "{met} animals have been met in a round of {size}");
        require!(broken, marshmallows <= bag, "{marshmallows} marshmallows are in a bag of {bag}");
        broken
    }
}
