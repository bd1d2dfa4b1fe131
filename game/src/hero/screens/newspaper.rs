//! The Daily Hero, which counts the cost of an arena and of the whole campaign.

use super::clock;
use crate::assets::Phrase;
use crate::hero::words::Words;
use crate::hero::{ArenaAction, HeroPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::shell::menus::GAP;
use crate::stage::motion::smooth;
use rules::hero::Tally;
use rules::{Game, Rect, Vec2};
use std::f32::consts::TAU;

/// The paper spins in for as long as its sound does.
const SPIN_SECONDS: f32 = 0.7;
const HEADLINE: Text = Text { size: 54.0, ..Text::TITLE };

/// Gives the room under the masthead, once the paper has landed.
fn front_page(play: &HeroPlay, screen: &mut Screen) -> Option<Rect> {
    screen.begin_curtain(0.5);
    let page =
        screen.viewport.safe().inset(screen.button_height() + GAP, 0.0).middle(1040.0, 880.0);
    let spin = if play.comfort.reduce_motion { 1.0 } else { smooth(play.shown_for / SPIN_SECONDS) };
    screen.set_arriving(spin < 1.0 || !play.game().can_continue());
    if spin < 1.0 {
        let (middle, turn) = (page.centre(), 2.0 * TAU * (spin - 1.0));
        screen.tilted_picture(
            "comic-ui/newsprint",
            Rect::from_centre(middle, page.size() * spin),
            turn,
            1.0,
        );
        for (picture, down, size) in
            [("comic-ui/masthead", -310.0, 620.0), ("splash/photo-1", 70.0, 640.0)]
        {
            let at = middle + Vec2::new(0.0, down * spin).rotated(turn);
            screen.tilted_picture(
                picture,
                Rect::from_centre(at, Vec2::splat(size * spin)),
                turn,
                1.0,
            );
        }
        return None;
    }
    screen.panel("comic-ui/newsprint", page);
    let mut room = page.inset(48.0, 38.0).moved(-4.0, -4.0);
    screen.picture("comic-ui/masthead", room.cut_top(84.0));
    rule(screen, &mut room);
    Some(room)
}

fn rule(screen: &mut Screen, room: &mut Rect) {
    let (line, ink) = (room.cut_top(GAP).middle(f32::MAX, 4.0), screen.supplies.art.colour("ink"));
    screen.easel().stretch("plain/white", line, line, ink);
}

fn onward(play: &HeroPlay, screen: &mut Screen, label: &Phrase, rect: Rect) {
    let button = Button::new(label.text(), ArenaAction::Continue).icon("icon/play").tone(Tone::Go);
    screen.button(button.shortcuts(&[Key::Enter]).enabled(play.game().can_continue()), rect);
}

pub fn result(play: &HeroPlay, screen: &mut Screen, words: &Words) {
    let Some(mut room) = front_page(play, screen) else { return };
    let (game, paper) = (play.game(), &words.paper);
    let (tally, par, edition) = (game.tally(), game.arena().par, game.arena_index());
    let pick = |lines: &[Phrase]| {
        lines.get(edition % lines.len().max(1)).map(|it| it.with(&[("count", &tally.sacrifices)]))
    };
    let headlines = match par.met(tally) {
        _ if game.arena().has_boss() => &paper.triumphant,
        _ if tally.falls > 0 => &paper.fallen,
        [_, _, true] => &paper.thrifty,
        [_, _, false] => &paper.lavish,
    };
    screen.text(&pick(headlines).unwrap_or_default(), room.cut_top(156.0), HEADLINE);
    rule(screen, &mut room);
    let [retry, next] =
        room.cut_bottom(screen.button_height()).middle(700.0, f32::MAX).columns(2.0 * GAP);
    room.cut_bottom(GAP);

    let mut photo = room.cut_left(420.0).inset(0.0, GAP);
    screen.text(&pick(&paper.captions).unwrap_or_default(), photo.cut_bottom(68.0), Text::NOTE);
    screen.picture(&format!("splash/photo-{}", edition % 3 + 1), photo);
    room.cut_left(2.0 * GAP);
    screen.text(
        &paper.place.with(&[("name", &game.arena().name)]),
        room.cut_top(68.0),
        Text::NOTE.left(),
    );
    let is_better = |measure: fn(Tally) -> u32| {
        play.best_before.is_some_and(|best| measure(tally) < measure(best))
    };
    let lines = [
        (
            "comic-ui/clock",
            &paper.time,
            clock(tally.time),
            clock(par.seconds.ticks()),
            is_better(|it| it.time.0),
        ),
        (
            "comic-ui/fall",
            &paper.falls,
            tally.falls.to_string(),
            par.falls.to_string(),
            is_better(|it| it.falls),
        ),
        (
            "comic-ui/crowd",
            &paper.sacrifices,
            tally.sacrifices.to_string(),
            par.sacrifices.to_string(),
            is_better(|it| it.sacrifices),
        ),
    ];
    let height = room.size().y / 3.0;
    for ((icon, name, figure, goal, is_best), is_met) in lines.into_iter().zip(par.met(tally)) {
        let row = room.cut_top(height).inset(0.0, 4.0);
        screen.panel(if is_met { "comic-ui/caption" } else { "comic-ui/balloon" }, row);
        let mut row = row.inset(18.0, 14.0).moved(-2.0, -2.0);
        screen.picture(icon, row.cut_left(56.0));
        screen.picture(
            if is_met { "comic-ui/medal" } else { "comic-ui/medal-empty" },
            row.cut_right(68.0),
        );
        let mut figures = row.cut_right(140.0);
        screen.text(&paper.par.with(&[("par", &goal)]), figures.cut_bottom(30.0), Text::NOTE);
        screen.text(&figure, figures, Text { size: 38.0, ..Text::HEADING });
        row.cut_left(GAP);
        if is_best {
            screen.text(
                paper.new_best.text(),
                row.cut_bottom(30.0),
                Text::NOTE.in_colour("berry-dark").left(),
            );
        }
        screen.text(name.text(), row, Text::BODY.left());
    }
    let again = Button::new(paper.retry.text(), ArenaAction::Retry).icon("comic-ui/retry");
    screen.button(again.enabled(game.can_continue()), retry);
    onward(play, screen, &paper.next, next);
}

pub fn ending(play: &HeroPlay, screen: &mut Screen, words: &Words) {
    let Some(mut room) = front_page(play, screen) else { return };
    let (ending, game) = (&words.ending, play.game());
    let (total, medals) = play.career.unwrap_or((game.total(), game.score() as usize));
    screen.text(ending.headline.text(), room.cut_top(80.0), HEADLINE);
    let leave = room.cut_bottom(screen.button_height()).middle(340.0, f32::MAX);
    screen.text(
        &ending.story.with(&[("count", &total.sacrifices)]),
        room.cut_bottom(116.0),
        Text::BODY,
    );
    let mut figures = room.cut_right(250.0).middle(240.0, 400.0);
    screen.picture("splash/ending", room);
    let (paper, all) = (&words.paper, 3 * game.level().arenas.len());
    for (icon, figure, name) in [
        ("comic-ui/clock", clock(total.time), paper.time.text()),
        ("comic-ui/fall", total.falls.to_string(), paper.falls.text()),
        ("comic-ui/crowd", total.sacrifices.to_string(), paper.sacrifices.text()),
        ("comic-ui/medal", medals.to_string(), &ending.medals.with(&[("all", &all)])),
    ] {
        let mut row = figures.cut_top(100.0).inset(0.0, 8.0);
        screen.picture(icon, row.cut_left(56.0));
        screen.text(name, row.cut_bottom(34.0), Text::NOTE);
        screen.text(&figure, row, Text::HEADING);
    }
    onward(play, screen, &ending.leave, leave);
}
