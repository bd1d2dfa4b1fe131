//! The pieces that screens are made of, and their theme.

use super::{Align, Control, Cut, Label, List, Screen};
use crate::input::Key;
use crate::shell::Action;
use crate::stage::{faded, paint_panel, paint_picture};
use fyrox::core::color::Color;
use rules::Rect;

/// No text is smaller than this.
const SMALLEST_TEXT: f32 = 20.0;
const LINE_HEIGHT: f32 = 1.25;
const BUTTON_TEXT: f32 = 28.0;
const ICON: f32 = 46.0;
/// The darker lip under a button's face, and how far a press pushes the face down.
const LIP: f32 = 6.0;

/// How a piece of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub size: f32,
    /// A name from the palette.
    pub colour: &'static str,
    pub align: Align,
}

impl Text {
    pub const TITLE: Self = Self { size: 44.0, colour: "ink", align: Align::Centre };
    pub const HEADING: Self = Self { size: 32.0, colour: "ink", align: Align::Centre };
    pub const BODY: Self = Self { size: 26.0, colour: "ink", align: Align::Centre };
    pub const NOTE: Self = Self { size: 22.0, colour: "ink-light", align: Align::Centre };

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn in_colour(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The thing to do.
    Go,
    /// Something to notice.
    Bright,
    /// Something that ends or loses a thing.
    Stop,
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    action: Action,
    icon: Option<&'a str>,
    tone: Tone,
    enabled: bool,
    shortcuts: &'static [Key],
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, action: impl Into<Action>) -> Self {
        Self {
            label,
            action: action.into(),
            icon: None,
            tone: Tone::Plain,
            enabled: true,
            shortcuts: &[],
        }
    }

    /// A button that is too narrow for both shows its icon and not its label.
    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn shortcuts(self, shortcuts: &'static [Key]) -> Self {
        Self { shortcuts, ..self }
    }
}

impl Screen {
    /// Starts a layer that dims all under it and takes all input.
    pub fn begin_overlay(&mut self) {
        self.begin_layer();
        self.top.modal = true;
        self.wash("ink-dark", 0.5);
    }

    /// Covers the whole window with a colour.
    pub fn wash(&mut self, colour: &str, opacity: f32) {
        self.tinted_panel(
            "fx/white",
            self.viewport.whole(),
            faded(self.supplies.art.colour(colour), opacity),
        );
    }

    pub fn panel(&mut self, name: &str, rect: Rect) {
        self.tinted_panel(name, rect, Color::WHITE);
    }

    fn tinted_panel(&mut self, name: &str, rect: Rect, tint: Color) {
        let pixels = self.viewport.to_pixels(rect);
        paint_panel(
            &mut self.top.paper,
            &self.supplies.art,
            name,
            pixels,
            self.viewport.scale(),
            tint,
        );
    }

    pub fn picture(&mut self, name: &str, rect: Rect) {
        self.tilted_picture(name, rect, 0.0, 1.0);
    }

    pub fn tilted_picture(&mut self, name: &str, rect: Rect, tilt: f32, opacity: f32) {
        let pixels = self.viewport.to_pixels(rect);
        paint_picture(
            &mut self.top.paper,
            &self.supplies.art,
            name,
            pixels,
            tilt,
            faded(Color::WHITE, opacity),
        );
    }

    /// Text in the middle of `rect`'s height. It wraps if there is room, then shrinks, and only
    /// then is cut short.
    pub fn text(&mut self, text: &str, rect: Rect, style: Text) {
        let room = rect.size();
        let lines_that_fit = |size: f32| ((room.y / (size * LINE_HEIGHT)) as usize).max(1);
        let mut size = style.size;
        let mut lines = self.supplies.typeface.wrap(text, size, room.x);
        while size > SMALLEST_TEXT
            && (lines.len() > lines_that_fit(size)
                || lines.iter().any(|line| self.supplies.typeface.width(line, size) > room.x))
        {
            size = (size - 2.0).max(SMALLEST_TEXT);
            lines = self.supplies.typeface.wrap(text, size, room.x);
        }
        let overflow = lines.split_off((lines_that_fit(size) - 1).min(lines.len() - 1));
        lines.push(overflow.join(" "));
        let line_height = (size * LINE_HEIGHT).min(room.y);
        let mut block = rect.middle(room.x, line_height * lines.len() as f32);
        for line in lines {
            let text = self.shortened(line, size, room.x);
            let (rect, colour) =
                (block.cut_top(line_height), self.supplies.art.colour(style.colour));
            self.top.labels.push(Label { text, rect, size, colour, align: style.align });
        }
    }

    pub fn text_width(&self, text: &str, style: Text) -> f32 {
        self.supplies.typeface.width(text, style.size)
    }

    fn shortened(&self, mut line: String, size: f32, width: f32) -> String {
        if self.supplies.typeface.width(&line, size) > width {
            while self.supplies.typeface.width(&format!("{line}…"), size) > width
                && line.pop().is_some()
            {}
            line.push('…');
        }
        line
    }

    pub fn button(&mut self, button: Button, rect: Rect) {
        let paper = match button.tone {
            _ if !button.enabled => "button/cream",
            Tone::Go => "button/green",
            Tone::Bright => "button/amber",
            Tone::Stop => "button/rose",
            Tone::Plain => "button/cream",
        };
        let mut face = self.control(button, rect, paper).inset(14.0, 0.0);
        face.cut_bottom(LIP);
        let opacity = if button.enabled { 1.0 } else { 0.35 };
        let style = Text { size: BUTTON_TEXT, ..Text::BODY };
        if let Some(icon) = button.icon {
            if face.size().x < ICON * 2.0 {
                let square = Rect::from_centre(face.centre(), rules::Vec2::splat(ICON));
                return self.tilted_picture(icon, square, 0.0, opacity);
            }
            let width = ICON + 10.0 + self.supplies.typeface.width(button.label, style.size) + 2.0;
            face = face.middle(width, face.size().y);
            self.tilted_picture(icon, face.cut_left(ICON).middle(ICON, ICON), 0.0, opacity);
            face.cut_left(10.0);
        }
        let colour = if button.enabled { "ink" } else { "stone-dark" };
        self.text(
            button.label,
            face.middle(face.size().x, style.size * LINE_HEIGHT),
            style.in_colour(colour),
        );
    }

    /// A row of a list. Gives the room inside it.
    pub fn row(&mut self, button: Button, rect: Rect, selected: bool) -> Rect {
        self.control(button, rect, if selected { "panel/row-selected" } else { "panel/row" })
            .inset(16.0, 6.0)
    }

    /// Adds a control with its paper, and gives where its face is now.
    fn control(&mut self, button: Button, rect: Rect, paper: &str) -> Rect {
        let Button { label, action, enabled, shortcuts, tone, .. } = button;
        let preferred = tone == Tone::Go;
        self.top.controls.push(Control {
            label: label.to_owned(),
            rect,
            action,
            enabled,
            shortcuts,
            preferred,
        });
        if enabled && self.highlights.focused == Some(action) {
            self.tinted_panel("panel/pill", rect.grown(9.0), Color::WHITE);
            self.panel("panel/toast", rect.grown(6.0));
        }
        let pressed = self.highlights.pressed.contains(&action);
        let face = if pressed { rect.inset(2.0, LIP / 2.0).moved(0.0, LIP / 2.0) } else { rect };
        self.tinted_panel(
            paper,
            face,
            if pressed { self.supplies.art.colour("stone-light") } else { Color::WHITE },
        );
        face
    }

    /// A bar that is `fraction` full.
    pub fn meter(&mut self, fill: &str, rect: Rect, fraction: f32) {
        self.panel("meter/track", rect);
        if fraction > 0.0 {
            let (size, mut rest) = (rect.size(), rect);
            self.panel(fill, rest.cut_left(size.y + (size.x - size.y) * fraction.min(1.0)));
        }
    }

    /// Lets a drag, the wheel and the arrow keys scroll the rows drawn in `list.rect`.
    pub fn scrolling(&mut self, list: List) {
        self.top.list = Some(list);
    }
}
