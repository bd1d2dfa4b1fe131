use crate::scene_file;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyroxed_base::Editor;
use fyroxed_base::scene::commands::ChangeSelectionCommand;
use fyroxed_base::scene::container::EditorSceneEntry;
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::world::selection::GraphSelection;
use std::path::Path;

/// A scene that is open in the editor.
pub struct Open<'a> {
    pub id: Uuid,
    /// `None` until it has been saved.
    pub path: Option<&'a Path>,
    pub scene: &'a Scene,
    pub graph: &'a Graph,
    /// The designer's. The editor has its own above it, beside which it keeps its camera and gizmos.
    pub root: &'a Node,
    pub selected: Option<&'a Node>,
    pub controller: &'a GameScene,
}

impl<'a> Open<'a> {
    /// The one that is showing.
    pub fn now(editor: &'a Editor) -> Option<Self> {
        Self::of(editor, editor.scenes.current_scene_entry_ref())
    }

    pub fn of(editor: &'a Editor, entry: &'a EditorSceneEntry) -> Option<Self> {
        let controller = entry.controller.downcast_ref::<GameScene>()?;
        let scene = &editor.engine.scenes[controller.scene];
        let graph = &scene.graph;
        let selected = entry.selection.as_graph().and_then(|selection| selection.nodes().first());
        Some(Self {
            id: entry.id,
            path: entry.path.as_deref(),
            root: graph.try_get_node(controller.scene_content_root).ok()?,
            selected: selected.and_then(|&node| graph.try_get_node(node).ok()),
            scene,
            graph,
            controller,
        })
    }

    /// What saving it now would write. Its nodes keep their handles.
    pub fn text(&self) -> std::io::Result<String> {
        scene_file::text(self.scene, self.root)
    }
}

pub fn select(editor: &Editor, nodes: Vec<Handle<Node>>) {
    let selection = Selection::new(GraphSelection::from_list(nodes));
    editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
}
