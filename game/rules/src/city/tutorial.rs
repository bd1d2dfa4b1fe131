//! The ten lessons. Only the lesson's own target can be eaten and nothing can be spat out, the
//! clock stands still and nobody gives chase, so no play can put the next lesson out of reach.

use super::{Area, City, Event, Lot, TargetId, Tier};
use crate::{Tick, Ticks, Vec2};
use serde::{Deserialize, Serialize};

/// One step of the tutorial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lesson {
    /// Walk to the marker.
    Walk,
    /// Swallow the snack.
    Eat,
    /// Digest it.
    Digest,
    /// Turn the camera.
    Turn,
    /// Catch the runner, and win the struggle.
    Struggle,
    /// Digest it.
    DigestRunner,
    /// Swallow the sign.
    Sign,
    /// Digest it.
    DigestSign,
    /// See the frog grow.
    Grow,
    /// Pull off the door.
    Door,
}

impl Lesson {
    /// In the order taught.
    pub const ALL: [Self; 10] = [
        Self::Walk,
        Self::Eat,
        Self::Digest,
        Self::Turn,
        Self::Struggle,
        Self::DigestRunner,
        Self::Sign,
        Self::DigestSign,
        Self::Grow,
        Self::Door,
    ];
}

/// The tutorial in progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tutorial {
    /// What is being taught.
    pub lesson: Lesson,
    /// The world's time when it began.
    began: Tick,
    /// How far the camera has been turned since, either way.
    turned: f32,
}

impl City {
    /// The one target that the lesson lets the frog eat.
    pub fn lesson_target(&self) -> Option<TargetId> {
        let spec = self.level.tutorial?;
        Some(Lot::HOME.with(match self.state.tutorial?.lesson {
            Lesson::Eat => spec.snack,
            Lesson::Struggle => spec.runner,
            Lesson::Sign => spec.sign,
            Lesson::Door => spec.door,
            _ => return None,
        }))
    }

    /// Where the lesson wants the frog to go, or what it wants it to eat.
    pub fn lesson_place(&self) -> Option<Vec2> {
        match (self.state.tutorial?.lesson, self.lesson_target()) {
            (Lesson::Walk, _) => Some(self.origin(Lot::HOME) + self.level.tutorial?.marker),
            (_, id) => Some(self.target(id?).map_or(self.own_position(id?), |(_, it)| it.position)),
        }
    }

    pub(super) fn start_tutorial(&mut self) {
        let is_fresh = self.state.world_time == Tick(0)
            && self.state.belly.is_empty()
            && self.level.head_start.is_nothing();
        let is_at_the_start = self.frog().growth == 0 && self.state.area == Area::HOME;
        if is_fresh && is_at_the_start && self.level.tutorial.is_some() {
            self.begin(Lesson::Walk);
        }
    }

    pub(super) fn finish_tutorial(&mut self) {
        if self.state.tutorial.take().is_some() {
            self.events.push(Event::Lesson(None));
        }
    }

    pub(super) fn note_turn(&mut self, angle: f32) {
        if let Some(tutorial) = &mut self.state.tutorial {
            tutorial.turned = (tutorial.turned + angle.abs()).min(f32::MAX);
        }
    }

    /// The guided sign makes up whatever the first growth still lacks.
    pub(super) fn growth_promised_by(&self, target: TargetId) -> u32 {
        let is_sign = self.state.tutorial.is_some_and(|tutorial| tutorial.lesson == Lesson::Sign)
            && self.lesson_target() == Some(target);
        let lacking =
            self.level.tuning.tiers[Tier::Growing].growth.saturating_sub(self.frog().growth);
        if is_sign { lacking } else { 0 }
    }

    /// The target that goes slowly while the tutorial lasts.
    pub(super) fn slowed_target(&self) -> Option<TargetId> {
        self.state.tutorial.and(self.level.tutorial).map(|spec| Lot::HOME.with(spec.runner))
    }

    pub(super) fn teach(&mut self) {
        if let Some(tutorial) = self.state.tutorial.filter(|tutorial| self.has_learnt(tutorial)) {
            match Lesson::ALL.get(tutorial.lesson as usize + 1) {
                Some(&next) => self.begin(next),
                None => self.finish_tutorial(),
            }
        }
    }

    fn begin(&mut self, lesson: Lesson) {
        self.state.tutorial = Some(Tutorial { lesson, began: self.state.world_time, turned: 0.0 });
        self.events.push(Event::Lesson(Some(lesson)));
    }

    fn has_learnt(&self, tutorial: &Tutorial) -> bool {
        let tuning = self.level.tuning.tutorial;
        let was_swallowed = |event: &Event| matches!(event, Event::Swallow { .. });
        match tutorial.lesson {
            Lesson::Walk => self
                .lesson_place()
                .zip(self.level.tutorial)
                .is_none_or(|(at, spec)| at.distance(self.frog().position) <= spec.radius),
            Lesson::Eat | Lesson::Struggle | Lesson::Sign | Lesson::Door => {
                self.events.iter().any(was_swallowed)
            }
            Lesson::Digest | Lesson::DigestRunner | Lesson::DigestSign => {
                self.state.belly.is_empty()
            }
            Lesson::Turn => tutorial.turned >= tuning.turn,
            Lesson::Grow => {
                self.state.world_time >= tutorial.began + tuning.admire.ticks().max(Ticks(1))
            }
        }
    }
}
