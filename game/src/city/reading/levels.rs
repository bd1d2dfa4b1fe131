//! The city is a hundred scenes, which take a noticeable time to read. So they are read once, and
//! can be read while the player is still at the title.

use super::{Wings, load};
use crate::assets::{BadInput, Library};
use crate::stage::Art;
use rules::city::Level;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// Keeps the level that was last asked for.
#[derive(Default)]
pub struct Levels(RefCell<Option<(PathBuf, Kept)>>);

enum Kept {
    Reading(JoinHandle<Result<(Level, Wings), BadInput>>),
    Read(Box<Level>, Rc<Wings>),
}

impl Levels {
    /// Starts to read a level on another thread. Whatever is wrong with it is told by `get`.
    pub fn read_ahead(&self, library: &Library, art: &Arc<Art>, path: &Path) {
        let (library, art, scene) = (library.clone(), art.clone(), path.to_owned());
        let reading = thread::Builder::new().spawn(move || load(&library, &art, &scene));
        self.0.replace(reading.ok().map(|reading| (path.to_owned(), Kept::Reading(reading))));
    }

    pub fn get(
        &self,
        library: &Library,
        art: &Art,
        path: &Path,
    ) -> Result<(Level, Rc<Wings>), BadInput> {
        let share = |(level, wings)| (level, Rc::new(wings));
        let (level, wings) = match self.0.take().filter(|(kept, _)| kept == path) {
            Some((_, Kept::Read(level, wings))) => (*level, wings),
            Some((_, Kept::Reading(reading))) => {
                share(reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
            }
            None => share(load(library, art, path)?),
        };
        self.0.replace(Some((path.to_owned(), Kept::Read(Box::new(level.clone()), wings.clone()))));
        Ok((level, wings))
    }
}
