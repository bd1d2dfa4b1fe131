//! The one way that a scene becomes a file, from the window or the command line. The same nodes
//! always give the same bytes, so a diff shows only what a designer changed.

use crate::fields;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::core::reflect::Reflect;
use fyrox::core::visitor::Visitor;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use game::assets::{BadInput, find_checkout, meta_path};
use std::io::{self, Write};
use std::path::Path;

/// The text of a scene that has `root` and all that is under it.
pub fn text(scene: &Scene, root: &Node) -> io::Result<String> {
    // A copy has no trace of the nodes that came and went, the editor's own among them.
    let keep = &mut |_, _: &Node| true;
    let (mut copy, _) =
        scene.clone_ex(root.handle(), true, keep, &mut |_, node| defuse(node), &mut |_, _, _| {});
    // The editor draws into a texture of its viewport's size, may be showing wire frames, and
    // listens from wherever its camera is.
    let plain = Scene::new();
    copy.rendering_options = plain.rendering_options;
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
