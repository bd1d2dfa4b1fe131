//! From a scene's file, and the scenes that it leads to, to a level that can be played, or to
//! what is wrong with it.

mod alone;
mod districts;
pub mod draft;
mod focus;
mod levels;
mod links;
mod reader;
mod wings;

pub use alone::is_playable;
pub use levels::Levels;
pub use wings::{Template, Wings, copy_tree, descendants};

use super::Kit;
use crate::assets::{BadInput, Library, Scenes};
use crate::authoring::Sources;
use crate::shell::reading::unplayable;
use crate::stage::Art;
use alone::Setting;
use draft::Draft;
use reader::Reader;
use rules::city::{Area, Level, Problem, Tuning};
use std::f32::consts::TAU;
use std::path::Path;

/// Every problem with a level, including those that would not stop it being played.
pub fn check(library: &Library, art: &Art, path: &Path) -> Result<Vec<Problem>, BadInput> {
    Ok(examine(&Scenes::passing(library), art, path)?.0)
}

/// The same, with the other scenes that they may be in.
pub(crate) fn examine(
    scenes: &Scenes,
    art: &Art,
    path: &Path,
) -> Result<(Vec<Problem>, Sources), BadInput> {
    let mut reader = Reader::new(scenes, art, true);
    let found = match read(&mut reader, path)? {
        Ok(level) => {
            let mut found = rules::city::check(&level);
            found.extend(links::unknown_entries(&reader, &level));
            found.extend(links::unpaired_way_out(&reader, &level, path));
            found
        }
        Err(faults) => faults,
    };
    reader.problems.extend(found);
    Ok((reader.problems, reader.sources))
}

/// A level that is ready to play, with its nodes.
pub fn load(library: &Library, art: &Art, path: &Path) -> Result<(Level, Wings), BadInput> {
    playable(&Scenes::passing(library), art, path)?
}

/// The outer error is a file that cannot be read, and the inner one a level that cannot be played.
pub(super) fn playable(
    scenes: &Scenes,
    art: &Art,
    path: &Path,
) -> Result<Result<(Level, Wings), BadInput>, BadInput> {
    let mut reader = Reader::new(scenes, art, false);
    let level = read(&mut reader, path)?.and_then(|level| level.validate().map(|()| level));
    Ok(level.map(|level| (level, reader.wings)).map_err(|problems| unplayable(path, &problems)))
}

/// The outer error is a file that cannot be read, and the inner one what the level lacks.
fn read(reader: &mut Reader, path: &Path) -> Result<Result<Level, Vec<Problem>>, BadInput> {
    let (scene, setting) = alone::set(reader.scenes, path)?;
    reader.is_trial = matches!(setting, Setting::Room | Setting::District);
    if let Setting::Room = setting {
        reader.wings.focus = alone::FIRST_ROOM;
    }
    let home = reader.add(None, &scene)?.1;
    let plan = match (&setting, &home.endless) {
        (Setting::District, _) => Some(districts::around(reader, path)?),
        (_, Some(endless)) => Some(districts::all(reader, endless)?),
        _ => None,
    };
    let tuning = Kit::rules(&reader.scenes.library.files)?;
    Ok(assemble(reader, home, tuning).map(|mut level| {
        level.districts = plan;
        setting.start_in(&mut level);
        level
    }))
}

fn assemble(reader: &mut Reader, home: Draft, tuning: Tuning) -> Result<Level, Vec<Problem>> {
    let needs = [
        ("Bounds", home.bounds.is_none()),
        ("Frog", home.frog.is_none()),
        ("Tongue", home.tongue.is_none()),
    ];
    reader.faults.extend(needs.into_iter().filter(|(_, missing)| *missing).map(|(script, _)| {
        Problem {
            node: script.into(),
            cause: format!("a {script} script is required, and no node has one"),
            fix: format!("add a node named {script} with that script"),
        }
    }));
    let (Some(frog), Some(tongue), true) = (home.frog, home.tongue, reader.faults.is_empty())
    else {
        return Err(std::mem::take(&mut reader.faults));
    };
    let mut pieces = std::mem::take(&mut reader.pieces);
    let mut level = Level::new(tuning, pieces.remove(0), frog.at, tongue);
    level.frog_heading = frog.facing().rem_euclid(TAU);
    (level.pieces, level.calendar) = (pieces, home.calendar);
    (level.pursuers, level.tutorial) = (home.pursuers, home.tutorial);
    if let Some(start) = home.start {
        (level.start_area, level.head_start) =
            (Area::outdoors(start.district()), start.head_start());
        (level.frog_growth, level.tuning.clock.starts_at) = (*start.growth, *start.clock);
    }
    Ok(level)
}
