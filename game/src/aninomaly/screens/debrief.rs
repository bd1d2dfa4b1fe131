//! After a round: each animal, the call that was made, and the truth.

use super::onward_or_leave;
use crate::aninomaly::figure::Portrayal;
use crate::aninomaly::words::Words;
use crate::aninomaly::{AninomalyPlay, PatrolAction};
use crate::shell::kit::{Button, Cut, Screen, Text};
use crate::shell::menus::{GAP, card};
use fyrox::core::color::Color;
use rules::aninomaly::{Call, Encounter, Outcome, Report, Verdict};
use rules::{Game, Rect};

const SMALL: Text = Text { size: 20.0, ..Text::NOTE };

pub fn lay_out(play: &AninomalyPlay, screen: &mut Screen, words: &Words, report: &Report) {
    let (debrief, is_passed) = (&words.debrief, report.outcome == Outcome::Passed);
    let count = report.encounters.len().max(1);
    let rows = match count {
        ..=5 => 1,
        6..=10 => 2,
        _ => count.div_ceil(7),
    };
    let title = if is_passed { &debrief.passed } else { &debrief.failed };
    let mut room =
        card(screen, &title.with(&[("round", &report.round)]), 1100.0, 370.0 + 260.0 * rows as f32);
    // The stamp comes down as the card begins to take touches.
    let landing = if screen.comfort.reduce_motion { 1.0 } else { play.game().progress().powi(4) };
    let stamp =
        { room }.cut_right(120.0).cut_top(120.0).moved(-10.0, -82.0).grown(50.0 * (1.0 - landing));
    screen.tilted_picture(
        if is_passed { "stamp/passed" } else { "stamp/failed" },
        stamp,
        0.2,
        landing,
    );

    let tally = match report.outcome {
        Outcome::Passed if play.is_new_best => &debrief.new_best,
        Outcome::Passed => &debrief.tally,
        Outcome::Failed | Outcome::Died => &debrief.too_many,
    };
    let tally = tally.with(&[
        ("points", &format!("{:+}", report.points)),
        ("score", &report.score),
        ("count", &report.miscaptures),
        ("allowed", &report.allowed_miscaptures),
    ]);
    screen.text(
        &tally,
        room.cut_top(62.0).inset(130.0, 0.0).moved(0.0, -GAP),
        Text::BODY.in_colour("berry-dark"),
    );
    let buttons = room.cut_bottom(screen.button_height());
    screen.text(debrief.hint.text(), room.cut_bottom(44.0), Text::NOTE);

    let columns = count.div_ceil(rows);
    let (width, height) = (room.size().x / columns as f32, room.size().y / rows as f32);
    for (row, encounters) in report.encounters.chunks(columns).enumerate() {
        let mut strip = room.cut_top(height).middle(width * encounters.len() as f32, height);
        for (column, encounter) in encounters.iter().enumerate() {
            cell(
                play,
                screen,
                words,
                encounter,
                row * columns + column,
                strip.cut_left(width).inset(3.0, 3.0),
            );
        }
    }
    let (label, icon) =
        if is_passed { (&debrief.next, "icon/play") } else { (&debrief.again, "icon/again") };
    onward_or_leave(play, screen, label.text(), icon, buttons);
}

fn cell(
    play: &AninomalyPlay,
    screen: &mut Screen,
    words: &Words,
    encounter: &Encounter,
    index: usize,
    area: Rect,
) {
    let (debrief, animal) = (&words.debrief, &encounter.animal);
    let label = debrief.review.with(&[("number", &(index + 1))]);
    let button = Button::new(&label, PatrolAction::Review(Some(index)));
    let mut face = screen.row(button, area, animal.cryptid).inset(-8.0, 4.0);
    let call =
        if encounter.call == Some(Call::Capture) { &debrief.captured } else { &debrief.let_go };
    screen.text(call.text(), face.cut_bottom(screen.sized(26.0)), SMALL);
    let (truth, colour) = match (animal.cryptid, encounter.is_guest) {
        (true, _) => (&debrief.cryptid, "violet-dark"),
        (_, true) => (&debrief.guest, "ink"),
        _ => (&debrief.genuine, "ink"),
    };
    screen.text(
        truth.text(),
        face.cut_bottom(screen.sized(30.0)),
        Text { size: 24.0, ..Text::BODY.in_colour(colour) },
    );

    let mut corners = { face }.cut_top(40.0);
    face.cut_top(30.0);
    let portrayal = Portrayal::staged(animal.look, encounter.staging);
    play.woods.figure(&animal.species).fit(
        &mut screen.easel(),
        &portrayal,
        |_| true,
        face.inset(4.0, 2.0),
        Color::WHITE,
    );
    let Some(verdict) = encounter.verdict() else { return };
    let is_right = matches!(verdict, Verdict::Caught | Verdict::Spared);
    screen.picture(if is_right { "stamp/tick" } else { "stamp/cross" }, corners.cut_right(40.0));
    let points = play.game().level().tuning.grading.points(verdict);
    if points != 0 {
        let colour = if is_right { "pine-dark" } else { "berry-dark" };
        screen.text(
            &format!("{points:+}"),
            corners.cut_left(56.0),
            Text::BODY.in_colour(colour).left(),
        );
    }
}
