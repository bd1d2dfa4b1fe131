//! What can go wrong for a frog: traffic, pursuers, their attacks, their traps and closed roads.

mod attack;
mod barriers;
mod call;
mod hazard;
mod protection;
mod pursuit;
mod traps;

pub use attack::{Net, Stance};
pub use barriers::Barrier;
pub use traps::Trap;

use super::{City, PursuerSpec, TargetId, TrapEffect, Weapon};
use crate::{Ticks, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A pursuit in progress. The pursuer's place is that of its target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    /// Who is chasing.
    pub pursuer: TargetId,
    /// For how long.
    pub age: Ticks,
    /// For how long it has not known where the frog is.
    pub lost_for: Ticks,
    /// For how long the frog has been in a crowd.
    pub hidden_for: Ticks,
    /// What it is doing.
    pub stance: Stance,
    /// Its net, while that flies.
    pub net: Option<Net>,
    /// Its trap, while that lies.
    pub trap: Option<Trap>,
    /// How much longer a beacon gives the frog away.
    pub revealed: Ticks,
    last_seen: Vec2,
    /// Outside the door that the frog went in by.
    post: Option<Vec2>,
    route: VecDeque<Vec2>,
    until_repath: Ticks,
    stuck_for: Ticks,
    camouflaged_for: Ticks,
    until_attack: Ticks,
    until_contact: Ticks,
    /// Each is `None` once it has been used, or if the pursuer has none.
    until_trap: Option<Ticks>,
    until_roadblock: Option<Ticks>,
}

/// Something that happened in a chase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChaseEvent {
    /// The pursuer appeared.
    Began,
    /// It took aim.
    Warned(Weapon),
    /// It let fly.
    Attacked(Weapon),
    /// Its net caught the frog.
    Netted,
    /// The frog got out of the net unhurt.
    ToreFree,
    /// The Bubble Shield took a hit.
    Shielded,
    /// It set its trap.
    TrapSet { at: Vec2 },
    /// The frog set the trap off.
    TrapSprung { at: Vec2, effect: TrapEffect },
    /// It is over.
    Ended(Escape),
}

/// Why a chase ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Escape {
    /// The pursuer lost the frog, or had no way to it.
    Lost,
    /// It ran out of breath.
    Tired,
    /// The frog hid in a crowd.
    Crowd,
    /// The frog was camouflaged.
    Camouflage,
    /// The frog went through a portal.
    Left,
    /// The frog ate it.
    Eaten,
}

impl Chase {
    pub(super) fn forget_route(&mut self) {
        self.route.clear();
        self.until_repath = Ticks::ZERO;
    }

    /// Makes the chase older by some time, in which nothing happened.
    pub(super) fn skip(&mut self, time: Ticks) {
        self.age.0 = self.age.0.saturating_add(time.0);
        let waits = self.until_trap.iter_mut().chain(&mut self.until_roadblock);
        for wait in waits.chain([&mut self.until_attack]) {
            wait.0 = wait.0.saturating_sub(time.0);
        }
    }

    pub(super) fn shift(&mut self, by: Vec2) {
        let net = self.net.as_mut().map(|net| &mut net.position);
        let points = self.route.iter_mut().chain(&mut self.post).chain(net);
        points.chain([&mut self.last_seen]).for_each(|point| *point += by);
    }
}

impl City {
    /// The pursuer that is out, and where it is.
    pub fn pursuer(&self) -> Option<(&PursuerSpec, Vec2)> {
        let id = self.state.chase.as_ref()?.pursuer;
        Some((self.level.pursuer(id)?, self.state.targets.get(&id)?.position))
    }

    /// Whether a catch now earns the bonus for being pursued.
    pub fn is_chased(&self) -> bool {
        let within = self.level.tuning.pursuit.chased_within;
        self.pursuer().is_some_and(|(_, at)| at.distance(self.frog().position) <= within)
    }
}
