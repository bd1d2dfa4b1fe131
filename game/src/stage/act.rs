use catalog::{Mood, When};
use rules::Vec2;

/// How a script bends a paper node at this moment. It is never saved in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Act {
    /// Height above the node's own, in game units. Children rise with it.
    pub lift: f32,
    /// Squash and stretch: width and height, about the foot.
    pub squash: Vec2,
    /// Radians clockwise on the screen, about the foot.
    pub tilt: f32,
    /// How far it sags over the ground for each unit of height. Children sag with it.
    pub lean: Vec2,
    /// Children fade with it.
    pub opacity: f32,
    pub moods: Moods,
    /// How far arms and legs are swung, in radians.
    pub stride: f32,
    /// How far the head is tipped, in radians.
    pub nod: f32,
    /// How far wheels have turned, in radians.
    pub roll: f32,
}

impl Default for Act {
    fn default() -> Self {
        Self {
            lift: 0.0,
            squash: Vec2::new(1.0, 1.0),
            tilt: 0.0,
            lean: Vec2::ZERO,
            opacity: 1.0,
            moods: Moods::default(),
            stride: 0.0,
            nod: 0.0,
            roll: 0.0,
        }
    }
}

impl Act {
    /// The same size, sag, opacity and face, with none of the movement.
    pub fn calmed(self) -> Self {
        let size = (self.squash.x * self.squash.y).sqrt();
        let mut moods = self.moods;
        moods.set(Mood::Leap, false);
        Self {
            squash: Vec2::splat(size),
            lean: self.lean,
            opacity: self.opacity,
            moods,
            ..Self::default()
        }
    }

    /// Makes the picture taller by `amount`, or flatter below zero, and keeps its area.
    pub fn stretch(&mut self, amount: f32) {
        let height = (1.0 + amount).max(0.1);
        self.squash = Vec2::new(self.squash.x / height, self.squash.y * height);
    }
}

/// The moods that a picture is in. They choose which of its parts show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moods(u8);

impl Moods {
    pub fn set(&mut self, mood: Mood, holds: bool) {
        let bit = 1 << mood as u8;
        self.0 = if holds { self.0 | bit } else { self.0 & !bit };
    }

    pub fn has(self, mood: Mood) -> bool {
        self.0 & (1 << mood as u8) != 0
    }

    pub fn show(self, when: When) -> bool {
        when.holds(|mood| self.has(mood))
    }
}
