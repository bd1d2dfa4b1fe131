use super::tuning::{Shake, ViewTuning};
use crate::shell::Viewport;
use crate::stage::Lens;
use crate::stage::motion::{TICK_SECONDS, approach, shortest_turn};
use rules::city::City;
use rules::{Game, Vec2};

/// The camera turns this many times faster than it follows, so that it stays under the finger.
const TURN_HASTE: f32 = 3.0;
/// And zooms this many times slower, so that growing is seen before the view pulls back.
const ZOOM_DELAY: f32 = 4.0;

#[derive(Clone, Copy)]
struct Framing {
    frog: Vec2,
    heading: f32,
    lead: f32,
    zoom: f32,
}

impl Framing {
    fn wanted(city: &City) -> Self {
        let tier = city.frog_tuning();
        Self {
            frog: city.frog().position,
            heading: city.state().camera_heading,
            lead: tier.lead,
            zoom: tier.zoom,
        }
    }
}

/// Follows the frog from behind.
pub struct Camera {
    tuning: ViewTuning,
    before: Framing,
    now: Framing,
    /// A shake, and how long it has gone on.
    shake: Option<(Shake, f32)>,
}

impl Camera {
    pub fn new(tuning: ViewTuning, city: &City) -> Self {
        let framing = Framing::wanted(city);
        Self { tuning, before: framing, now: framing, shake: None }
    }

    pub fn follow(&mut self, city: &City) {
        let (wanted, now, rate) = (Framing::wanted(city), self.now, self.tuning.follow_rate);
        self.before = now;
        self.now = Framing {
            frog: now.frog.lerp(wanted.frog, approach(0.0, 1.0, rate)),
            heading: now.heading
                + approach(0.0, shortest_turn(now.heading, wanted.heading), rate * TURN_HASTE),
            lead: approach(now.lead, wanted.lead, rate / ZOOM_DELAY),
            zoom: approach(now.zoom, wanted.zoom, rate / ZOOM_DELAY),
        };
        self.shake = self
            .shake
            .map(|(shake, age)| (shake, age + TICK_SECONDS))
            .filter(|(shake, age)| *age < shake.lasts.0);
    }

    pub fn shake(&mut self, shake: Shake) {
        self.shake = Some((shake, 0.0));
    }

    pub fn heading(&self) -> f32 {
        self.now.heading
    }

    /// The view that touches are judged by. It never shakes, so that a shake cannot spoil an aim.
    pub fn steady_lens(&self, viewport: Viewport) -> Lens {
        self.lens(viewport, self.now, Vec2::ZERO)
    }

    /// The view to draw, `blend` of the way from the tick before.
    pub fn lens_between(&self, viewport: Viewport, blend: f32) -> Lens {
        let (from, to) = (self.before, self.now);
        let mix = |from: f32, to: f32| from + (to - from) * blend;
        let framing = Framing {
            frog: from.frog.lerp(to.frog, blend),
            heading: mix(from.heading, to.heading),
            lead: mix(from.lead, to.lead),
            zoom: mix(from.zoom, to.zoom),
        };
        let jolt = self.shake.map_or(Vec2::ZERO, |(shake, age)| {
            Vec2::from_heading(age * 140.0) * (shake.size / to.zoom * (1.0 - age / shake.lasts.0))
        });
        self.lens(viewport, framing, jolt)
    }

    fn lens(&self, viewport: Viewport, framing: Framing, jolt: Vec2) -> Lens {
        let focus = framing.frog + Vec2::from_heading(framing.heading) * framing.lead + jolt;
        Lens::new(self.tuning.lens, viewport, focus, framing.heading, framing.zoom)
    }
}
