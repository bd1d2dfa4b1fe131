use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::Summary;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use rules::Game;
use rules::city::Challenge;
use rules::profile::EntryId;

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
        screen.picture(&play.portrait(item.target), shelf.cut_left(104.0).inset(6.0, 0.0));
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

/// The lines of the postcard.
pub fn summary(play: &CityPlay) -> Summary {
    let (city, words) = (play.city(), &play.words);
    let tier = city.frog().tier;
    let is_met =
        |&challenge: &Challenge| matches!(city.challenge(challenge), (done, goal) if done >= goal);
    let tally = words.ending.tally.with(&[
        ("found", &city.state().lore.guide_count()),
        ("entries", &EntryId::guide().count()),
        ("met", &Challenge::ALL.into_iter().filter(is_met).count()),
        ("goals", &Challenge::ALL.len()),
    ]);
    let line = words.ending.size.with(&[("size", &words.tiers[tier].text())]);
    Summary { icon: super::frog_icon(tier), line, tally }
}
