//! What one player has earned in the city, and what follows from it.

use super::entry::{DISTRICT_FINDS, WHOLE_BUILDINGS};
use super::{Achievement, Award, Awards, Clue, EntryId, Power, Secret};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many of the Guide's 49 entries earn [`Achievement::CityGourmet`].
pub const ENTRIES_FOR_GOURMET: usize = 12;
/// How many clues earn [`Achievement::ClueCollector`] and open [`Secret::StarfallPath`].
pub const CLUES_FOR_SECRET_PATH: usize = 6;
/// The achievements that together earn [`Achievement::EventExplorer`].
pub const EVENT_GOALS: [Achievement; 4] = [
    Achievement::LanternSupper,
    Achievement::KitePicnic,
    Achievement::DetourDinner,
    Achievement::SnackInTheWind,
];

/// A player's lasting progress. A save keeps it, and a game carries a copy, since some of it
/// opens doors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lore {
    /// Field Guide entries, bonus finds included.
    pub entries: BTreeSet<EntryId>,
    /// Powers tried.
    pub powers: Awards<Power>,
    /// Achievements.
    pub feats: Awards<Achievement>,
    /// Clues.
    pub clues: Awards<Clue>,
    /// Secrets opened.
    pub secrets: Awards<Secret>,
}

impl Lore {
    /// How many of the Guide's 49 entries have been discovered.
    pub fn guide_count(&self) -> usize {
        self.entries.iter().filter(|entry| !entry.is_bonus()).count()
    }

    /// Adds all that another has.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.entries.extend(other.entries.iter().cloned());
        self.powers.absorb(&other.powers);
        self.feats.absorb(&other.feats);
        self.clues.absorb(&other.clues);
        self.secrets.absorb(&other.secrets);
        self.grant_implied();
    }

    /// Each group below depends only on those before it, so one pass is enough.
    pub(crate) fn grant_implied(&mut self) {
        let in_guide = self.guide_count();
        let Self { entries, powers, feats, clues, secrets } = self;
        let found = |id: &str| entries.iter().any(|entry| entry.as_str() == id);

        let every_event = EVENT_GOALS.into_iter().all(|goal| feats.has(goal));
        feats.grant_if(in_guide >= ENTRIES_FOR_GOURMET, Achievement::CityGourmet);
        feats.grant_if(WHOLE_BUILDINGS.into_iter().any(found), Achievement::BuildingBanquet);
        feats.grant_if(powers.count() == Power::ALL.len(), Achievement::PowerSampler);
        feats.grant_if(every_event, Achievement::EventExplorer);

        // The crumb takes digesting the cake. Its entry proves only a swallow; Flight proves more.
        clues.grant_if(powers.has(Power::Flight), Clue::GoldenCrumb);
        clues.grant_if(found("maintenance_pump_handle"), Clue::SewerStamp);
        clues.grant_if(found("cursed_music_box"), Clue::OdditiesLabel);
        clues.grant_if(found("crane_operator_toolbox"), Clue::CraneOperatorsMap);
        clues.grant_if(DISTRICT_FINDS.into_iter().all(found), Clue::DistrictGlyph);
        clues.grant_if(feats.has(Achievement::LanternSupper), Clue::MoonlitReceipt);
        clues.grant_if(feats.has(Achievement::KitePicnic), Clue::SilverKiteThread);
        clues.grant_if(feats.has(Achievement::DetourDinner), Clue::FoldedBlueprint);
        clues.grant_if(feats.has(Achievement::BuildingBanquet), Clue::GiantShadow);

        let enough_clues = clues.count() >= CLUES_FOR_SECRET_PATH;
        feats.grant_if(enough_clues, Achievement::ClueCollector);
        secrets.grant_if(enough_clues, Secret::StarfallPath);
    }
}
