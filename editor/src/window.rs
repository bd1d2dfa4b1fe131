//! Fyrox's editor, set up for this project.

use crate::studio;
use fyrox::event_loop::EventLoop;
use fyrox::scene::camera::Exposure;
use fyroxed_base::{Editor, StartupData};
use game::FrogCityFeast;
use game::assets::{BadInput, Files, find_checkout};
use game::shell::Supplies;
use game::stage::plan;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The registry covers its own folder, and a scene must be in it to be instanced in another.
const REGISTRY: &str = "./resources.registry";
const ASSET_FOLDERS: [&str; 2] = ["data", "scenes"];
/// What the bake makes and reads. No scene refers to a file of these, so none needs an id.
const NOT_ASSETS: [&str; 6] =
    ["data/art", "data/audio", "data/fonts", "data/icon", "data/scores", "data/shaders"];

pub fn open(files: Files, scene: &Path) -> Result<(), BadInput> {
    let supplies = Rc::new(Supplies::load(files)?.0);
    let scene = path_in_checkout(&supplies, scene)?;
    let event_loop = EventLoop::new()
        .map_err(|_| BadInput::new(&scene, "there is no display to open a window on"))?;
    let mut editor = editor(&supplies, vec![scene])?;
    studio::furnish(&mut editor, &supplies);
    editor.run(event_loop);
    Ok(())
}

/// An editor that can load and save our scenes. It moves the working folder to the checkout's root.
pub fn editor(supplies: &Rc<Supplies>, scenes: Vec<PathBuf>) -> Result<Editor, BadInput> {
    let root = find_checkout()
        .ok_or_else(|| BadInput::new(".", "start the editor inside a checkout of the project"))?;
    std::env::set_current_dir(&root).map_err(|error| BadInput::new(&root, error))?;
    plan::install(&supplies.library.files)?;
    let startup = StartupData { working_directory: PathBuf::new(), scenes, named_objects: false };
    let mut editor = Editor::new(Some(startup));
    register_assets(&editor, &root);
    show_true_colours(&mut editor);
    editor.add_game_plugin(FrogCityFeast::default());
    editor.add_editor_plugin(studio::Documents::new(supplies.clone()));
    Ok(editor)
}

pub fn path_in_checkout(supplies: &Supplies, scene: &Path) -> Result<PathBuf, BadInput> {
    // The editor itself would only log a bad scene, and open with nothing in it.
    supplies.library.scene(scene)?;
    let cause = match find_checkout() {
        Some(_) => "the editor opens only scenes inside the checkout; copy it into scenes/",
        None => "start the editor inside a checkout of the project",
    };
    let inside = supplies.library.files.in_project(scene);
    inside.map(PathBuf::from).ok_or_else(|| BadInput::new(scene, cause))
}

fn register_assets(editor: &Editor, root: &Path) {
    let resources = editor.engine.resource_manager.state();
    let mut registry = resources.resource_registry.lock();
    registry.set_path(REGISTRY);
    let entries =
        std::fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let others = entries.filter(|name| !ASSET_FOLDERS.iter().any(|folder| name == folder));
    registry
        .excluded_folders
        .extend(others.map(PathBuf::from).chain(NOT_ASSETS.map(PathBuf::from)));
}

/// The plan's shader undoes tone mapping, which it can do only at a known exposure.
fn show_true_colours(editor: &mut Editor) {
    editor.settings.camera.exposure = Exposure::Manual(1.0);
    let quality = &mut editor.settings.graphics.quality;
    quality.hdr_settings.bloom_settings.use_bloom = false;
    (quality.use_ssao, quality.fxaa) = (false, false);
}
