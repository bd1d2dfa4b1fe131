//! The list of QA's scenes, which only `--qa` puts on the title.

use super::Words;
use super::card::{GAP, back, card};
use super::{MenuAction, Page};
use crate::shell::kit::{Button, Cut, List, Screen};
use crate::shell::{Action, Destination};
use std::path::Path;

const COLUMNS: usize = 4;
const ROWS: usize = 7;

/// The button that a page has for QA, if any.
pub fn offer(screen: &mut Screen, words: &Words, page: Page) {
    let button = match page {
        Page::Title => Button::new(words.workbench.scenes.text(), Page::QaScenes),
        Page::Pause => Button::new(words.workbench.record.text(), Action::ReportBug),
        _ => return,
    };
    let corner = screen.viewport.safe().cut_top(screen.button_height()).cut_right(290.0);
    screen.button(button, corner);
}

pub fn list(screen: &mut Screen, words: &Words, scenes: &[String], first_row: usize) {
    let (height, step) = (screen.button_height(), screen.button_height() + GAP / 2.0);
    let mut room =
        card(screen, words.workbench.scenes.text(), 1240.0, 200.0 + (ROWS + 1) as f32 * step);
    let [left, right] = room.cut_bottom(height).columns(2.0 * GAP);
    let last_first = scenes.len().div_ceil(COLUMNS).saturating_sub(ROWS);
    let first = first_row.min(last_first);
    let list = List {
        rect: room,
        row_height: step,
        first,
        last_first,
        scroll_to: |row| MenuAction::ScrollTo(row).into(),
    };
    screen.scrolling(list);
    let numbered: Vec<_> = scenes.iter().enumerate().collect();
    for row in numbered.chunks(COLUMNS).skip(first).take(ROWS) {
        let cells = room.cut_top(step).cut_top(height).columns::<COLUMNS>(GAP / 2.0);
        for (&(index, scene), rect) in row.iter().zip(cells) {
            let name = Path::new(scene).file_stem().unwrap_or_default().to_string_lossy();
            screen.button(Button::new(&name, Action::Go(Destination::QaScene(index))), rect);
        }
    }
    screen.button(back(words), left);
    if last_first > 0 {
        screen.pager(list, right, "", |rows| MenuAction::TurnPage(rows).into());
    }
}
