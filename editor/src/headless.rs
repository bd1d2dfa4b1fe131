//! The real editor with no window, worked by a list of steps.

use crate::window;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use game::assets::{BadInput, Files};
use game::shell::Supplies;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

type Step = Box<dyn FnMut(&mut Editor) -> bool>;

#[derive(Default)]
pub struct Steps(VecDeque<Step>);

impl Steps {
    /// A step that is tried in each frame until it gives true.
    pub fn until(&mut self, step: impl FnMut(&mut Editor) -> bool + 'static) -> &mut Self {
        self.0.push_back(Box::new(step));
        self
    }

    pub fn then(&mut self, step: impl Fn(&mut Editor) + 'static) -> &mut Self {
        self.until(move |editor| {
            step(editor);
            true
        })
    }

    pub fn open(&mut self, scene: impl Into<PathBuf>) -> &mut Self {
        let scene: PathBuf = scene.into();
        let wanted = Some(scene.clone());
        self.then(move |editor| editor.message_sender.send(Message::LoadScene(scene.clone())))
            .until(move |editor| editor.scenes.current_scene_entry_ref().path == wanted)
    }

    pub fn save(&mut self) -> &mut Self {
        self.then(|editor| editor.message_sender.send(Message::SaveAllScenes))
    }

    pub fn close(&mut self) -> &mut Self {
        self.then(|editor| {
            let id = editor.scenes.current_scene_entry_ref().id;
            editor.message_sender.send(Message::CloseScene(id));
        })
    }

    pub fn run(self, mut editor: Editor) {
        editor.add_editor_plugin(self);
        editor.run_headless();
    }
}

impl EditorPlugin for Steps {
    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        match self.0.front_mut().map(|step| step(editor)) {
            Some(true) => drop(self.0.pop_front()),
            Some(false) => {}
            None => controller.exit(),
        }
    }
}

/// Opens each scene and saves it, as a designer would. With none named it does all, prefabs too.
pub fn resave(files: Files, mut scenes: Vec<PathBuf>) -> Result<(), BadInput> {
    let supplies = Rc::new(Supplies::load(files)?.0);
    if scenes.is_empty() {
        scenes.extend(supplies.library.files.list("", ".rgs").into_iter().map(PathBuf::from));
    }
    let mut steps = Steps::default();
    for scene in scenes {
        let scene = window::path_in_checkout(&supplies, &scene)?;
        steps.open(&scene).save().close().then(move |_| println!("{}: saved", scene.display()));
    }
    steps.run(window::editor(&supplies, Vec::new())?);
    Ok(())
}
