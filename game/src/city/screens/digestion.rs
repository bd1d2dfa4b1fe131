//! A meal in the Belly: each thing leaps, bursts, and flies up to the bar as stars and a sprout.

use super::hud::Counters;
use crate::city::CityPlay;
use crate::shell::kit::Screen;
use crate::stage::motion::{TICK_SECONDS, arc, between, smooth};
use rules::city::{Event, TargetId};
use rules::{Rect, Vec2};
use std::f32::consts::TAU;

/// More than this would be a blur.
const MOST_SHOWN: usize = 7;
/// In seconds: from one thing to the next, to a thing's burst, and from that to the bar.
const STAGGER: f32 = 0.07;
const LEAP: f32 = 0.35;
const FLIGHT: f32 = 0.5;
const STARS: usize = 4;

/// The last meal since the Belly was opened, or something was spat out.
#[derive(Default)]
pub struct Digestion {
    meal: Vec<TargetId>,
    age: f32,
}

impl Digestion {
    pub fn tick(&mut self, events: &[Event]) {
        let digested = events.iter().filter_map(|event| match *event {
            Event::Digest { target, .. } => Some(target),
            _ => None,
        });
        let meal: Vec<_> = digested.take(MOST_SHOWN).collect();
        if !meal.is_empty() {
            *self = Self { meal, age: 0.0 };
        }
        if events.iter().any(|event| matches!(event, Event::Spat { .. })) {
            self.meal.clear();
        }
        self.age += TICK_SECONDS;
    }

    pub fn has_eaten(&self) -> bool {
        !self.meal.is_empty()
    }

    /// Whether some of it has yet to burst.
    pub fn is_leaping(&self) -> bool {
        self.has_eaten() && self.age < self.last_burst()
    }

    fn last_burst(&self) -> f32 {
        STAGGER * self.meal.len() as f32 + LEAP
    }

    pub fn lay_out(&self, play: &CityPlay, screen: &mut Screen, middle: Vec2, counters: Counters) {
        if screen.comfort.reduce_motion
            || !self.has_eaten()
            || self.age > self.last_burst() + FLIGHT
        {
            return;
        }
        // In the Belly's own layer, its words would lie over the pictures.
        screen.begin_layer();
        for (index, &target) in self.meal.iter().enumerate() {
            let age = self.age - STAGGER * index as f32;
            if age > LEAP + FLIGHT {
                continue;
            }
            let across = index as f32 - (self.meal.len() - 1) as f32 / 2.0;
            let start = middle + Vec2::new(140.0 * across, 6.0 * across * across);
            let top = start - Vec2::new(0.0, 150.0);
            let (leap, flight) = (between(age, 0.0, LEAP), between(age, LEAP, LEAP + FLIGHT));
            if leap < 1.0 {
                let at = start.lerp(top, arc(leap / 2.0));
                let rect = square(at, 120.0 + 60.0 * leap);
                let tilt = 0.25 * (leap * TAU).sin();
                screen.tilted_picture(&play.portrait(target), rect, tilt, 1.0);
            } else {
                burst(screen, top, flight, counters);
            }
        }
    }
}

/// What a thing leaves behind it, `share` of the way to the bar.
fn burst(screen: &mut Screen, from: Vec2, share: f32, counters: Counters) {
    let puff = between(share, 0.0, 0.5);
    screen.tilted_picture("fx/puff", square(from, 150.0 + 110.0 * puff), puff, 1.0 - puff);
    let stars = std::iter::repeat_n(("icon/star", counters.score), STARS);
    for (index, (picture, goal)) in stars.chain([("icon/sprout", counters.growth)]).enumerate() {
        let outward = Vec2::from_heading(TAU * index as f32 / (STARS + 1) as f32);
        let at = (from + outward * 130.0 * arc(share)).lerp(goal, smooth(share * share));
        screen.tilted_picture(picture, square(at, 72.0 - 30.0 * share), outward.x * share, 1.0);
    }
}

fn square(middle: Vec2, side: f32) -> Rect {
    Rect::from_centre(middle, Vec2::splat(side))
}
