//! All that the city says to a player: `data/text/city.ron`, and the journal.

mod journal;
mod news;

pub use journal::{Journal, challenge_id, picture_of};

use crate::assets::{BadInput, Files, Phrase};
use news::{ChaseNews, Hints, News, Refusals};
use rules::city::PerTier;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub tiers: PerTier<Phrase>,
    pub hud: HudWords,
    pub belly: BellyWords,
    pub ending: EndingWords,
    pub cautions: CautionWords,
    pub guide: GuideWords,
    pub map: MapWords,
    #[serde(skip)]
    pub journal: Journal,
    hints: Hints,
    news: News,
    chase: ChaseNews,
    refusals: Refusals,
}

/// What players call the Field Guide's entries.
pub fn entry_names(files: &Files) -> impl Iterator<Item = String> + use<> {
    let entries = Words::read(files).map(|words| words.journal.entries).unwrap_or_default();
    entries.titles().map(str::to_owned).collect::<Vec<_>>().into_iter()
}

impl Words {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        Ok(Self {
            journal: files.read_ron("data/text/journal.ron")?,
            ..files.read_ron("data/text/city.ron")?
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HudWords {
    pub belly: Phrase,
    pub end_game: Phrase,
    pub exit_room: Phrase,
    pub guide: Phrase,
    pub map: Phrase,
    pub face_ahead: Phrase,
    pub power: Phrase,
    pub other_powers: Phrase,
    pub netted: Phrase,
    pub netted_held: Phrase,
    pub net_note: Phrase,
    pub lesson: Phrase,
    pub skip: Phrase,
    pub dismiss: Phrase,
    pub discovered: Phrase,
    pub achieved: Phrase,
    pub milestone: Phrase,
    pub clue: Phrase,
    pub secret: Phrase,
    pub challenge: Phrase,
    pub entered: Phrase,
    pub struggle: Phrase,
    pub struggle_held: Phrase,
    pub coach_hold: Phrase,
    pub coach_eat: Phrase,
    pub coach_digest: Phrase,
    pub coach_turn: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BellyWords {
    pub title: Phrase,
    pub empty: Phrase,
    pub back: Phrase,
    pub digest: Phrase,
    pub digest_all: Phrase,
    pub spit: Phrase,
    pub grow: Phrase,
    pub shown: Phrase,
    pub base: Phrase,
    pub size: Phrase,
    pub accuracy: Phrase,
    pub rare: Phrase,
    pub dangerous: Phrase,
    pub chased: Phrase,
    pub points: Phrase,
    pub growth: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndingWords {
    pub leftovers_title: Phrase,
    pub leftovers: Phrase,
    pub digest_and_end: Phrase,
    pub end_anyway: Phrase,
    pub size: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CautionWords {
    pub unexplored_title: Phrase,
    pub unexplored: Phrase,
    pub digest_anyway: Phrase,
    pub outgrowing_title: Phrase,
    pub outgrowing: Phrase,
    pub stay_large: Phrase,
    pub grow: Phrase,
    pub keep: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuideWords {
    pub entries: Phrase,
    pub bonus: Phrase,
    pub goals: Phrase,
    pub awards: Phrase,
    pub clues: Phrase,
    pub help: Phrase,
    pub entries_heading: Phrase,
    pub bonus_heading: Phrase,
    pub goals_heading: Phrase,
    pub awards_heading: Phrase,
    pub milestones_heading: Phrase,
    pub clues_heading: Phrase,
    pub secret_heading: Phrase,
    pub help_heading: Phrase,
    pub unknown: Phrase,
    pub numbered: Phrase,
    pub progress: Phrase,
    pub page: Phrase,
    pub look_in: Phrase,
    pub look_during: Phrase,
    pub home: Phrase,
    pub plot: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapWords {
    pub home_is: Phrase,
    pub home_is_next: Phrase,
    pub at_home: Phrase,
    pub now: Phrase,
    pub soon: Phrase,
}
