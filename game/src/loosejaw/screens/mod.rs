//! All that is over the bench, and the workshop's menu.

pub mod hud;
mod info;
pub mod lobby;
pub mod showroom;
mod unveiling;

use super::{BenchAction, LoosejawPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::shell::menus::{GAP, card};
use rules::Rect;
use rules::loosejaw::{Furniture, Mode};

pub fn lay_out(play: &LoosejawPlay, screen: &mut Screen) {
    if play.ending.is_showing() {
        return showroom::lay_out(play, screen);
    }
    hud::lay_out(play, screen);
    if play.is_asking_to_end {
        ask_to_end(screen);
    }
}

fn ask_to_end(screen: &mut Screen) {
    let supplies = screen.supplies.clone();
    let words = &supplies.loosejaw.words.hud;
    screen.begin_overlay();
    let mut room = card(screen, words.end_title.text(), 860.0, 400.0);
    let [no, yes] = room.cut_bottom(screen.button_height()).columns(2.0 * GAP);
    screen.text(words.end_question.text(), room.inset(GAP, GAP), Text::BODY);
    let keep_on = Button::new(words.keep_on.text(), BenchAction::KeepOn).icon("wood-icon/hammer");
    screen.button(keep_on.tone(Tone::Go).shortcuts(&[Key::Escape]), no);
    screen.button(
        Button::new(words.end.text(), BenchAction::End).icon("icon/flag").tone(Tone::Stop),
        yes,
    );
}

fn furniture(screen: &mut Screen, made: &Furniture, area: Rect, opacity: f32) {
    let kind = made.kind.id();
    screen.tilted_picture(&format!("furniture/{kind}-{}", made.wood.id()), area, 0.0, opacity);
    if made.upholstered {
        screen.tilted_picture(&format!("furniture/{kind}-upholstery"), area, 0.0, opacity);
    }
}

fn emblem(mode: Mode) -> String {
    match mode {
        Mode::Career(rank) => format!("rank/{}", rank.0),
        Mode::Custom(_) => "icon/options".into(),
        Mode::Practice(_) => "wood-icon/chair".into(),
        Mode::Tutorial => "icon/help".into(),
    }
}

/// Covers the window with a tile.
fn paper(screen: &mut Screen, picture: &str) {
    let window = screen.viewport.whole();
    let mut easel = screen.easel();
    easel.tile(picture, window, easel.size_of(picture), 0.0, fyrox::core::color::Color::WHITE);
}
