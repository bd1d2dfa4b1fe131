//! The few widgets that our panels are made of.

use fyrox::core::color::Color;
use fyrox::core::pool::{Handle, ObjectOrVariant};
use fyrox::gui::brush::Brush;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::check_box::{CheckBox, CheckBoxBuilder};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder};
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::message::UiMessage;
use fyrox::gui::messagebox::{MessageBoxBuilder, MessageBoxButtons};
use fyrox::gui::scroll_viewer::ScrollViewerBuilder;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::utils::{make_dropdown_list_option, make_simple_tooltip};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment};
use fyroxed_base::Editor;

pub const GOOD: Color = Color::opaque(130, 220, 140);
pub const BAD: Color = Color::opaque(255, 130, 120);
pub const PLAIN: Color = Color::opaque(220, 220, 220);
pub const QUIET: Color = Color::opaque(160, 160, 160);

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

pub fn text(context: &mut BuildContext, words: &str, colour: Color) -> Handle<Text> {
    TextBuilder::new(spaced().with_foreground(Brush::Solid(colour).into()))
        .with_text(words)
        .with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
}

pub fn say(ui: &UserInterface, text: Handle<Text>, words: impl Into<String>, colour: Color) {
    ui.send(text, TextMessage::Text(words.into()));
    ui.send(text, WidgetMessage::Foreground(Brush::Solid(colour).into()));
}

pub fn button(context: &mut BuildContext, label: &str, tip: &str) -> Handle<Button> {
    let tip = make_simple_tooltip(context, tip);
    ButtonBuilder::new(spaced().with_name(label).with_height(26.0).with_tooltip(tip))
        .with_text(label)
        .build(context)
}

pub fn is_click(message: &UiMessage, button: Handle<Button>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn tick_box(
    context: &mut BuildContext,
    label: &str,
    colour: Color,
    tip: &str,
    is_ticked: bool,
) -> Handle<CheckBox> {
    let (content, tip) = (text(context, label, colour), make_simple_tooltip(context, tip));
    CheckBoxBuilder::new(WidgetBuilder::new().with_name(label).with_tooltip(tip))
        .with_content(content)
        .checked(Some(is_ticked))
        .build(context)
}

pub fn is_ticked(ui: &UserInterface, tick_box: Handle<CheckBox>) -> bool {
    *ui[tick_box].checked == Some(true)
}

/// The first is chosen.
pub fn list(
    context: &mut BuildContext,
    choices: impl IntoIterator<Item = String>,
) -> Handle<DropdownList> {
    let items = choices.into_iter().map(|name| make_dropdown_list_option(context, &name)).collect();
    DropdownListBuilder::new(spaced().with_height(22.0))
        .with_items(items)
        .with_selected(0)
        .with_close_on_selection(true)
        .build(context)
}

pub fn chosen(ui: &UserInterface, list: Handle<DropdownList>) -> usize {
    ui[list].selection.unwrap_or(0)
}

/// Side by side, each in a column of its own.
pub fn row(
    context: &mut BuildContext,
    cells: impl IntoIterator<Item = (Handle<UiNode>, Column)>,
) -> Handle<UiNode> {
    let (cells, columns): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    cells.iter().enumerate().for_each(|(index, &cell)| _ = context[cell].set_column(index));
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(cells));
    grid.add_columns(columns).add_row(Row::auto()).build(context).to_base()
}

/// One above another, each in a row of its own.
pub fn column(
    context: &mut BuildContext,
    cells: impl IntoIterator<Item = (Handle<UiNode>, Row)>,
) -> Handle<UiNode> {
    let (cells, rows): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    cells.iter().enumerate().for_each(|(index, &cell)| _ = context[cell].set_row(index));
    let grid = GridBuilder::new(spaced().with_children(cells));
    grid.add_rows(rows).add_column(Column::stretch()).build(context).to_base()
}

pub fn labelled(
    context: &mut BuildContext,
    label: &str,
    control: Handle<impl ObjectOrVariant<UiNode>>,
) -> Handle<UiNode> {
    let label = text(context, label, PLAIN).to_base();
    row(context, [(label, Column::strict(70.0)), (control.to_base(), Column::stretch())])
}

/// One above another, each as tall as it needs.
pub fn stack(context: &mut BuildContext, rows: Vec<Handle<UiNode>>) -> Handle<UiNode> {
    StackPanelBuilder::new(spaced().with_children(rows)).build(context).to_base()
}

pub fn scrolling(context: &mut BuildContext, content: Handle<UiNode>) -> Handle<UiNode> {
    ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(content).build(context).to_base()
}

/// A window that the layout docks by its title.
pub fn panel(context: &mut BuildContext, title: &str, content: Handle<UiNode>) {
    WindowBuilder::new(WidgetBuilder::new().with_name(title))
        .with_title(WindowTitle::text(title))
        .with_tab_label(title)
        .can_close(false)
        .with_content(content)
        .build(context);
}

pub fn dialog(
    context: &mut BuildContext,
    size: [f32; 2],
    content: Handle<UiNode>,
) -> Handle<Window> {
    WindowBuilder::new(WidgetBuilder::new().with_width(size[0]).with_height(size[1]))
        .with_title(WindowTitle::text(""))
        .can_minimize(false)
        .open(false)
        .with_content(content)
        .build(context)
}

pub fn show(ui: &UserInterface, dialog: Handle<Window>, title: &str) {
    ui.send(dialog, WindowMessage::Title(WindowTitle::text(title)));
    let alignment = WindowAlignment::Center;
    ui.send(dialog, WindowMessage::Open { alignment, modal: true, focus_content: false });
}

pub fn alert(editor: &mut Editor, title: &str, words: &str) {
    let ui = editor.engine.user_interfaces.first_mut();
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(180.0))
        .with_title(WindowTitle::text(title))
        .with_remove_on_close(true)
        .open(false);
    let alert = MessageBoxBuilder::new(window)
        .with_text(words)
        .with_buttons(MessageBoxButtons::Ok)
        .build(&mut ui.build_ctx());
    let alignment = WindowAlignment::Center;
    ui.send(alert, WindowMessage::Open { alignment, modal: true, focus_content: true });
}
