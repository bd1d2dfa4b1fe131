//! The two questions that are asked before a meal that cannot be undone.

use super::{GAP, Overlay, frog_icon};
use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use rules::Rect;
use rules::city::{BellyItem, ItemId, Tier};

/// In the order that they are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caution {
    /// A building's rooms hold something that the player has not discovered.
    Unexplored,
    /// The frog would become Enormous, which closes every room.
    Outgrowing,
}

/// What is to be digested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    One(ItemId),
    All,
}

impl Meal {
    pub fn includes(self, item: &BellyItem) -> bool {
        self == Self::All || self == Self::One(item.id)
    }
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let Some(Overlay::Caution(caution, _)) = play.overlay else { return };
    let words = &play.words.cautions;
    let back = Button::new(words.keep.text(), CityAction::OpenBelly)
        .icon("icon/back")
        .shortcuts(&[Key::Escape]);
    let (title, question, picture, buttons) = match caution {
        Caution::Unexplored => (
            &words.unexplored_title,
            &words.unexplored,
            "lesson/room".to_owned(),
            vec![
                back.tone(Tone::Go),
                Button::new(words.digest_anyway.text(), CityAction::DigestAnyway)
                    .icon("icon/digest")
                    .tone(Tone::Stop),
            ],
        ),
        Caution::Outgrowing => (
            &words.outgrowing_title,
            &words.outgrowing,
            frog_icon(Tier::Enormous),
            vec![
                back,
                Button::new(words.stay_large.text(), CityAction::DigestAndStayLarge)
                    .icon("icon/door")
                    .tone(Tone::Go),
                Button::new(words.grow.text(), CityAction::DigestAnyway)
                    .icon("icon/grow")
                    .tone(Tone::Bright),
            ],
        ),
    };
    let card = room.middle(screen.sized(1000.0), screen.sized(440.0));
    screen.panel("panel/card", card);
    let mut room = card.inset(44.0, 34.0);
    screen.text(title.text(), room.cut_top(70.0), Text::TITLE);
    let mut row = room.cut_bottom(screen.button_height());
    let width = row.size().x / buttons.len() as f32;
    for button in buttons {
        screen.button(button, row.cut_left(width).inset(GAP / 2.0, 0.0));
    }
    screen.picture(&picture, room.cut_left(240.0).inset(GAP, 2.0 * GAP));
    screen.text(question.text(), room.inset(GAP, GAP), Text::BODY.left());
}
