//! Daylight and weather. All of it follows from the clock, so none of it is saved or simulated.

use super::Show;
use crate::stage::motion::{TICK_SECONDS, arc, smooth};
use crate::stage::{Anchor, Lighting, Mark, Sticker, faded, multiplied};
use fyrox::core::color::Color;
use rules::city::{City, Happening};
use rules::{Game, Vec2};

const RAINDROPS: u16 = 84;
const RIBBONS: u16 = 40;
const PUDDLES: u16 = 14;
/// Weather repeats over this much ground. It divides a district, so no border shows in it.
const PATCH: Vec2 = Vec2::new(1760.0, 1360.0);
const CLOUD_HEIGHT: f32 = 620.0;
const FALL_SECONDS: f32 = 0.7;
const WIND: Vec2 = Vec2::new(620.0, 90.0);
const SECONDS_BETWEEN_BOLTS: f32 = 6.5;
const BOLT_SECONDS: f32 = 0.7;

// What the pictures are multiplied by.
const NIGHT: Color = Color::opaque(112, 106, 186);
const DUSK: Color = Color::opaque(240, 196, 196);
const RAIN: Color = Color::opaque(186, 202, 226);
const STORM: Color = Color::opaque(214, 212, 232);
const SQUALL: Color = Color::opaque(228, 234, 240);
const LAMPLIGHT: Color = Color::opaque(255, 232, 178);

/// How brightly the street lamps burn, from 0 to 1.
pub fn lamps(city: &City) -> f32 {
    smooth((0.62 - city.daylight()) / (0.62 - 0.20)).max(city.strength(Happening::Storm))
}

pub fn is_night(city: &City) -> bool {
    city.daylight() < 0.38
}

/// The share of the people and the traffic that is out.
pub fn bustle(city: &City) -> f32 {
    let by_hour = 0.4 + 0.6 * smooth((city.daylight() - 0.15) / 0.28);
    by_hour.min(1.0 - 0.6 * city.strength(Happening::Rain))
}

fn is_under_the_sky(city: &City, show: &Show) -> bool {
    show.room(city).is_none_or(|room| *room.open_air)
}

/// What the pictures are multiplied by now.
pub fn ambient(city: &City, show: &Show) -> Color {
    let own = show.room(city).map_or(Color::WHITE, |room| *room.light);
    if show.room(city).is_some_and(|room| !*room.open_air && !*room.daylit) {
        return own;
    }
    let daylight = city.daylight();
    let hour = NIGHT
        .lerp(DUSK, smooth((daylight - 0.08) / 0.24))
        .lerp(Color::WHITE, smooth((daylight - 0.28) / 0.24));
    let weather = [(Happening::Rain, RAIN), (Happening::Storm, STORM), (Happening::Wind, SQUALL)];
    let tints = weather.map(|(what, tint)| Color::WHITE.lerp(tint, city.strength(what)));
    let light = tints.into_iter().fold(multiplied(own, hour), multiplied);
    // One soft swell, never a flicker.
    let flash =
        bolt(city).filter(|_| !show.calm).map_or(0.0, |(_, age)| 0.55 * arc(age / BOLT_SECONDS));
    light.lerp(Color::WHITE, flash)
}

pub fn lighting(show: &Show) -> Lighting<'_> {
    let ambient = show.ambient;
    // A lamp never darkens what the day has lit.
    let [r, g, b] = [(LAMPLIGHT.r, ambient.r), (LAMPLIGHT.g, ambient.g), (LAMPLIGHT.b, ambient.b)]
        .map(|(lamp, day)| lamp.max(day));
    Lighting { ambient, lamplight: Color::opaque(r, g, b), pools: &show.pools }
}

/// Whether thunder breaks on this tick.
pub fn is_thunder_due(city: &City) -> bool {
    bolt(city).is_some_and(|(_, age)| age < TICK_SECONDS / 2.0)
}

/// The number of the bolt that is in the sky, and its age.
fn bolt(city: &City) -> Option<(u16, f32)> {
    let period = u64::from(rules::Seconds(SECONDS_BETWEEN_BOLTS).ticks().0);
    let (number, age) =
        (city.state().clock.0 / period, (city.state().clock.0 % period) as f32 * TICK_SECONDS);
    (age < BOLT_SECONDS && city.strength(Happening::Storm) > 0.5)
        .then_some(((number % 97) as u16, age))
}

/// The rain, the wind and the lightning about the camera's focus, at a time in seconds.
pub fn weather(city: &City, show: &Show, focus: Vec2, time: f32) -> Vec<Mark> {
    let mut marks = Vec::new();
    if !is_under_the_sky(city, show) {
        return marks;
    }
    let share = |most: u16, what| (f32::from(most) * city.strength(what)).round() as u16;
    marks.extend(puddles(city, focus));
    for drop in 0..share(RAINDROPS, Happening::Rain) {
        let fall = time / FALL_SECONDS + scatter(drop, 0.0).x * 7.0;
        let (round, fall) = (fall.floor(), fall.fract());
        let anchor =
            Anchor::new(near(focus, scatter(drop, round), Vec2::ZERO), CLOUD_HEIGHT * (1.0 - fall));
        marks.push(Mark::Floating(Sticker {
            scale: 1.2,
            opacity: 0.9,
            ..Sticker::new("weather/raindrop", anchor)
        }));
        // The splash of the drop before.
        let at = near(focus, scatter(drop, round - 1.0), Vec2::ZERO);
        let tint = faded(Color::WHITE, 1.0 - fall);
        marks.push(Mark::Flat {
            picture: "weather/splash",
            at,
            radius: 10.0 + 22.0 * fall,
            turn: 0.0,
            tint,
        });
    }
    let across = WIND.rotated(-show.camera_heading);
    for gust in 0..share(RIBBONS, Happening::Wind) {
        let (place, is_leaf) = (scatter(gust, 0.0), gust % 2 == 1);
        let at = near(focus, place, WIND * (time * (0.8 + 0.4 * place.y)));
        let sway = (time * 3.0 + place.x * 40.0).sin();
        let anchor = Anchor::new(at, 40.0 + 220.0 * place.x * place.y + 14.0 * sway);
        let (picture, tilt) = match is_leaf {
            true => ("weather/leaf", time * 5.0 + place.x * 40.0),
            false => ("weather/ribbon", (across.y * 0.6).atan2(across.x)),
        };
        marks.push(Mark::Floating(Sticker {
            tilt,
            opacity: clear_of_the_edge(focus, at).min(0.9),
            ..Sticker::new(picture, anchor)
        }));
    }
    if let Some((number, age)) = bolt(city) {
        let ahead = Vec2::from_heading(show.camera_heading);
        let at = focus + ahead * 200.0 + ahead.right() * (1000.0 * (scatter(number, 0.0).x - 0.5));
        let opacity = 3.0 * (1.0 - age / BOLT_SECONDS);
        marks.push(Mark::Floating(Sticker {
            scale: 1.3,
            opacity,
            ..Sticker::new("weather/bolt", Anchor::new(at, 240.0))
        }));
    }
    marks
}

/// They spread as the rain sets in, on open ground in the streets.
fn puddles(city: &City, focus: Vec2) -> impl Iterator<Item = Mark> {
    let wetness = city.strength(Happening::Rain);
    let count = if wetness > 0.0 && city.state().area.room.is_none() { PUDDLES } else { 0 };
    (0..count).filter_map(move |index| {
        let share = scatter(index, 1.0);
        let at = near(focus, share, Vec2::ZERO);
        (city.building_at(at).is_none() && city.navigator().fits(at)).then(|| Mark::Flat {
            picture: "decals/puddle",
            at,
            radius: (44.0 + 9.0 * f32::from(index % 5)) * (0.5 + 0.5 * wetness),
            turn: 40.0 * share.x,
            tint: faded(Color::WHITE, wetness * clear_of_the_edge(focus, at).min(0.7)),
        })
    })
}

/// An opacity that falls to 0 where a point would jump to the other side of the patch.
fn clear_of_the_edge(focus: Vec2, at: Vec2) -> f32 {
    6.0 * (0.5 - ((at.x - focus.x) / PATCH.x).abs().max(((at.y - focus.y) / PATCH.y).abs()))
}

/// Points that spread evenly over a unit square, and differently in each round.
fn scatter(index: u16, round: f32) -> Vec2 {
    let step = f32::from(index) + round.rem_euclid(32.0) * f32::from(RAINDROPS);
    Vec2::new((0.5 + step * 0.754_877_7).fract(), (0.5 + step * 0.569_840_3).fract())
}

/// The copy nearest to `focus` of a point that is repeated in every patch.
fn near(focus: Vec2, share: Vec2, drift: Vec2) -> Vec2 {
    let wrap = |offset: f32, side: f32| offset - (offset / side).round() * side;
    let offset = Vec2::new(share.x * PATCH.x, share.y * PATCH.y) + drift - focus;
    focus + Vec2::new(wrap(offset.x, PATCH.x), wrap(offset.y, PATCH.y))
}
