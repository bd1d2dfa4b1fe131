//! Swallowing, digesting and growing.

use super::{BellyItem, Capture, City, Event, ItemId, Presence, Refusal, TargetId};
use std::mem;

impl City {
    pub(super) fn swallow(&mut self, target: TargetId, accuracy: f32) {
        let Some(spec) = self.level.target(target) else {
            return;
        };
        let capture = Capture { accuracy, dangerous: spec.dangerous, chased: false };
        let id = self.state.next_item;
        self.state.next_item = ItemId(id.0.wrapping_add(1));
        self.state.belly.push(BellyItem {
            id,
            target,
            capture,
            breakdown: self.level.tuning.breakdown(spec, capture),
        });
        self.events.push(Event::Swallow { target, accuracy });
        self.state.set_presence(target, Presence::InBelly);
        for passenger in self.on_plot_of(target) {
            self.state.set_presence(passenger, Presence::Inside(target));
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
        let is_inside = |id: &TargetId| {
            self.target(*id).is_some_and(|(_, state)| state.presence == Presence::Inside(whole))
        };
        self.level.target_ids().filter(is_inside).collect()
    }

    /// The loose targets on the plot of a whole building; none for any other target.
    pub(super) fn on_plot_of(&self, whole: TargetId) -> Vec<TargetId> {
        let Some(plot) = self.level.plot_of(whole) else {
            return Vec::new();
        };
        self.present_targets()
            .filter(|(_, spec, state)| spec.kind.is_loose() && plot.contains(state.position))
            .map(|(id, ..)| id)
            .collect()
    }

    fn absorb(&mut self, BellyItem { target, capture, breakdown, .. }: BellyItem) {
        let Some(spec) = self.level.target(target) else {
            return;
        };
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
        self.schedule_restock(target);
        for passenger in self.passengers(target) {
            self.schedule_restock(passenger);
        }
        self.grow(breakdown.growth);
    }

    fn grow(&mut self, growth: u32) {
        let frog = &mut self.state.frog;
        frog.growth = frog.growth.saturating_add(growth);
        let (before, earned) = (frog.tier, self.level.tuning.tier_at(frog.growth));
        while let Some(tier) = frog.tier.next().filter(|&tier| tier <= earned) {
            frog.tier = tier;
            self.events.push(Event::Grow { tier });
        }
        if frog.tier != before {
            self.resurvey();
        }
    }
}
