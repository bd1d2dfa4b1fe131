//! Loading and saving as the game and `editor edit` do it.

use super::open::Open;
use super::widgets::alert;
use crate::scene_file;
use fyrox::core::make_relative_path;
use fyrox::core::uuid::Uuid;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use game::assets::inherit_from_prefabs;
use game::shell::Supplies;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub struct Documents {
    supplies: Rc<Supplies>,
    refused: Vec<PathBuf>,
    /// The scene that Fyrox is about to write.
    saving: Option<Uuid>,
}

impl Documents {
    pub fn new(supplies: Rc<Supplies>) -> Self {
        Self { supplies, refused: Vec::new(), saving: None }
    }

    /// Fyrox would crash on some damaged scenes, and drop a script from others without a word.
    fn screen(&mut self, path: &Path, editor: &mut Editor) {
        let Ok(path) = make_relative_path(path) else { return };
        if path.extension().is_none_or(|kind| kind != "rgs") {
            return;
        }
        let mut library = self.supplies.library.clone();
        // It may hold a prefab that was made since the editor started.
        let loaded = library.scene(&path).or_else(|_| {
            library.register_prefabs()?;
            library.scene(&path)
        });
        if let Err(error) = loaded {
            alert(editor, "That scene was not opened", &error.to_string());
            // The editor leaves alone a scene that it believes is loading already.
            editor.loading_scenes.lock().insert(path.clone());
            self.refused.push(path);
        }
    }
}

impl EditorPlugin for Documents {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::LoadScene(path) => self.screen(path, editor),
            Message::SaveScene { id, .. } => self.saving = Some(*id),
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        if let Some(scene) = Open::now(editor).map(|open| open.controller.scene) {
            inherit_from_prefabs(&mut editor.engine.scenes[scene].graph);
        }
    }

    /// A plugin cannot stop a save, but is called straight after it, and can write the file again.
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let entry = self.saving.take().and_then(|id| editor.scenes.entry_by_scene_id(id));
        let Some(open) = entry.and_then(|entry| Open::of(editor, entry)) else { return };
        if let Some(Err(error)) =
            open.path.map(|path| scene_file::save(open.scene, open.root, path))
        {
            alert(editor, "That scene was not saved", &error.to_string());
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        for path in self.refused.drain(..) {
            editor.loading_scenes.lock().remove(&path);
        }
    }
}
