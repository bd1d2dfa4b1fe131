use super::App;
use super::kit::{Cut, Screen, Text};
use crate::assets::BadInput;
use rules::{Seconds, Ticks};

const NOTICE_LASTS: Seconds = Seconds(2.5);

/// A word to whoever is working on the game, over whatever else is showing.
pub(super) enum Notice {
    Passing(String, Ticks),
    /// It stays until the next save.
    BadSave(BadInput),
}

impl App {
    pub fn announce(&mut self, text: String) {
        self.notice = Some(Notice::Passing(text, NOTICE_LASTS.ticks()));
    }

    pub(super) fn age_notice(&mut self) {
        self.notice.take_if(|notice| match notice {
            Notice::Passing(_, left) => {
                left.count_down();
                left.is_zero()
            }
            Notice::BadSave(_) => false,
        });
    }
}

impl Notice {
    pub fn lay_out(&self, screen: &mut Screen) {
        screen.begin_layer();
        let mut room = screen.viewport.safe().inset(0.0, 110.0);
        match self {
            Self::Passing(text, _) => screen.toast(text, room.cut_top(64.0)),
            Self::BadSave(error) => {
                let card = room.cut_top(250.0).middle(1100.0, 250.0);
                screen.panel("panel/card", card);
                let (mut room, supplies) = (card.inset(36.0, 24.0), screen.supplies.clone());
                let mut heading = room.cut_top(52.0);
                screen.picture("icon/danger", heading.cut_left(52.0));
                let title = supplies.words.workbench.bad_save.text();
                screen.text(title, heading.inset(12.0, 0.0), Text::BODY.left());
                screen.text(&error.to_string(), room, Text::NOTE.left().in_colour("ink"));
            }
        }
    }
}
