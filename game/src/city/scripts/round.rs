//! The closed path of a passer-by: from its node to each child node in turn, and home.

use super::{Draft, Site, Turn};
use crate::stage::space::Place;
use rules::Vec2;

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// From the lot's origin. Read once, since the child nodes move along with their parent.
    stops: Vec<Vec2>,
}

/// A place on a round.
pub struct Step {
    pub at: Vec2,
    /// The way that it last set off.
    pub heading: f32,
    pub is_moving: bool,
}

impl Round {
    pub(super) fn require(site: &Site, draft: &mut Draft, script: &str) {
        if site.node.children().is_empty() {
            let cause = format!("its {script} has nowhere to go");
            draft.complain(site, &cause, "add a child node for each stop");
        }
    }

    /// Where it is after so many units, if a rest at each stop is worth `rest` of them.
    pub(super) fn after(&mut self, turn: &Turn, travelled: f32, rest: f32) -> Option<Step> {
        let origin = turn.origin();
        if self.stops.is_empty() {
            let nodes = [turn.node].into_iter().chain(turn.node().children().iter().copied());
            self.stops = nodes.map(|node| Place::of(&turn.graph[node]).at - origin).collect();
        }
        let mut legs = self.stops.iter().zip(self.stops.iter().cycle().skip(1));
        let mut left =
            travelled % legs.clone().map(|(from, to)| from.distance(*to) + rest).sum::<f32>();
        legs.find_map(|(&from, &to)| {
            let (length, into) = (from.distance(to), left);
            left -= length + rest;
            (left < 0.0 && length > 0.0).then(|| Step {
                at: origin + from.towards(to, into),
                heading: (to - from).heading(),
                is_moving: into < length,
            })
        })
    }
}
