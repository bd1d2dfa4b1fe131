//! Where the panels are, until a designer saves a layout of their own.

use fyrox::engine::ApplicationLoopController;
use fyrox::gui::Orientation::{self, Horizontal, Vertical};
use fyrox::gui::dock::DockingManagerMessage;
use fyrox::gui::dock::config::{
    FloatingWindowDescriptor, MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor,
    TileDescriptor,
};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};

pub const PROBLEMS: &str = "Problems";
pub const OVERLAYS: &str = "Overlays";
pub const PLAY: &str = "Play";
/// Fyrox's own that we have no use for. Its View menu opens them.
const PUT_AWAY: [&str; 2] = ["AudioPanel", "CommandStackPanel"];
const FIRST_FOLDER: &str = "data/prefabs";

#[derive(Default)]
pub struct Layout {
    has_browsed: bool,
}

impl EditorPlugin for Layout {
    fn on_start(&mut self, editor: &mut Editor) {
        let layout = &mut editor.default_layout;
        let left = split(Vertical, 0.56, window("WorldOutliner"), window(OVERLAYS));
        let right = split(Vertical, 0.71, window("Inspector"), window(PLAY));
        let names = vec![PROBLEMS.into(), "LogPanel".into()];
        let reports = TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names });
        let below = split(Horizontal, 0.55, window("AssetBrowser"), reports);
        let middle = split(Vertical, 0.69, window("SceneViewer"), below);
        let content = split(Horizontal, 0.16, left, split(Horizontal, 0.72, middle, right));
        layout.root_tile_descriptor = Some(TileDescriptor { content });
        layout.floating_windows.extend(PUT_AWAY.map(|name| FloatingWindowDescriptor {
            name: name.into(),
            size: [300.0, 300.0].into(),
            ..Default::default()
        }));
        let saved = editor.settings.windows.layout.as_ref();
        if !saved.is_some_and(|saved| saved.has_window(PROBLEMS)) {
            let ui = editor.engine.user_interfaces.first();
            ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout.clone()));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if !editor.scenes.is_empty() && !std::mem::replace(&mut self.has_browsed, true) {
            editor.message_sender.send(Message::SetAssetBrowserCurrentDir(FIRST_FOLDER.into()));
        }
    }
}

fn window(name: &str) -> TileContentDescriptor {
    TileContentDescriptor::Window(name.into())
}

fn split(
    orientation: Orientation,
    splitter: f32,
    first: TileContentDescriptor,
    second: TileContentDescriptor,
) -> TileContentDescriptor {
    let children = [first, second].map(|content| Box::new(TileDescriptor { content }));
    TileContentDescriptor::SplitTiles(SplitTilesDescriptor { splitter, orientation, children })
}
