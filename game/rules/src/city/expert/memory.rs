//! What the expert remembers of its game.

use super::errand::Errand;
use crate::city::{City, District, Kind, TargetId};
use crate::profile::EntryId;
use crate::{Game, Seconds, Tick};
use std::collections::{BTreeMap, BTreeSet};

/// How many errands that run out of time make it give one up.
const ATTEMPTS: u8 = 3;
/// How long it leaves an errand that it found barred.
const SHELF_LIFE: Seconds = Seconds(20.0);
/// How long it waits for a catch: longer than a day, and than any rare thing stays away.
const HUNGER: Seconds = Seconds(200.0);

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// Ticks since it began to play.
    pub now: Tick,
    /// Whether it has no more use for rooms, and so may become Enormous.
    pub is_done_indoors: bool,
    /// Whether it has no more use for the district that it started in.
    pub has_left: bool,
    base: Option<District>,
    visited: BTreeSet<District>,
    last_success: Tick,
    tasted: BTreeSet<TargetId>,
    entries: BTreeSet<EntryId>,
    failures: BTreeMap<Errand, u8>,
    shelved: BTreeMap<Errand, Tick>,
}

impl Memory {
    pub fn observe(&mut self, city: &City) {
        let here = city.state().area.district;
        if self.base.is_none() || city.secret_district() == Some(here) {
            self.base.get_or_insert(here);
            self.visited.insert(here);
        }
        for item in &city.state().belly {
            if self.tasted.insert(item.target) {
                self.entries.extend(city.level().target(item.target).map(|spec| spec.entry_id()));
            }
        }
    }

    pub fn note_success(&mut self, errand: Errand) {
        match errand {
            Errand::Eat(_) => self.renew_hope(),
            Errand::Visit(district) => _ = self.visited.insert(district),
            Errand::Provoke(_) | Errand::Enter(_) => {}
        }
    }

    pub fn note_failure(&mut self, errand: Errand) {
        *self.failures.entry(errand).or_default() += 1;
    }

    pub fn shelve(&mut self, errand: Errand) {
        self.shelved.insert(errand, self.now + SHELF_LIFE.ticks());
    }

    /// Starts the wait for a catch afresh.
    pub fn renew_hope(&mut self) {
        self.last_success = self.now;
    }

    /// The district that it started in.
    pub fn base(&self) -> District {
        self.base.unwrap_or_default()
    }

    pub fn has_visited(&self, district: District) -> bool {
        self.visited.contains(&district)
    }

    pub fn has_found(&self, entry: &EntryId) -> bool {
        self.entries.contains(entry)
    }

    /// Whether it has waited so long for a catch that it waits no more.
    pub fn is_tired_of_waiting(&self) -> bool {
        self.now > self.last_success + HUNGER.ticks()
    }

    pub fn failures(&self, errand: Errand) -> u8 {
        self.failures.get(&errand).copied().unwrap_or(0)
    }

    pub fn has_given_up(&self, errand: Errand) -> bool {
        self.failures(errand) >= ATTEMPTS
    }

    pub fn would_try(&self, errand: Errand) -> bool {
        !self.has_given_up(errand) && self.shelved.get(&errand).is_none_or(|&due| due <= self.now)
    }

    /// Where it started it wants one of everything, and elsewhere one of each Guide entry.
    pub fn wants(&self, city: &City, id: TargetId) -> bool {
        let Some(spec) = city.level().target(id) else { return false };
        let holds_a_wanted_whole = || {
            let whole = city.level().building_of(id).and_then(|building| building.whole);
            spec.kind == Kind::Part && whole.is_some_and(|it| self.wants(city, id.lot.with(it)))
        };
        let is_new = match id.lot.district == self.base() {
            true => !self.tasted.contains(&id),
            false => !self.has_found(&spec.entry_id()) || holds_a_wanted_whole(),
        };
        is_new && !self.has_given_up(Errand::Eat(id))
    }
}
