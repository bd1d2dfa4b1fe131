//! The part of a level that is the scene which was opened, and starting somewhere in it.

use super::Wings;
use rules::city::{Area, Level, Lot, Tier};
use rules::{Here, Seed};

impl Wings {
    /// Where the scene that was opened stands, nearest to the frog's start.
    pub fn focus_in(&self, level: &Level, seed: Seed) -> Lot {
        let district = level.start_area.district;
        let mut lots = level.layout(seed, district, false).lots.into_iter();
        let in_district = lots.find(|lot| lot.piece == self.focus);
        in_district.unwrap_or(Lot { piece: self.focus, ..Lot::HOME })
    }

    /// Changes how the level starts to what a designer has chosen.
    pub fn start_here(&self, level: &mut Level, here: Here, seed: Seed) {
        if let Some(at) = here.at {
            let lot = self.focus_in(level, seed);
            (level.start_area, level.frog_start) =
                (level.area_of(lot), lot.seen_from(lot.district) + at);
        }
        if let Some(tier) = here.tier {
            let Area { room, .. } = level.start_area;
            let largest = if room.is_some() { Tier::Large } else { Tier::Enormous };
            level.frog_growth = level.tuning.tiers[tier.min(largest)].growth;
        }
        level.tuning.clock.starts_at = here.clock.unwrap_or(level.tuning.clock.starts_at);
        level.head_start.powers.extend(here.powers.iter());
    }
}
