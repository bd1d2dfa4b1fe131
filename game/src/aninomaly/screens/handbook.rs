//! The handbook, open beside the animal.

use super::appetite;
use crate::aninomaly::figure::{Figure, Page, Portrayal};
use crate::aninomaly::scripts::BodyPart;
use crate::aninomaly::words::Words;
use crate::aninomaly::{AninomalyPlay, PatrolAction};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text};
use crate::shell::menus::GAP;
use fyrox::core::color::Color;
use rules::aninomaly::Reaction;
use rules::{Game, Rect, Vec2};

/// With more species than this, the tabs slide along as the pages turn.
const MOST_TABS: usize = 6;
const LABEL: Text = Text { size: 20.0, colour: "ink", ..Text::NOTE };

pub fn lay_out(play: &AninomalyPlay, screen: &mut Screen, words: &Words, mut room: Rect) {
    tabs(play, screen, room.cut_top(screen.button_height()).inset(40.0, 0.0).moved(10.0, 6.0));
    screen.easel().stretch("warden/page", room, room, Color::WHITE);
    let mut paper = room.inset(44.0, 34.0).moved(10.0, -4.0);
    match play.page.and_then(|page| play.woods.handbook().nth(page)) {
        Some((figure, page)) => entry(play, screen, words, figure, page, paper),
        None => {
            screen.text(words.handbook.no_entry.text(), paper.cut_top(60.0), Text::TITLE);
            screen.picture("icon/help", paper.cut_top(300.0).middle(160.0, 160.0));
            screen.text(words.handbook.no_entry_note.text(), paper.cut_top(120.0), Text::BODY);
        }
    }
}

fn tabs(play: &AninomalyPlay, screen: &mut Screen, mut row: Rect) {
    let (count, open) = (play.woods.handbook().count(), play.page.unwrap_or(0));
    let first = open.saturating_sub(MOST_TABS / 2).min(count.saturating_sub(MOST_TABS));
    let width = row.size().x / count.min(MOST_TABS) as f32;
    for (page, (figure, _)) in play.woods.handbook().enumerate().skip(first).take(MOST_TABS) {
        let keys: &[Key] = match page.wrapping_sub(open) {
            1 => &[Key::E],
            usize::MAX => &[Key::Q],
            _ => &[],
        };
        let paper = if play.page == Some(page) { "warden/tab-open" } else { "warden/tab" };
        let button = Button::new(&figure.name, PatrolAction::TurnTo(page)).shortcuts(keys);
        let face = screen.control(button, row.cut_left(width), paper).inset(10.0, 8.0);
        figure.fit(
            &mut screen.easel(),
            &Portrayal::genuine(),
            BodyPart::is_of_the_head,
            face,
            Color::WHITE,
        );
    }
}

fn entry(
    play: &AninomalyPlay,
    screen: &mut Screen,
    words: &Words,
    figure: &Figure,
    page: &Page,
    mut paper: Rect,
) {
    screen.text(&figure.name, paper.cut_top(52.0), Text::TITLE);
    let mut habit = paper.cut_bottom(screen.sized(116.0));
    screen.panel("panel/row", habit);
    habit = habit.inset(GAP, 8.0);
    let eats = play.game().level().handbook(&figure.id).is_some_and(|it| it.eats_marshmallows);
    appetite(
        screen,
        if eats { Reaction::Eats } else { Reaction::Ignores },
        habit.cut_left(76.0).middle(68.0, 68.0),
    );
    habit.cut_left(GAP);
    let rule = if eats { &words.handbook.eats } else { &words.handbook.ignores };
    screen.text(rule.text(), habit.cut_top(screen.sized(38.0)), Text::BODY.left());
    screen.text(&page.habit, habit, Text { size: 20.0, ..Text::NOTE.left() });

    let frame = play.art.frame(&page.plate);
    let scale = (paper.size().x / frame.size().x).min(paper.size().y / (frame.size().y + 30.0));
    let origin = paper.centre() - frame.centre() * scale;
    screen.easel().put(&page.plate, origin, scale, 0.0, Color::WHITE);
    let mut taken: Vec<Rect> = Vec::new();
    for (label, at) in &page.labels {
        // A label sits past the end of its pointer, and stays on the page.
        let size =
            Vec2::new(screen.text_width(label, LABEL) + 4.0, screen.sized(26.0)).min(paper.size());
        let middle = origin + *at * scale + Vec2::new(0.0, (size.y / 2.0).copysign(at.y));
        let middle = paper.inset(size.x / 2.0, size.y / 2.0).nearest(middle);
        let mut room = Rect::from_centre(middle, size);
        // Larger text can bring two together, and then the later one steps toward the animal.
        if let Some(other) = taken.iter().find(|other| other.grown(2.0).overlaps(room)) {
            room = room.moved(0.0, other.centre().y - middle.y - size.y.copysign(at.y));
        }
        screen.text(label, room, LABEL);
        taken.push(room);
    }
}
