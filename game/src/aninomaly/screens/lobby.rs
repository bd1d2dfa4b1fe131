//! The warden's post: the player's records, the way into the woods, and how scary it is.

use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::shell::menus::{GAP, MenuAction, Page, Switch, confirm};
use crate::shell::{Action, Destination, GameKind, Keeper};
use fyrox::core::color::Color;
use rules::{Rect, SideGame, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyPage {
    Desk,
    /// Asks before a new game replaces a saved one.
    StartOver,
}

pub fn backdrop(screen: &mut Screen) {
    let (window, dusk) = (screen.viewport.whole(), Color::opaque(170, 160, 215));
    let (mut easel, mut above) = (screen.easel(), window);
    let (ground, trees) = (above.cut_bottom(300.0), above.cut_bottom(680.0));
    easel.tile(
        "woods/sky",
        Rect { max: Vec2::new(window.max.x, trees.centre().y), ..window },
        easel.size_of("woods/sky"),
        0.0,
        dusk,
    );
    for copy in [-1.0, 0.0, 1.0] {
        let stretch =
            Rect::from_centre(trees.centre(), Vec2::new(1220.0, 684.0)).moved(1200.0 * copy, 0.0);
        easel.stretch("woods/backdrop", stretch, window, dusk);
    }
    easel.tile("woods/ground", ground, easel.size_of("woods/ground"), 0.0, dusk);
    for place in (-3..=3i8).map(f32::from) {
        easel.put(
            "woods/thicket",
            Vec2::new(window.centre().x + 720.0 * place, ground.min.y),
            1.0,
            0.0,
            dusk,
        );
    }
    for (across, tree) in [
        (-960.0, "woods/oak"),
        (930.0, "woods/birch"),
        (-620.0, "woods/pine"),
        (640.0, "woods/pine"),
    ] {
        easel.put(
            tree,
            Vec2::new(window.centre().x + across, ground.min.y + 150.0),
            1.0,
            0.0,
            dusk,
        );
    }
}

pub fn lay_out(screen: &mut Screen, page: LobbyPage, keeper: &Keeper, has_saved_game: bool) {
    let supplies = screen.supplies.clone();
    let (kit, shell) = (&supplies.aninomaly, &supplies.words);
    let (words, records, height) = (&kit.words.lobby, keeper.aninomaly(), screen.button_height());
    let start =
        Button::new(words.start.text(), Action::Go(Destination::Patrol)).icon("warden-icon/look");
    if page == LobbyPage::StartOver {
        return confirm(
            screen,
            shell,
            words.start_over.text(),
            words.start_over_question.text(),
            start,
        );
    }

    let mut room = screen.viewport.safe().middle(1160.0, 820.0);
    screen.picture("warden/logo", room.cut_top(150.0).grown(16.0).moved(0.0, -12.0));
    screen.toast(words.motto.text(), room.cut_top(84.0));
    room.cut_top(2.0 * GAP);
    let desk = room.cut_right(490.0);
    screen.tilted_picture("warden/menu", room.inset(GAP, 0.0), -0.03, 1.0);
    screen.panel("panel/card", desk);
    let mut desk = desk.inset(32.0, 30.0);

    let mut next = |height: f32| {
        let row = desk.cut_bottom(height);
        desk.cut_bottom(GAP);
        row
    };
    let leave = Button::new(shell.kit.back.text(), Action::Go(Destination::Outside));
    let (back, note, scares, new, old) =
        (next(height), next(30.0), next(height), next(height), next(height));
    let saved = Action::Go(Destination::Saved(GameKind::Side(SideGame::Aninomaly)));
    screen.button(
        Button::new(words.carry_on.text(), saved)
            .icon("icon/play")
            .tone(Tone::Go)
            .enabled(has_saved_game),
        old,
    );
    let asking = Button::new(words.start.text(), Page::WardensPost(LobbyPage::StartOver))
        .icon("warden-icon/look");
    screen
        .button(if has_saved_game { asking.tone(Tone::Bright) } else { start.tone(Tone::Go) }, new);
    screen.switch(
        shell.options.full_scares.text(),
        records.full_scares,
        MenuAction::Flip(Switch::FullScares),
        scares,
    );
    screen.text(
        if records.full_scares { words.full.text() } else { words.gentle.text() },
        note.moved(0.0, -6.0),
        Text::NOTE,
    );
    screen.button(leave.icon("icon/back").shortcuts(&[Key::Escape]), back);

    let has_the_badge = records.best_round >= kit.tuning.last_round();
    screen.picture(
        if has_the_badge { "warden/badge" } else { "warden/bag" },
        desk.cut_left(120.0).inset(8.0, 4.0),
    );
    if records.best_round == 0 {
        return screen.text(words.no_records.text(), desk, Text::BODY);
    }
    let mut lines = vec![
        words.best_score.with(&[("score", &records.best_score)]),
        words.best_round.with(&[("round", &records.best_round)]),
    ];
    lines.extend(has_the_badge.then(|| words.has_the_badge.text().to_owned()));
    let mut block = desk.middle(f32::MAX, 36.0 * lines.len() as f32).inset(GAP, 0.0);
    for line in lines {
        screen.text(&line, block.cut_top(36.0), Text::BODY.left());
    }
}
