use crate::input::Key;
use crate::shell::{Action, Supplies, Viewport};
use crate::stage::Mesh;
use fyrox::core::color::Color;
use rules::{Rect, Vec2};
use std::rc::Rc;

/// Something that can be pressed.
#[derive(Clone, Debug)]
pub struct Control {
    /// What a player would call it. Input files name it by this.
    pub label: String,
    pub rect: Rect,
    pub action: Action,
    pub enabled: bool,
    pub shortcuts: &'static [Key],
    /// Where the keyboard's focus starts.
    pub preferred: bool,
}

/// Rows that scroll, a whole row at a time.
#[derive(Clone, Copy, Debug)]
pub struct List {
    pub rect: Rect,
    pub row_height: f32,
    /// Scroll a row toward the start, and toward the end, where there is more to see.
    pub back: Option<Action>,
    pub on: Option<Action>,
}

impl List {
    /// The scroll that an arrow key needs, if from this row it would step out of the list.
    pub fn scroll_past(&self, row: Rect, direction: Vec2) -> Option<Action> {
        let next = row.centre() + direction * self.row_height;
        let leaves = self.rect.contains(row.centre()) && !self.rect.contains(next);
        match direction.y {
            _ if !leaves => None,
            ..0.0 => self.back,
            0.0 => None,
            _ => self.on,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub size: f32,
    pub colour: Color,
    pub align: Align,
}

/// Paper, with text over all of it.
#[derive(Default)]
pub struct Layer {
    /// In window pixels, unlike all else on a screen.
    pub paper: Mesh,
    pub labels: Vec<Label>,
    pub controls: Vec<Control>,
    pub list: Option<List>,
    /// Nothing under a modal layer takes input.
    pub modal: bool,
}

/// The controls that are being pressed, and the one that the keyboard is on.
#[derive(Clone, Debug, Default)]
pub struct Highlights {
    pub pressed: Vec<Action>,
    pub focused: Option<Action>,
}

/// All that is over the stage. Rectangles are in reference pixels.
pub struct Screen {
    pub viewport: Viewport,
    pub supplies: Rc<Supplies>,
    pub(super) highlights: Highlights,
    pub(super) under: Vec<Layer>,
    pub(super) top: Layer,
}

impl Screen {
    pub fn new(viewport: Viewport, supplies: Rc<Supplies>, highlights: Highlights) -> Self {
        Self { viewport, supplies, highlights, under: Vec::new(), top: Layer::default() }
    }

    /// Starts a layer, whose paper covers the text so far.
    pub fn begin_layer(&mut self) {
        self.under.push(std::mem::take(&mut self.top));
    }

    /// From the bottom up.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.under.iter().chain([&self.top])
    }

    /// The layers that take input, from the bottom up.
    pub fn live_layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        let modal = self.layers().enumerate().filter(|(_, layer)| layer.modal).last();
        let layers: Vec<&Layer> = self.layers().skip(modal.map_or(0, |(index, _)| index)).collect();
        layers.into_iter()
    }

    pub fn is_modal(&self) -> bool {
        self.layers().any(|layer| layer.modal)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.live_layers().flat_map(|layer| &layer.controls)
    }

    pub fn list(&self) -> Option<List> {
        self.live_layers().rev().find_map(|layer| layer.list)
    }
}
