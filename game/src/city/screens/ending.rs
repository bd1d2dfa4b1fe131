use super::frog_icon;
use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::Action;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use rules::Game;

const BUTTON_HEIGHT: f32 = 76.0;

pub fn leftovers(play: &CityPlay, screen: &mut Screen) {
    let (words, items) = (&play.words.ending, &play.city().state().belly);
    screen.begin_overlay();
    let card = screen.viewport.safe().middle(660.0, 620.0);
    screen.panel("panel/card", card);
    let mut room = card.inset(56.0, 36.0);
    screen.text(words.leftovers_title.text(), room.cut_top(70.0), Text::TITLE);
    let shown = &items[..items.len().min(5)];
    let mut shelf = room.cut_top(110.0).middle(104.0 * shown.len() as f32, 96.0);
    for item in shown {
        screen.picture(play.portraits.of(item.target), shelf.cut_left(104.0).inset(6.0, 0.0));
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
        screen.button(button, room.cut_top(BUTTON_HEIGHT));
    }
}

pub fn results(play: &CityPlay, screen: &mut Screen) {
    let (words, city) = (&play.words.ending, play.city());
    screen.begin_overlay();
    let card = screen.viewport.safe().middle(700.0, 600.0);
    screen.panel("panel/card", card);
    let mut room = card.inset(56.0, 40.0);
    screen.text(words.title.text(), room.cut_top(70.0), Text::TITLE);
    screen.picture(&frog_icon(city.frog().tier), room.cut_top(150.0));
    let size = play.words.tiers[city.frog().tier].text();
    screen.text(&words.size.with(&[("size", &size)]), room.cut_top(60.0), Text::BODY);
    screen.text(
        &city.state().score.to_string(),
        room.cut_top(130.0),
        Text { size: 88.0, ..Text::TITLE },
    );
    let [quit, again] = room.cut_bottom(BUTTON_HEIGHT).columns(20.0);
    screen.button(Button::new(words.quit.text(), Action::Quit).icon("icon/close"), quit);
    screen.button(
        Button::new(words.play_again.text(), Action::PlayAgain).icon("icon/again").tone(Tone::Go),
        again,
    );
}
