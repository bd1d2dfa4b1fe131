//! What is chosen before any game begins.

use crate::city::Tier;
use crate::profile::{Award, Power};
use crate::{Vec2, loosejaw};
use serde::{Deserialize, Serialize};

/// What was chosen before a game began, beside its scene and its seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    /// Nothing: the scene decides.
    #[default]
    OfScene,
    /// A way to play Loosejaw.
    Loosejaw(loosejaw::Mode),
    /// The arena of a campaign to begin with, counted from 0.
    FromArena(usize),
    /// Where and how a designer or QA has chosen to begin.
    Here(Here),
}

/// Changes to how a level starts. Only the city heeds them all; an arena heeds `at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Here {
    /// A point of the scene, in game units.
    pub at: Option<Vec2>,
    /// The frog's size.
    pub tier: Option<Tier>,
    /// The share of the day since midnight.
    pub clock: Option<f32>,
    /// Those that it has at once.
    pub powers: Powers,
}

/// Some of the five powers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Power>", into = "Vec<Power>")]
pub struct Powers(u8);

impl Powers {
    /// In the journal's order.
    pub fn iter(self) -> impl Iterator<Item = Power> {
        Power::ALL.iter().copied().filter(move |&power| self.0 & 1 << power as u8 != 0)
    }
}

impl From<Vec<Power>> for Powers {
    fn from(powers: Vec<Power>) -> Self {
        Self(powers.into_iter().fold(0, |bits, power| bits | 1 << power as u8))
    }
}

impl From<Powers> for Vec<Power> {
    fn from(powers: Powers) -> Self {
        powers.iter().collect()
    }
}

impl Setup {
    /// Whether the scene decides.
    pub fn is_of_scene(&self) -> bool {
        *self == Self::OfScene
    }
}
