//! What the caption says, besides the first arena's hints.

use super::words::Words;
use crate::assets::Phrase;
use rules::hero::{Event, Hero};

const TICKS: u32 = 170;
const TIP_TICKS: u32 = 420;
/// A refusal gives way to a hint when it has this many left.
const GIVES_WAY: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Title,
    Tip,
    Woke,
    Kill,
    Respawn,
    Cleared,
    NobodyToThrow,
    NobodyToSwap,
    Chant,
    BossAttacks,
    BossIsHungry,
    BossHealed,
}

#[derive(Debug, Default)]
pub struct Narrator {
    /// With the ticks that it has left.
    saying: Option<(Topic, u32)>,
    /// Counts what has been said, so that the hero does not repeat himself.
    turn: usize,
    /// How many more hits the boss needed, when last there was news.
    boss_hits: Option<u8>,
    /// A chanter may be out of sight, so its first tentacle in an arena is explained.
    has_named_the_chanter: bool,
}

impl Narrator {
    pub fn hear(&mut self, event: &Event, game: &Hero) {
        let is_a_wound = matches!(event, Event::Hit { .. } | Event::Kill { .. });
        let hits = game.boss().map(|boss| boss.hits_left);
        if is_a_wound && hits != self.boss_hits {
            self.saying.take_if(|(topic, _)| *topic == Topic::BossIsHungry);
        }
        let has_healed = self.boss_hits.is_some_and(|before| hits > Some(before));
        if is_a_wound || matches!(event, Event::ArenaEntered { .. } | Event::Respawn { .. }) {
            self.boss_hits = hits;
        }
        let topic = match event {
            Event::Respawn { .. } if has_healed => Topic::BossHealed,
            Event::ArenaEntered { .. } => {
                self.has_named_the_chanter = false;
                Topic::Title
            }
            Event::TentacleMarked { .. } if hits.is_none() && !self.has_named_the_chanter => {
                if matches!(self.saying, Some((Topic::Title | Topic::Tip, _))) {
                    return;
                }
                self.has_named_the_chanter = true;
                Topic::Chant
            }
            Event::Woke if self.saying.is_none() => Topic::Woke,
            Event::Kill { .. } if self.saying.is_none() => Topic::Kill,
            Event::Respawn { .. } => Topic::Respawn,
            Event::Cleared { .. } => Topic::Cleared,
            Event::NobodyToThrow => Topic::NobodyToThrow,
            Event::NobodyToSwap => Topic::NobodyToSwap,
            Event::Roar { .. } => Topic::BossAttacks,
            Event::Hungry { .. } => Topic::BossIsHungry,
            Event::PickUp { .. } => {
                self.saying.take_if(|(topic, _)| *topic == Topic::NobodyToThrow);
                return;
            }
            _ => return,
        };
        (self.saying, self.turn) = (Some((topic, TICKS)), self.turn + 1);
    }

    pub fn tick(&mut self, has_a_tip: bool) {
        self.saying = match self.saying {
            Some((Topic::Title, 0)) if has_a_tip => Some((Topic::Tip, TIP_TICKS)),
            saying => saying.and_then(|(topic, left)| Some((topic, left.checked_sub(1)?))),
        };
    }

    pub fn is_silent(&self) -> bool {
        self.saying.is_none()
    }

    /// Whether it answers something that the player has just done, and so comes before a hint.
    pub fn is_pressing(&self) -> bool {
        matches!(self.saying, Some((Topic::NobodyToThrow | Topic::NobodyToSwap, GIVES_WAY..)))
    }

    /// An icon and a line.
    pub fn line(&self, game: &Hero, tip: &str, words: &Words) -> Option<(&'static str, String)> {
        let boast = |lines: &[Phrase]| {
            Some((
                "hero/face",
                lines.get((self.turn + game.arena_index()) % lines.len().max(1))?.text().to_owned(),
            ))
        };
        let (boasts, hud) = (&words.boasts, &words.hud);
        let (icon, phrase) = match self.saying?.0 {
            Topic::Title => return Some(("comic-ui/medal", game.arena().name.clone())),
            Topic::Tip => return Some(("comic-ui/finger", tip.to_owned())),
            Topic::Woke => return boast(&boasts.woke),
            Topic::Kill => return boast(&boasts.kill),
            Topic::Respawn => return boast(&boasts.respawn),
            Topic::Cleared => return boast(&boasts.cleared),
            Topic::NobodyToThrow => ("comic-ui/crowd", &hud.nobody_to_throw),
            Topic::NobodyToSwap => ("comic-ui/crowd", &hud.nobody_to_swap),
            Topic::Chant => ("pow/chant", &hud.chant),
            Topic::BossAttacks => ("cthulhu/face", &hud.boss_attacks),
            Topic::BossHealed => ("cthulhu/face", &hud.boss_healed),
            Topic::BossIsHungry => ("cthulhu/face", &hud.boss_is_hungry),
        };
        Some((icon, phrase.text().to_owned()))
    }
}
