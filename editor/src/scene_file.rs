//! The one way that a scene becomes a file, from the window or the command line. The same nodes
//! always give the same bytes, so a diff shows only what a designer changed.

use crate::fields;
use fyrox::asset::Resource;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::reflect::Reflect;
use fyrox::core::uuid::Uuid;
use fyrox::core::visitor::Visitor;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileMap, TileMapData};
use game::assets::{BadInput, find_checkout, meta_path};
use rules::StateHash;
use std::io::{self, Write};
use std::path::Path;

/// The text of a scene that has `root` and all that is under it.
pub fn text(scene: &Scene, root: &Node) -> io::Result<String> {
    // A copy has no trace of the nodes that came and went, the editor's own among them.
    let keep = &mut |_, _: &Node| true;
    let tidy = &mut |_, node: &mut Node| {
        defuse(node);
        node.cast_mut().into_iter().for_each(settle_tiles);
    };
    let (mut copy, _) = scene.clone_ex(root.handle(), true, keep, tidy, &mut |_, _, _| {});
    // The editor draws into a texture of its viewport's size, may be showing wire frames or
    // another tab, and listens from wherever its camera is.
    let plain = Scene::new();
    (copy.rendering_options, copy.enabled) = (plain.rendering_options, plain.enabled);
    copy.graph.sound_context = plain.graph.sound_context;
    let mut visitor = Visitor::new();
    copy.save("Scene", &mut visitor).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(visitor.save_ascii_to_string())
}

pub fn save(scene: &Scene, root: &Node, path: &Path) -> Result<(), BadInput> {
    text(scene, root)
        .and_then(|text| write(&text, path))
        .map_err(|error| BadInput::new(path, format!("it cannot be written: {error}")))
}

fn write(text: &str, path: &Path) -> io::Result<()> {
    // A link is written through, not replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    // Written beside the scene and then swapped in, so that a failure leaves the old one whole.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    draft.persist(&path)?;
    let in_project = find_checkout().is_some_and(|root| {
        ["data", "scenes"].iter().any(|folder| path.starts_with(root.join(folder)))
    });
    if in_project && !meta_path(&path).exists() {
        let id = ResourceMetadata::new_with_random_id();
        id.save_sync(&meta_path(&path), &fyrox::asset::io::FsResourceIo)
            .map_err(|error| io::Error::other(error.to_string()))?;
    }
    Ok(())
}

/// Tiles are stored under an id, and Fyrox takes whichever it met first for all that have that id,
/// such as copies of a template. So the id is made from the tiles. An instance stores none.
fn settle_tiles(map: &mut TileMap) {
    let own = map.tiles().filter(|_| map.resource().is_none()).map(|tiles| tiles.data_ref());
    let mut tiles: Vec<_> =
        own.iter().flat_map(|it| it.as_loaded_ref()).flat_map(|it| it.iter()).collect();
    drop(own);
    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    let mut data = TileMapData::default();
    tiles.iter().for_each(|&(cell, tile)| data.set(cell, tile));
    let plain: Vec<_> =
        tiles.iter().map(|(cell, tile)| (cell.x, cell.y, tile.to_string())).collect();
    let id = Uuid::from_u64_pair(StateHash::of(&plain).0, plain.len() as u64);
    map.set_tiles(Resource::new_ok(id, ResourceKind::Embedded, data));
}

/// Fyrox writes a backslash as it is and reads some as escapes, which would change the text or ruin
/// the file. A space of no width after each keeps it a backslash.
fn defuse(node: &mut Node) {
    let safe = |text: &str| {
        let safe = text.replace("\\\u{200b}", "\\").replace('\\', "\\\u{200b}");
        (safe != text).then_some(safe)
    };
    safe(node.name()).into_iter().for_each(|name| node.set_name(name));
    let defuse_fields = |owner: &mut dyn Reflect| {
        for (name, text) in fields::texts(owner) {
            safe(&text).into_iter().for_each(|text| drop(fields::set(owner, &name, &text)));
        }
    };
    node.scripts_mut().for_each(|script| defuse_fields(script));
    defuse_fields(node);
}
