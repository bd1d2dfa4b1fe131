//! Pursuers turning the tongue aside, until the frog is Enormous.

use crate::city::{City, Duty, TargetId, Tier};
use crate::{Shape, Vec2};

impl City {
    /// Where a pursuer stops a shot that would end at `tip`, on `target` if it would reach one.
    pub(in crate::city) fn deflection(&self, tip: Vec2, target: Option<TargetId>) -> Option<Vec2> {
        let (spec, at) = self.pursuer().filter(|_| self.frog().tier < Tier::Enormous)?;
        let (from, body) =
            (self.frog().position, Shape::Circle { centre: at, radius: spec.radius });
        if target.is_some_and(|id| self.level.pursuer(id).is_some()) {
            return Some(tip);
        }
        if spec.duty == Duty::AnimalControl {
            return body.entry(from, tip).map(|entry| from.lerp(tip, entry));
        }
        let (target, state) = self.target(target?)?;
        let is_guarded = Duty::answering(target.kind) == spec.duty
            && state.position.distance(at) <= spec.protects_within;
        is_guarded.then_some(tip)
    }
}
