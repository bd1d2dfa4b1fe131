//! Swallowing and digesting.

use super::{
    BellyItem, Capture, City, Escape, Event, ItemId, Presence, Refusal, TargetId, TargetSpec, Tier,
};
use std::mem;

impl City {
    /// Whether digesting an item would lose, for this game, something that is still to be
    /// discovered in its rooms. They are already lost to an Enormous frog.
    pub fn would_lose_a_discovery(&self, item: &BellyItem) -> bool {
        if self.frog().tier == Tier::Enormous {
            return false;
        }
        let whole = item.target;
        let is_its_own = |index| {
            self.level
                .building(whole.lot.with(index))
                .is_some_and(|it| it.whole == Some(whole.index))
        };
        let is_new = |spec: &TargetSpec| !self.state.lore.entries.contains(&spec.entry_id());
        self.level
            .portals_of(whole.lot)
            .filter(|(_, portal)| portal.building.is_some_and(is_its_own))
            .flat_map(|(portal, _)| self.level.targets_beyond(portal))
            .any(|id| self.level.target(id).is_some_and(is_new))
    }

    pub(super) fn swallow(&mut self, target: TargetId, accuracy: f32) {
        let Some(spec) = self.level.target(target) else { return };
        let is_pursuer = self.level.pursuer(target).is_some();
        let chased = is_pursuer || self.is_chased();
        let capture = Capture { accuracy, dangerous: spec.dangerous, chased };
        let mut breakdown = self.level.tuning.breakdown(spec, capture);
        breakdown.growth = breakdown.growth.max(self.growth_promised_by(target));
        let id = self.state.next_item;
        self.state.next_item = ItemId(id.0.wrapping_add(1));
        self.state.belly.push(BellyItem { id, target, capture, breakdown });
        self.events.push(Event::Swallow { target, accuracy });
        self.note_swallow(target, accuracy);
        if is_pursuer {
            self.end_chase(Escape::Eaten);
        }
        self.set_presence(target, Presence::InBelly);
        // What was brought from elsewhere stays on the bare plot.
        for passenger in self.on_plot_of(target).into_iter().filter(|id| id.lot == target.lot) {
            if self.level.pursuer(passenger).is_none() {
                self.set_presence(passenger, Presence::Inside(target));
            }
        }
        if self.level.is_fixed(target) {
            self.resurvey();
        }
        self.start_recovery();
    }

    pub(super) fn digest(&mut self, item: ItemId) -> Result<(), Refusal> {
        let index = self.belly_index(item)?;
        let item = self.state.belly.remove(index);
        self.absorb(item);
        Ok(())
    }

    pub(super) fn digest_all(&mut self) {
        for item in mem::take(&mut self.state.belly) {
            self.absorb(item);
        }
    }

    pub(super) fn belly_index(&self, id: ItemId) -> Result<usize, Refusal> {
        self.state.belly.iter().position(|item| item.id == id).ok_or(Refusal::NoSuchItem)
    }

    /// The targets that were carried off inside a swallowed building.
    pub(super) fn passengers(&self, whole: TargetId) -> Vec<TargetId> {
        let is_inside = |id: &TargetId| self.presence(*id) == Presence::Inside(whole);
        self.level.targets_of(whole.lot).filter(is_inside).collect()
    }

    /// The loose targets on the plot of a whole building; none for any other target.
    pub(super) fn on_plot_of(&self, whole: TargetId) -> Vec<TargetId> {
        let Some(plot) = self.plot_of(whole) else { return Vec::new() };
        self.present_targets()
            .filter(|(_, spec, state)| spec.kind.is_loose() && plot.contains(state.position))
            .map(|(id, ..)| id)
            .collect()
    }

    fn absorb(&mut self, BellyItem { target, capture, breakdown, .. }: BellyItem) {
        let Some(spec) = self.level.target(target) else { return };
        self.events.push(Event::Digest {
            target,
            base: breakdown.base,
            tier: spec.tier,
            accuracy: capture.accuracy,
            rare: spec.rare,
            dangerous: capture.dangerous,
            chased: capture.chased,
            points: breakdown.points,
            growth: breakdown.growth,
        });
        self.state.score = self.state.score.saturating_add(breakdown.points);
        if let Some(power) = spec.power {
            self.gain(power);
        }
        self.schedule_restock(target);
        for passenger in self.passengers(target) {
            self.schedule_restock(passenger);
        }
        self.grow(breakdown.growth);
    }
}
