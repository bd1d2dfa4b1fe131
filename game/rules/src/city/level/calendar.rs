//! The events of a city's day.

use serde::{Deserialize, Serialize};

/// Something that comes and goes with the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Happening {
    /// Visitors gather in River Park.
    Meetup,
    /// A squall.
    Wind,
    /// Moonlight Market is open.
    Market,
    /// The kite festival.
    Kites,
    /// A shower.
    Rain,
    /// A road is closed to mend the water main.
    Repair,
    /// The night bazaar.
    Bazaar,
    /// Oddities Shop is open.
    Oddities,
    /// Thunder and lightning.
    Storm,
    /// A delivery has spilled.
    Spill,
    /// Star snacks fall.
    Stars,
}

impl Happening {
    /// Its name in QA's log, and in the names of its icon and its words.
    pub fn id(self) -> &'static str {
        match self {
            Self::Meetup => "meetup",
            Self::Wind => "wind",
            Self::Market => "market",
            Self::Kites => "kites",
            Self::Rain => "rain",
            Self::Repair => "repair",
            Self::Bazaar => "bazaar",
            Self::Oddities => "oddities",
            Self::Storm => "storm",
            Self::Spill => "spill",
            Self::Stars => "stars",
        }
    }
}

/// When something happens. Times are shares of a day from midnight, and may run past the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    /// What happens.
    pub what: Happening,
    /// When it begins to fade in.
    pub start: f32,
    /// When it is at full strength.
    pub full: f32,
    /// When it begins to fade out.
    pub fade: f32,
    /// The first moment without it.
    pub end: f32,
    /// It happens on one day in this many.
    pub every: u32,
    /// Whether that is the same day of each group, or one drawn afresh.
    pub regular: bool,
}
