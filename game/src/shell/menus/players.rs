use super::card::{GAP, back, card, confirm};
use super::{MenuAction, Page, Words};
use crate::shell::Keeper;
use crate::shell::kit::{Button, Cut, List, Screen, Text, Tone};

const ROWS: usize = 5;
const ROW_HEIGHT: f32 = 88.0;

pub fn list(screen: &mut Screen, words: &Words, keeper: &Keeper, first: usize) {
    let (players, save, height) = (&words.players, keeper.store.save(), screen.button_height());
    let mut room = card(
        screen,
        players.title.text(),
        1000.0,
        150.0 + ROW_HEIGHT * ROWS as f32 + 3.0 * (height + GAP),
    );
    let last_first = save.profiles().len().saturating_sub(ROWS);
    let mut rows = room.cut_top(ROW_HEIGHT * ROWS as f32);
    let list = List {
        rect: rows,
        row_height: ROW_HEIGHT,
        first: first.min(last_first),
        last_first,
        scroll_to: |row| MenuAction::ScrollTo(row).into(),
    };
    screen.scrolling(list);
    if save.profiles().is_empty() {
        screen.picture("scene/empty-belly", rows.cut_top(330.0).inset(0.0, 20.0));
        screen.text(players.none.text(), rows, Text::BODY);
    }
    for (index, profile) in save.profiles().iter().enumerate().skip(list.first).take(ROWS) {
        let (name, playing) = (profile.name.as_str(), keeper.player() == Some(&profile.id));
        let mut row = screen.row(
            Button::new(name, MenuAction::SelectPlayer(index)),
            rows.cut_top(ROW_HEIGHT).inset(0.0, 3.0),
            playing,
        );
        screen.picture(if playing { "icon/check" } else { "icon/frog-0" }, row.cut_left(56.0));
        screen.picture("icon/trophy", row.cut_right(44.0));
        screen.text(
            &save.best_score(&profile.id).to_string(),
            row.cut_right(140.0).inset(6.0, 0.0),
            Text::BODY.right(),
        );
        screen.text(name, row.middle(row.size().x - 2.0 * GAP, 48.0), Text::HEADING.left());
    }
    if (1..=2).contains(&save.profiles().len()) {
        screen.picture("scene/frog-friends", rows.middle(f32::MAX, 230.0));
    }
    let mut next = || {
        room.cut_top(GAP);
        room.cut_top(height)
    };
    let pager = next();
    if last_first > 0 {
        let count = players.count.with(&[("count", &save.profiles().len())]);
        screen.pager(list, pager, &count, |rows| MenuAction::TurnPage(rows).into());
    }
    let ([new, rename, delete], chosen) = (next().columns(GAP), keeper.player().is_some());
    screen.button(
        Button::new(players.new.text(), MenuAction::NewPlayer).icon("icon/plus").tone(Tone::Bright),
        new,
    );
    screen.button(
        Button::new(players.rename.text(), MenuAction::RenamePlayer)
            .icon("icon/pencil")
            .enabled(chosen),
        rename,
    );
    screen.button(
        Button::new(players.delete.text(), Page::DeletePlayer).icon("icon/bin").enabled(chosen),
        delete,
    );
    let [leave, options] = next().columns(GAP);
    screen.button(back(words).tone(Tone::Go), leave);
    screen.button(
        Button::new(words.options.title.text(), Page::Options).icon("icon/options"),
        options,
    );
}

pub fn confirm_delete(screen: &mut Screen, words: &Words, keeper: &Keeper) {
    let players = &words.players;
    let name = keeper.store.save().current().map_or("", |profile| profile.name.as_str());
    let answer =
        Button::new(players.delete_for_good.text(), MenuAction::DeletePlayer).icon("icon/bin");
    confirm(
        screen,
        words,
        players.delete_title.text(),
        &players.delete_question.with(&[("name", &name)]),
        answer,
    );
}
