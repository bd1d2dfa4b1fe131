//! Nobody is in a wall, the caps hold, and nothing is lost or doubled.

use super::{Invariants, finite, require};
use crate::city::{City, Presence, Purpose, TargetId};
use crate::{Game, Vec2};
use std::f32::consts::TAU;

/// The frog's district and the eight about it.
const MOST_DISTRICTS: usize = 9;
/// A game that remembers more things than this has them audited only every so many ticks. What is
/// lost stays lost, so it is still found.
const QUICK_AUDIT: usize = 256;
const AUDIT_EVERY: u64 = 30;

impl Invariants for City {
    fn broken_invariants(&self) -> Vec<String> {
        let state = self.state();
        let mut broken = Vec::from_iter(finite::check(state));
        check_places(self, &mut broken);
        check_threats(self, &mut broken);
        check_caps(self, &mut broken);
        let remembered = state.belly.len() + state.fates.len();
        if remembered <= QUICK_AUDIT || state.tick.0.is_multiple_of(AUDIT_EVERY) {
            audit(self, &mut broken);
        }
        broken
    }
}

fn check_places(city: &City, broken: &mut Vec<String>) {
    let is_clear = |at: Vec2, radius| city.solids().all(|solid| solid.distance(at) >= radius);
    let (frog, radius) = (city.frog().position, city.frog_tuning().radius);
    let is_inside = city.extent().grown(-radius).contains(frog);
    require!(broken, is_inside, "the frog is out of bounds, at {frog:?}");
    let is_free = city.is_flying() || is_clear(frog, radius);
    require!(broken, is_free, "the frog is in a solid, at {frog:?}");
    if let Some((pursuer, at)) = city.pursuer() {
        require!(broken, is_clear(at, pursuer.radius), "the pursuer is in a solid, at {at:?}");
    }
    let heading = city.state().camera_heading;
    require!(broken, (0.0..=TAU).contains(&heading), "the camera's heading is {heading}");
}

fn check_threats(city: &City, broken: &mut Vec<String>) {
    let (state, level) = (city.state(), city.level());
    let is_out = |id: &&TargetId| level.pursuer(**id).is_some() && city.is_present(**id);
    let (out, chases) = (state.targets.keys().filter(is_out).count(), state.chase.iter().count());
    require!(broken, out == chases, "there are {out} pursuers out for {chases} chases");
    let is_calm = state.chase.is_none() && state.barrier.is_none();
    require!(broken, state.area.room.is_none() || is_calm, "a chase or a barrier is in a room");
    let is_blocked = city.barrier_purpose() == Some(Purpose::Roadblock);
    require!(broken, !is_blocked || state.chase.is_some(), "a roadblock has outlasted its chase");
}

fn check_caps(city: &City, broken: &mut Vec<String>) {
    let (state, tuning) = (city.state(), &city.level().tuning);
    // A district's lots are listed together.
    let districts = city.lots().chunk_by(|a, b| a.district == b.district).count();
    require!(broken, districts <= MOST_DISTRICTS, "{districts} districts are loaded");
    let (visits, most) = (state.visits.len(), tuning.districts.most_visits as usize);
    require!(broken, visits <= most, "the map remembers {visits} districts, of {most} at most");
}

fn audit(city: &City, broken: &mut Vec<String>) {
    let state = city.state();
    let near = state.targets.iter().map(|(id, target)| (id, &target.presence));
    let fates = near.chain(&state.fates);
    let with_fate = |fate| sorted(fates.clone().filter(|it| *it.1 == fate).map(|it| *it.0));
    let swallowed = sorted(state.belly.iter().map(|item| item.target));
    let strays = sorted(state.strays.values().flatten().map(|&(id, _)| id));
    let is_loose = |&id| city.level().target(id).is_some_and(|spec| spec.kind.is_loose());
    let is_doubled = state.targets.keys().any(|id| state.fates.contains_key(id));

    require!(
        broken,
        with_fate(Presence::InBelly) == swallowed,
        "the Belly does not hold just what has been swallowed"
    );
    require!(
        broken,
        with_fate(Presence::Strayed) == strays,
        "the strays are not just what has been left elsewhere"
    );
    require!(broken, strays.iter().all(is_loose), "something fixed has strayed");
    require!(broken, !is_doubled, "a target is both near the frog and elsewhere");
}

fn sorted(ids: impl Iterator<Item = TargetId>) -> Vec<TargetId> {
    let mut ids: Vec<_> = ids.collect();
    ids.sort();
    ids
}
