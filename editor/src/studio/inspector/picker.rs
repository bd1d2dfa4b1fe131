//! The window in which a link is chosen: a list to search, or for pictures a sheet of them.

use crate::studio::open::Open;
use crate::studio::thumbnail;
use crate::studio::widgets::{self, PLAIN, QUIET, say};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::grid::Row;
use fyrox::gui::image::{Image, ImageBuilder, ImageMessage};
use fyrox::gui::message::{MessageData, UiMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowMessage};
use fyrox::gui::wrap_panel::{WrapPanel, WrapPanelBuilder};
use fyrox::gui::{BuildContext, Orientation, UiNode, UserInterface, VerticalAlignment};
use fyrox::resource::texture::TextureResource;
use fyroxed_base::Editor;
use fyroxed_base::plugin::EditorPlugin;
use game::authoring::Link;
use game::shell::Supplies;
use game::shell::reading::family;
use game::stage::{Mesh, paint_picture};
use rules::{Rect, Vec2};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// With more pictures than this to show, their folders are shown instead.
const MOST_PICTURES: usize = 120;
const THUMBNAIL: f32 = 88.0;

/// From a link's button, once a choice is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Picked(pub String);

impl MessageData for Picked {}

enum Offer {
    Choice(String),
    Folder(String),
}

pub struct Picker {
    supplies: Rc<Supplies>,
    dialog: Handle<Window>,
    search: Handle<TextBox>,
    hint: Handle<Text>,
    shelf: Handle<WrapPanel>,
    /// The button that is being picked for.
    field: Option<(Handle<UiNode>, Link)>,
    choices: Vec<String>,
    offers: Vec<(Handle<Button>, Offer)>,
    /// An atlas takes a moment to decode, so pictures arrive from another thread.
    arriving: Option<Receiver<(Handle<Image>, Option<TextureResource>)>>,
}

impl Picker {
    pub fn new(supplies: Rc<Supplies>, context: &mut BuildContext) -> Self {
        let search = TextBoxBuilder::new(widgets::spaced().with_height(24.0))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context);
        let hint = widgets::text(context, "", QUIET);
        let shelf = WrapPanelBuilder::new(
            WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Top),
        )
        .with_orientation(Orientation::Horizontal)
        .build(context);
        let rows = [
            (widgets::labelled(context, "Search", search), Row::auto()),
            (hint.to_base(), Row::auto()),
            (widgets::scrolling(context, shelf.to_base()), Row::stretch()),
        ];
        let content = widgets::column(context, rows);
        let dialog = widgets::dialog(context, [790.0, 580.0], content);
        let (choices, offers) = Default::default();
        Self { supplies, dialog, search, hint, shelf, field: None, choices, offers, arriving: None }
    }

    fn open(&mut self, button: Handle<UiNode>, link: Link, editor: &mut Editor) {
        let Some(open) = Open::now(editor) else { return };
        self.choices = link.choices(&self.supplies, family(open.graph, open.root));
        self.field = Some((button, link));
        let ui = editor.engine.user_interfaces.first_mut();
        let title = format!("Pick its {}", ui[button].name().replace('_', " "));
        widgets::show(ui, self.dialog, &title);
        self.search_for(String::new(), ui);
    }

    fn search_for(&mut self, words: String, ui: &mut UserInterface) {
        self.offer(&words, ui);
        ui.send_sync(self.search, TextMessage::Text(words));
        ui.send(self.search, WidgetMessage::Focus);
    }

    fn offer(&mut self, words: &str, ui: &mut UserInterface) {
        let Some((_, link)) = self.field else { return };
        self.offers.drain(..).for_each(|(button, _)| ui.send(button, WidgetMessage::Remove));
        let lower = words.to_lowercase();
        let fits =
            |choice: &&String| lower.split(' ').all(|word| choice.to_lowercase().contains(word));
        let found: Vec<String> = self.choices.iter().filter(fits).cloned().collect();
        let folders: BTreeSet<&str> = found.iter().filter_map(|it| it.split('/').next()).collect();
        let hint = if found.is_empty() { "Nothing has that in its name." } else { "" };
        say(ui, self.hint, hint, QUIET);
        self.add(ui, "(none)", None, Offer::Choice(String::new()));
        if link == Link::Picture && found.len() > MOST_PICTURES && folders.len() > 1 {
            say(ui, self.hint, "Choose a folder, or search for a picture.", QUIET);
            for folder in folders {
                self.add(ui, folder, None, Offer::Folder(format!("{folder}/")));
            }
        } else if link == Link::Picture {
            self.offer_pictures(found, ui);
        } else {
            // A new name in the Field Guide is a bonus find.
            let new = (link == Link::Entry && !words.trim().is_empty()).then(|| words.trim());
            if let Some(new) = new.filter(|new| !found.iter().any(|it| it == new)) {
                self.add(ui, &format!("New entry: {new}"), None, Offer::Choice(new.to_owned()));
            }
            for choice in found {
                self.add(ui, &choice.clone(), None, Offer::Choice(choice));
            }
        }
    }

    fn offer_pictures(&mut self, pictures: Vec<String>, ui: &mut UserInterface) {
        let mut wanted = Vec::new();
        for picture in pictures {
            let square = WidgetBuilder::new().with_width(THUMBNAIL).with_height(THUMBNAIL);
            let image = ImageBuilder::new(square)
                .with_sync_with_texture_size(false)
                .build(&mut ui.build_ctx());
            let (mut mesh, area) =
                (Mesh::default(), Rect::from_centre(Vec2::ZERO, Vec2::splat(THUMBNAIL)));
            paint_picture(&mut mesh, &self.supplies.art, &picture, area, 0.0, Color::WHITE);
            wanted.push((image, mesh));
            let name = picture.rsplit('/').next().unwrap_or_default().to_owned();
            self.add(ui, &name, Some(image), Offer::Choice(picture));
        }
        let (sender, arriving) = mpsc::channel();
        self.arriving = Some(arriving);
        // It stops when a new search drops the receiver.
        std::thread::spawn(move || {
            wanted
                .iter()
                .try_for_each(|(image, mesh)| sender.send((*image, thumbnail::of(mesh))).ok())
        });
    }

    fn add(
        &mut self,
        ui: &mut UserInterface,
        label: &str,
        image: Option<Handle<Image>>,
        offer: Offer,
    ) {
        let context = &mut ui.build_ctx();
        let words = widgets::text(context, label, PLAIN).to_base();
        let content = widgets::stack(
            context,
            image.map(|it| it.to_base()).into_iter().chain([words]).collect(),
        );
        let is_narrow = matches!(self.field, Some((_, Link::Picture)));
        let widget =
            widgets::spaced().with_name(label).with_width(if is_narrow { 104.0 } else { 372.0 });
        let button = ButtonBuilder::new(widget).with_content(content).build(context);
        ui.send(button, WidgetMessage::link_with(self.shelf));
        self.offers.push((button, offer));
    }
}

impl EditorPlugin for Picker {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (ui, from) = (editor.engine.user_interfaces.first_mut(), message.destination());
        if let Some(TextMessage::Text(words)) = message.data_from(self.search) {
            return self.offer(words, ui);
        }
        let Some(ButtonMessage::Click) = message.data() else { return };
        match self.offers.iter().find(|(button, _)| from == *button).map(|(_, offer)| offer) {
            Some(Offer::Folder(folder)) => self.search_for(folder.clone(), ui),
            Some(Offer::Choice(choice)) => {
                let field = self.field.take().filter(|(button, _)| ui.is_valid_handle(*button));
                field.into_iter().for_each(|(button, _)| ui.post(button, Picked(choice.clone())));
                ui.send(self.dialog, WindowMessage::Close);
            }
            None => {
                let link = ui.try_get_node(from).ok().and_then(|button| button.user_data_cloned());
                link.into_iter().for_each(|link| self.open(from, link, editor));
            }
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        while let Some(arriving) = &self.arriving {
            match arriving.try_recv() {
                Ok((image, texture)) => ui.send(image, ImageMessage::Texture(texture)),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.arriving = None,
            }
        }
    }

    /// This keeps the editor awake.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.arriving.is_some()
    }
}
