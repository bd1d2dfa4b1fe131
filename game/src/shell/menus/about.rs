//! The pages that are only read: the credits, and what has gone wrong with the save.

use super::card::{GAP, back, card};
use super::{MenuAction, Words};
use crate::shell::Keeper;
use crate::shell::kit::{Button, Cut, List, Screen, Text, Tone};
use saves::Warning;

const LINES: usize = 16;
const LINE_HEIGHT: f32 = 34.0;
/// The same kind of trouble is told once, so no more than this many fit.
const MOST_WARNINGS: usize = 4;

pub fn credits(screen: &mut Screen, words: &Words, first: usize) {
    let height = screen.button_height();
    let mut room = card(
        screen,
        words.credits.title.text(),
        1040.0,
        160.0 + LINE_HEIGHT * LINES as f32 + 2.0 * (height + GAP),
    );
    let mut page = room.cut_top(LINE_HEIGHT * LINES as f32);
    let style = Text { size: 22.0, ..Text::BODY.left() };
    let supplies = screen.supplies.clone();
    let lines = words.credits.lines(&supplies, screen.sized(style.size), page.size().x - 4.0);
    let last_first = lines.len().saturating_sub(LINES);
    let list = List {
        rect: page,
        row_height: LINE_HEIGHT,
        first: first.min(last_first),
        last_first,
        scroll_to: |row| MenuAction::ScrollTo(row).into(),
    };
    screen.scrolling(list);
    for line in lines.iter().skip(list.first).take(LINES) {
        screen.text(line, page.cut_top(LINE_HEIGHT), style);
    }
    screen.button(back(words).tone(Tone::Go), room.cut_bottom(height).middle(420.0, height));
    let place = words.credits.page.with(&[
        ("page", &(list.first.div_ceil(LINES) + 1)),
        ("pages", &lines.len().div_ceil(LINES)),
    ]);
    screen
        .pager(list, room.middle(520.0, height), &place, |rows| MenuAction::TurnPage(rows).into());
}

pub fn warnings(screen: &mut Screen, words: &Words, keeper: &Keeper) {
    let (said, all, height) = (&words.warnings, keeper.store.warnings(), screen.button_height());
    let mut lines: Vec<&str> = Vec::new();
    for warning in all {
        let phrase = match warning {
            Warning::Unreadable { .. } => &said.unreadable,
            Warning::Newer { .. } => &said.newer,
            Warning::Restored { .. } => &said.restored,
            Warning::SavingOff(_) => &said.saving_off,
            Warning::DiskFull(_) => &said.disk_full,
            Warning::WriteFailed(_) => &said.write_failed,
        };
        lines.extend(Some(phrase.text()).filter(|line| !lines.contains(line)));
    }
    lines.truncate(MOST_WARNINGS);
    let mut room =
        card(screen, said.title.text(), 960.0, 170.0 + height + 140.0 * lines.len().max(1) as f32);
    if lines.is_empty() {
        screen.text(said.all_well.text(), room.cut_top(140.0), Text::BODY);
    }
    for line in lines {
        let mut row = room.cut_top(140.0).inset(0.0, 4.0);
        screen.panel("panel/warning", row);
        row = row.inset(20.0, 10.0);
        screen.picture("icon/danger", row.cut_left(56.0));
        screen.text(line, row.inset(GAP, 0.0), Text::BODY.left());
    }
    let [leave, dismiss] = room.cut_bottom(height).columns(GAP);
    screen.button(back(words).tone(Tone::Go), leave);
    let past = all.iter().any(|warning| !warning.is_ongoing());
    screen.button(
        Button::new(said.dismiss.text(), MenuAction::DismissWarnings)
            .icon("icon/check")
            .enabled(past),
        dismiss,
    );
}
