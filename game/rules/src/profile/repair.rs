//! Progress that follows from other progress.
//!
//! The same pass runs after each load and each change, so play and an old save cannot disagree
//! about what has been earned. It never takes an award away.

use super::save::part_mut;
use super::{Milestone, ProfileId, Save};

/// The device best that reaches [`Milestone::IpadFeast`].
pub const SCORE_FOR_FEAST: u64 = 2500;

impl Save {
    /// Fills in defaults, brings settings into range and grants all that is implied.
    pub(super) fn repair(&mut self) {
        let ids: Vec<_> = self.profiles().iter().map(|profile| profile.id.clone()).collect();
        for id in &ids {
            part_mut(&mut self.scores, id);
            part_mut(&mut self.tutorial, id);
            part_mut(&mut self.accessibility, id);
            part_mut(&mut self.audio, id);
            self.grant_implied(id);
        }
        for settings in self.accessibility.values_mut() {
            *settings = settings.sanitised();
        }
        for volumes in self.audio.values_mut() {
            *volumes = volumes.sanitised();
        }
        for records in self.loosejaw.values_mut() {
            records.repair();
        }

        let best = self.scores.values().copied().fold(self.device.best_score, u64::max);
        self.device.best_score = best;
        self.device_achievements.unlocked.grant_if(best >= SCORE_FOR_FEAST, Milestone::IpadFeast);
    }

    fn grant_implied(&mut self, id: &ProfileId) {
        let mut lore = self.lore(id);
        lore.grant_implied();
        *part_mut(&mut self.discoveries, id) = lore.entries;
        *part_mut(&mut self.power_discoveries, id) = lore.powers;
        *part_mut(&mut self.profile_achievements, id) = lore.feats;
        *part_mut(&mut self.story_clues, id) = lore.clues;
        *part_mut(&mut self.secret_unlocks, id) = lore.secrets;
    }
}
