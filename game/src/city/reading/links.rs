//! Names in a level that may refer to nothing, or that nothing refers to.

use super::reader::Reader;
use crate::authoring::is_shipped;
use crate::city::entry_names;
use crate::city::scripts::Portal;
use fyrox::core::TypeUuidProvider;
use rules::Problem;
use rules::city::{Leads, Level, PieceId};
use rules::profile::EntryId;
use std::collections::BTreeSet;
use std::path::Path;

/// Each portal that waits for a discovery which nobody can make.
pub(super) fn unknown_entries(reader: &Reader, level: &Level) -> Vec<Problem> {
    let targets = level.all_pieces().flat_map(|(_, piece)| &piece.targets);
    let mut known: BTreeSet<EntryId> = targets.map(|target| target.entry_id()).collect();
    known.extend(entry_names(&reader.scenes.library.files).map(|name| EntryId::from_name(&name)));
    let mut problems = Vec::new();
    for (id, piece) in level.all_pieces() {
        let room = if id == PieceId::HOME { String::new() } else { format!("{}/", piece.name) };
        for portal in &piece.portals {
            if let Some(entry) = portal.revealed_by.as_ref().filter(|it| !known.contains(it)) {
                problems.push(Problem::new(
                    &format!("{room}{}", portal.name),
                    format!("it is revealed by `{entry}`, and the Field Guide has no such entry"),
                    "pick one for `revealed_by`",
                ));
            }
        }
    }
    problems
}

/// The way out of one of the project's rooms, if no scene has a portal into that room.
pub(super) fn unpaired_way_out(reader: &Reader, level: &Level, path: &Path) -> Option<Problem> {
    let room = level.piece(reader.wings.focus).filter(|piece| piece.is_room)?;
    let files = &reader.scenes.library.files;
    let own = files.in_project(path).filter(|own| is_shipped(own))?;
    let link = format!("<str:\"{own}\">");
    let leads_here = |scene: String| {
        files.read(scene).is_ok_and(|text| String::from_utf8_lossy(&text).contains(&link))
    };
    let way_out = room.portals.iter().find(|portal| portal.leads == Leads::Back)?;
    (!files.scenes_with(Portal::type_uuid()).filter(|it| is_shipped(it)).any(leads_here)).then(
        || {
            Problem::new(
                &format!("{}/{}", room.name, way_out.name),
                "it is a way out, and no saved scene has a portal that leads in",
                "put a portal in the city, and pick this room for its `room`",
            )
        },
    )
}
