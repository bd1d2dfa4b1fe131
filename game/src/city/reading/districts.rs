//! Reads the scenes that districts are assembled from. Each folder is one type of district.

use super::alone::has;
use super::reader::Reader;
use crate::assets::BadInput;
use crate::city::scripts::{Endless, Purpose, Room};
use rules::city::{DistrictKind, DistrictPlan, PieceId, Problem};
use std::collections::BTreeSet;
use std::path::Path;

/// The scenes in this folder serve every type that has none of its own for their purpose.
const SHARED: &str = "shared";
/// The type among which a shared scene is tried out.
const HOST: &str = "parks";

/// The pieces of one folder.
type Shelf = Vec<(Purpose, PieceId)>;

pub(super) fn all(reader: &mut Reader, endless: &Endless) -> Result<DistrictPlan, BadInput> {
    let root = endless.folder.trim_end_matches('/');
    let files = reader.scenes.library.files.list(&format!("{root}/"), ".rgs");
    let types = files.iter().filter_map(|file| Some(file[root.len() + 1..].split_once('/')?.0));
    let shared = shelf(reader, root, SHARED, None)?;
    let mut plan = DistrictPlan { plots: pick(&shared, Purpose::Plot), ..DistrictPlan::default() };
    for id in types.filter(|&id| id != SHARED).collect::<BTreeSet<_>>() {
        match shelf(reader, root, id, None)? {
            // A folder of rooms.
            own if own.is_empty() => {}
            own if id == *endless.secret => plan.secret = Some(kind(id, &own, &shared)),
            own => plan.kinds.push(kind(id, &own, &shared)),
        }
    }
    if plan.secret.is_none() && !endless.secret.is_empty() {
        reader.problems.push(Problem {
            node: "Endless".into(),
            cause: format!("its `secret` is \"{}\", and {root} has no such type", *endless.secret),
            fix: "pick one of the types".into(),
        });
    }
    Ok(plan)
}

/// A city of one type, in every district of which the scene at `path` has its place.
pub(super) fn around(reader: &mut Reader, path: &Path) -> Result<DistrictPlan, BadInput> {
    let root = Endless::default().folder.to_string();
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let is_a_type = folder != SHARED
        && !reader.scenes.library.files.list(&format!("{root}/{folder}/"), ".rgs").is_empty();
    let id = if is_a_type { &folder } else { HOST };
    let (shared, mut own) =
        (shelf(reader, &root, SHARED, Some(path))?, shelf(reader, &root, id, Some(path))?);

    let (tried, draft) = reader.add(Some(&path.to_string_lossy()), &*reader.scenes.get(path)?)?;
    reader.wings.focus = tried;
    let purpose = draft.purpose.unwrap_or_default();
    own.retain(|&(other, _)| other != purpose || purpose == Purpose::Block);
    own.push((purpose, tried));
    let kinds = vec![kind(id, &own, &shared)];
    Ok(DistrictPlan { kinds, secret: None, plots: pick(&own, Purpose::Plot) })
}

/// Reads a folder, less any namesake of the scene that is being tried out.
fn shelf(
    reader: &mut Reader,
    root: &str,
    folder: &str,
    tried: Option<&Path>,
) -> Result<Shelf, BadInput> {
    let mut shelf = Shelf::new();
    for file in reader.scenes.library.files.list(&format!("{root}/{folder}/"), ".rgs") {
        if tried.is_some_and(|tried| tried.file_name() == Path::new(&file).file_name()) {
            continue;
        }
        let scene = reader.scenes.get(Path::new(&file))?;
        if has::<Room>(&scene) {
            continue;
        }
        let (id, draft) = reader.add(Some(&file), &scene)?;
        match draft.purpose {
            Some(purpose) => shelf.push((purpose, id)),
            None => reader.problems.push(Problem {
                node: file,
                cause: "it is among the districts, and says nothing of its purpose".into(),
                fix: "add a DistrictPiece script to its root".into(),
            }),
        }
    }
    Ok(shelf)
}

fn kind(id: &str, own: &Shelf, shared: &Shelf) -> DistrictKind {
    let list = |purpose| {
        Some(pick(own, purpose))
            .filter(|own| !own.is_empty())
            .unwrap_or_else(|| pick(shared, purpose))
    };
    DistrictKind {
        id: id.to_owned(),
        roads: list(Purpose::Roads),
        grounds: list(Purpose::Ground),
        buildings: list(Purpose::Building),
        landmarks: list(Purpose::Landmark),
        blocks: list(Purpose::Block),
    }
}

fn pick(shelf: &Shelf, wanted: Purpose) -> Vec<PieceId> {
    shelf.iter().filter(|(purpose, _)| *purpose == wanted).map(|&(_, id)| id).collect()
}
