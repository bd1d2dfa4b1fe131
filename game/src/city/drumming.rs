//! A child is still drumming on the glass when a struggle ends, and means nothing by it.

use super::tuning::ViewTuning;
use crate::input::Gesture;
use rules::{Ticks, Vec2};

#[derive(Default)]
pub struct Drumming {
    /// Where the last two beats of the struggle fell: one for each thumb.
    spots: [Option<Vec2>; 2],
    rest: Ticks,
    patience: Ticks,
}

impl Drumming {
    /// Notes a gesture that was made during a struggle.
    pub fn beat(&mut self, gesture: Gesture, tuning: &ViewTuning) {
        if let Gesture::Touch(at) = gesture {
            self.spots = [Some(at), self.spots[0]];
        }
        self.rest = tuning.tap_rest.ticks();
        self.patience = tuning.longest_rest.ticks();
    }

    /// Whether a gesture after the struggle is only more of the same.
    pub fn absorbs(&mut self, gesture: Gesture, tuning: &ViewTuning) -> bool {
        if self.rest.is_zero() {
            return false;
        }
        if let Gesture::Touch(at) = gesture
            && self.spots.iter().flatten().any(|spot| spot.distance(at) < tuning.same_spot)
        {
            self.rest = tuning.tap_rest.ticks().min(self.patience);
        }
        true
    }

    pub fn tick(&mut self) {
        self.rest.count_down();
        self.patience.count_down();
    }
}
