//! The end of a game: all that was made, on shelves, and what it did for the player's records.

use super::{emblem, furniture, paper};
use crate::input::Key;
use crate::loosejaw::LoosejawPlay;
use crate::loosejaw::words::Words;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::shell::menus::{GAP, card};
use crate::shell::{Action, Destination};
use crate::stage::motion::{arc, smooth};
use fyrox::core::color::Color;
use rules::SideGame;
use rules::loosejaw::{Mode, Rank};
use rules::{Game, Rect, Vec2};

/// From one piece's arrival on the shelves to the next.
const STAGGER_SECONDS: f32 = 0.06;
const SHELVES: usize = 3;

pub fn lay_out(play: &LoosejawPlay, screen: &mut Screen) {
    let supplies = screen.supplies.clone();
    let (words, game, ending) = (&supplies.loosejaw.words, play.game(), &play.ending);
    if !ending.fills_the_window(game) {
        return after_the_lesson(screen, words, game.level().tuning.goal);
    }
    paper(screen, "showroom/wall");
    curtains(screen);
    screen.begin_curtain(0.0);
    let mut room = screen.viewport.safe().middle(1100.0, 924.0);
    let again = match ending.is_from_the_menu {
        true => Destination::Bench(game.level().mode),
        false => Destination::Again,
    };
    let row = room.cut_bottom(screen.button_height()).middle(760.0, f32::MAX);
    ways_on(
        screen,
        words,
        row,
        Button::new(words.showroom.again.text(), Action::Go(again)).icon("icon/again"),
    );
    room.cut_bottom(GAP);
    tally(play, screen, words, room.cut_top(176.0));
    shelves(play, screen, room);
}

fn curtains(screen: &mut Screen) {
    let (window, mut easel) = (screen.viewport.whole(), screen.easel());
    let size = easel.size_of("showroom/curtain");
    let area =
        Rect { min: window.min, max: Vec2::new(size.x / size.y * window.max.y, window.max.y) };
    let first = easel.mesh.quads.len();
    easel.stretch("showroom/curtain", area, window, Color::WHITE);
    let mut mirrored = easel.mesh.quads[first..].to_vec();
    for corner in mirrored.iter_mut().flat_map(|quad| &mut quad.corners) {
        corner.pos.x = easel.view.window.max.x - corner.pos.x;
    }
    easel.mesh.quads.extend(mirrored);
}

fn ways_on(screen: &mut Screen, words: &Words, row: Rect, onward: Button) {
    let [left, right] = row.columns(2.0 * GAP);
    let back = Button::new(
        words.showroom.workshop.text(),
        Action::Go(Destination::Lobby(SideGame::Loosejaw)),
    );
    screen.button(back.icon("icon/home").shortcuts(&[Key::Escape]), left);
    screen.button(onward.tone(Tone::Go), right);
}

fn tally(play: &LoosejawPlay, screen: &mut Screen, words: &Words, sign: Rect) {
    let (game, ending, showroom) = (play.game(), &play.ending, &words.showroom);
    let sign = sign.middle(940.0, f32::MAX);
    screen.panel("panel/card", sign);
    let mut room = sign.inset(34.0, 24.0);
    let mode = ending.rank.map_or(game.level().mode, Mode::Career);
    screen.picture(&emblem(mode), room.cut_left(120.0));
    let (mut left, mut right) = (room.cut_left(300.0), room);
    let title = match (game.is_complete(), ending.is_best) {
        (false, _) => &showroom.unfinished,
        (true, true) => &showroom.new_best,
        (true, false) => &showroom.title,
    };
    screen.text(title.text(), left.cut_top(54.0), Text::HEADING);
    screen.text(
        &showroom.total.with(&[("points", &game.state().score)]),
        left,
        Text::TITLE.in_colour("berry-dark"),
    );

    let longest = game.state().made.iter().map(|made| made.chain).max().unwrap_or_default();
    let standing = match (ending.promotion(game), ending.next_rank) {
        (Some(rank), _) => showroom.promoted.with(&[("rank", &words.rank(rank))]),
        (None, Some((rank, share))) => showroom
            .toward
            .with(&[("percent", &(100.0 * share).floor()), ("rank", &words.rank(rank))]),
        (None, None) => words.mode(mode).to_owned(),
    };
    let chain = match longest {
        1 => showroom.no_chain.text().to_owned(),
        _ => showroom.longest_chain.with(&[("count", &longest)]),
    };
    let best = ending.best.max(ending.is_best.then_some(game.state().score));
    for line in [standing, chain, super::lobby::best(words, best)] {
        screen.text(&line, right.cut_top(42.0), Text::BODY);
    }
}

fn shelves(play: &LoosejawPlay, screen: &mut Screen, mut room: Rect) {
    let made = &play.game().state().made;
    let age = play.ending.age.filter(|_| !screen.comfort.reduce_motion).unwrap_or(f32::MAX);
    let each = (play.game().level().tuning.goal as usize).max(made.len()).div_ceil(SHELVES).max(1);
    let (width, height) = (room.size().x / each as f32, room.size().y / SHELVES as f32);
    for shelf in 0..SHELVES {
        let mut space = room.cut_top(height);
        let mut ledge = space.cut_bottom(52.0);
        let mut easel = screen.easel();
        easel.tile(
            "showroom/shelf",
            ledge.cut_top(30.0),
            Vec2::new(200.0, 30.0),
            0.0,
            Color::WHITE,
        );
        let pieces = made.iter().enumerate().skip(shelf * each).take(each);
        let mut row = space.middle(width * pieces.len() as f32, f32::MAX);
        for (index, piece) in pieces {
            let (mut place, shown) =
                (row.cut_left(width), (age - index as f32 * STAGGER_SECONDS) / 0.3);
            if shown > 0.0 {
                let stand = place.cut_bottom(width * 1.12).inset(0.02 * width, 0.0);
                furniture(
                    screen,
                    piece,
                    stand.moved(0.0, 4.0 - 36.0 * arc(shown)),
                    smooth(4.0 * shown),
                );
                let tag = Rect::from_centre(
                    Vec2::new(stand.centre().x, stand.max.y + 28.0),
                    Vec2::new(104.0, 42.0),
                );
                screen.picture("showroom/tag", tag);
                screen.text(
                    &piece.points.to_string(),
                    tag.inset(10.0, 4.0).moved(5.0, 0.0),
                    Text { size: 20.0, ..Text::BODY },
                );
            }
        }
    }
}

fn after_the_lesson(screen: &mut Screen, words: &Words, goal: u32) {
    screen.begin_overlay();
    let mut room = card(screen, words.showroom.taught_title.text(), 900.0, 460.0);
    let career = Action::Go(Destination::Bench(Mode::Career(Rank(0))));
    let row = room.cut_bottom(screen.button_height());
    ways_on(
        screen,
        words,
        row,
        Button::new(words.showroom.start_career.text(), career).icon("icon/play"),
    );
    screen.picture("bench/carpenter-cheer", room.cut_left(220.0).inset(0.0, GAP));
    screen.text(
        &words.showroom.taught.with(&[("goal", &goal)]),
        room.inset(GAP, GAP),
        Text::BODY.left(),
    );
}
