//! All that the city says to a player: `data/text/city.ron`, and the journal.

mod journal;
mod news;

pub use journal::{Journal, challenge_id, picture_of};

use crate::assets::{BadInput, Files, Phrase, section};
use news::{ChaseNews, Hints, News, Refusals};
use rules::city::PerTier;
use rules::profile::EntryId;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub tiers: PerTier<Phrase>,
    pub hud: HudWords,
    pub signpost: SignpostWords,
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

/// What scenes call the Field Guide's entries: the title, or the id where a title would not lead back to it.
pub fn entry_names(files: &Files) -> impl Iterator<Item = String> + use<> {
    let entries = Words::read(files).map(|words| words.journal.entries).unwrap_or_default();
    let name = |(id, title)| if EntryId::from_name(title).as_str() == id { title } else { id };
    entries.titles().map(name).map(str::to_owned).collect::<Vec<_>>().into_iter()
}

impl Words {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        Ok(Self {
            journal: files.read_ron("data/text/journal.ron")?,
            ..files.read_ron("data/text/city.ron")?
        })
    }
}

section! { HudWords {
    belly, end_game, exit_room, guide, map, face_ahead, power, other_powers, netted, netted_held,
    net_note, lesson, skip, dismiss, discovered, achieved, milestone, clue, secret, challenge,
    entered, struggle, struggle_held, coach_hold, coach_eat, coach_digest, coach_turn, coach_power,
    coach_power_held,
} }

section! { BellyWords {
    title, empty, digested, back, digest, digest_all, spit, grow, shown, base, size, accuracy, rare,
    dangerous, chased, points, growth,
} }

section!(EndingWords { leftovers_title, leftovers, digest_and_end, end_anyway, tally, size });

section! { CautionWords {
    unexplored_title, unexplored, digest_anyway, outgrowing_title, outgrowing, stay_large, grow,
    keep,
} }

section! { GuideWords {
    entries, bonus, goals, awards, clues, help, entries_heading, bonus_heading, goals_heading,
    awards_heading, milestones_heading, clues_heading, secret_heading, far_secret_heading, help_heading, unknown,
    numbered, progress, page, look_in, look_during, home, plot,
} }

section!(MapWords { home_is, home_is_next, at_home, now, soon });

section!(SignpostWords {
    hop,
    eat,
    flee,
    digest,
    grow,
    home,
    enter,
    star,
    leave,
    grow_outside,
    secret,
    explore
});
