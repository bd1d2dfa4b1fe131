//! Fyrox's editor, set up for this project.

use fyrox::core::algebra::Vector3;
use fyrox::event_loop::EventLoop;
use fyrox::scene::camera::{Exposure, Projection};
use fyroxed_base::settings::scene::{SceneCameraSettings, SceneSettings};
use fyroxed_base::{Editor, StartupData};
use game::FrogCityFeast;
use game::assets::{BadInput, Library, find_checkout};
use game::stage::plan;
use std::path::{Path, PathBuf};

/// The registry covers its own folder, and a scene must be in it to be instanced in another.
const REGISTRY: &str = "./resources.registry";
const ASSET_FOLDERS: [&str; 2] = ["data", "scenes"];

pub fn open(library: &Library, scene: &Path) -> Result<(), BadInput> {
    // The editor itself would only log a bad scene, and open with nothing in it.
    library.scene(scene)?;
    let root = find_checkout()
        .ok_or_else(|| BadInput::new(scene, "start the editor inside a checkout of the project"))?;
    let scene = path_in_checkout(scene, &root)?;
    std::env::set_current_dir(&root).map_err(|error| BadInput::new(&root, error))?;
    let event_loop = EventLoop::new()
        .map_err(|_| BadInput::new(&scene, "there is no display to open a window on"))?;
    plan::install(&library.files)?;

    let mut editor = Editor::new(Some(StartupData {
        working_directory: PathBuf::new(),
        scenes: vec![scene],
        named_objects: false,
    }));
    register_assets(&editor, &root);
    show_true_colours(&mut editor);
    look_from_above(&mut editor, library);
    editor.add_game_plugin(FrogCityFeast::default());
    editor.run(event_loop);
    Ok(())
}

fn path_in_checkout(scene: &Path, root: &Path) -> Result<PathBuf, BadInput> {
    let on_disk = scene.canonicalize().or_else(|_| root.join(scene).canonicalize());
    let inside = on_disk
        .ok()
        .and_then(|path| Some(path.strip_prefix(root.canonicalize().ok()?).ok()?.to_owned()));
    inside.ok_or_else(|| {
        BadInput::new(
            scene,
            "the editor opens only scenes inside the checkout; copy it into scenes/",
        )
    })
}

fn register_assets(editor: &Editor, root: &Path) {
    let resources = editor.engine.resource_manager.state();
    let mut registry = resources.resource_registry.lock();
    registry.set_path(REGISTRY);
    let entries =
        std::fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.file_name());
    registry.excluded_folders.extend(
        entries
            .filter(|name| !ASSET_FOLDERS.iter().any(|folder| name == folder))
            .map(PathBuf::from),
    );
}

/// The plan's shader undoes tone mapping, which it can do only at a known exposure.
fn show_true_colours(editor: &mut Editor) {
    editor.settings.camera.exposure = Exposure::Manual(1.0);
    let quality = &mut editor.settings.graphics.quality;
    quality.hdr_settings.bloom_settings.use_bloom = false;
    quality.use_ssao = false;
}

/// Gives each scene that has no remembered camera a 2D one.
fn look_from_above(editor: &mut Editor, library: &Library) {
    for scene in library.files.list("", ".rgs") {
        let projection = Projection::Orthographic(Default::default());
        let camera_settings =
            SceneCameraSettings { position: Vector3::zeros(), yaw: 0.0, pitch: 0.0, projection };
        let settings = SceneSettings { camera_settings, ..Default::default() };
        editor.settings.scene_settings.entry(scene.into()).or_insert(settings);
    }
    // A unit cube round every node would hide the picture.
    editor.settings.debugging.show_bounds = false;
}
