//! The two pages that only come over a game: the pause, and the postcard at its end.

use super::card::{GAP, card};
use super::{MenuAction, Page, Switch, Words};
use crate::city::CityAction;
use crate::hero::ArenaAction;
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::shell::{Action, Destination, GameKind, Keeper, Play};
use rules::SideGame;

pub fn lay_out(screen: &mut Screen, words: &Words, keeper: &Keeper, play: Option<&dyn Play>) {
    let game = play.map_or(GameKind::City, Play::kind);
    let (pause, height) = (&words.pause, screen.button_height());
    let (leave, to) = match game {
        GameKind::Side(game) => (&pause.leave, Destination::Lobby(game)),
        GameKind::City => (&pause.to_title, Destination::Title),
    };
    let own_switch = match game {
        GameKind::Side(SideGame::Aninomaly) => {
            Some((&words.options.full_scares, Switch::FullScares))
        }
        GameKind::Side(SideGame::Hero) => Some((&words.options.aim_assist, Switch::AimAssist)),
        GameKind::Side(SideGame::Loosejaw) | GameKind::City => None,
    };
    let mut buttons = vec![
        Button::new(pause.resume.text(), MenuAction::Resume)
            .icon("icon/play")
            .tone(Tone::Go)
            .shortcuts(&[Key::Escape]),
        Button::new(words.options.title.text(), Page::Options).icon("icon/options"),
        Button::new(leave.text(), Action::Go(to)).icon("icon/home"),
    ];
    if play.is_some_and(Play::can_retry) {
        buttons.insert(1, Button::new(pause.retry.text(), ArenaAction::Retry).icon("icon/again"));
    }
    if game == GameKind::City {
        buttons.insert(2, Button::new(pause.end.text(), CityAction::EndGame).icon("icon/flag"));
    }
    if !cfg!(target_os = "ios") {
        buttons.push(Button::new(pause.quit.text(), Action::Quit).icon("icon/door"));
    }
    let rows = buttons.len() + usize::from(own_switch.is_some());
    let mut room = card(screen, pause.title.text(), 600.0, 320.0 + rows as f32 * (height + GAP));
    screen.picture("scene/stamp", room.cut_top(170.0));
    for button in buttons {
        room.cut_top(GAP);
        screen.button(button, room.cut_top(height));
    }
    if let Some((label, switch)) = own_switch {
        room.cut_top(GAP);
        screen.switch(
            label.text(),
            switch.is_on(keeper),
            MenuAction::Flip(switch),
            room.cut_top(height),
        );
    }
}

pub fn postcard(
    screen: &mut Screen,
    words: &Words,
    keeper: &Keeper,
    play: &dyn Play,
    is_best: bool,
) {
    let Some(summary) = play.summary() else { return };
    let (postcard, height) = (&words.postcard, screen.button_height());
    let mut room = screen.viewport.safe().middle(1060.0, 600.0 + 2.0 * GAP + height);
    let [home, again] = room.cut_bottom(height).middle(760.0, height).columns(2.0 * GAP);
    let card = room.cut_top(600.0);
    screen.panel("panel/postcard", card);
    room = card.inset(48.0, 44.0);
    screen.tilted_picture("title/postcard", room.cut_left(470.0), -0.035, 1.0);
    room.cut_left(2.0 * GAP);

    let mut heading = room.cut_top(130.0);
    screen.tilted_picture("scene/stamp", heading.cut_right(110.0), 0.08, 1.0);
    screen.text(
        if is_best { postcard.new_best.text() } else { postcard.title.text() },
        heading.inset(4.0, 0.0),
        Text::TITLE,
    );
    let mut score = room.cut_top(124.0);
    screen.picture("icon/star", score.cut_left(84.0));
    screen.text(
        &play.run().score().to_string(),
        score,
        Text { size: 80.0, ..Text::TITLE.in_colour("berry-dark") },
    );
    let lines = [
        (summary.icon.as_str(), summary.line),
        ("icon/guide", summary.tally),
        ("icon/trophy", postcard.player_best.with(&[("score", &keeper.best_score())])),
        (
            "icon/players",
            postcard.device_best.with(&[("score", &keeper.store.save().device_best())]),
        ),
    ];
    let height_of_each = room.size().y / lines.len() as f32;
    for (icon, text) in lines {
        let mut line = room.cut_top(height_of_each).inset(0.0, 3.0);
        screen.panel("panel/row", line);
        line = line.inset(GAP, 4.0);
        screen.picture(icon, line.cut_left(52.0));
        screen.text(&text, line.inset(GAP, 0.0), Text::BODY.left());
    }
    let title =
        Button::new(postcard.to_title.text(), Action::Go(Destination::Title)).icon("icon/home");
    screen.button(title.shortcuts(&[Key::Escape]), home);
    screen.button(
        Button::new(postcard.again.text(), Action::Go(Destination::Again))
            .icon("icon/again")
            .tone(Tone::Go),
        again,
    );
}
