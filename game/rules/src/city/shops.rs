//! Shop doors, which follow the clock but never shut anyone in or come down on them.

use super::{Activity, City, Event, Happenings, Owner, TargetId};
use crate::{Shape, Vec2};

impl City {
    pub(super) fn keep_shop_hours(&mut self, now: Happenings) {
        let moved = self.move_doors(now);
        self.events.extend(moved.iter().map(|&(door, open)| Event::Shop { door, open }));
        if !moved.is_empty() {
            self.resurvey();
        }
    }

    /// Raises and lowers the doors that are due. Gives each that moved, and whether it is open.
    pub(super) fn move_doors(&mut self, now: Happenings) -> Vec<(TargetId, bool)> {
        let doors = self.present_targets().filter_map(|(id, spec, state)| {
            let open = spec
                .opens_for
                .is_some_and(|hours| now.has(hours) || self.holds_door(id, state.raised));
            let is_gripped =
                matches!(self.frog().activity, Activity::Struggling(held) if held.target == id);
            (open != state.raised && !is_gripped).then_some((id, open))
        });
        let moved: Vec<_> = doors.collect();
        for &(door, open) in &moved {
            self.state.targets.entry(door).and_modify(|state| state.raised = open);
        }
        moved
    }

    /// Whether a target that is put back is a shop's door that must stand open.
    pub(super) fn comes_back_raised(&self, id: TargetId) -> bool {
        let hours = self.level.target(id).and_then(|spec| spec.opens_for);
        hours.is_some_and(|hours| self.is_happening(hours) || self.holds_door(id, true))
    }

    /// A frog that is inside, back from the shop's room or not, always has its door open.
    fn holds_door(&self, door: TargetId, is_open: bool) -> bool {
        let (Some(piece), Some(shop)) =
            (self.level.piece(door.lot.piece), self.level.building_of(door))
        else {
            return false;
        };
        let (origin, frog) = (self.origin(door.lot), self.frog());
        let plot = shop.footprint.shifted(origin);
        if plot.contains(frog.position) && !self.is_flying() {
            return true;
        }
        let is_in_doorway = |at: Vec2, radius: f32| {
            let mut leaves = piece.solids_of(Owner::Target(door.index));
            leaves.any(|leaf| leaf.shape.shifted(origin).distance(at) < radius + 1.0)
        };
        let is_there =
            |at, radius| Shape::Box(plot).distance(at) < radius || is_in_doorway(at, radius);
        is_open
            && (is_there(frog.position, self.frog_tuning().radius)
                || self.present_targets().any(|(id, spec, state)| match self.level.pursuer(id) {
                    Some(pursuer) => is_there(state.position, pursuer.radius),
                    None if frog.activity.tongue_on() == Some(id) => plot.contains(state.position),
                    None => spec.kind.is_loose() && is_in_doorway(state.position, spec.radius),
                }))
    }
}
