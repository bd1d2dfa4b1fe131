//! The warned attacks: a net, a beam or a lunge, along a line that is fixed at the warning.

use super::{Chase, ChaseEvent};
use crate::city::{Activity, AttackSpec, City, Event, PursuerSpec, TargetId, Weapon};
use crate::profile::Power;
use crate::{Shape, Ticks, Vec2, time::per_tick};
use serde::{Deserialize, Serialize};

/// What a pursuer is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    /// Going after the frog, or looking for it.
    Running,
    /// Standing still, about to attack along `direction`.
    Aiming { direction: Vec2, left: Ticks },
    /// Throwing itself along `direction`, for `left` more units.
    Lunging { direction: Vec2, left: f32 },
}

impl Stance {
    /// The line of its attack.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Running => None,
            Self::Aiming { direction, .. } | Self::Lunging { direction, .. } => Some(direction),
        }
    }
}

/// A net in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Net {
    /// Where it is.
    pub position: Vec2,
    /// Where it is going.
    pub direction: Vec2,
    /// How much farther.
    pub left: f32,
}

impl City {
    /// One tick of warning and attacking. Gives the pursuer's place, which a lunge changes.
    pub(super) fn attack(&mut self, spec: &PursuerSpec, chase: &mut Chase, at: Vec2) -> Vec2 {
        let Some(attack) = spec.attack else { return at };
        if self.has(Power::Camouflage) {
            (chase.stance, chase.net) = (Stance::Running, None);
            return at;
        }
        chase.until_attack.count_down();
        match chase.stance {
            Stance::Running => self.take_aim(&attack, chase, at),
            Stance::Aiming { direction, mut left } => {
                left.count_down();
                chase.stance = Stance::Aiming { direction, left };
                if left.is_zero() {
                    self.let_fly(&attack, chase, at, direction);
                }
            }
            Stance::Lunging { direction, left } => {
                return self.lunge(&attack, chase, at, direction, left);
            }
        }
        at
    }

    pub(super) fn fly_net(&mut self, spec: &PursuerSpec, chase: &mut Chase) {
        let (Some(net), Some(attack)) = (chase.net.take(), spec.attack) else { return };
        let step = per_tick(attack.speed).min(net.left);
        let (from, to) = (net.position, net.position + net.direction * step);
        let mut walls = self.survey.walls.iter().filter(|wall| wall.blocks_tongue);
        if walls.any(|wall| wall.shape.distance_to_segment(from, to) < attack.radius) {
            return;
        }
        if !self.sweeps_frog(from, to, attack.radius) {
            chase.net = Some(Net { position: to, left: net.left - step, ..net })
                .filter(|net| net.left > 0.0);
        } else if !self.spend_shield(chase.pursuer) {
            self.interrupt();
            let tuning = self.level.tuning.pursuit;
            let struggle = self.new_struggle(chase.pursuer, tuning.net_taps, tuning.net_time);
            self.state.frog.activity = Activity::Netted(struggle);
            self.announce(chase, ChaseEvent::Netted);
        }
    }

    /// Lets a netted frog out, unhurt.
    pub(in crate::city) fn tear_free(&mut self) {
        if let Activity::Netted(net) = self.frog().activity {
            self.state.frog.activity = Activity::Idle;
            self.events.push(Event::Chase { pursuer: net.target, what: ChaseEvent::ToreFree });
        }
    }

    /// The net's time has run out.
    pub(in crate::city) fn be_hauled_in(&mut self, by: TargetId) {
        if self.spend_shield(by) {
            return self.tear_free();
        }
        let points = self.level.pursuer(by).and_then(|spec| spec.attack).map_or(0, |it| it.points);
        let away = self.pursuer().and_then(|(_, at)| (self.frog().position - at).direction());
        self.knock_back(by, points, away.unwrap_or(Vec2::from_heading(self.frog().heading)));
    }

    /// An Enormous frog is beyond nets and snares.
    pub(in crate::city) fn shrug_off_threats(&mut self) {
        self.tear_free();
        if let Some(chase) = &mut self.state.chase {
            (chase.stance, chase.net) = (Stance::Running, None);
        }
    }

    fn take_aim(&mut self, attack: &AttackSpec, chase: &mut Chase, at: Vec2) {
        let to_frog = self.frog().position - at;
        if chase.until_attack.is_zero()
            && chase.lost_for.is_zero()
            && chase.post.is_none()
            && chase.net.is_none()
            && (attack.nearest..=attack.farthest).contains(&to_frog.length())
            && self.can_be_hit()
            && self.is_in_sight(at, self.frog().position)
            && let Some(direction) = to_frog.direction()
        {
            chase.stance = Stance::Aiming { direction, left: attack.wind_up.ticks() };
            self.announce(chase, ChaseEvent::Warned(attack.weapon));
        }
    }

    fn let_fly(&mut self, attack: &AttackSpec, chase: &mut Chase, at: Vec2, direction: Vec2) {
        (chase.stance, chase.until_attack) = (Stance::Running, attack.repeat.ticks());
        chase.forget_route();
        self.announce(chase, ChaseEvent::Attacked(attack.weapon));
        match attack.weapon {
            Weapon::Net => chase.net = Some(Net { position: at, direction, left: attack.travel }),
            Weapon::Lunge => chase.stance = Stance::Lunging { direction, left: attack.travel },
            Weapon::Beam => {
                if self.sweeps_frog(at, at + direction * attack.travel, attack.radius) {
                    self.strike(chase, attack.points, direction);
                }
            }
        }
    }

    fn lunge(
        &mut self,
        attack: &AttackSpec,
        chase: &mut Chase,
        at: Vec2,
        direction: Vec2,
        left: f32,
    ) -> Vec2 {
        let step = per_tick(attack.speed).min(left);
        let next = at + direction * step;
        chase.stance = Stance::Running;
        if !self.survey.pursuer.as_ref().is_some_and(|navigator| navigator.can_slide(at, next)) {
            return at;
        }
        // As far as its touch, so that a lunge never lands as the lesser hit.
        if self.sweeps_frog(at, next, attack.radius + self.level.tuning.pursuit.contact_gap) {
            self.strike(chase, attack.points, direction);
        } else if left > step {
            chase.stance = Stance::Lunging { direction, left: left - step };
        }
        next
    }

    fn sweeps_frog(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let centre = self.frog().position;
        let body = Shape::Circle { centre, radius: self.frog_tuning().radius };
        self.can_be_hit()
            && body.distance_to_segment(from, to) <= radius
            && self.is_in_sight(from, centre)
    }
}
