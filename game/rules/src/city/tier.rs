//! The four sizes.

use serde::{Deserialize, Serialize};
use std::ops::Index;

/// The size of the frog, or the size that a target asks of it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Tier {
    /// How the frog starts.
    #[default]
    Small,
    /// Eats furniture and doors.
    Growing,
    /// Eats vehicles and buildings.
    Large,
    /// Eats anything edible.
    Enormous,
}

impl Tier {
    /// From the smallest to the largest.
    pub const ALL: [Self; 4] = [Self::Small, Self::Growing, Self::Large, Self::Enormous];

    /// From 0 for Small to 3 for Enormous.
    pub fn index(self) -> u32 {
        self as u32
    }

    /// The tier with this [`index`](Self::index).
    pub fn from_index(index: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.index() == index)
    }

    /// The next size up.
    pub fn next(self) -> Option<Self> {
        Self::from_index(self.index() + 1)
    }
}

/// One value for each tier, indexed by [`Tier`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerTier<T> {
    small: T,
    growing: T,
    large: T,
    enormous: T,
}

impl<T> Index<Tier> for PerTier<T> {
    type Output = T;

    fn index(&self, tier: Tier) -> &T {
        match tier {
            Tier::Small => &self.small,
            Tier::Growing => &self.growing,
            Tier::Large => &self.large,
            Tier::Enormous => &self.enormous,
        }
    }
}
