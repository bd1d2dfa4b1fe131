use super::Anchor;
use fyrox::core::color::Color;
use rules::Vec2;

/// Something drawn for one tick that is no part of the level: a cue, a spark, the tongue.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// Lies on the ground, under everything that stands.
    Flat { picture: &'static str, at: Vec2, radius: f32, turn: f32, tint: Color },
    /// Among the things that stand, so that a wall can hide it.
    Standing(Sticker),
    /// Over everything.
    Floating(Sticker),
    /// Runs through the air, among the things that stand. `bow` bends its middle sideways.
    Ribbon { picture: &'static str, from: Anchor, to: Anchor, width: f32, bow: f32 },
}

/// A small picture that faces the camera, centred on its anchor.
#[derive(Clone, Copy, Debug)]
pub struct Sticker {
    pub picture: &'static str,
    pub anchor: Anchor,
    pub scale: f32,
    pub tilt: f32,
    pub opacity: f32,
}
