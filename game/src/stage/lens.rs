use crate::shell::Viewport;
use rules::{Rect, Vec2};
use serde::Deserialize;

/// Nothing nearer to the eye than this is drawn.
const NEAREST: f32 = 120.0;

/// A point on, or held above, the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Anchor {
    pub at: Vec2,
    /// Height above the ground, which the camera's tilt shortens.
    pub lift: f32,
    /// A further step across and down the face of a standing picture, which it does not.
    pub offset: Vec2,
}

impl Anchor {
    pub fn new(at: Vec2, lift: f32) -> Self {
        Self { at, lift, offset: Vec2::ZERO }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    pub fn lerp(self, to: Self, amount: f32) -> Self {
        Self {
            at: self.at.lerp(to.at, amount),
            lift: self.lift + (to.lift - self.lift) * amount,
            offset: self.offset.lerp(to.offset, amount),
        }
    }
}

/// Where a point of the world lands in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub pixel: Vec2,
    /// Pixels to a game unit there.
    pub scale: f32,
}

/// A way of looking at the city: the game's [`Lens`], or the editor's plan.
pub trait Projection {
    /// `None` for a point that is behind the eye.
    fn spot(&self, anchor: Anchor) -> Option<Spot>;
    /// The heading that is up the picture.
    fn heading(&self) -> f32;
    /// What lies outside this can be left out.
    fn frame(&self) -> Rect;
    /// The longest side, in game units, that a flat quad may have before its texture visibly bends.
    fn longest_side(&self) -> f32;
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LensTuning {
    /// How far the camera looks down from the horizon.
    pub pitch_degrees: f32,
    /// In reference pixels. Shorter makes distant things shrink faster.
    pub focal_length: f32,
}

/// The game's camera: it looks down at a point of the ground from behind.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    focus: Vec2,
    heading: f32,
    ahead: Vec2,
    /// From the eye to the focus, in game units.
    distance: f32,
    sin_pitch: f32,
    cos_pitch: f32,
    /// In window pixels.
    focal_length: f32,
    window: Vec2,
}

impl Lens {
    /// `zoom` is reference pixels to a game unit at the focus.
    pub fn new(
        tuning: LensTuning,
        viewport: Viewport,
        focus: Vec2,
        heading: f32,
        zoom: f32,
    ) -> Self {
        let pitch = Vec2::from_heading(tuning.pitch_degrees.to_radians());
        Self {
            focus,
            heading,
            ahead: Vec2::from_heading(heading),
            distance: tuning.focal_length / zoom,
            sin_pitch: pitch.x,
            cos_pitch: -pitch.y,
            focal_length: tuning.focal_length * viewport.height_scale(),
            window: viewport.pixels(),
        }
    }

    /// The point of the ground under the eye.
    pub fn eye(&self) -> Vec2 {
        self.focus - self.ahead * (self.distance * self.cos_pitch)
    }

    /// How far ahead of the focus a point of the ground is.
    pub fn depth(&self, at: Vec2) -> f32 {
        (at - self.focus).dot(self.ahead)
    }

    fn right(&self) -> Vec2 {
        self.ahead.right()
    }

    /// The ground that is in the picture, as a box in the camera's own frame: see [`Self::framed`].
    pub fn footprint(&self) -> Rect {
        super::bounds(self.frame().corners().map(|pixel| self.framed(self.ground_at(pixel))))
    }

    pub fn footprint_centre(&self) -> Vec2 {
        self.focus + self.ahead * self.footprint().centre().y
    }

    /// A point of the ground, as its distances to the right of the focus and ahead of it.
    pub fn framed(&self, at: Vec2) -> Vec2 {
        Vec2::new((at - self.focus).dot(self.right()), self.depth(at))
    }

    /// The point of the ground under a pixel.
    pub fn ground_at(&self, pixel: Vec2) -> Vec2 {
        let ray = (pixel - self.window * 0.5) / self.focal_length;
        // A pixel above the horizon, outside the window, still gets a far point of the ground.
        let fall = (self.sin_pitch + ray.y * self.cos_pitch).max(0.05);
        let reach = self.distance * self.sin_pitch / fall;
        let forward = self.cos_pitch - ray.y * self.sin_pitch;
        self.eye() + self.ahead * (forward * reach) + self.right() * (ray.x * reach)
    }
}

impl Projection for Lens {
    fn spot(&self, Anchor { at, lift, offset }: Anchor) -> Option<Spot> {
        let forward = self.depth(at);
        let away = self.distance + forward * self.cos_pitch - lift * self.sin_pitch;
        (away > NEAREST).then(|| {
            let scale = self.focal_length / away;
            let across = (at - self.focus).dot(self.right());
            let up = forward * self.sin_pitch + lift * self.cos_pitch;
            Spot { pixel: self.window * 0.5 + (Vec2::new(across, -up) + offset) * scale, scale }
        })
    }

    fn heading(&self) -> f32 {
        self.heading
    }

    fn frame(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.window }
    }

    fn longest_side(&self) -> f32 {
        140.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_cases;
    use proptest::prelude::*;

    fn lens(heading: f32, zoom: f32) -> Lens {
        let tuning = LensTuning { pitch_degrees: 40.0, focal_length: 1300.0 };
        Lens::new(tuning, Viewport::new(1280, 960), Vec2::new(30.0, 200.0), heading, zoom)
    }

    proptest! {
        #![proptest_config(seeded_cases())]

        #[test]
        fn the_ground_under_a_pixel_is_drawn_at_that_pixel(
            x in 0.0_f32..1280.0, y in 0.0_f32..960.0, heading in -7.0_f32..7.0, zoom in 0.6_f32..1.3,
        ) {
            let (lens, pixel) = (lens(heading, zoom), Vec2::new(x, y));
            let spot = lens.spot(Anchor::new(lens.ground_at(pixel), 0.0)).unwrap();
            prop_assert!(spot.pixel.distance(pixel) < 0.05);
        }
    }

    #[test]
    fn zoom_is_the_scale_at_the_focus_and_distant_things_are_smaller() {
        let scale = |y| lens(0.0, 0.9).spot(Anchor::new(Vec2::new(30.0, y), 0.0)).unwrap().scale;
        assert!((scale(200.0) - 0.9).abs() < 1e-5);
        assert!(scale(-600.0) < 0.7);
    }
}
