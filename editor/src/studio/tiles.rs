//! Painting an arena with Fyrox's own tile tool.

use super::open::Open;
use fyrox::core::TypeUuidProvider;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::{Uuid, uuid};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::window::{WindowAlignment, WindowMessage};
use fyrox::gui::{HorizontalAlignment, Thickness, UiNode, VerticalAlignment};
use fyroxed_base::interaction::move_mode::MoveInteractionMode;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};

/// Fyrox does not export the tool's type.
const TILE_TOOL: Uuid = uuid!("33fa8ef9-a29c-45d4-a493-79571edd870a");

#[derive(Default)]
pub struct Tiles {
    palette: Option<Handle<UiNode>>,
}

fn is_painting(editor: &Editor) -> bool {
    editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(TILE_TOOL)
}

impl EditorPlugin for Tiles {
    /// The palette opens over the arena, and is moved to the side.
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(&WindowMessage::Open {
            alignment: WindowAlignment::Relative { relative_to, .. },
            ..
        }) = message.data()
            && relative_to == editor.scene_viewer.frame()
            && is_painting(editor)
        {
            let beside = WidgetMessage::Align {
                relative_to: ui.root(),
                horizontal_alignment: HorizontalAlignment::Right,
                vertical_alignment: VerticalAlignment::Top,
                margin: Thickness::top(ui[relative_to].screen_bounds().y()),
            };
            ui.send(*self.palette.insert(message.destination()), beside);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(palette) = self.palette.take_if(|_| !is_painting(editor)) {
            editor.engine.user_interfaces.first().send(palette, WindowMessage::Close);
        }
        // An instance has no tiles of its own, so the tool opens the scene that they belong to.
        let selected = Open::now(editor).filter(|_| is_painting(editor)).and_then(|it| it.selected);
        let prefab = selected.and_then(|node| node.resource());
        if let Some(path) = prefab.and_then(|it| editor.engine.resource_manager.resource_path(&it))
        {
            let sender = &editor.message_sender;
            sender.send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
            sender.send(Message::LoadScene(path));
        }
    }
}
