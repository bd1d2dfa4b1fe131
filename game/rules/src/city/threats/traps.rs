//! The one trap of a chase. It is only a mark on the ground: nothing routes round it.

use super::{Chase, ChaseEvent};
use crate::city::{City, PursuerSpec, TrapEffect, TrapSpec};
use crate::{Ticks, Vec2};
use serde::{Deserialize, Serialize};

/// A trap that has been set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    /// Where it lies.
    pub position: Vec2,
    /// For how long it has.
    pub age: Ticks,
}

impl Trap {
    /// Whether its warning is over.
    pub fn is_armed(&self, spec: &TrapSpec) -> bool {
        self.age >= spec.arming.ticks()
    }
}

impl City {
    pub(super) fn keep_trap(&mut self, pursuer: &PursuerSpec, chase: &mut Chase) {
        let Some(spec) = pursuer.trap else { return };
        let is_exposed = self.is_prey() && !self.frog().activity.is_busy();
        if let Some(mut trap) = chase.trap.take() {
            trap.age.count_up();
            let is_touched = trap.position.distance(self.frog().position)
                <= spec.radius + self.frog_tuning().radius;
            let would_stack = matches!(spec.effect, TrapEffect::Snare { .. }) && !self.can_be_hit();
            if is_exposed && is_touched && trap.is_armed(&spec) && !would_stack {
                self.spring(spec.effect, trap.position, chase);
            } else if trap.age < spec.lasts.ticks() {
                chase.trap = Some(trap);
            }
        } else if let Some(wait) = chase.until_trap.as_mut().filter(|_| is_exposed) {
            wait.count_down();
            if let Some(at) = wait.is_zero().then(|| self.trap_place(&spec)).flatten() {
                (chase.trap, chase.until_trap) =
                    (Some(Trap { position: at, age: Ticks::ZERO }), None);
                self.announce(chase, ChaseEvent::TrapSet { at });
            }
        }
    }

    fn spring(&mut self, effect: TrapEffect, at: Vec2, chase: &mut Chase) {
        self.announce(chase, ChaseEvent::TrapSprung { at, effect });
        match effect {
            TrapEffect::Snare { points } => {
                // Or the knockback could carry the frog straight into it.
                chase.net = None;
                let frog = self.frog();
                let away = (frog.position - at).direction();
                self.strike(chase, points, away.unwrap_or(-Vec2::from_heading(frog.heading)));
            }
            TrapEffect::Beacon { reveals } => {
                (chase.revealed, chase.hidden_for) = (reveals.ticks(), Ticks::ZERO)
            }
            TrapEffect::Sticky { recovery } => self.recover_for(recovery),
        }
    }

    /// The nearest anchor that is in range, in the open and clear.
    fn trap_place(&self, spec: &TrapSpec) -> Option<Vec2> {
        let (frog, (nearest, farthest)) =
            (self.frog().position, self.level.tuning.pursuit.trap_distance);
        let pieces =
            self.lots().iter().filter_map(|&lot| Some((lot, self.level.piece(lot.piece)?)));
        pieces
            .flat_map(|(lot, piece)| {
                piece.trap_anchors.iter().map(move |&at| self.origin(lot) + at)
            })
            .filter(|at| (nearest..=farthest).contains(&at.distance(frog)))
            .filter(|&at| {
                self.navigator().obstacles().fits(at, spec.radius)
                    && self.building_at(at).is_none()
                    && self.is_vacant(at, spec.radius)
            })
            .min_by(|a, b| a.distance(frog).total_cmp(&b.distance(frog)))
    }
}
