//! One flight of the tongue, as it is seen. The rules settle a shot at the touch; this plays it
//! out afterwards, for the tongue, the frog's mouth and the catch to follow together.

use crate::stage::motion::{TICK_SECONDS, smooth};
use rules::Vec2;
use rules::city::{City, Event, Kind, ShotOutcome, TargetId};

/// A building comes in this many times slower than a donut, so that it can be seen to fold.
const BUILDING_SLOWNESS: f32 = 6.0;

/// In seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct LashTiming {
    pub out: f32,
    pub hold: f32,
    pub back: f32,
    /// Whether it is out at once and back at once, and takes as long in all: a line, with no travel.
    pub is_instant: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Lash {
    /// Where it reaches to.
    pub tip: Vec2,
    /// What it touches there.
    pub touching: Option<TargetId>,
    /// Whether that is coming back with it.
    pub caught: bool,
    timing: LashTiming,
    age: f32,
}

impl Lash {
    /// The lash one tick on, or a new one if `events` hold a shot.
    pub fn next(
        last: Option<Self>,
        timing: LashTiming,
        city: &City,
        events: &[Event],
    ) -> Option<Self> {
        let mut lash = last.filter(|lash| !lash.is_home());
        for event in events {
            match *event {
                Event::TongueShot { tip, outcome, target } => {
                    let reached = !matches!(
                        outcome,
                        ShotOutcome::Miss
                            | ShotOutcome::OutOfRange
                            | ShotOutcome::Blocked
                            | ShotOutcome::Deflected
                            | ShotOutcome::Battered
                    );
                    lash = Some(Self {
                        tip,
                        touching: target.filter(|_| reached),
                        caught: false,
                        timing,
                        age: 0.0,
                    });
                }
                Event::Swallow { target, .. } => {
                    if let (Some(lash), Some((spec, _))) = (&mut lash, city.target(target)) {
                        lash.caught = true;
                        lash.timing.back *=
                            if spec.kind == Kind::Building { BUILDING_SLOWNESS } else { 1.0 };
                    }
                }
                _ => {}
            }
        }
        let stuck_to = city.frog().activity.tongue_on();
        // A game that is resumed in a struggle has a tongue out that it never saw fired.
        let unseen = || {
            stuck_to.map(|_| Self {
                tip: Vec2::ZERO,
                touching: stuck_to,
                caught: false,
                timing,
                age: 0.0,
            })
        };
        let mut lash = lash.or_else(unseen)?;
        lash.age += TICK_SECONDS;
        if let Some((_, target)) = stuck_to.and_then(|id| city.target(id)) {
            lash.tip = target.position;
            lash.age = lash.age.min(lash.timing.out.max(TICK_SECONDS));
        }
        Some(lash)
    }

    /// How far out the tongue is, from 0 to 1.
    pub fn reach(&self) -> f32 {
        let out = if self.timing.is_instant { 0.0 } else { self.timing.out };
        (self.age / out.max(TICK_SECONDS)).min(1.0) - self.reeled()
    }

    /// How far it has come back, from 0 to 1.
    pub fn reeled(&self) -> f32 {
        let LashTiming { out, hold, back, is_instant } = self.timing;
        let reeled = smooth((self.age - out - hold) / back.max(TICK_SECONDS));
        if is_instant { reeled.floor() } else { reeled }
    }

    /// True for the one tick in which it is back in the mouth.
    pub fn is_home(&self) -> bool {
        self.reeled() >= 1.0
    }

    pub fn carries(&self, target: TargetId) -> bool {
        self.caught && self.touching == Some(target)
    }
}
