//! One tick of a chase: finding the frog, giving up on it, running after it and catching it.

use super::{Chase, ChaseEvent, Escape, Stance};
use crate::city::navigation::Route;
use crate::city::{
    Activity, BuildingId, City, CrowdSpec, Event, PursuerSpec, Sense, TargetId, Tier,
};
use crate::profile::Power;
use crate::{Ticks, Vec2, time::per_tick};
use std::mem;

impl City {
    /// The crowds that have gathered enough to hide in, where they are.
    pub fn crowds(&self) -> impl Iterator<Item = CrowdSpec> {
        let pieces =
            self.lots().iter().filter_map(|&lot| Some((lot, self.level.piece(lot.piece)?)));
        pieces
            .flat_map(move |(lot, piece)| {
                let place = move |crowd: &CrowdSpec| self.origin(lot) + crowd.position;
                piece.crowds.iter().map(move |crowd| CrowdSpec { position: place(crowd), ..*crowd })
            })
            .filter(|crowd| self.strength(crowd.during) >= self.level.tuning.pursuit.crowd_strength)
    }

    /// Whether the frog is of a size, and on the ground, to hide in a crowd.
    pub fn can_hide(&self) -> bool {
        self.frog().tier < Tier::Large && !self.is_flying()
    }

    pub(in crate::city) fn give_chase(&mut self) {
        let Some((&spec, at)) = self.pursuer() else { return };
        // The pursuer is worked on apart, since much of this changes the rest of the city too.
        let Some(kept) = &mut self.state.chase else { return };
        let mut chase = Chase { route: mem::take(&mut kept.route), ..*kept };
        self.sense(&spec, &mut chase, at);
        if let Some(escape) = self.reason_to_stop(&spec, &chase) {
            return self.end_chase(escape);
        }
        let next = match chase.stance {
            Stance::Running => self.run(&spec, &mut chase, at),
            _ => at,
        };
        let next = self.attack(&spec, &mut chase, next);
        self.fly_net(&spec, &mut chase);
        self.touch(&spec, &mut chase, next);
        self.keep_trap(&spec, &mut chase);
        self.state.targets.entry(chase.pursuer).and_modify(|body| {
            (body.position, body.moving) = (next, next != at);
            let way = chase.stance.direction().or((next - at).direction());
            body.heading = way.unwrap_or(chase.last_seen - next).heading();
        });
        self.state.chase = Some(chase);
    }

    /// Whether a pursuer can do anything to the frog at all.
    pub(super) fn is_prey(&self) -> bool {
        self.frog().tier < Tier::Enormous && !self.is_flying()
    }

    /// A hit by a pursuer or its trap, unless the shield takes it.
    pub(super) fn strike(&mut self, chase: &mut Chase, points: u32, direction: Vec2) {
        chase.until_contact = self.level.tuning.pursuit.contact_cooldown.ticks();
        if !self.spend_shield(chase.pursuer) {
            self.knock_back(chase.pursuer, points, direction);
        }
    }

    pub(super) fn spend_shield(&mut self, pursuer: TargetId) -> bool {
        let is_shielded = self.has(Power::BubbleShield);
        if is_shielded {
            self.events.push(Event::Chase { pursuer, what: ChaseEvent::Shielded });
            self.lose(Power::BubbleShield);
        }
        is_shielded
    }

    pub(super) fn announce(&mut self, chase: &Chase, what: ChaseEvent) {
        self.events.push(Event::Chase { pursuer: chase.pursuer, what });
    }

    fn sense(&self, spec: &PursuerSpec, chase: &mut Chase, at: Vec2) {
        let frog = self.frog();
        let shelter = self.building_at(frog.position).filter(|_| !self.is_flying());
        let is_sensed = at.distance(frog.position) <= spec.detection
            && match spec.sense {
                Sense::Tracking => shelter.is_none(),
                Sense::Sight => shelter.is_none() && self.is_in_sight(at, frog.position),
                Sense::Scent => !self.is_flying(),
            };
        let is_camouflaged = self.has(Power::Camouflage);
        let is_found = (is_sensed || !chase.revealed.is_zero()) && !is_camouflaged;
        let is_in_crowd = self.can_hide()
            && !frog.activity.is_busy()
            && self.crowds().any(|crowd| crowd.position.distance(frog.position) <= crowd.radius);
        if is_found {
            chase.last_seen = frog.position;
        }
        chase.post =
            shelter.and_then(|building| chase.post.or_else(|| self.post_outside(building)));
        chase.age.count_up();
        chase.revealed.count_down();
        keep_time(&mut chase.lost_for, !is_found);
        keep_time(&mut chase.hidden_for, is_in_crowd);
        keep_time(&mut chase.camouflaged_for, is_camouflaged);
    }

    fn reason_to_stop(&self, spec: &PursuerSpec, chase: &Chase) -> Option<Escape> {
        let tuning = &self.level.tuning;
        let limits = [
            (chase.camouflaged_for, tuning.powers.camouflage_escape, Escape::Camouflage),
            (chase.hidden_for, spec.crowd_time, Escape::Crowd),
            (chase.lost_for, spec.patience, Escape::Lost),
            (chase.stuck_for, tuning.pursuit.gives_up_stuck, Escape::Lost),
            (chase.age, spec.stamina, Escape::Tired),
        ];
        let reached =
            limits.into_iter().find(|(time, limit, _)| *time >= limit.ticks().max(Ticks(1)));
        reached.map(|(.., why)| why)
    }

    /// Outside the door of a building that is nearest to the frog.
    fn post_outside(&self, id: BuildingId) -> Option<Vec2> {
        let (building, origin) = (self.level.building(id)?, self.origin(id.lot));
        let frog = self.frog().position - origin;
        let nearest_to =
            |point: Vec2| move |a: &Vec2, b: &Vec2| a.distance(point).total_cmp(&b.distance(point));
        let door = building.doors.iter().copied().min_by(nearest_to(frog)).unwrap_or(frog);
        let edge = building.footprint.grown(self.level.tuning.pursuit.door_gap);
        let sides = [
            Vec2::new(door.x, edge.min.y),
            Vec2::new(door.x, edge.max.y),
            Vec2::new(edge.min.x, door.y),
            Vec2::new(edge.max.x, door.y),
        ];
        sides.into_iter().min_by(nearest_to(door)).map(|post| origin + post)
    }

    /// Gives the pursuer's next place.
    fn run(&self, spec: &PursuerSpec, chase: &mut Chase, at: Vec2) -> Vec2 {
        let Some(navigator) = &self.survey.pursuer else { return at };
        let goal = chase.post.unwrap_or(chase.last_seen);
        let touching = spec.radius + self.frog_tuning().radius;
        // It keeps its distance from a frog that it cannot catch, or that its net has.
        let is_idle = !self.is_prey() || matches!(self.frog().activity, Activity::Netted(_));
        let near_enough = match chase.post {
            Some(_) => 1.0,
            None if is_idle => touching + self.level.tuning.pursuit.door_gap * 2.0,
            None => touching,
        };
        chase.until_repath.count_down();
        if at.distance(goal) <= near_enough {
            chase.stuck_for = Ticks::ZERO;
            return at;
        }
        if chase.until_repath.is_zero() {
            chase.route = navigator.route(at, goal).waypoints.into();
            chase.until_repath = spec.repath.ticks();
        }
        let next = Route::advance(at, &mut chase.route, per_tick(spec.speed));
        keep_time(&mut chase.stuck_for, next == at && chase.post.is_none());
        next
    }

    fn touch(&mut self, spec: &PursuerSpec, chase: &mut Chase, at: Vec2) {
        chase.until_contact.count_down();
        let (frog, gap) = (self.frog(), self.level.tuning.pursuit.contact_gap);
        let away = frog.position - at;
        if chase.until_contact.is_zero()
            && away.length() <= spec.radius + self.frog_tuning().radius + gap
            && self.can_be_hit()
            && !self.has(Power::Camouflage)
            && self.is_in_sight(at, frog.position)
        {
            let direction = away.direction().unwrap_or(Vec2::from_heading(frog.heading));
            self.strike(chase, spec.contact_points, direction);
        }
    }

    /// One hit never follows hard on another, nor lands on a frog in a net.
    pub(super) fn can_be_hit(&self) -> bool {
        let frog = self.frog();
        self.is_prey()
            && frog.invulnerability.is_zero()
            && !matches!(frog.activity, Activity::Netted(_))
    }
}

/// A stopwatch that runs while something holds, and starts again when it does not.
fn keep_time(watch: &mut Ticks, holds: bool) {
    if holds { watch.count_up() } else { *watch = Ticks::ZERO }
}
