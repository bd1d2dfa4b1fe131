use super::resource_io::ReadOnlyIo;
use super::screening::{
    DEEPEST_TREE, Flaw, MOST_NODES, count_scripts, owner_of_an_unknown_script, screen,
    without_byte_order_mark,
};
use super::{BadInput, Files, repair};
use crate::FrogCityFeast;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::dyntype::DynTypeConstructorContainer;
use fyrox::core::futures::executor::block_on;
use fyrox::core::log::Log;
use fyrox::core::task::TaskPool;
use fyrox::core::uuid::Uuid;
use fyrox::core::visitor::{Visit, Visitor};
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::resource::model::ModelResource;
use fyrox::scene::graph::Graph;
use fyrox::scene::{Scene, SceneLoader};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

/// The file beside `path` that holds the UUID by which other scenes refer to it.
pub fn meta_path(path: &Path) -> PathBuf {
    fyrox::core::append_extension(path, ResourceMetadata::EXTENSION)
}

/// Loads scenes and prefabs for an engine, to the end and before anything plays.
#[derive(Clone)]
pub struct Library {
    pub files: Arc<Files>,
    resources: ResourceManager,
    serialization: Arc<SerializationContext>,
    /// The scenes that another scene can hold an instance of.
    prefabs: BTreeMap<Uuid, PathBuf>,
    /// Those that have passed screening, each with its count of nodes. Fyrox reads each only once.
    screened: RefCell<BTreeMap<Uuid, usize>>,
}

impl Library {
    /// Starts an engine that knows our nodes and scripts, with no window yet.
    pub fn start_engine(
        files: Files,
        graphics: GraphicsContextParams,
    ) -> Result<(Self, Engine), BadInput> {
        Log::enable_writing_to_stdout(false);
        let files = Arc::new(files);
        let task_pool = Arc::new(TaskPool::new());
        let mut library = Self {
            resources: ResourceManager::new(Arc::new(ReadOnlyIo(files.clone())), task_pool.clone()),
            serialization: Arc::new(SerializationContext::new()),
            prefabs: BTreeMap::new(),
            screened: RefCell::default(),
            files,
        };
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: graphics,
            serialization_context: library.serialization.clone(),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Arc::default(),
            resource_manager: library.resources.clone(),
            task_pool,
        })
        .map_err(|error| BadInput::new("the engine", error))?;
        engine.add_plugin(FrogCityFeast::default());
        library.register_prefabs()?;
        Ok((library, engine))
    }

    /// Learns the UUID of every scene, tile set and atlas in the project from its `.meta` file.
    pub fn register_prefabs(&mut self) -> Result<(), BadInput> {
        self.prefabs.clear();
        self.screened.take();
        for meta in self.files.list("", ".rgs.meta") {
            let id = self.files.read_ron::<ResourceMetadata>(&meta)?.resource_id;
            let scene = Path::new(&meta).with_extension("");
            if let Some(twin) = self.prefabs.insert(id, scene) {
                let cause =
                    format!("it has the same id as {}; delete the copy's .meta", twin.display());
                return Err(BadInput::new(meta, cause));
            }
        }
        let mut known = self.prefabs.clone();
        for meta in [".tileset.meta", ".png.meta"]
            .into_iter()
            .flat_map(|ending| self.files.list("data/", ending))
        {
            let id = self.files.read_ron::<ResourceMetadata>(&meta)?.resource_id;
            known.insert(id, Path::new(&meta).with_extension(""));
        }
        let state = self.resources.state();
        let mut registry = state.resource_registry.lock();
        registry.modify().set_container(known);
        registry.status_flag().mark_as_loaded();
        Ok(())
    }

    /// Loads the scene that a person named, with all its prefabs.
    pub fn scene(&self, path: &Path) -> Result<Scene, BadInput> {
        self.scene_from(path, &self.files.read_named(path)?)
    }

    /// The same for a scene's text, which may not have been saved yet.
    pub fn scene_from(&self, path: &Path, bytes: &[u8]) -> Result<Scene, BadInput> {
        let text = without_byte_order_mark(bytes);
        let passed = &mut self.screened.borrow_mut();
        let (visitor, _) = self.screen_with_prefabs(path, text, &mut Vec::new(), passed)?;
        self.parse(path, text, visitor)
    }

    /// Loads one of the project's scenes so that it can be instanced in another.
    pub fn prefab(&self, path: &Path) -> Result<ModelResource, BadInput> {
        let path = path.strip_prefix(".").unwrap_or(path);
        self.scene(path)?;
        if !self.prefabs.values().any(|known| known == path) {
            let cause = "a prefab lies under data/ or scenes/, with its .meta file beside it";
            return Err(BadInput::new(path, cause));
        }
        self.resource(path)
    }

    /// Loads one of the project's files that Fyrox knows how to, such as a tile set.
    pub fn resource<T: TypedResourceData>(&self, path: &Path) -> Result<Resource<T>, BadInput> {
        block_on(self.resources.request(path)).map_err(|error| BadInput::new(path, error))
    }

    /// The file that a node is an instance of.
    pub fn path_of(&self, prefab: &ModelResource) -> Option<&Path> {
        self.prefabs.get(&prefab.resource_uuid()).map(PathBuf::as_path)
    }

    /// Screens a scene and, depth first, the prefabs in it. Fyrox would wait for ever on a prefab
    /// that holds itself, and a prefab's fault would be blamed on the scene.
    fn screen_with_prefabs(
        &self,
        path: &Path,
        text: &[u8],
        holders: &mut Vec<Uuid>,
        passed: &mut BTreeMap<Uuid, usize>,
    ) -> Result<(Visitor, usize), BadInput> {
        if holders.len() > DEEPEST_TREE {
            return Err(BadInput::new(path, Flaw::TreeTooDeep));
        }
        let ids = screen(text).map_err(|flaw| BadInput::new(path, flaw))?;
        for id in ids {
            let Some(prefab) = self.prefabs.get(&id).filter(|_| !passed.contains_key(&id)) else {
                continue;
            };
            if holders.contains(&id) {
                return Err(BadInput::new(prefab, "the prefab holds an instance of itself"));
            }
            let bytes = self.files.read(prefab)?;
            holders.push(id);
            let text = without_byte_order_mark(&bytes);
            let (_, nodes) = self.screen_with_prefabs(prefab, text, holders, passed)?;
            holders.pop();
            passed.insert(id, nodes);
        }
        let (visitor, graph) = self.require_tree(path, text)?;
        // An instance gets all of its prefab's nodes, whether or not the file lists them.
        let roots = graph.linear_iter().filter(|node| node.is_resource_instance_root());
        let brought = roots.filter_map(|node| passed.get(&node.resource()?.resource_uuid()));
        let own = graph.linear_iter().filter(|node| node.resource().is_none()).count();
        match (own + brought.sum::<usize>()).max(graph.linear_iter().count()) {
            nodes if nodes > MOST_NODES => Err(BadInput::new(path, Flaw::TooManyNodes)),
            nodes => Ok((visitor, nodes)),
        }
    }

    /// Reads the nodes without resolving them, since resolving follows their links blindly.
    fn require_tree(&self, path: &Path, text: &[u8]) -> Result<(Visitor, Graph), BadInput> {
        let mut visitor = Visitor::load_from_memory(text).map_err(|error| damaged(path, error))?;
        visitor.blackboard.register(self.serialization.clone());
        visitor.blackboard.register(Arc::new(DynTypeConstructorContainer::default()));
        visitor.blackboard.register(Arc::new(self.resources.clone()));
        let mut graph = Graph::default();
        let read = without_panicking(|| {
            let mut scene = visitor.enter_region("Scene")?;
            graph.visit("Graph", &mut scene)
        });
        let read = read.transpose().map_err(|error| damaged(path, error))?;
        match read.and_then(|()| repair::tree_depth(&graph)) {
            Some(..=DEEPEST_TREE) => Ok((visitor, graph)),
            Some(_) => Err(BadInput::new(path, Flaw::TreeTooDeep)),
            None => Err(damaged(path, "its nodes are not linked as a tree")),
        }
    }

    fn parse(&self, path: &Path, text: &[u8], mut visitor: Visitor) -> Result<Scene, BadInput> {
        // Fyrox trusts what a node says of its prefab, and may panic where that is wrong.
        let mut scene = without_panicking(|| {
            SceneLoader::load(
                "Scene",
                self.serialization.clone(),
                Arc::default(),
                self.resources.clone(),
                &mut visitor,
                None,
            )
            .map(|loader| block_on(loader.finish()))
        })
        .ok_or_else(|| damaged(path, "it does not fit its prefabs"))?
        .map_err(|error| damaged(path, error))?;
        self.require_prefabs(path, &scene)?;
        repair::inherit_from_prefabs(&mut scene.graph);
        // Fyrox gives an instance the nodes that its prefab has gained, but does not place them.
        scene.graph.update_hierarchical_data();
        // Fyrox drops a script that it cannot load without a word, and saving would then lose it.
        let loaded: usize = scene.graph.linear_iter().map(|node| node.scripts().count()).sum();
        if loaded < count_scripts(text) {
            let known = self.serialization.script_constructors.map();
            let node = owner_of_an_unknown_script(text, |kind| known.contains_key(&kind));
            let node = node.map(|name| format!("node \"{name}\": ")).unwrap_or_default();
            return Err(BadInput::new(
                path,
                format!(
                    "{node}a script is missing or damaged, or is from a newer version of the game; \
                     update the game, or restore the file"
                ),
            ));
        }
        Ok(scene)
    }

    fn require_prefabs(&self, path: &Path, scene: &Scene) -> Result<(), BadInput> {
        for node in scene.graph.linear_iter() {
            let Some(prefab) = node.resource().filter(|prefab| !prefab.is_ok()) else { continue };
            let cause = match self.path_of(&prefab) {
                Some(file) => format!("its prefab {} cannot be loaded", file.display()),
                None => "its prefab, or the prefab's .meta file, is missing".to_owned(),
            };
            let fix = "restore the prefab with its .meta file";
            return Err(BadInput::new(path, format!("node \"{}\": {cause}; {fix}", node.name())));
        }
        Ok(())
    }
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> BadInput {
    BadInput::new(path, format!("the scene is damaged or of the wrong kind: {cause}"))
}

fn without_panicking<T>(work: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_HUSHED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !IS_HUSHED.get() {
                hook(panic);
            }
        }));
    });
    IS_HUSHED.set(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    IS_HUSHED.set(false);
    result.ok()
}
