//! Questions that the picture, the HUD, bots and the rules themselves ask of a city.

use super::{
    BuildingId, BuildingSpec, City, Frog, Kind, SolidId, TargetId, TargetSpec, TargetState, Tier,
    TierTuning, navigation::Navigator,
};
use crate::Vec2;

/// What the tongue would meet on reaching a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// It can be eaten, perhaps after a struggle.
    Edible,
    /// The frog must first grow to `needs`.
    TooBig { needs: Tier },
    /// The part `first` must go before it.
    Locked { first: TargetId },
}

impl City {
    /// The player.
    pub fn frog(&self) -> &Frog {
        &self.state.frog
    }

    /// The frog's size, speed and camera at its present tier.
    pub fn frog_tuning(&self) -> &TierTuning {
        &self.level.tuning.tiers[self.state.frog.tier]
    }

    /// How far the tongue reaches from the frog's centre.
    pub fn tongue_range(&self) -> f32 {
        self.frog_tuning().tongue_range * self.level.tongue.range_scale
    }

    /// How full the growth meter is: 0 on reaching a tier, 1 at the next, and 1 when Enormous.
    pub fn growth_progress(&self) -> f32 {
        let Some(next) = self.frog().tier.next() else {
            return 1.0;
        };
        let (from, to) = (self.frog_tuning().growth, self.level.tuning.tiers[next].growth);
        self.frog().growth.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32
    }

    /// What a target is, and how it stands.
    pub fn target(&self, id: TargetId) -> Option<(&TargetSpec, &TargetState)> {
        self.level.target(id).zip(self.state.targets.get(id.0))
    }

    /// The targets that are in the world.
    pub fn present_targets(&self) -> impl Iterator<Item = (TargetId, &TargetSpec, &TargetState)> {
        let targets = self.level.targets.iter().zip(&self.state.targets).enumerate();
        targets
            .filter(|(_, (_, state))| state.is_present())
            .map(|(index, (spec, state))| (TargetId(index), spec, state))
    }

    /// Whether a target is in the world.
    pub fn is_present(&self, id: TargetId) -> bool {
        self.state.targets.get(id.0).is_some_and(TargetState::is_present)
    }

    /// How large something at a point looks from where the frog is.
    pub fn distance_scale(&self, point: Vec2) -> f32 {
        self.level.tuning.distance_scale(self.frog().position.distance(point))
    }

    /// The radius within which a shot hits a target; zero for an unknown one.
    pub fn hit_radius(&self, id: TargetId) -> f32 {
        self.target(id)
            .map_or(0.0, |(spec, state)| spec.radius * self.distance_scale(state.position))
    }

    /// Whether a shot can pick a target. A whole building counts only once it can be eaten.
    pub fn is_selectable(&self, id: TargetId) -> bool {
        self.target(id).is_some_and(|(spec, state)| {
            state.is_present()
                && (spec.kind != Kind::Building || self.readiness(id) == Readiness::Edible)
        })
    }

    /// The target that a shot at a point picks: the nearest of those whose hit area holds it.
    pub fn target_at(&self, point: Vec2) -> Option<TargetId> {
        self.present_targets()
            .map(|(id, _, state)| (id, state.position.distance(point)))
            .filter(|&(id, offset)| offset <= self.hit_radius(id) && self.is_selectable(id))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(id, _)| id)
    }

    /// Whether the frog could eat a target, were it in reach.
    pub fn readiness(&self, id: TargetId) -> Readiness {
        let needs = self.level.target(id).map_or(Tier::Small, |spec| spec.tier);
        match self.part_before(id) {
            Some(first) => Readiness::Locked { first },
            None if needs > self.frog().tier => Readiness::TooBig { needs },
            None => Readiness::Edible,
        }
    }

    /// The standing building whose plot holds a point.
    pub fn building_at(&self, point: Vec2) -> Option<BuildingId> {
        let holds = |building: &BuildingSpec| {
            building.footprint.contains(point) && self.is_standing(building)
        };
        self.level.buildings.iter().position(holds).map(BuildingId)
    }

    /// Whether a solid is in the world.
    pub fn solid_stands(&self, id: SolidId) -> bool {
        self.level.solids.get(id.0).is_some_and(|solid| self.state.stands(solid))
    }

    /// Routes for the frog as it is now, among the solids that stand.
    pub fn navigator(&self) -> &Navigator {
        &self.navigator
    }

    pub(super) fn is_standing(&self, building: &BuildingSpec) -> bool {
        building.whole.is_none_or(|whole| self.is_present(whole))
    }

    /// The first remaining part that must go before a target.
    fn part_before(&self, id: TargetId) -> Option<TargetId> {
        let building = self.level.building_of(id)?;
        let waits =
            building.whole == Some(id) || (building.ordered && building.parts.contains(&id));
        let mut earlier = building.parts.iter().copied().take_while(|&part| waits && part != id);
        earlier.find(|&part| self.is_present(part))
    }
}
