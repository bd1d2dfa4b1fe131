//! Fyrox's tile map, as an arena uses it.

use crate::assets::{BadInput, Library};
use crate::hero::TILE;
use crate::stage::space::{GAME_UNITS_PER_SCENE_UNIT, Place};
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileMap, TileMapBuilder};
use fyrox::scene::transform::TransformBuilder;
use rules::hero::{Cell, Tile, Tiles};
use rules::{Problem, Vec2};
use std::collections::HashSet;

const TILE_SET: &str = "data/tiles/arena.tileset";
/// A tile map's cell is one unit of the scene.
const SCALE: f32 = TILE / GAME_UNITS_PER_SCENE_UNIT;
/// The tile set's first row, from the left. The last is a back wall, which is only a picture.
const PALETTE: [Tile; 4] = [Tile::Stone, Tile::Plank, Tile::Ooze, Tile::Air];

/// A blank tile map, ready to paint an arena on.
pub fn new_tile_map(library: &Library) -> Result<Node, BadInput> {
    let transform = TransformBuilder::new().with_local_scale(Vector3::repeat(SCALE)).build();
    let base = BaseBuilder::new().with_local_transform(transform);
    Ok(TileMapBuilder::new(base).with_tile_set(library.resource(TILE_SET.as_ref())?).build_node())
}

/// The ground, and the cells that have a back wall.
pub fn read(map: &TileMap, problems: &mut Vec<Problem>) -> (Tiles, HashSet<(i32, i32)>) {
    let place = Place::settled(map);
    if place.turn != 0.0 || place.scale != Vec2::splat(SCALE) {
        let fix = format!("give it a scale of {SCALE} and no turn");
        problems.push(Problem::new(
            map.name(),
            "its tiles are not the size and way up that the game's are",
            fix,
        ));
    }
    let data = map.tiles().map(|tiles| tiles.data_ref());
    let painted = data.iter().filter_map(|data| data.as_loaded_ref()).flat_map(|data| data.iter());
    let (mut ground, mut walls, mut stranger) = (Vec::new(), HashSet::new(), None);
    for (at, handle) in painted {
        // Fyrox counts rows upward.
        let cell = Cell::new(at.x, !at.y);
        let column = usize::try_from(handle.tile.x)
            .ok()
            .filter(|_| handle.tile.y == -1 && handle.page == Vector2::zeros());
        match column.and_then(|column| PALETTE.get(column)) {
            Some(Tile::Air) => drop(walls.insert((cell.x, cell.y))),
            Some(&tile) => ground.push((cell, tile)),
            None => stranger = stranger.max(Some((at.x, at.y))),
        }
    }
    problems.extend(stranger.map(|(x, y)| {
        Problem::new(
            map.name(),
            format!("the tile at ({x}, {y}) is of no known kind"),
            format!("paint it from {TILE_SET}"),
        )
    }));
    (Tiles::painted(ground), walls)
}
