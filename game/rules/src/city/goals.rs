//! Discoveries, achievements, clues and challenges. None gives points or growth, and each is a
//! member of a set, so none can be earned twice.

use super::{City, Event, Happening, Purpose, TargetId};
use crate::profile::{Achievement, EntryId, Lore};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A task for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Challenge {
    /// Swallow accurately.
    SharpAim,
    /// Win struggles.
    HoldOn,
    /// Swallow different things.
    CityTour,
}

impl Challenge {
    /// In the journal's order.
    pub const ALL: [Self; 3] = [Self::SharpAim, Self::HoldOn, Self::CityTour];
}

/// Progress towards the challenges. It stops counting at each one's goal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    accurate: u32,
    wins: u32,
    tasted: BTreeSet<EntryId>,
}

impl Happening {
    /// What swallowing anything during it earns.
    pub fn goal(self) -> Option<Achievement> {
        match self {
            Self::Bazaar => Some(Achievement::LanternSupper),
            Self::Kites => Some(Achievement::KitePicnic),
            Self::Repair => Some(Achievement::DetourDinner),
            Self::Wind => Some(Achievement::SnackInTheWind),
            _ => None,
        }
    }
}

impl City {
    /// How much of a challenge is done, and how much it asks for.
    pub fn challenge(&self, challenge: Challenge) -> (u32, u32) {
        let (tally, goals) = (&self.state.tally, self.level.tuning.challenges);
        match challenge {
            Challenge::SharpAim => (tally.accurate, goals.sharp_aim),
            Challenge::HoldOn => (tally.wins, goals.hold_on),
            Challenge::CityTour => (tally.tasted.len() as u32, goals.city_tour),
        }
    }

    /// The event goals that a swallow now would count for, earned already or not.
    pub fn goals_on_offer(&self) -> impl Iterator<Item = Achievement> {
        let counts = |&what: &Happening| match what {
            Happening::Repair => self.barrier_purpose() == Some(Purpose::Repair),
            _ => self.strength(what) > 0.0,
        };
        self.level
            .calendar
            .iter()
            .map(|event| event.what)
            .filter(counts)
            .filter_map(Happening::goal)
    }

    pub(super) fn note_swallow(&mut self, target: TargetId, accuracy: f32) {
        let Some(entry) = self.level.target(target).map(|spec| spec.entry_id()) else { return };
        if !self.state.lore.entries.contains(&entry) {
            self.events.push(Event::Discovered(target));
            self.learn(|lore| _ = lore.entries.insert(entry.clone()));
        }
        for goal in self.goals_on_offer().collect::<Vec<_>>() {
            self.achieve(goal);
        }
        if accuracy >= self.level.tuning.challenges.accuracy {
            self.count(Challenge::SharpAim, |tally| tally.accurate += 1);
        }
        self.count(Challenge::CityTour, |tally| _ = tally.tasted.insert(entry));
    }

    pub(super) fn note_won_struggle(&mut self) {
        self.count(Challenge::HoldOn, |tally| tally.wins += 1);
    }

    pub(super) fn achieve(&mut self, feat: Achievement) {
        if !self.state.lore.feats.has(feat) {
            self.learn(|lore| _ = lore.feats.grant(feat));
        }
    }

    /// Adds to the player's lore, and announces all that follows from it.
    pub(super) fn learn(&mut self, add: impl FnOnce(&mut Lore)) {
        let lore = &mut self.state.lore;
        let (feats, clues) = (lore.feats.clone(), lore.clues.clone());
        add(lore);
        lore.grant_implied();
        self.events.extend(lore.clues.iter().filter(|&it| !clues.has(it)).map(Event::ClueFound));
        self.events.extend(lore.feats.iter().filter(|&it| !feats.has(it)).map(Event::Achieved));
    }

    fn count(&mut self, challenge: Challenge, add: impl FnOnce(&mut Tally)) {
        let is_met =
            |city: &Self| matches!(city.challenge(challenge), (done, goal) if done >= goal);
        if self.state.tutorial.is_none() && !is_met(self) {
            add(&mut self.state.tally);
            self.events.extend(is_met(self).then_some(Event::ChallengeMet(challenge)));
        }
    }
}
