//! Levels to test on.

mod calendar;
mod capital;
mod endless;
mod pursuers;
mod rooms;

pub use {calendar::*, capital::*, endless::*, pursuers::*, rooms::*};

use rules::city::*;
use rules::{Rect, Seconds, Shape, Vec2};

pub const TUNING: &str = include_str!("../../../../../data/tuning/city.ron");

pub const fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

pub fn rect(west: f32, north: f32, east: f32, south: f32) -> Rect {
    Rect { min: at(west, north), max: at(east, south) }
}

pub fn tuning() -> Tuning {
    Tuning::parse(TUNING.as_bytes()).unwrap()
}

/// Open ground, with the frog at the origin facing north.
pub fn field(targets: impl IntoIterator<Item = TargetSpec>) -> Level {
    let home = Piece {
        name: "Home".into(),
        bounds: rect(-1760.0, -1360.0, 1760.0, 1360.0),
        targets: targets.into_iter().collect(),
        restock_points: vec![at(-300.0, 0.0), at(1500.0, 1100.0), at(-1200.0, -1000.0)],
        ..Piece::default()
    };
    let tongue =
        TongueSpec { range_scale: 1.0, recovery: Seconds(0.38), lost_recovery: Seconds(0.57) };
    Level::new(tuning(), home, Vec2::ZERO, tongue)
}

/// A field with solids on it.
pub fn walled(solids: Vec<Solid>, targets: impl IntoIterator<Item = TargetSpec>) -> Level {
    let mut level = field(targets);
    level.home.solids = solids;
    level
}

/// The target at a place in home's list.
pub const fn home_target(index: usize) -> TargetId {
    Placed { lot: Lot::HOME, index: TargetIndex(index) }
}

pub fn solid(shape: Shape) -> Solid {
    Solid { name: "Wall".into(), shape, blocks_tongue: true, owner: None }
}

pub fn wall(west: f32, north: f32, east: f32, south: f32) -> Solid {
    solid(Shape::Box(rect(west, north, east, south)))
}

pub fn snack(name: &str, position: Vec2) -> TargetSpec {
    TargetSpec::new(name, position, 28.0, 16)
}

pub fn donut() -> TargetSpec {
    snack("Donut", at(0.0, -200.0))
}

pub fn resisting(taps: u32) -> Option<StruggleSpec> {
    Some(StruggleSpec { taps, duration: Seconds(3.4) })
}

/// Drives along y = 300, starting from the west.
pub fn van() -> TargetSpec {
    TargetSpec {
        radius: 48.0,
        value: 170,
        tier: Tier::Large,
        kind: Kind::Vehicle,
        motion: Motion::Shuttle { to: at(900.0, 300.0), speed: 245.0 },
        hazard: Some(Hazard { points: 10 }),
        ..snack("Van", at(-900.0, 300.0))
    }
}

/// Adds a shop 500 by 360 with a shut door 110 wide in its south wall. Its targets are named
/// `{prefix}Sign`, `Door`, `Counter`, `Shop` and `Apple`, and its parts go in that order.
pub fn add_shop(piece: &mut Piece, prefix: &str, centre: Vec2) {
    let building = Some(BuildingIndex(piece.buildings.len()));
    let [sign, door, counter, whole] =
        [0, 1, 2, 3].map(|index| TargetIndex(piece.targets.len() + index));
    for (name, offset, kind, tier, value, radius, struggle) in [
        ("Sign", at(-150.0, 175.0), Kind::Part, Tier::Small, 32, 32.0, None),
        ("Door", at(0.0, 170.0), Kind::Part, Tier::Growing, 62, 34.0, resisting(6)),
        ("Counter", at(0.0, -120.0), Kind::Part, Tier::Growing, 88, 40.0, resisting(8)),
        ("Shop", Vec2::ZERO, Kind::Building, Tier::Large, 460, 155.0, resisting(18)),
        ("Apple", at(190.0, 110.0), Kind::Food, Tier::Small, 18, 28.0, None),
    ] {
        let snack = snack(&format!("{prefix}{name}"), centre + offset);
        piece.targets.push(TargetSpec { kind, tier, value, radius, struggle, building, ..snack });
    }
    for (owner, [west, north, east, south]) in [
        (whole, [-250.0, -180.0, 250.0, -160.0]),
        (whole, [-250.0, -180.0, -230.0, 180.0]),
        (whole, [230.0, -180.0, 250.0, 180.0]),
        (whole, [-250.0, 160.0, -55.0, 180.0]),
        (whole, [55.0, 160.0, 250.0, 180.0]),
        (door, [-55.0, 160.0, 55.0, 180.0]),
        (counter, [-80.0, -150.0, 80.0, -90.0]),
    ] {
        let wall = wall(centre.x + west, centre.y + north, centre.x + east, centre.y + south);
        piece.solids.push(Solid { owner: Some(Owner::Target(owner)), ..wall });
    }
    piece.buildings.push(BuildingSpec {
        name: format!("{prefix}Building"),
        footprint: Rect::from_centre(centre, at(500.0, 360.0)),
        whole: Some(whole),
        ordered: true,
        parts: vec![sign, door, counter],
        doors: vec![centre + at(0.0, 130.0)],
    });
}

/// Two shops, a van, a pond, things that roam, and about 150 solids.
pub fn town() -> Level {
    let roaming = Motion::Wander { speed: 128.0, range: 300.0 };
    let mut level = field([
        donut(),
        van(),
        TargetSpec {
            value: 30,
            kind: Kind::Living,
            struggle: resisting(7),
            motion: roaming,
            ..snack("Hot Dog", at(700.0, 700.0))
        },
        TargetSpec {
            value: 48,
            tier: Tier::Growing,
            kind: Kind::Object,
            ..snack("Chair", at(-600.0, 700.0))
        },
        TargetSpec {
            value: 115,
            tier: Tier::Growing,
            rare: true,
            struggle: resisting(10),
            motion: roaming,
            ..snack("Cake", at(900.0, -1050.0))
        },
    ]);
    add_shop(&mut level.home, "West ", at(-600.0, -500.0));
    add_shop(&mut level.home, "East ", at(600.0, -500.0));
    level.home.solids.push(Solid {
        blocks_tongue: false,
        ..solid(Shape::Circle { centre: at(0.0, 800.0), radius: 200.0 })
    });
    for index in 0..176_u16 {
        let (column, row) = (f32::from(index % 16), f32::from(index / 16));
        let jitter = Vec2::from_heading(f32::from(index) * 2.4) * 45.0;
        let centre = at(-1650.0 + 220.0 * column, -1200.0 + 240.0 * row) + jitter;
        let shape = match index % 3 {
            0 => Shape::Circle { centre, radius: 18.0 },
            1 => Shape::Box(Rect::from_centre(centre, at(150.0, 110.0))),
            _ => Shape::Box(Rect::from_centre(centre, at(40.0, 70.0))),
        };
        let places = level
            .home
            .targets
            .iter()
            .map(|target| target.position)
            .chain(level.home.restock_points.iter().copied());
        let is_spare = places.chain([level.frog_start]).all(|place| shape.distance(place) > 60.0)
            && level
                .home
                .buildings
                .iter()
                .all(|shop| !shop.footprint.grown(140.0).contains(centre));
        if is_spare {
            level.home.solids.push(solid(shape));
        }
    }
    level
}
