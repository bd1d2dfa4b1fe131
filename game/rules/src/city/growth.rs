//! Growing. Only the last step can wait: for the open air, or for the player's word.

use super::{City, Event, Tier};
use crate::profile::Achievement;

impl City {
    /// How full the growth meter is: 0 on reaching a tier, 1 at the next, and 1 when Enormous.
    pub fn growth_progress(&self) -> f32 {
        let Some(next) = self.frog().tier.next() else { return 1.0 };
        let (from, to) = (self.frog_tuning().growth, self.level.tuning.tiers[next].growth);
        let share = self.frog().growth.saturating_sub(from) as f32;
        (share / to.saturating_sub(from).max(1) as f32).min(1.0)
    }

    /// Whether the frog has the growth to be Enormous, and is not yet.
    pub fn is_holding_back(&self) -> bool {
        self.frog().tier < self.level.tuning.tier_at(self.frog().growth)
    }

    /// Whether so much more growth would be the first to earn Enormous, which closes every room.
    pub fn would_outgrow_rooms(&self, growth: u32) -> bool {
        let (frog, tuning) = (self.frog(), &self.level.tuning);
        !frog.stays_large
            && tuning.tier_at(frog.growth) < Tier::Enormous
            && tuning.tier_at(frog.growth.saturating_add(growth)) == Tier::Enormous
    }

    pub(super) fn grow(&mut self, growth: u32) {
        let frog = &mut self.state.frog;
        frog.growth = frog.growth.saturating_add(growth);
        let waits = frog.stays_large || self.state.area.room.is_some();
        let most = if waits { Tier::Large } else { Tier::Enormous };
        let (before, earned) = (frog.tier, self.level.tuning.tier_at(frog.growth).min(most));
        while let Some(tier) = self.frog().tier.next().filter(|&tier| tier <= earned) {
            self.state.frog.tier = tier;
            self.events.push(Event::Grow { tier });
            self.achieve(Achievement::GrowthSpurt);
            if tier == Tier::Enormous {
                self.achieve(Achievement::EnormousAppetite);
                self.shrug_off_threats();
            }
        }
        if self.frog().tier != before {
            self.resurvey();
        }
    }
}
