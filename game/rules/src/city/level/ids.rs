//! Names for places, and for the things in them, that hold however far the frog travels.

use crate::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// One cell of the endless grid. +x is east and +y is south.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct District {
    /// Cells east of home.
    pub x: i32,
    /// Cells south of home.
    pub y: i32,
}

impl District {
    /// The authored city.
    pub const HOME: Self = Self { x: 0, y: 0 };
    /// The width and depth of every district.
    pub const SIZE: Vec2 = Vec2::new(3520.0, 2720.0);

    /// A district's ground, about its own centre.
    pub fn bounds() -> Rect {
        Rect::from_centre(Vec2::ZERO, Self::SIZE)
    }

    /// The district so many cells east and south of this.
    pub fn moved(self, east: i32, south: i32) -> Self {
        Self { x: self.x.wrapping_add(east), y: self.y.wrapping_add(south) }
    }

    /// From this district's centre to another's.
    pub fn offset_to(self, other: Self) -> Vec2 {
        let (east, south) = (other.x.wrapping_sub(self.x), other.y.wrapping_sub(self.y));
        Vec2::new(east as f32 * Self::SIZE.x, south as f32 * Self::SIZE.y)
    }

    /// The district that holds a point, which is measured from this one's centre.
    pub fn holding(self, point: Vec2) -> Self {
        // In `f32`, a point on a border could round into the other district from either side.
        let cells = |length, side| (f64::from(length) / f64::from(side) + 0.5).floor() as i32;
        self.moved(cells(point.x, Self::SIZE.x), cells(point.y, Self::SIZE.y))
    }

    /// How many steps to another district, a diagonal one counting as one.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// This district and all within `steps` of it, in rows from the north-west.
    pub fn around(self, steps: i32) -> impl Iterator<Item = Self> {
        (-steps..=steps).flat_map(move |y| (-steps..=steps).map(move |x| self.moved(x, y)))
    }
}

/// Which scene a piece was read from. 0 is home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub u16);

impl PieceId {
    /// The authored city.
    pub const HOME: Self = Self(0);
}

/// The open air of one district, or one of its rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Area {
    /// Which district.
    pub district: District,
    /// Which room, if any.
    pub room: Option<PieceId>,
}

impl Area {
    /// The streets of the authored city.
    pub const HOME: Self = Self::outdoors(District::HOME);

    /// The open air of a district.
    pub const fn outdoors(district: District) -> Self {
        Self { district, room: None }
    }
}

/// A piece, where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Lot {
    /// Its district.
    pub district: District,
    /// What stands there.
    pub piece: PieceId,
    /// From the district's centre to the piece's origin, east and south.
    pub at: (i16, i16),
}

impl Lot {
    /// The authored city.
    pub const HOME: Self = Self::whole(District::HOME, PieceId::HOME);

    /// A piece that is a whole room, or covers a whole district.
    pub const fn whole(district: District, piece: PieceId) -> Self {
        Self { district, piece, at: (0, 0) }
    }

    /// The id of one of the piece's things, here.
    pub fn with<Index>(self, index: Index) -> Placed<Index> {
        Placed { lot: self, index }
    }

    /// From a district's centre to the piece's origin.
    pub fn seen_from(self, district: District) -> Vec2 {
        district.offset_to(self.district) + Vec2::new(self.at.0.into(), self.at.1.into())
    }
}

/// One thing of a piece, on one lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placed<Index> {
    /// Where its piece stands.
    pub lot: Lot,
    /// Which of the piece's things it is.
    pub index: Index,
}

macro_rules! indices {
    ($($index:ident in $list:ident as $id:ident,)*) => {$(
        #[doc = concat!("A place in a piece's `", stringify!($list), "`.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $index(pub usize);

        #[doc = concat!("One of the ", stringify!($list), " of the whole endless city.")]
        pub type $id = Placed<$index>;
    )*};
}

indices! {
    TargetIndex in targets as TargetId,
    BuildingIndex in buildings as BuildingId,
    PortalIndex in portals as PortalId,
    BarrierIndex in barriers as BarrierId,
}
