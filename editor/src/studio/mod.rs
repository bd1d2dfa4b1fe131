//! What we add to Fyrox's editor. Each part is a plugin of its own.

mod documents;
mod inspector;
mod layout;
mod open;
mod play;
mod review;
mod templates;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tiles;
mod view;
mod widgets;

pub use documents::Documents;

use fyrox::core::TypeUuidProvider;
use fyrox::resource::model::Model;
use fyroxed_base::Editor;
use game::shell::Supplies;
use std::rc::Rc;

pub fn furnish(editor: &mut Editor, supplies: &Rc<Supplies>) {
    inspector::install(&editor.property_editors);
    editor.asset_browser.preview_generators.add(Model::type_uuid(), thumbnail::Prefabs);
    let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
    let plugins = &mut editor.plugins;
    plugins.add(view::View::default());
    plugins.add(inspector::Picker::new(supplies.clone(), context));
    plugins.add(play::PlayPanel::new(context));
    plugins.add(review::Review::new(supplies.clone(), context));
    plugins.add(templates::Templates::new(supplies.clone(), context));
    plugins.add(tiles::Tiles::default());
    plugins.add(layout::Layout::default());
}
