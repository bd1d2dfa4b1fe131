//! Night, lamps and the gloom of a cellar. Light is worked out for each corner of a quad and
//! multiplied into its tint, so it costs the graphics card nothing.

use super::Anchor;
use fyrox::core::color::Color;
use rules::Vec2;

/// The side of one cell of a [`LightMap`], in game units.
const CELL: f32 = 80.0;
/// Cells each way: enough for the widest view.
const SIDE: usize = 72;
/// Lamplight has faded to nothing at this height.
const LIT_HEIGHT: f32 = 520.0;

/// A pool of light on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub at: Vec2,
    pub radius: f32,
    /// From 0 to 1.
    pub strength: f32,
}

#[derive(Clone, Copy)]
pub struct Lighting<'a> {
    /// What all is multiplied by, away from any lamp.
    pub ambient: Color,
    /// The same, right under a lamp.
    pub lamplight: Color,
    pub pools: &'a [Pool],
}

/// The light about one point, ready to be looked up.
pub struct LightMap {
    ambient: Color,
    lamplight: Color,
    corner: Vec2,
    strengths: Vec<f32>,
}

impl LightMap {
    /// `None` in plain daylight, which changes nothing.
    pub fn around(centre: Vec2, lighting: Lighting) -> Option<Self> {
        let Lighting { ambient, lamplight, pools } = lighting;
        if ambient == Color::WHITE {
            return None;
        }
        // On whole cells, so that the pools do not crawl as the camera moves.
        let snapped = Vec2::new((centre.x / CELL).round(), (centre.y / CELL).round()) * CELL;
        let corner = snapped - Vec2::splat(CELL * (SIDE / 2) as f32);
        let mut strengths = vec![0.0_f32; SIDE * SIDE];
        for pool in pools {
            let (middle, reach) = ((pool.at - corner) / CELL, pool.radius / CELL);
            let cells =
                |at: f32| (at - reach).ceil() as usize..((at + reach + 1.0) as usize).min(SIDE);
            for (row, column) in cells(middle.y).flat_map(|y| cells(middle.x).map(move |x| (y, x)))
            {
                let share = Vec2::new(column as f32, row as f32).distance(middle) / reach;
                let (added, lit) =
                    (super::motion::smooth(1.2 - 1.2 * share), &mut strengths[row * SIDE + column]);
                *lit += (1.0 - *lit) * added * pool.strength;
            }
        }
        Some(Self { ambient, lamplight, corner, strengths })
    }

    pub fn at(&self, anchor: Anchor) -> Color {
        let last = Vec2::splat(SIDE as f32 - 1.001);
        let place = ((anchor.at - self.corner) / CELL).max(Vec2::ZERO).min(last);
        let first = place.y as usize * SIDE + place.x as usize;
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let along =
            |cell: usize| mix(self.strengths[cell], self.strengths[cell + 1], place.x.fract());
        let strength = mix(along(first), along(first + SIDE), place.y.fract());
        self.ambient
            .lerp(self.lamplight, strength * (1.0 - anchor.lift / LIT_HEIGHT).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lamp_lights_its_own_pool_and_nothing_beyond() {
        let (ambient, lamplight) = (Color::opaque(60, 60, 120), Color::opaque(255, 240, 200));
        let pools = [Pool { at: Vec2::new(160.0, -80.0), radius: 300.0, strength: 1.0 }];
        let map =
            LightMap::around(Vec2::ZERO, Lighting { ambient, lamplight, pools: &pools }).unwrap();
        let light = |x, y| map.at(Anchor::new(Vec2::new(x, y), 0.0));
        assert_eq!(light(160.0, -80.0), lamplight);
        assert_eq!(light(560.0, -80.0), ambient);
        assert_eq!(light(-90_000.0, 90_000.0), ambient);
    }
}
