//! What `data/atlases/catalog.ron` holds: every picture, and where its pixels are.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalog {
    /// A hash of all the sources, blind to line endings.
    pub sources: String,
    /// Colours by class name, such as `leaf-dark`.
    pub palette: BTreeMap<String, (u8, u8, u8)>,
    pub atlases: Vec<Atlas>,
    /// Pictures by name, such as `food/donut`.
    pub pictures: BTreeMap<String, Picture>,
}

/// The image `data/atlases/<name>.png`, in straight alpha.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Atlas {
    pub name: String,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// An index into [`Catalog::atlases`].
    pub atlas: usize,
    /// Whether the picture repeats.
    pub tile: bool,
    /// The size in units of the corners that a stretched panel keeps; 0 if it is no panel.
    pub slice: f32,
    /// At least one, in the order of [`Facing`].
    pub views: Vec<View>,
}

/// A picture as seen from one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub facing: Facing,
    /// The view box: x, y, width and height in units.
    pub frame: (f32, f32, f32, f32),
    /// In drawing order.
    pub parts: Vec<Part>,
}

/// One piece of a jointed cut-out. A picture with no joints has one `Body` part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub joint: Joint,
    pub when: When,
    /// The point that the part turns about, in units.
    pub pivot: (f32, f32),
    /// X, y, width and height in units from the picture's origin, with y down.
    pub rect: (f32, f32, f32, f32),
    /// X, y, width and height in the atlas.
    pub pixels: (u32, u32, u32, u32),
    /// Whether nothing shows through any of it.
    pub opaque: bool,
}

/// Side and quarter views face right. `Any` is the only view of a thing that does not turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Facing {
    Any,
    Back,
    BackQuarter,
    Side,
    FrontQuarter,
    Front,
}

/// How a part moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Joint {
    Body,
    Head,
    ArmLeft,
    ArmRight,
    LegLeft,
    LegRight,
    WingLeft,
    WingRight,
    Tail,
    Sway,
    Wheel,
    Throat,
    Mouth,
}

/// When a part shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum When {
    Always,
    In(Mood),
    NotIn(Mood),
}

impl When {
    pub fn holds(self, is_in: impl Fn(Mood) -> bool) -> bool {
        match self {
            Self::Always => true,
            Self::In(mood) => is_in(mood),
            Self::NotIn(mood) => !is_in(mood),
        }
    }
}

/// Several moods can hold at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    Blink,
    Leap,
    Open,
    Full,
    Alarm,
}
