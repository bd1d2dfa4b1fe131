use super::kit::Typeface;
use super::menus::Words;
use crate::assets::{BadInput, Files, Library};
use crate::city::{self, Levels};
use crate::stage::Art;
use crate::{aninomaly, hero, loosejaw};
use fyrox::engine::{Engine, GraphicsContextParams};
use std::sync::Arc;

pub(super) const WORDS: &str = "data/text/shell.ron";

/// What is loaded once, for every game.
pub struct Supplies {
    pub library: Library,
    pub art: Arc<Art>,
    pub levels: Levels,
    pub typeface: Typeface,
    pub words: Words,
    pub city: city::Kit,
    pub loosejaw: loosejaw::Kit,
    pub aninomaly: aninomaly::Kit,
    pub hero: hero::Kit,
}

impl Supplies {
    /// With an engine that knows our nodes and scripts. They do not need it kept.
    pub fn load(files: Files) -> Result<(Self, Engine), BadInput> {
        Self::around(Arc::new(Art::load(&files)?), files)
    }

    /// The same pictures, with all else read from the disk again.
    pub fn renewed(&self) -> Result<Self, BadInput> {
        Ok(Self::around(self.art.clone(), (*self.library.files).clone())?.0)
    }

    fn around(art: Arc<Art>, files: Files) -> Result<(Self, Engine), BadInput> {
        let (library, engine) = Library::start_engine(files, GraphicsContextParams::default())?;
        let files = &library.files;
        let supplies = Self {
            typeface: Typeface::load(files.clone())?,
            words: files.read_ron(WORDS)?,
            city: city::Kit::read(files)?,
            loosejaw: loosejaw::Kit::read(files)?,
            aninomaly: aninomaly::Kit::read(files)?,
            hero: hero::Kit::read(files)?,
            levels: Levels::default(),
            library,
            art,
        };
        Ok((supplies, engine))
    }
}
