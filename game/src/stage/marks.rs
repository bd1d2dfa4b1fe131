use super::Anchor;
use fyrox::core::color::Color;
use rules::Vec2;

/// Something drawn for one tick that is no part of the level: a cue, a spark, the tongue.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// Lies on the ground, under everything that stands.
    Flat { picture: &'static str, at: Vec2, radius: f32, turn: f32, tint: Color },
    /// Faces the camera, over everything.
    Floating { picture: &'static str, anchor: Anchor, scale: f32, tilt: f32, opacity: f32 },
    /// Runs through the air, among the things that stand. `bow` bends its middle sideways.
    Ribbon { picture: &'static str, from: Anchor, to: Anchor, width: f32, bow: f32 },
}
