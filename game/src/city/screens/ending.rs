use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use rules::Game;

pub fn leftovers(play: &CityPlay, screen: &mut Screen) {
    let (words, items) = (&play.words.ending, &play.city().state().belly);
    screen.begin_overlay();
    let card = screen
        .viewport
        .safe()
        .middle(screen.sized(680.0), 350.0 + 3.0 * (screen.button_height() + 14.0));
    screen.panel("panel/card", card);
    let mut room = card.inset(56.0, 36.0);
    screen.text(words.leftovers_title.text(), room.cut_top(70.0), Text::TITLE);
    let shown = &items[..items.len().min(5)];
    let mut shelf = room.cut_top(110.0).middle(104.0 * shown.len() as f32, 96.0);
    for item in shown {
        screen
            .picture(play.show.wings.portrait(item.target), shelf.cut_left(104.0).inset(6.0, 0.0));
    }
    let points: u64 = items.iter().map(|item| u64::from(item.breakdown.points)).sum();
    screen.text(&words.leftovers.with(&[("points", &points)]), room.cut_top(90.0), Text::BODY);
    let buttons = [
        Button::new(words.digest_and_end.text(), CityAction::DigestAndEnd)
            .icon("icon/digest")
            .tone(Tone::Go),
        Button::new(words.end_anyway.text(), CityAction::EndAnyway)
            .icon("icon/flag")
            .tone(Tone::Stop),
        Button::new(play.words.belly.back.text(), CityAction::Close)
            .icon("icon/close")
            .shortcuts(&[Key::Escape]),
    ];
    for button in buttons {
        room.cut_top(14.0);
        screen.button(button, room.cut_top(screen.button_height()));
    }
}
