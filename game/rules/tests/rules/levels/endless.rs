//! The capital, with districts all round it. Places are not round numbers, so rounding shows.

use super::*;

const KINDS: [&str; 11] = [
    "Downtown",
    "Neighborhood",
    "Industrial",
    "Waterfront",
    "Shopping",
    "Park",
    "Restaurant",
    "Market",
    "Suburb",
    "Construction",
    "Entertainment",
];

pub fn endless() -> Level {
    let mut level = capital();
    let kinds = KINDS.map(|name| add_kind(&mut level, name, None)).into();
    let star = portal("Return Star", at(0.0, 330.0), Leads::FromStarfall);
    let secret = Some(add_kind(&mut level, "Starfall", Some(star)));
    let foods = (0..8_u8).map(|index| {
        snack(&format!("Melon {index}"), Vec2::from_heading(f32::from(index) * 0.78) * 300.0)
    });
    let plot = Piece { name: "Plot".into(), targets: foods.collect(), ..Piece::default() };
    let plots = vec![add_piece(&mut level, plot)];
    level.districts = Some(DistrictPlan { kinds, secret, plots });
    let star = portal("Star", at(-300.0, -200.0), Leads::Starfall);
    piece_named(&mut level, "Pocket").portals.push(star);
    level
}

pub fn piece_named<'a>(level: &'a mut Level, name: &str) -> &'a mut Piece {
    level.pieces.iter_mut().find(|piece| piece.name == name).unwrap()
}

/// The level, with the frog at the crossroads of a district.
pub fn starting_in(district: District, level: Level) -> Level {
    Level { start_area: Area::outdoors(district), ..level }
}

fn add_kind(level: &mut Level, kind: &str, star: Option<PortalSpec>) -> DistrictKind {
    let find = |name: &str, position| TargetSpec {
        entry: Some(format!("{kind} Find")),
        ..snack(name, position)
    };
    let piece = |part: &str| Piece { name: format!("{kind} {part}"), ..Piece::default() };
    let loft = add_room(level, &format!("{kind} Loft"), snack("Lamp", Vec2::ZERO), &[]);
    let mut building = piece("Building");
    add_shop(&mut building, "", at(0.1, 0.3));
    // Any frog may walk into a district's building.
    building.solids.retain(|solid| solid.owner != Some(Owner::Target(TargetIndex(1))));
    building.targets[4].position = at(10.7, 60.1);
    building.portals.push(portal_in_shop(&building, "Stairs", loft));
    let landmark = Piece {
        solids: vec![solid(Shape::Circle { centre: at(0.0, -200.0), radius: 90.0 })],
        targets: vec![
            find("Bun", at(-150.3, 100.9)),
            TargetSpec { kind: Kind::Object, ..find("Crate", at(150.7, 100.1)) },
            TargetSpec { struggle: resisting(6), ..find("Jelly", at(0.1, 20.2)) },
        ],
        portals: star.into_iter().collect(),
        ..piece("Landmark")
    };
    let mut roads = Piece {
        targets: vec![TargetSpec {
            during: Some(Happening::Rain),
            ..snack("Puddle Pop", at(200.2, 150.6))
        }],
        lots: vec![at(-880.0, -680.0), at(880.0, -680.0), at(-880.0, 680.0), at(880.0, 680.0)],
        restock_points: [-1100.3, -500.1, 500.1, 1100.3].map(|y| at(120.0, y)).into(),
        trap_anchors: vec![at(-400.0, 0.0), at(400.0, 0.0)],
        ..piece("Roads")
    };
    add_barrier(&mut roads, Purpose::Roadblock, at(-450.0, 150.0));
    let blocks = [200.0, 300.0, 400.0].map(|half| Piece {
        solids: vec![wall(-half, -200.0, half, 200.0)],
        ..piece(&format!("Block {half}"))
    });
    DistrictKind {
        id: kind.into(),
        roads: vec![add_piece(level, roads)],
        grounds: vec![add_piece(level, piece("Ground"))],
        buildings: vec![add_piece(level, building)],
        landmarks: vec![add_piece(level, landmark)],
        blocks: blocks.map(|block| add_piece(level, block)).into(),
    }
}
