//! The New menu, which copies a template to where its kind of level belongs.

use super::widgets::{self, BAD, QUIET, chosen, is_click, say};
use crate::scene_file;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::gui::button::Button;
use fyrox::gui::dropdown_list::DropdownList;
use fyrox::gui::menu::{MenuItem, MenuItemMessage, MenuItemPlacement};
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::window::{Window, WindowMessage};
use fyrox::gui::{BuildContext, UiNode, VerticalAlignment};
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use game::assets::{BadInput, Library};
use game::authoring::{self, Link};
use game::hero::scripts::Arena;
use game::shell::Supplies;
use rules::profile::EntryId;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const DISTRICTS: &str = "scenes/districts";
/// Longer than any name that fits on the screen, and shorter than any system's longest file name.
const LONGEST_NAME: usize = 60;

pub struct Template {
    pub kind: &'static str,
    /// Under `scenes/templates/`.
    file: &'static str,
    folder: &'static str,
}

const fn template(kind: &'static str, file: &'static str, folder: &'static str) -> Template {
    Template { kind, file, folder }
}

pub const TEMPLATES: [Template; 8] = [
    template("Room", "room", "scenes/rooms"),
    template("Building", "building", "scenes/buildings"),
    template("District block", "block", DISTRICTS),
    template("City", "city", "scenes/city"),
    template("Arena", "arena", "scenes/arenas"),
    template("Animal", "animal", "data/prefabs/wildlife"),
    template("Forest", "forest", "scenes/aninomaly"),
    template("Workbench", "bench", "scenes/loosejaw"),
];

impl Template {
    /// Gives the new file. An error says what to do instead.
    pub fn copy(&self, library: &Library, folder: &Path, name: &str) -> Result<PathBuf, BadInput> {
        let (name, id) = (name.trim(), EntryId::from_name(name).to_string());
        let path = folder.join(format!("{id}.rgs"));
        if id.is_empty() || name.chars().count() > LONGEST_NAME {
            let cause = format!("give it a name of 1 to {LONGEST_NAME} letters");
            return Err(BadInput::new(folder, cause));
        }
        if path.exists() {
            return Err(BadInput::new(path, "it is already there; choose another name"));
        }
        let mut scene =
            library.scene(format!("{}{}.rgs", authoring::TEMPLATES, self.file).as_ref())?;
        let root = scene.graph.get_root();
        scene.graph[root].set_name(name);
        if let Some(arena) = scene.graph[root].try_get_script_mut::<Arena>() {
            arena.id.set_value_and_mark_modified(id);
            arena.title.set_value_and_mark_modified(name.to_owned());
        }
        scene_file::save(&scene, &scene.graph[root], &path)?;
        Ok(path)
    }
}

pub struct Templates {
    supplies: Rc<Supplies>,
    menu: Handle<MenuItem>,
    items: Vec<Handle<MenuItem>>,
    dialog: Handle<Window>,
    name: Handle<TextBox>,
    districts: Vec<String>,
    district: Handle<DropdownList>,
    district_row: Handle<UiNode>,
    remark: Handle<Text>,
    create: Handle<Button>,
    template: &'static Template,
}

impl Templates {
    pub fn new(supplies: Rc<Supplies>, context: &mut BuildContext) -> Self {
        let item = |it: &Template| create_menu_item(it.kind, Uuid::new_v4(), Vec::new(), context);
        let items: Vec<_> = TEMPLATES.iter().map(item).collect();
        let menu = create_root_menu_item("New", Uuid::new_v4(), items.clone(), context);
        context[menu].placement.set_value_silent(MenuItemPlacement::Bottom);
        let name = TextBoxBuilder::new(widgets::spaced().with_name("New Name").with_height(24.0))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context);
        let districts = Link::DistrictType.choices(&supplies, []);
        let district = widgets::list(context, districts.clone());
        let district_row = widgets::labelled(context, "District", district);
        let remark = widgets::text(context, "", QUIET);
        let create = widgets::button(context, "Create", "Makes the file, and opens it.");
        let name_row = widgets::labelled(context, "Name", name);
        let rows = vec![name_row, district_row, remark.to_base(), create.to_base()];
        let content = widgets::stack(context, rows);
        let dialog = widgets::dialog(context, [420.0, 140.0], content);
        let template = &TEMPLATES[0];
        Self {
            supplies,
            menu,
            items,
            dialog,
            name,
            districts,
            district,
            district_row,
            remark,
            create,
            template,
        }
    }

    fn ask(&mut self, template: &'static Template, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        self.template = template;
        ui.send(self.name, TextMessage::Text(String::new()));
        ui.send(self.district_row, WidgetMessage::Visibility(template.folder == DISTRICTS));
        say(ui, self.remark, format!("It goes in {}/.", template.folder), QUIET);
        widgets::show(ui, self.dialog, &format!("New {}", template.kind.to_lowercase()));
        ui.send(self.name, WidgetMessage::Focus);
    }

    fn create(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        let mut folder = PathBuf::from(self.template.folder);
        if self.template.folder == DISTRICTS {
            folder.extend(self.districts.get(chosen(ui, self.district)));
        }
        match self.template.copy(&self.supplies.library, &folder, &ui[self.name].text()) {
            Ok(path) => {
                ui.send(self.dialog, WindowMessage::Close);
                // So that it can be dragged into another scene at once.
                editor.engine.resource_manager.update_or_load_registry();
                editor.message_sender.send(Message::LoadScene(path));
            }
            Err(error) => say(ui, self.remark, error.to_string(), BAD),
        }
    }
}

impl EditorPlugin for Templates {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        let bar = ui[editor.menu.file_menu.menu].parent();
        ui.send(self.menu, WidgetMessage::LinkWith(bar));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let is_enter = message.destination() == self.name
            && matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter)));
        let item = self.items.iter().position(|&item| message.destination() == item);
        if let (Some(index), Some(MenuItemMessage::Click)) = (item, message.data()) {
            self.ask(&TEMPLATES[index], editor);
        } else if is_enter || is_click(message, self.create) {
            self.create(editor);
        }
    }
}
