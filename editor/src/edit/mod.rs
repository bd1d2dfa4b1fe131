//! Changes a scene through Fyrox's own scene API, so that the file is what the editor would save.

mod ops;

pub use ops::Op;

use crate::scene_file;
use fyrox::engine::SerializationContext;
use fyrox::scene::Scene;
use game::assets::{BadInput, Library, find_checkout};
use ops::Workbench;
use std::path::{Path, PathBuf};

pub struct Job {
    pub scene: PathBuf,
    pub out: Option<PathBuf>,
    pub changes: Vec<Source>,
}

pub enum Source {
    Flag(Op),
    File(PathBuf),
}

pub fn run(
    job: Job,
    library: &Library,
    constructors: &SerializationContext,
) -> Result<(), BadInput> {
    let mut steps = Vec::new();
    for change in job.changes {
        match change {
            Source::Flag(op) => steps.push((String::new(), op)),
            Source::File(file) => {
                let ops: Vec<Op> = rules::ron_text::parse(&library.files.read_named(&file)?)
                    .map_err(|error| BadInput::new(&file, error))?;
                let origin =
                    |index: usize| format!("operation {} of {}: ", index + 1, file.display());
                steps.extend(ops.into_iter().enumerate().map(|(index, op)| (origin(index), op)));
            }
        }
    }
    let out = job.out.unwrap_or_else(|| home_of(&job.scene));
    let scene = match steps.first() {
        Some((_, Op::Create(..))) if out.exists() => {
            return Err(BadInput::new(out, "it is already there, and Create would overwrite it"));
        }
        Some((_, Op::Create(..))) => Scene::new(),
        _ => library.scene(&job.scene)?,
    };
    let mut bench = Workbench::new(scene, library, constructors);
    for (index, (origin, op)) in steps.into_iter().enumerate() {
        let outcome = match op {
            Op::Create(..) if index > 0 => Err("Create has to come first".to_owned()),
            Op::Add(prefab, ..) if holds(library, Path::new(&prefab), &out) => {
                Err(format!("{prefab} is this scene or holds it, and a scene cannot hold itself"))
            }
            op => bench.apply(op),
        };
        outcome.map_err(|cause| BadInput::new(&job.scene, format!("{origin}{cause}")))?;
    }
    let scene = &bench.scene;
    scene_file::save(scene, &scene.graph[scene.graph.get_root()], &out)
}

/// Whether a prefab is the file `scene`, or has an instance of it at any depth.
fn holds(library: &Library, prefab: &Path, scene: &Path) -> bool {
    let same = home_of(prefab)
        .canonicalize()
        .is_ok_and(|prefab| scene.canonicalize().is_ok_and(|scene| scene == prefab));
    same || library.scene(prefab).is_ok_and(|loaded| {
        let mut inner = loaded
            .graph
            .linear_iter()
            .filter(|node| node.is_resource_instance_root())
            .filter_map(|node| node.resource());
        inner.any(|inner| library.path_of(&inner).is_some_and(|inner| holds(library, inner, scene)))
    })
}

/// Where a named scene is on disk: from the working folder, or else from the checkout's root.
fn home_of(scene: &Path) -> PathBuf {
    let in_checkout = find_checkout().map(|root| root.join(scene));
    in_checkout.filter(|path| !scene.exists() && path.exists()).unwrap_or_else(|| scene.to_owned())
}
