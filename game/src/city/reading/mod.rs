//! From a scene's file, and the scenes that it leads to, to a level that can be played, or to
//! what is wrong with it.

mod alone;
mod districts;
pub mod draft;
mod levels;
mod reader;
mod wings;

pub use levels::Levels;
pub use wings::{Template, Wings, copy_tree, descendants};

use crate::assets::{BadInput, Library};
use crate::stage::Art;
use alone::Setting;
use draft::Draft;
use reader::Reader;
use rules::city::{Area, Level, Problem, Tuning};
use std::f32::consts::TAU;
use std::path::Path;

const TUNING: &str = "data/tuning/city.ron";

/// Every problem with a level, including those that would not stop it being played.
pub fn check(library: &Library, art: &Art, path: &Path) -> Result<Vec<Problem>, BadInput> {
    let mut reader = Reader::new(library, art, true);
    let level = read(&mut reader, path)?;
    reader.problems.extend(level.map_or_else(|faults| faults, |level| rules::city::check(&level)));
    Ok(reader.problems)
}

/// A level that is ready to play, with its nodes.
pub fn load(library: &Library, art: &Art, path: &Path) -> Result<(Level, Wings), BadInput> {
    let refuse = |problems: Vec<Problem>| {
        let lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
        BadInput::new(path, format!("the level cannot be played: {}", lines.join("\n  ")))
    };
    let mut reader = Reader::new(library, art, false);
    let level = read(&mut reader, path)?.map_err(refuse)?;
    level.validate().map_err(refuse)?;
    Ok((level, reader.wings))
}

/// The outer error is a file that cannot be read, and the inner one what the level lacks.
fn read(reader: &mut Reader, path: &Path) -> Result<Result<Level, Vec<Problem>>, BadInput> {
    let (scene, setting) = alone::set(reader.library, path)?;
    reader.is_trial = !matches!(setting, Setting::Home);
    let home = reader.add(None, &scene)?.1;
    let plan = match (&setting, &home.endless) {
        (Setting::District, _) => Some(districts::around(reader, path)?),
        (_, Some(endless)) => Some(districts::all(reader, endless)?),
        _ => None,
    };
    let tuning = reader.library.files.read(TUNING)?;
    let tuning = Tuning::parse(&tuning).map_err(|error| BadInput::new(TUNING, error))?;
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
        level.start_area = Area::outdoors(start.district());
        (level.frog_growth, level.tuning.clock.starts_at) = (*start.growth, *start.clock);
    }
    Ok(level)
}
