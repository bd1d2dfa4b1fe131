//! Roadblocks and the water-main repair. One road at most is closed, and never so as to cover
//! anyone or shut anyone in.

use crate::city::navigation::Navigator;
use crate::city::{Area, BarrierId, BarrierIndex, City, Event, Happening, Owner, Purpose, Tier};
use crate::{Shape, Ticks, Vec2};
use serde::{Deserialize, Serialize};

/// How near to a roadblock the tongue's tip counts as on it.
const TOUCHING: f32 = 0.5;

/// A road that is closed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrier {
    /// Where.
    pub id: BarrierId,
    /// How often the tongue has struck it.
    pub hits: u32,
    /// For how long it has stood.
    pub age: Ticks,
}

impl City {
    /// Why a road is closed, if one is.
    pub fn barrier_purpose(&self) -> Option<Purpose> {
        Some(self.level.barrier(self.state.barrier?.id)?.purpose)
    }

    /// The ground that a barrier covers when it is up.
    pub fn barrier_shapes(&self, id: BarrierId) -> impl Iterator<Item = Shape> {
        let solids = self.level.piece(id.lot.piece).into_iter();
        let solids = solids.flat_map(move |piece| piece.solids_of(Owner::Barrier(id.index)));
        solids.map(move |solid| solid.shape.shifted(self.origin(id.lot)))
    }

    pub(in crate::city) fn keep_barriers(&mut self) {
        let (tuning, repair) = (self.level.tuning.barriers, self.time_into(Happening::Repair));
        let is_roadblock_due = self.is_roadblock_due();
        if let Some(barrier) = &mut self.state.barrier {
            barrier.age.count_up();
            let is_old = barrier.age >= tuning.roadblock_lasts.ticks();
            match self.barrier_purpose() {
                Some(Purpose::Roadblock) if !is_old => {}
                Some(Purpose::Repair) if repair.is_some() => {}
                _ => self.open_road(),
            }
        } else if let Some(age) = repair {
            let is_time = age.0.is_multiple_of(tuning.repair_retry.ticks().0.max(1));
            if is_time && self.state.area == Area::HOME {
                self.close_first_safe_road(self.sites(Purpose::Repair).map(|(id, _)| id).collect());
            }
        } else if is_roadblock_due {
            self.put_up_roadblock();
        }
    }

    pub(in crate::city) fn is_on_roadblock(&self, point: Vec2) -> bool {
        let up = self.state.barrier.filter(|_| self.barrier_purpose() == Some(Purpose::Roadblock));
        up.is_some_and(|up| self.barrier_shapes(up.id).any(|it| it.distance(point) <= TOUCHING))
    }

    pub(in crate::city) fn batter_roadblock(&mut self) {
        let Some(barrier) = &mut self.state.barrier else { return };
        barrier.hits += 1;
        let left = self.level.tuning.barriers.roadblock_hits.saturating_sub(barrier.hits);
        self.events.push(Event::BarrierHit { barrier: barrier.id, left });
        if left == 0 {
            self.open_road();
        }
    }

    pub(super) fn open_road(&mut self) {
        if let Some(barrier) = self.state.barrier.take() {
            self.events.push(Event::Barrier { barrier: barrier.id, up: false });
            self.resurvey();
        }
    }

    /// Only time in which the frog is free to move counts towards it.
    fn is_roadblock_due(&mut self) -> bool {
        let is_free = !self.frog().activity.is_busy();
        let wait = self.state.chase.as_mut().and_then(|chase| chase.until_roadblock.as_mut());
        wait.filter(|_| is_free).is_some_and(|wait| {
            wait.count_down();
            wait.is_zero()
        })
    }

    fn put_up_roadblock(&mut self) {
        let (frog, tuning) = (self.frog().position, self.level.tuning.barriers);
        let range = tuning.roadblock_distance.0..=tuning.roadblock_distance.1;
        let sites = self.sites(Purpose::Roadblock).map(|(id, at)| (id, at.distance(frog)));
        let mut sites: Vec<_> = sites.filter(|(_, distance)| range.contains(distance)).collect();
        sites.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_up = self.close_first_safe_road(sites.into_iter().map(|(id, _)| id).collect());
        if let Some(chase) = &mut self.state.chase {
            chase.until_roadblock = (!is_up).then(|| tuning.roadblock_retry.ticks());
        }
    }

    fn sites(&self, purpose: Purpose) -> impl Iterator<Item = (BarrierId, Vec2)> {
        let pieces =
            self.lots().iter().filter_map(|&lot| Some((lot, self.level.piece(lot.piece)?)));
        pieces.flat_map(move |(lot, piece)| {
            let sites =
                piece.barriers.iter().enumerate().filter(move |(_, it)| it.purpose == purpose);
            sites.map(move |(index, it)| {
                (lot.with(BarrierIndex(index)), self.origin(lot) + it.position)
            })
        })
    }

    fn close_first_safe_road(&mut self, sites: Vec<BarrierId>) -> bool {
        let site = sites.into_iter().find(|&id| self.is_unoccupied(id) && self.is_sound_site(id));
        if let Some(id) = site {
            self.state.barrier = Some(Barrier { id, hits: 0, age: Ticks::ZERO });
            self.events.push(Event::Barrier { barrier: id, up: true });
            self.resurvey();
        }
        site.is_some()
    }

    fn is_unoccupied(&self, id: BarrierId) -> bool {
        let clearance = self.level.tuning.barriers.clearance;
        let trap = self.state.chase.as_ref().and_then(|chase| chase.trap);
        self.barrier_shapes(id).all(|shape| {
            shape.distance(self.frog().position) >= self.frog_tuning().radius + 1.0
                && trap.is_none_or(|trap| shape.distance(trap.position) >= clearance)
                && self
                    .present_targets()
                    .all(|(_, spec, it)| shape.distance(it.position) >= spec.radius)
        })
    }

    /// Whether a barrier would keep clear of all that is fixed, and leave a way round it for the
    /// frog as it is and as it will be.
    pub(in crate::city) fn is_sound_site(&self, id: BarrierId) -> bool {
        let (tuning, window) = (&self.level.tuning, self.survey.window);
        let (shapes, clearance): (Vec<_>, _) =
            (self.barrier_shapes(id).collect(), tuning.barriers.clearance);
        let is_clear = |shape: &Shape| {
            shape.bounds().corners().iter().all(|&corner| window.grown(-clearance).contains(corner))
                && self.solids().all(|solid| solid.gap(*shape) > 0.0)
                && self
                    .survey
                    .plots
                    .iter()
                    .all(|&(_, plot)| Shape::Box(plot).gap(*shape) >= clearance)
                && self
                    .portals()
                    .filter_map(|(id, _)| self.landing_of(id))
                    .all(|at| shape.distance(at) >= clearance)
        };
        let has_way_round = |radius: f32| {
            let before = Navigator::new(window, self.solids(), radius);
            let after = Navigator::new(window, self.solids().chain(shapes.iter().copied()), radius);
            let beside = shapes.iter().flat_map(|shape| {
                let [a, b, c, d] = shape.bounds().grown(radius + 1.0).corners();
                [a, b, c, d, a.lerp(b, 0.5), b.lerp(c, 0.5), c.lerp(d, 0.5), d.lerp(a, 0.5)]
            });
            let places: Vec<_> = beside
                .chain([self.frog().position])
                .filter(|&place| after.fits(place))
                .map(|place| (before.region(place), after.region(place)))
                .collect();
            places.iter().all(|a| places.iter().all(|b| a.0 != b.0 || a.1 == b.1))
        };
        shapes.iter().all(is_clear)
            && [self.frog().tier, Tier::Enormous]
                .iter()
                .all(|&tier| has_way_round(tuning.tiers[tier].radius))
    }
}
