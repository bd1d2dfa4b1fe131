//! The way from sources to files.

use std::error::Error;
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use crate::fault::{Fault, Faults};
use crate::instrument::Instruments;
use crate::level::Levels;
use crate::loudness::loudness;
use crate::master::master;
use crate::mix::mix;
use crate::ogg;
use crate::report::{BakedSound, Report};
use crate::score::Score;
use crate::sources::{SourceFile, Sources};
use crate::store::Store;

/// Renders every score of the project at `root`. If any is faulty, nothing is written.
pub fn bake(root: &Path) -> Result<Report, Faults> {
    let sources = Sources::read(root)?;
    let instruments = sources.instruments.parse()?;
    let levels = sources.levels.parse()?;
    let rendered = Faults::gather(sources.scores.iter().map(|file| {
        render(file, &file.parse()?, &instruments, &levels)
            .map_err(|cause| Fault::new(&file.path, cause))
    }))?;
    let (sounds, oggs): (Vec<_>, Vec<_>) = rendered.into_iter().unzip();
    Store::at(root).replace(&sources, &oggs)?;
    Ok(Report { sounds })
}

/// Whether every score has its file, baked from the sources as they are now.
pub fn is_fresh(root: &Path) -> bool {
    Sources::read(root).is_ok_and(|sources| Store::at(root).is_baked_from(&sources))
}

fn render(
    file: &SourceFile,
    score: &Score,
    instruments: &Instruments,
    levels: &Levels,
) -> Result<(BakedSound, Vec<u8>), Box<dyn Error>> {
    let (name, group) = (file.name(), &file.group);
    let level = *levels.get(group).ok_or_else(|| format!("levels.ron has no group `{group}`"))?;
    let mixed = mix(score, instruments, xxh3_64(name.as_bytes()))?;
    let ogg = ogg::encode(&master(mixed, score, level)?, level.quality)?;
    let decoded = ogg::decode(&ogg)?;
    let peak = decoded.peak();
    if peak > level.ceiling.0 {
        return Err(format!(
            "it decodes with a peak of {peak:.3}, over the ceiling; lower its `trim`"
        )
        .into());
    }
    let loudness = loudness(&decoded, level.window);
    Ok((BakedSound { name, length: decoded.length(), peak, loudness, bytes: ogg.len() }, ogg))
}
