//! Rooms, and the portals into them.

use super::*;

/// Where a frog comes into a room.
pub const DOORMAT: Vec2 = at(0.0, 280.0);

/// An open one, seen 90 south of its landing.
pub fn portal(name: &str, landing: Vec2, leads: Leads) -> PortalSpec {
    PortalSpec {
        name: name.into(),
        position: landing + at(0.0, 90.0),
        landing,
        leads,
        tier: Tier::Small,
        hidden_behind: None,
        revealed_by: None,
        building: None,
    }
}

pub fn add_piece(level: &mut Level, piece: Piece) -> PieceId {
    level.pieces.push(piece);
    PieceId(level.pieces.len() as u16)
}

/// Adds a room with one target, 280 north of the doormat, and a way out named `Back`.
pub fn add_room(
    level: &mut Level,
    name: &str,
    target: TargetSpec,
    ways_on: &[PortalSpec],
) -> Leads {
    let room = Piece {
        name: name.into(),
        is_room: true,
        bounds: Rect::from_centre(Vec2::ZERO, at(1100.0, 820.0)),
        targets: vec![TargetSpec { position: Vec2::ZERO, ..target }],
        portals: [&[portal("Back", DOORMAT, Leads::Back)], ways_on].concat(),
        ..Piece::default()
    };
    Leads::Room(add_piece(level, room))
}

/// A portal inside the shop that was added last.
pub fn portal_in_shop(piece: &Piece, name: &str, leads: Leads) -> PortalSpec {
    let index = piece.buildings.len() - 1;
    let landing = piece.buildings[index].footprint.centre() + at(-140.0, 0.0);
    PortalSpec { building: Some(BuildingIndex(index)), ..portal(name, landing, leads) }
}
