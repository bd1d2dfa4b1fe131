//! Questions that the picture, the HUD, bots and the rules themselves ask of a city.

use super::{
    BuildingId, BuildingSpec, City, Frog, Kind, Lot, Presence, TargetId, TargetSpec, TargetState,
    Tier, TierTuning, navigation::Navigator,
};
use crate::profile::Power;
use crate::{Rect, Shape, Vec2};

/// What the tongue would meet on reaching a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// It can be eaten, perhaps after a struggle.
    Edible,
    /// The frog must first grow to `needs`.
    TooBig { needs: Tier },
    /// The part `first` must go before it.
    Locked { first: TargetId },
    /// The tutorial has not come to it.
    NotYet,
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
        self.frog_tuning().tongue_range
            * self.level.tongue.range_scale
            * self.boost(Power::LongTongue, self.level.tuning.powers.tongue_range)
    }

    /// What a target that is about the frog is, and how it stands.
    pub fn target(&self, id: TargetId) -> Option<(&TargetSpec, &TargetState)> {
        self.level.target(id).zip(self.state.targets.get(&id))
    }

    /// The targets that are in the world about the frog.
    pub fn present_targets(&self) -> impl Iterator<Item = (TargetId, &TargetSpec, &TargetState)> {
        let present = self.state.targets.iter().filter(|(_, state)| state.is_present());
        present.filter_map(|(&id, state)| Some((id, self.level.target(id)?, state)))
    }

    /// Whether a target is in the world about the frog.
    pub fn is_present(&self, id: TargetId) -> bool {
        self.state.is_present(id)
    }

    /// Where the level puts a target.
    pub fn own_position(&self, id: TargetId) -> Vec2 {
        self.origin(id.lot) + self.level.target(id).map_or(Vec2::ZERO, |spec| spec.position)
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

    /// Whether a shot can pick a target. A shop's door counts only while it is shut, and a whole
    /// building only once it can be eaten.
    pub fn is_selectable(&self, id: TargetId) -> bool {
        self.target(id).is_some_and(|(spec, state)| {
            state.is_present()
                && !state.raised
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
            _ if self.state.tutorial.is_some() && self.lesson_target() != Some(id) => {
                Readiness::NotYet
            }
            Some(first) => Readiness::Locked { first },
            None if needs > self.frog().tier => Readiness::TooBig { needs },
            None => Readiness::Edible,
        }
    }

    /// The standing building whose plot holds a point.
    pub fn building_at(&self, point: Vec2) -> Option<BuildingId> {
        let holding = self.survey.plots.iter().filter(|(_, plot)| plot.contains(point));
        holding.map(|&(id, _)| id).find(|&id| {
            self.level.building(id).is_some_and(|building| self.is_standing(id.lot, building))
        })
    }

    /// How many of a building's parts are gone.
    pub fn parts_gone(&self, id: BuildingId) -> usize {
        let parts = self.level.building(id).into_iter().flat_map(|building| &building.parts);
        parts.filter(|&&part| !self.is_in_place(id.lot.with(part))).count()
    }

    /// The solids that stand near the frog.
    pub fn solids(&self) -> impl Iterator<Item = Shape> {
        self.survey.walls.iter().map(|wall| wall.shape)
    }

    /// The ground that is loaded: a room, a city that ends, or the ring of districts.
    pub fn extent(&self) -> Rect {
        self.survey.extent
    }

    /// Routes for the frog as it is now, among the solids that stand near it.
    pub fn navigator(&self) -> &Navigator {
        &self.survey.navigator
    }

    /// Whether a building of a lot has not been eaten.
    pub fn is_standing(&self, lot: Lot, building: &BuildingSpec) -> bool {
        building.whole.is_none_or(|whole| self.is_in_place(lot.with(whole)))
    }

    /// Whether a target that never moves is there, near the frog or not.
    pub(super) fn is_in_place(&self, id: TargetId) -> bool {
        self.presence(id) == Presence::Present
    }

    /// The plot of the building that a target stands for as a whole.
    pub(super) fn plot_of(&self, whole: TargetId) -> Option<Rect> {
        Some(self.level.plot_of(whole)?.shifted(self.origin(whole.lot)))
    }

    /// The nearest place in the streets where the frog fits.
    pub(super) fn nearest_open_ground(&self, point: Vec2) -> Option<Vec2> {
        let streets = self.navigator().open_ground(self.level.tuning.navigation.survey_side)?;
        self.navigator().nearest_in(&streets, point)
    }

    /// The first remaining part that must go before a target.
    fn part_before(&self, id: TargetId) -> Option<TargetId> {
        let (building, index) = (self.level.building_of(id)?, id.index);
        let waits =
            building.whole == Some(index) || (building.ordered && building.parts.contains(&index));
        let earlier = building.parts.iter().take_while(|&&part| waits && part != index);
        earlier.map(|&part| id.lot.with(part)).find(|&part| self.is_present(part))
    }
}
