//! Progress that follows from other progress.
//!
//! The same pass runs after each load and each change, so play and an old save cannot disagree
//! about what has been earned. It never takes an award away.

use super::entry::{DISTRICT_FINDS, WHOLE_BUILDINGS};
use super::save::part_mut;
use super::{Achievement, Award, Clue, Milestone, Power, ProfileId, Save, Secret};

/// How many of the Guide's 49 entries earn [`Achievement::CityGourmet`].
pub const ENTRIES_FOR_GOURMET: usize = 12;
/// How many clues earn [`Achievement::ClueCollector`] and open [`Secret::StarfallPath`].
pub const CLUES_FOR_SECRET_PATH: usize = 6;
/// The device best that reaches [`Milestone::IpadFeast`].
pub const SCORE_FOR_FEAST: u64 = 2500;

const EVENT_GOALS: [Achievement; 4] = [
    Achievement::LanternSupper,
    Achievement::KitePicnic,
    Achievement::DetourDinner,
    Achievement::SnackInTheWind,
];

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

        let best = self.scores.values().copied().fold(self.device.best_score, u64::max);
        self.device.best_score = best;
        self.device_achievements.unlocked.grant_if(best >= SCORE_FOR_FEAST, Milestone::IpadFeast);
    }

    /// Each group below depends only on those before it, so one pass is enough.
    fn grant_implied(&mut self, id: &ProfileId) {
        let entries = &*part_mut(&mut self.discoveries, id);
        let powers = &*part_mut(&mut self.power_discoveries, id);
        let feats = part_mut(&mut self.profile_achievements, id);
        let clues = part_mut(&mut self.story_clues, id);
        let secrets = part_mut(&mut self.secret_unlocks, id);
        let found = |id: &str| entries.iter().any(|entry| entry.as_str() == id);

        let in_guide = entries.iter().filter(|entry| !entry.is_bonus()).count();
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
