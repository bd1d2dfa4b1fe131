use super::{BadInput, Library};
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The scenes of a level, for reading only.
pub struct Scenes<'a> {
    pub library: &'a Library,
    kept: Option<RefCell<BTreeMap<PathBuf, Rc<Scene>>>>,
    replaced: RefCell<PathBuf>,
    prepare: fn(&mut Graph),
}

impl<'a> Scenes<'a> {
    /// Each is loaded as it is asked for, and let go.
    pub fn passing(library: &'a Library) -> Self {
        Self { library, kept: None, replaced: RefCell::default(), prepare: |_| {} }
    }

    /// Each is loaded and prepared once.
    pub fn kept(library: &'a Library, prepare: fn(&mut Graph)) -> Self {
        Self { library, kept: Some(RefCell::default()), replaced: RefCell::default(), prepare }
    }

    pub fn get(&self, path: &Path) -> Result<Rc<Scene>, BadInput> {
        match self.kept.as_ref().and_then(|kept| kept.borrow().get(path).cloned()) {
            Some(scene) => Ok(scene),
            None => Ok(self.keep(path, self.library.scene(path)?)),
        }
    }

    /// This text stands for the file, until another text stands for any.
    pub fn replace(&self, path: &Path, text: &[u8]) -> Result<(), BadInput> {
        let earlier = self.replaced.replace(path.to_owned());
        self.kept.iter().for_each(|kept| drop(kept.borrow_mut().remove(&earlier)));
        self.keep(path, self.library.scene_from(path, text)?);
        Ok(())
    }

    fn keep(&self, path: &Path, mut scene: Scene) -> Rc<Scene> {
        (self.prepare)(&mut scene.graph);
        let scene = Rc::new(scene);
        if let Some(kept) = &self.kept {
            kept.borrow_mut().insert(path.to_owned(), scene.clone());
        }
        scene
    }
}
