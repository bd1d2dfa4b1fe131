//! What is said along the bottom of the screen.

use super::GAP;
use super::coach::card_of;
use crate::assets::Phrase;
use crate::city::words::picture_of;
use crate::city::{CityAction, CityPlay};
use crate::shell::kit::{Button, Cut, Screen, Text};
use rules::city::{Activity, Lesson, Struggle, Tier};
use rules::profile::InputTiming;
use rules::{Game, Rect};

/// A struggle; or else a lesson or some help, under the latest news or a first hint.
pub fn lay_out(play: &CityPlay, screen: &mut Screen, mut room: Rect) {
    if let Some(struggle) = play.city().frog().activity.struggle() {
        let is_net = matches!(play.city().frog().activity, Activity::Netted(_));
        let height = if is_net { 192.0 } else { 156.0 };
        return struggle_card(
            play,
            screen,
            room.cut_bottom(height)
                .middle(screen.sized(if is_net { 760.0 } else { 620.0 }), height),
            struggle,
            is_net,
        );
    }
    let (words, cards) = (&play.words.hud, &play.words.journal.cards);
    let lesson = play.city().state().tutorial.map(|tutorial| tutorial.lesson);
    if let Some(lesson) = lesson {
        let (card, step) = (card_of(lesson), lesson as usize + 1);
        let title = words.lesson.with(&[
            ("step", &step),
            ("steps", &Lesson::ALL.len()),
            ("title", &cards.title(card)),
        ]);
        let skip = Button::new(words.skip.text(), CityAction::SkipTutorial).icon("icon/skip");
        lesson_card(play, screen, &mut room, card, &title, skip);
    } else if let Some(card) = play.coach.card() {
        let dismiss = Button::new(words.dismiss.text(), CityAction::DismissHelp).icon("icon/check");
        lesson_card(play, screen, &mut room, card, cards.title(card), dismiss);
    }
    let mut strip = room.cut_bottom(screen.button_height());
    if let Some(line) = play.hud.status() {
        let width = screen.toast_width(line);
        screen.toast(line, screen.cut_far(&mut strip, width));
    } else if let Some((icon, phrase)) = coaching(play, screen.comfort.input_timing)
        .filter(|_| lesson.is_none() && play.coach.card().is_none())
    {
        let mut card =
            screen.cut_far(&mut strip, screen.text_width(phrase.text(), Text::BODY) + 120.0);
        screen.panel("panel/pill", card);
        card = card.inset(18.0, 6.0).moved(0.0, -2.0);
        screen.picture(icon, card.cut_left(60.0));
        screen.text(phrase.text(), card, Text::BODY);
    }
}

/// The one thing that a new player has not done yet, or that a power needs no button.
fn coaching(play: &CityPlay, timing: InputTiming) -> Option<(&'static str, &Phrase)> {
    let (city, words) = (play.city(), &play.words.hud);
    match (city.frog().growth, city.state().belly.len()) {
        _ if !city.state().powers.is_empty() => Some(match timing {
            InputTiming::HoldAssist => ("icon/tap", &words.coach_power_held),
            _ => ("icon/tap", &words.coach_power),
        }),
        (0, 0) if timing == InputTiming::HoldAssist => Some(("icon/tap", &words.coach_hold)),
        (0, 0) => Some(("icon/tap", &words.coach_eat)),
        (0, _) => Some(("icon/belly", &words.coach_digest)),
        _ => (!play.coach.has_turned() && city.frog().tier == Tier::Small)
            .then_some(("icon/compass", &words.coach_turn)),
    }
}

fn struggle_card(
    play: &CityPlay,
    screen: &mut Screen,
    card: Rect,
    struggle: &Struggle,
    is_net: bool,
) {
    screen.panel("panel/card", card);
    let mut room = card.inset(28.0, 18.0);
    let held = screen.comfort.input_timing == InputTiming::HoldAssist;
    let beat = if held || screen.comfort.reduce_motion {
        0.0
    } else {
        (struggle.left.0 % 14) as f32 / 14.0
    };
    screen.picture("icon/tap", room.cut_left(104.0).inset(6.0 * beat, 6.0 * beat));
    let rival = if is_net { "pursuers/net".into() } else { play.portrait(struggle.target) };
    screen.picture(&rival, room.cut_right(96.0).inset(0.0, 8.0));
    room = room.inset(16.0, 0.0);
    let words = &play.words.hud;
    let urging = match (is_net, held) {
        (false, false) => &words.struggle,
        (false, true) => &words.struggle_held,
        (true, false) => &words.netted,
        (true, true) => &words.netted_held,
    };
    if is_net {
        screen.text(words.net_note.text(), room.cut_bottom(36.0), Text::NOTE);
    }
    screen.text(urging.text(), room.cut_top(48.0), Text::HEADING);
    screen.meter(
        "meter/fill",
        room.cut_top(34.0),
        struggle.done as f32 / struggle.needed.max(1) as f32,
    );
    room.cut_top(4.0);
    let mut clock = room.cut_top(28.0);
    screen.picture("icon/clock", clock.cut_left(30.0));
    screen.meter(
        "meter/fill-amber",
        clock.inset(4.0, 6.0),
        struggle.left.0 as f32 / struggle.total.0.max(1) as f32,
    );
}

/// A picture, a title and a line, with a button that puts them away.
fn lesson_card(
    play: &CityPlay,
    screen: &mut Screen,
    room: &mut Rect,
    card: &str,
    title: &str,
    button: Button,
) {
    let mut strip = room.cut_bottom(screen.sized(148.0));
    room.cut_bottom(GAP / 2.0);
    let sheet = screen.cut_far(&mut strip, screen.sized(860.0));
    screen.panel("panel/card", sheet);
    let mut room = sheet.inset(20.0, 16.0);
    screen.picture(&picture_of("lesson", card), room.cut_left(160.0));
    screen.button(
        button,
        room.cut_right(screen.sized(168.0)).middle(f32::MAX, screen.button_height()),
    );
    room = room.inset(GAP, 0.0);
    screen.text(
        title,
        room.cut_top(screen.sized(42.0)),
        Text { size: 30.0, ..Text::HEADING.left() },
    );
    let line = match card {
        "eat" if screen.comfort.input_timing == InputTiming::HoldAssist => {
            play.words.hud.coach_hold.text()
        }
        _ => play.words.journal.cards.line(card),
    };
    screen.text(line, room, Text { size: 24.0, ..Text::BODY.left() });
}
