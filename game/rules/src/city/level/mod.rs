//! A city as plain data, read from its scenes before the first tick.
//!
//! Each scene becomes a [`Piece`]: the home city, a room, or a block that districts are assembled
//! from. A piece that stands somewhere is a [`Lot`], and the things in it are named by that.

mod calendar;
mod districts;
mod ids;
mod piece;
mod pursuer;
mod target;

pub use calendar::{Happening, Schedule};
pub use districts::{DistrictKind, DistrictPlan, Layout};
pub use ids::*;
pub use piece::*;
pub use pursuer::*;
pub use target::*;

use super::{HeadStart, Tuning};
use crate::{Rect, Seconds, Vec2};
use serde::{Deserialize, Serialize};

/// Everything about a city that is fixed before play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The numbers that hold for the whole city.
    pub tuning: Tuning,
    /// The district, and perhaps the room, where the frog starts.
    pub start_area: Area,
    /// Where in that it starts.
    pub frog_start: Vec2,
    /// Where the frog and the camera face at the start.
    pub frog_heading: f32,
    /// The growth that the frog has at the start, and so its size.
    pub frog_growth: u32,
    /// The frog's tongue.
    pub tongue: TongueSpec,
    /// The authored city: district (0, 0).
    pub home: Piece,
    /// Rooms, and the pieces of districts. The first has the [`PieceId`] 1.
    pub pieces: Vec<Piece>,
    /// What happens when, everywhere.
    pub calendar: Vec<Schedule>,
    /// Who may be called, everywhere.
    pub pursuers: Vec<PursuerSpec>,
    /// How the city goes on beyond home. Without one it ends at home's bounds.
    pub districts: Option<DistrictPlan>,
    /// What the tutorial uses, if there is one.
    pub tutorial: Option<TutorialSpec>,
    /// What the game begins with. Nothing adds nothing to the level's hash, which recordings hold.
    #[serde(default, skip_serializing_if = "HeadStart::is_nothing")]
    pub head_start: HeadStart,
}

/// The frog's tongue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TongueSpec {
    /// Multiplies each tier's range.
    pub range_scale: f32,
    /// The wait after any shot, pull or won struggle.
    pub recovery: Seconds,
    /// The wait after a lost struggle.
    pub lost_recovery: Seconds,
}

/// The place and the targets, all at home, that the tutorial leads a player to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TutorialSpec {
    /// Where the first walk ends.
    pub marker: Vec2,
    /// How near to the marker is near enough.
    pub radius: f32,
    /// The first thing to eat.
    pub snack: TargetIndex,
    /// The first struggle.
    pub runner: TargetIndex,
    /// The first part of a building. Digesting it makes the frog grow.
    pub sign: TargetIndex,
    /// The part that only the grown frog can pull off.
    pub door: TargetIndex,
}

impl Level {
    /// A level of one piece, where nothing is scheduled and nobody gives chase.
    pub fn new(tuning: Tuning, home: Piece, frog_start: Vec2, tongue: TongueSpec) -> Self {
        Self {
            tuning,
            start_area: Area::HOME,
            frog_start,
            frog_heading: 0.0,
            frog_growth: 0,
            tongue,
            home,
            pieces: Vec::new(),
            calendar: Vec::new(),
            pursuers: Vec::new(),
            districts: None,
            tutorial: None,
            head_start: HeadStart::default(),
        }
    }

    /// The piece with this id.
    pub fn piece(&self, id: PieceId) -> Option<&Piece> {
        match id.0.checked_sub(1) {
            None => Some(&self.home),
            Some(index) => self.pieces.get(usize::from(index)),
        }
    }

    /// Every piece, home first.
    pub fn all_pieces(&self) -> impl Iterator<Item = (PieceId, &Piece)> {
        (0..).map(PieceId).zip([&self.home].into_iter().chain(&self.pieces))
    }

    /// What a target is. Its places are those in its piece.
    pub fn target(&self, id: TargetId) -> Option<&TargetSpec> {
        self.piece(id.lot.piece)?.targets.get(id.index.0)
    }

    /// What a portal is. Its places are those in its piece.
    pub fn portal(&self, id: PortalId) -> Option<&PortalSpec> {
        self.piece(id.lot.piece)?.portals.get(id.index.0)
    }

    /// What a building is. Its places are those in its piece.
    pub fn building(&self, id: BuildingId) -> Option<&BuildingSpec> {
        self.piece(id.lot.piece)?.buildings.get(id.index.0)
    }

    /// What a barrier is. Its places are those in its piece.
    pub fn barrier(&self, id: BarrierId) -> Option<&BarrierSpec> {
        self.piece(id.lot.piece)?.barriers.get(id.index.0)
    }

    /// The ids of a lot's targets, in order.
    pub fn targets_of(&self, lot: Lot) -> impl Iterator<Item = TargetId> + use<> {
        let count = self.piece(lot.piece).map_or(0, |piece| piece.targets.len());
        (0..count).map(move |index| lot.with(TargetIndex(index)))
    }

    /// A lot's portals, in order.
    pub fn portals_of(&self, lot: Lot) -> impl Iterator<Item = (PortalId, &PortalSpec)> {
        let portals = self.piece(lot.piece).into_iter().flat_map(|piece| &piece.portals);
        portals.enumerate().map(move |(index, spec)| (lot.with(PortalIndex(index)), spec))
    }

    /// The first target with this name, at home or in a room that home leads to.
    pub fn target_named(&self, name: &str) -> Option<TargetId> {
        let rooms = self.portals_of(Lot::HOME).flat_map(|(id, _)| self.rooms_beyond(id));
        let lots = [Lot::HOME].into_iter().chain(rooms.map(|(_, room)| room));
        lots.flat_map(|lot| self.targets_of(lot))
            .find(|&id| self.target(id).is_some_and(|spec| spec.name == name))
    }

    /// Every room that a portal leads to, at once or through others, with the portal into each.
    pub fn rooms_beyond(&self, first: PortalId) -> Vec<(PortalId, Lot)> {
        let (mut rooms, mut doors) = (Vec::new(), vec![first]);
        while let Some(door) = doors.pop() {
            if let Some(&PortalSpec { leads: Leads::Room(piece), .. }) = self.portal(door) {
                let room = Lot::whole(first.lot.district, piece);
                if rooms.iter().all(|&(_, known)| known != room) {
                    rooms.push((door, room));
                    doors.extend(self.portals_of(room).map(|(id, _)| id));
                }
            }
        }
        rooms
    }

    /// The targets in all the rooms beyond a portal.
    pub fn targets_beyond(&self, portal: PortalId) -> impl Iterator<Item = TargetId> {
        self.rooms_beyond(portal).into_iter().flat_map(|(_, room)| self.targets_of(room))
    }

    /// The building that a target is, is part of, or is kept in.
    pub fn building_of(&self, id: TargetId) -> Option<&BuildingSpec> {
        self.piece(id.lot.piece)?.building_of(id.index)
    }

    /// The district or the room that a lot lies in.
    pub fn area_of(&self, lot: Lot) -> Area {
        let is_room = self.piece(lot.piece).is_some_and(|piece| piece.is_room);
        Area { district: lot.district, room: is_room.then_some(lot.piece) }
    }

    /// The pursuer that a target is.
    pub fn pursuer(&self, id: TargetId) -> Option<&PursuerSpec> {
        self.pursuers.iter().find(|pursuer| Lot::HOME.with(pursuer.target) == id)
    }

    /// The plot, in its piece, of the building that a target stands for as a whole.
    pub(super) fn plot_of(&self, whole: TargetId) -> Option<Rect> {
        let building = self.building_of(whole)?;
        (building.whole == Some(whole.index)).then_some(building.footprint)
    }

    /// Whether a target belongs in one place only.
    pub(super) fn is_fixed(&self, id: TargetId) -> bool {
        self.piece(id.lot.piece).is_some_and(|piece| piece.is_fixed(id.index))
    }
}
