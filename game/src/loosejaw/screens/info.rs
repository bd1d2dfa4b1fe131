//! The info bar: the score, the last piece, the count, and the odds of what comes next.

use crate::loosejaw::LoosejawPlay;
use crate::loosejaw::words::Words;
use crate::shell::kit::{Cut, Screen, Text};
use crate::shell::menus::GAP;
use rules::loosejaw::Mode;
use rules::{Game, Rect};

pub fn lay_out(play: &LoosejawPlay, screen: &mut Screen, words: &Words, mut room: Rect) {
    let (game, words) = (play.game(), &words.hud);
    let (state, goal) = (game.state(), game.level().tuning.goal);
    let mut panel = |screen: &mut Screen, title: &str, height: f32| {
        let card = room.cut_top(height);
        room.cut_top(GAP / 2.0);
        screen.panel("panel/row", card);
        let mut inside = card.inset(GAP, 8.0);
        screen.text(title, inside.cut_top(32.0), Text::NOTE);
        inside
    };

    let score = panel(screen, words.score.text(), 118.0);
    screen.text(
        &state.score.to_string(),
        score,
        Text { size: 48.0, ..Text::TITLE.in_colour("berry-dark") },
    );

    let mut last = panel(screen, words.last.text(), 118.0);
    if let Some(made) = state.made.last() {
        super::furniture(screen, made, last.cut_left(70.0), 1.0);
    }
    screen.text(
        &state.made.last().map_or("–".into(), |made| made.points.to_string()),
        last,
        Text::HEADING,
    );

    if game.level().mode == Mode::Tutorial {
        return;
    }
    let mut finished = panel(screen, words.finished.text(), 122.0);
    screen.meter("meter/fill", finished.cut_bottom(24.0), state.made.len() as f32 / goal as f32);
    screen.text(
        &words.count.with(&[("done", &state.made.len()), ("goal", &goal)]),
        finished,
        Text::HEADING,
    );

    let (mut rows, odds) = (panel(screen, words.odds.text(), 236.0), game.odds());
    let [one, two, three] = odds.lengths;
    for (picture, cells, percent, colour) in [
        ("plank/oak-1", 1.0, one, "ink"),
        ("plank/oak-2", 2.0, two, "ink"),
        ("plank/oak-3", 3.0, three, "ink"),
        ("plank/cushion-a", 1.0, odds.upholstery, "berry-dark"),
    ] {
        let mut row = rows.cut_top(46.0);
        screen.picture(picture, row.cut_left(28.0 * cells));
        screen.text(
            &words.percent.with(&[("percent", &format!("{percent:.1}"))]),
            row,
            Text { size: 24.0, ..Text::BODY.right().in_colour(colour) },
        );
    }
}
