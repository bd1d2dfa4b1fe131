//! Which atlases have been cut into their parts. That takes several frames for each, so those that
//! a game says are coming are cut ahead, on another thread.

use super::clippings::Clippings;
use crate::assets::BadInput;
use crate::shell::Supplies;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::thread::{Builder, JoinHandle};

#[derive(Default)]
pub struct Atlases {
    cut: BTreeMap<usize, Clippings>,
    cutting: Option<(usize, JoinHandle<Result<Clippings, BadInput>>)>,
    /// Each is cut ahead only once. Whatever was wrong with one is told when it is needed.
    tried: BTreeSet<usize>,
}

impl Atlases {
    pub fn shed_memory(&mut self) {
        self.cut.retain(|_, clippings| !clippings.is_in_memory());
    }

    pub fn is_busy(&self) -> bool {
        self.cutting.is_some()
    }

    /// `coming` has the likeliest first.
    pub fn cut_ahead(&mut self, supplies: &Supplies, coming: &[usize]) {
        if let Some((atlas, thread)) = self.cutting.take_if(|(_, thread)| thread.is_finished()) {
            self.cut.extend(thread.join().ok().and_then(Result::ok).map(|cut| (atlas, cut)));
        }
        let is_new = |atlas: &&usize| !self.cut.contains_key(atlas) && !self.tried.contains(atlas);
        if let (None, Some(&atlas)) = (&self.cutting, coming.iter().find(is_new)) {
            let (files, art) = (supplies.library.files.clone(), supplies.art.clone());
            let thread = Builder::new().spawn(move || Clippings::cut(&files, &art, atlas));
            self.cutting = thread.ok().map(|thread| (atlas, thread));
            self.tried.insert(atlas);
        }
    }

    /// It waits for one that is not ready.
    pub fn get(&mut self, supplies: &Supplies, atlas: usize) -> Result<&Clippings, BadInput> {
        Ok(match self.cut.entry(atlas) {
            Entry::Occupied(cut) => cut.into_mut(),
            Entry::Vacant(place) => {
                let started = self.cutting.take_if(|(cutting, _)| *cutting == atlas);
                let cut_now = || Clippings::cut(&supplies.library.files, &supplies.art, atlas);
                let cut = started.and_then(|(_, thread)| thread.join().ok());
                place.insert(cut.unwrap_or_else(cut_now)?)
            }
        })
    }
}
