//! What has just been found or earned, one thing at a time.

use super::{Guide, district_badge};
use crate::assets::Phrase;
use crate::audio::Effect;
use crate::city::Show;
use crate::city::tuning::ViewTuning;
use crate::city::words::{Words, challenge_id, picture_of};
use crate::shell::kit::{Cut, Screen, Text};
use crate::shell::milestone_of;
use crate::stage::motion::TICK_SECONDS;
use rules::city::{City, District, Event};
use rules::profile::{Achievement, Award, Milestone, SCORE_FOR_FEAST};
use rules::{Game, Rect, Seconds};
use std::collections::VecDeque;

/// A long Belly can earn a lot at once. The oldest beyond this are only in the Guide.
const MOST_WAITING: usize = 8;
const DROP_SECONDS: f32 = 0.18;

struct Banner {
    picture: String,
    heading: String,
    line: String,
    sound: Option<Effect>,
}

#[derive(Default)]
pub struct Banners {
    waiting: VecDeque<Banner>,
    /// For how long the first has shown, in seconds.
    age: f32,
}

impl Banners {
    pub fn collect(
        &mut self,
        city: &City,
        events: &[Event],
        show: &Show,
        words: &Words,
        guide: &mut Guide,
    ) {
        let (hud, journal) = (&words.hud, &words.journal);
        let mut add = |picture: String, heading: &Phrase, line: &str, sound| {
            self.waiting.push_back(Banner {
                picture,
                heading: heading.text().to_owned(),
                line: line.to_owned(),
                sound,
            });
        };
        let mut milestones: Vec<_> = (u64::from(city.state().score) >= SCORE_FOR_FEAST)
            .then_some(Milestone::IpadFeast)
            .into_iter()
            .collect();
        let mut arrival: Option<District> = None;
        for event in events {
            match *event {
                Event::Discovered(target) => {
                    let Some(spec) = city.level().target(target) else { continue };
                    let id = spec.entry_id();
                    let name = match id.is_bonus() {
                        true => spec.entry_name(),
                        false => journal.entries.title(id.as_str()),
                    };
                    add(
                        show.portrait(city, target),
                        &hud.discovered,
                        name,
                        Some(Effect::Discovery),
                    );
                }
                Event::Achieved(feat) => {
                    add(
                        picture_of("medal", feat.id()),
                        &hud.achieved,
                        journal.awards.title(feat.id()),
                        Some(Effect::Achievement),
                    );
                    milestones.extend(milestone_of(feat));
                    if feat == Achievement::ClueCollector {
                        let place = &guide.secret_place;
                        add("portals/star-portal".into(), &hud.secret, place, Some(Effect::Clue));
                    }
                }
                Event::ClueFound(clue) => add(
                    picture_of("clue", clue.id()),
                    &hud.clue,
                    journal.clues.title(clue.id()),
                    Some(Effect::Clue),
                ),
                Event::ChallengeMet(challenge) => {
                    let id = challenge_id(challenge);
                    add(
                        picture_of("icon", id),
                        &hud.challenge,
                        journal.challenges.title(id),
                        Some(Effect::Challenge),
                    );
                }
                Event::Travelled { from, to, .. } => match to.room {
                    Some(room) => {
                        add("icon/portal".into(), &hud.entered, show.wings.title(room), None)
                    }
                    None => arrival = Some(to.district).filter(|&to| to != from.district),
                },
                Event::Crossed { into, .. } => arrival = Some(into),
                _ => {}
            }
        }
        for milestone in
            milestones.into_iter().filter(|&milestone| guide.milestones.insert(milestone))
        {
            let id = milestone.id();
            add(
                picture_of("medal", id),
                &hud.milestone,
                journal.awards.title(id),
                Some(Effect::Achievement),
            );
        }
        if let Some(district) = arrival {
            let (name, icon) = district_badge(city, show, words.guide.home.text(), district);
            add(icon, &hud.entered, &name, None);
        }
        // Only the last place is worth naming.
        while self.waiting.iter().skip(1).filter(|banner| banner.sound.is_none()).count() > 1 {
            let stale = self.waiting.iter().skip(1).position(|banner| banner.sound.is_none());
            self.waiting.remove(stale.unwrap_or(0) + 1);
        }
        while self.waiting.len() > MOST_WAITING {
            self.waiting.remove(1);
        }
    }

    /// Gives the sound of a banner that has just come up. None comes up over a `spectacle`.
    pub fn tick(&mut self, tuning: &ViewTuning, spectacle: bool) -> Option<Effect> {
        let is_hurried = self.waiting.len() >= tuning.banner_backlog;
        if Seconds(self.age) >= if is_hurried { tuning.hurried_banner } else { tuning.banner } {
            self.waiting.pop_front();
            self.age = 0.0;
        }
        let sound = self
            .waiting
            .front()
            .filter(|_| !spectacle || self.age > 0.0)?
            .sound
            .filter(|_| self.age == 0.0);
        self.age += TICK_SECONDS;
        sound
    }

    pub fn lay_out(&self, screen: &mut Screen, mut room: Rect) {
        let Some(banner) = self.waiting.front().filter(|_| self.age > 0.0) else { return };
        // The signpost and the Belly's count hang below the top bar.
        room.cut_top(screen.sized(76.0));
        let card = room.cut_top(screen.sized(100.0)).middle(screen.sized(480.0), f32::MAX);
        let rise = if screen.comfort.reduce_motion {
            0.0
        } else {
            (1.0 - self.age / DROP_SECONDS).max(0.0)
        };
        screen.panel("panel/card", card.moved(0.0, -12.0 * rise));
        let mut room = card.inset(20.0, 12.0);
        screen.picture(&banner.picture, room.cut_left(screen.sized(92.0)).grown(8.0 * rise));
        screen.text(&banner.heading, room.cut_top(screen.sized(30.0)), Text::NOTE);
        screen.text(&banner.line, room.inset(6.0, 0.0), Text { size: 28.0, ..Text::BODY });
    }
}
