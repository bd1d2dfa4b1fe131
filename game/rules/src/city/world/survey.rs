//! What stands about the frog, worked out from the level and the state whenever either changes it.

use crate::city::navigation::Navigator;
use crate::city::{
    BuildingId, BuildingIndex, District, Level, Lot, Owner, Placed, Solid, State, TargetState,
};
use crate::{Rect, Shape, Vec2};

/// In an endless city, routes are planned in a window that moves with the frog in steps of this,
const WINDOW_STEP: f32 = 880.0;
/// and is this large: a little more than a district, so that its cost never grows.
const WINDOW_SIZE: Vec2 = Vec2::new(4400.0, 4000.0);

#[derive(Clone, Debug)]
pub(in crate::city) struct Survey {
    /// The room, or every piece of the ring.
    pub lots: Vec<Lot>,
    /// The ground that those cover.
    pub extent: Rect,
    /// The part of it that routes and walls are known in.
    pub window: Rect,
    /// Every building's plot, eaten or not.
    pub plots: Vec<(BuildingId, Rect)>,
    /// The solids that stand in the window.
    pub walls: Vec<Wall>,
    /// For the frog at its size.
    pub navigator: Navigator,
    /// For the pursuer, while there is one.
    pub pursuer: Option<Navigator>,
}

/// A solid that stands.
#[derive(Clone, Copy, Debug)]
pub(in crate::city) struct Wall {
    pub shape: Shape,
    pub blocks_tongue: bool,
    pub owner: Option<Placed<Owner>>,
}

impl Survey {
    pub fn of(level: &Level, state: &State) -> Self {
        Self::over(level, state, Self::lots(level, state), Self::window(level, state))
    }

    /// Of chosen lots, in a chosen window, wherever the frog is.
    pub fn over(level: &Level, state: &State, lots: Vec<Lot>, window: Rect) -> Self {
        let (mut plots, walls) = (Vec::new(), Self::walls(level, state, &lots, window));
        for (lot, piece) in lots.iter().filter_map(|&lot| Some((lot, level.piece(lot.piece)?))) {
            let origin = lot.seen_from(state.area.district);
            plots.extend(piece.buildings.iter().enumerate().map(|(index, building)| {
                (lot.with(BuildingIndex(index)), building.footprint.shifted(origin))
            }));
        }
        let navigator =
            |radius| Navigator::new(window, walls.iter().map(|wall| wall.shape), radius);
        let pursuer = state.chase.as_ref().and_then(|chase| level.pursuer(chase.pursuer));
        let ring = Rect::from_centre(Vec2::ZERO, District::SIZE * 3.0);
        Self {
            navigator: navigator(level.tuning.tiers[state.frog.tier].radius),
            pursuer: pursuer.map(|spec| navigator(spec.radius)),
            extent: confines(level, state).unwrap_or(ring),
            lots,
            window,
            plots,
            walls,
        }
    }

    pub fn walls(level: &Level, state: &State, lots: &[Lot], window: Rect) -> Vec<Wall> {
        let mut walls = Vec::new();
        for (lot, piece) in lots.iter().filter_map(|&lot| Some((lot, level.piece(lot.piece)?))) {
            let origin = lot.seen_from(state.area.district);
            let standing = piece.solids.iter().filter(|solid| stands(state, lot, solid));
            let placed = standing.map(|solid| Wall {
                shape: solid.shape.shifted(origin),
                blocks_tongue: solid.blocks_tongue,
                owner: solid.owner.map(|owner| lot.with(owner)),
            });
            walls.extend(placed.filter(|wall| wall.shape.bounds().overlaps(window)));
        }
        walls
    }

    pub fn lots(level: &Level, state: &State) -> Vec<Lot> {
        let district = state.area.district;
        match state.area.room {
            Some(room) => vec![Lot::whole(district, room)],
            None => district
                .around(1)
                .flat_map(|district| level.layout(state.seed, district, state.secret_revealed).lots)
                .collect(),
        }
    }

    pub fn window(level: &Level, state: &State) -> Rect {
        Self::window_about(level, state, state.frog.position)
    }

    /// The window that a frog at a point would have.
    pub fn window_about(level: &Level, state: &State, point: Vec2) -> Rect {
        confines(level, state).unwrap_or_else(|| {
            let Vec2 { x, y } = point / WINDOW_STEP;
            Rect::from_centre(Vec2::new(x.round(), y.round()) * WINDOW_STEP, WINDOW_SIZE)
        })
    }
}

/// The bounds of a room, or of a city that ends.
fn confines(level: &Level, state: &State) -> Option<Rect> {
    match state.area.room {
        Some(room) => level.piece(room).map(|room| room.bounds),
        None => level.districts.is_none().then_some(level.home.bounds),
    }
}

fn stands(state: &State, lot: Lot, solid: &Solid) -> bool {
    let is_in_place = |target: &TargetState| target.is_present() && !target.raised;
    match solid.owner {
        None => true,
        Some(Owner::Target(index)) => state.targets.get(&lot.with(index)).is_some_and(is_in_place),
        Some(Owner::Barrier(index)) => state.barrier.is_some_and(|up| up.id == lot.with(index)),
    }
}
