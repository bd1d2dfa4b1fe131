//! The clipboard: the orders before a round, and the badge after the last.

use super::{onward, onward_or_leave};
use crate::aninomaly::AninomalyPlay;
use crate::aninomaly::acting::Acting;
use crate::aninomaly::figure::Portrayal;
use crate::aninomaly::words::Words;
use crate::shell::kit::{Cut, Screen, Text};
use crate::shell::menus::GAP;
use fyrox::core::color::Color;
use rules::aninomaly::Phase;
use rules::{Game, Rect};

const STEP_ICONS: [&str; 4] =
    ["warden-icon/book", "warden-icon/feed", "warden-icon/capture", "warden-icon/carry-on"];

/// Gives the room on its paper.
fn clipboard(screen: &mut Screen) -> Rect {
    let board = screen.viewport.safe().middle(860.0, 900.0);
    screen.easel().stretch("warden/clipboard", board, board, Color::WHITE);
    let mut paper = board.inset(76.0, 64.0);
    paper.cut_top(44.0);
    paper
}

pub fn orders(play: &AninomalyPlay, screen: &mut Screen, words: &Words) {
    let (game, brief) = (play.game(), &words.brief);
    let (status, tuning) = (game.status(), &game.level().tuning);
    let mut paper = clipboard(screen);
    let title = if game.phase() == Phase::Endless { &brief.endless } else { &brief.title };
    screen.text(
        &title.with(&[("round", &status.round), ("last", &tuning.last_round())]),
        paper.cut_top(60.0),
        Text::TITLE,
    );
    let orders = if status.round < u32::from(tuning.guest.first_round) {
        &brief.orders
    } else {
        &brief.guest
    };
    screen.text(
        orders.text(),
        paper.cut_top(76.0).inset(10.0, 0.0),
        Text::BODY.in_colour("berry-dark"),
    );
    let start = paper.cut_bottom(screen.button_height()).middle(340.0, f32::MAX);
    paper.cut_bottom(2.0 * GAP);

    let figures = [
        ("warden-icon/look", &brief.animals, status.size),
        ("warden/bag", &brief.marshmallows, status.marshmallows),
        ("stamp/cross", &brief.mistakes, tuning.allowed_miscaptures(status.round)),
    ];
    for ((icon, phrase, count), card) in
        figures.into_iter().zip(paper.cut_bottom(150.0).columns::<3>(GAP))
    {
        screen.panel("panel/row", card);
        let mut card = card.inset(GAP, GAP);
        screen.picture(icon, card.cut_top(60.0));
        screen.text(&phrase.with(&[("count", &count)]), card, Text { size: 24.0, ..Text::BODY });
    }
    let mut steps = paper.inset(GAP, GAP);
    let height = steps.size().y / STEP_ICONS.len() as f32;
    for (icon, step) in STEP_ICONS.into_iter().zip(&brief.steps) {
        let mut row = steps.cut_top(height);
        screen.picture(icon, row.cut_left(76.0).inset(6.0, 4.0));
        screen.text(step.text(), row.inset(6.0, 0.0), Text::BODY.left());
    }
    onward(play, screen, brief.start.text(), "icon/play", start);
}

pub fn ending(play: &AninomalyPlay, screen: &mut Screen, words: &Words) {
    let (mut paper, ending) = (clipboard(screen), &words.ending);
    screen.text(ending.title.text(), paper.cut_top(64.0), Text::TITLE);
    let buttons = paper.cut_bottom(screen.button_height());
    let score = ending.score.with(&[("score", &play.game().status().score)]);
    screen.text(&score, paper.cut_bottom(76.0), Text::TITLE.in_colour("berry-dark"));
    screen.text(ending.praise.text(), paper.cut_bottom(124.0), Text::BODY);
    let side = paper.size().x * 0.3;
    onlookers(play, screen, [paper.cut_left(side), paper.cut_right(side)]);
    screen.tilted_picture(
        "warden/badge",
        paper.inset(0.0, GAP),
        0.05 * (play.idle_seconds() * 1.6).sin(),
        1.0,
    );
    onward_or_leave(play, screen, ending.endless.text(), "icon/moon", buttons);
}

/// The first four animals of the handbook, admiring the badge from its left and its right.
fn onlookers(play: &AninomalyPlay, screen: &mut Screen, mut sides: [Rect; 2]) {
    let height = sides[0].size().y / 2.0;
    for (index, (figure, _)) in play.woods.handbook().take(4).enumerate() {
        let portrayal = Portrayal {
            facing: [1.0, -1.0][index % 2],
            acting: Acting::idle(
                play.idle_seconds() + 1.0 + 0.9 * index as f32,
                screen.comfort.reduce_motion,
            ),
            ..Portrayal::genuine()
        };
        let place = sides[index % 2].cut_top(height).inset(GAP, GAP / 2.0);
        figure.fit(&mut screen.easel(), &portrayal, |_| true, place, Color::WHITE);
    }
}
