use super::scripts::Room;
use super::tuning::{Shake, ViewTuning};
use crate::shell::Viewport;
use crate::stage::Lens;
use crate::stage::motion::{TICK_SECONDS, approach, shortest_turn};
use rules::city::City;
use rules::{Game, Rect, Vec2};

/// The camera turns this many times faster than it follows, so that it stays under the finger.
const TURN_HASTE: f32 = 3.0;
/// And zooms this many times slower, so that growing is seen before the view pulls back.
const ZOOM_DELAY: f32 = 4.0;
/// In a room it stops following a frog that is nearer than this to a side, or to an end, in
/// reference pixels.
const WALL_GAP: Vec2 = Vec2::new(540.0, 360.0);
const LEAST_ZOOM: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Framing {
    pub subject: Vec2,
    pub heading: f32,
    pub lead: f32,
    pub zoom: f32,
}

/// A room has a camera of its own, so the city's is as it was left when the frog comes out.
struct Indoors {
    room: Room,
    heading: f32,
}

/// Follows the frog from behind.
pub struct Camera {
    tuning: ViewTuning,
    before: Framing,
    now: Framing,
    indoors: Option<Indoors>,
    /// A shake, and how long it has gone on.
    shake: Option<(Shake, f32)>,
}

impl Camera {
    /// A camera that is already where it should be.
    pub fn new(tuning: ViewTuning, city: &City, room: Option<Room>) -> Self {
        let indoors = room.map(|room| Indoors { room, heading: 0.0 });
        let framing = wanted(city, indoors.as_ref());
        Self { tuning, before: framing, now: framing, indoors, shake: None }
    }

    pub fn follow(&mut self, city: &City) {
        let (wanted, now, rate) =
            (wanted(city, self.indoors.as_ref()), self.now, self.tuning.follow_rate);
        self.before = now;
        self.now = Framing {
            subject: now.subject.lerp(wanted.subject, approach(0.0, 1.0, rate)),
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

    pub fn hold_still(&mut self) {
        self.before = self.now;
    }

    pub fn shift(&mut self, by: Vec2) {
        self.before.subject += by;
        self.now.subject += by;
    }

    /// Turns as far as the room allows. Gives whether the frog is in one.
    pub fn turn_indoors(&mut self, radians: f32) -> bool {
        let Some(Indoors { room, heading }) = &mut self.indoors else { return false };
        *heading = (*heading + radians).min(*room.turn_limit).max(-*room.turn_limit);
        true
    }

    pub fn shake(&mut self, shake: Shake) {
        self.shake = Some((shake, 0.0));
    }

    pub fn heading(&self) -> f32 {
        self.now.heading
    }

    /// The heading that it is turning to.
    pub fn aim(&self, city: &City) -> f32 {
        wanted(city, self.indoors.as_ref()).heading
    }

    /// The view that touches are judged by. It never shakes, so that a shake cannot spoil an aim.
    pub fn steady_lens(&self, viewport: Viewport) -> Lens {
        self.now.lens(&self.tuning, viewport, Vec2::ZERO)
    }

    /// The view to draw, `blend` of the way from the tick before.
    pub fn lens_between(&self, viewport: Viewport, blend: f32) -> Lens {
        let (from, to) = (self.before, self.now);
        let mix = |from: f32, to: f32| from + (to - from) * blend;
        let framing = Framing {
            subject: from.subject.lerp(to.subject, blend),
            heading: mix(from.heading, to.heading),
            lead: mix(from.lead, to.lead),
            zoom: mix(from.zoom, to.zoom),
        };
        let jolt = self.shake.map_or(Vec2::ZERO, |(shake, age)| {
            Vec2::from_heading(age * 140.0) * (shake.size / to.zoom * (1.0 - age / shake.lasts.0))
        });
        framing.lens(&self.tuning, viewport, jolt)
    }

    /// The point of the ground in the middle of the picture.
    pub fn focus(&self) -> Vec2 {
        self.now.focus()
    }
}

impl Framing {
    pub fn lens(&self, tuning: &ViewTuning, viewport: Viewport, jolt: Vec2) -> Lens {
        Lens::new(tuning.lens, viewport, self.focus() + jolt, self.heading, self.zoom)
    }

    fn focus(&self) -> Vec2 {
        self.subject + Vec2::from_heading(self.heading) * self.lead
    }
}

fn wanted(city: &City, indoors: Option<&Indoors>) -> Framing {
    let (tier, frog) = (city.frog_tuning(), city.frog().position);
    let Some(Indoors { room, heading }) = indoors else {
        let heading = city.state().camera_heading;
        return Framing { subject: frog, heading, lead: tier.lead, zoom: tier.zoom };
    };
    let subject = travel_in(room, city.extent()).nearest(frog);
    Framing { subject, heading: *heading, lead: *room.lead, zoom: room.zoom.max(LEAST_ZOOM) }
}

/// The part of a room's floor over which the camera follows the frog.
pub(super) fn travel_in(room: &Room, floor: Rect) -> Rect {
    let slack = (floor.size() - WALL_GAP * (2.0 / room.zoom.max(LEAST_ZOOM))).max(Vec2::ZERO);
    Rect::from_centre(floor.centre(), if *room.follows { slack } else { Vec2::ZERO })
}
