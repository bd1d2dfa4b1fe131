use super::{Anchor, Art};
use fyrox::core::color::Color;
use rules::Vec2;

/// Something drawn for one tick that is no part of the level: a cue, a spark, the tongue.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// Lies on the ground, under everything that stands.
    Flat { picture: &'static str, at: Vec2, radius: f32, turn: f32, tint: Color },
    /// Lies on the ground too, with its top at `to`.
    Lane { picture: &'static str, from: Vec2, to: Vec2, width: f32, tint: Color },
    /// Among the things that stand, so that a wall can hide it.
    Standing(Sticker),
    /// Stuck on a wall that faces along `facing`.
    Decal { picture: &'static str, anchor: Anchor, facing: f32, lean: Vec2, opacity: f32 },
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
    pub tint: Color,
    pub mirrored: bool,
}

impl Sticker {
    /// At its own size, upright and solid.
    pub fn new(picture: &'static str, anchor: Anchor) -> Self {
        Self {
            picture,
            anchor,
            scale: 1.0,
            tilt: 0.0,
            opacity: 1.0,
            tint: Color::WHITE,
            mirrored: false,
        }
    }

    /// With the bottom of its picture on the ground.
    pub fn planted(picture: &'static str, foot: Vec2, art: &Art) -> Self {
        let height = art.picture(picture).map_or(0.0, |known| known.views[0].frame.3);
        Self::new(picture, Anchor::new(foot, 0.0).shifted(Vec2::new(0.0, -height / 2.0)))
    }
}
