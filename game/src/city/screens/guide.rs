//! The Guide & Journal: its tabs, and one page of rows.

use super::GAP;
use super::pages::{self, Entry, Row, Standing, Tab};
use crate::city::words::Words;
use crate::city::{CityAction, CityPlay, Show};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, List, Screen, Text, Tone};
use rules::city::{City, Leads};
use rules::profile::Milestone;
use rules::{Game, Rect};
use std::collections::BTreeSet;

/// A drag of this many pixels turns a page.
const SWIPE: f32 = 160.0;

pub struct Guide {
    tab: Tab,
    pub page: usize,
    pub(super) entries: Vec<Entry>,
    /// Those of the whole device.
    pub milestones: BTreeSet<Milestone>,
    /// The name of the room with the star portal.
    pub(super) secret_place: String,
}

impl Guide {
    pub fn new(city: &City, show: &Show, words: &Words) -> Self {
        let mut pieces = city.level().all_pieces().map(|(_, piece)| piece);
        let secret =
            pieces.find(|piece| piece.portals.iter().any(|portal| portal.leads == Leads::Starfall));
        Self {
            tab: Tab::default(),
            page: 0,
            entries: pages::entries(city, show, words),
            milestones: BTreeSet::new(),
            secret_place: secret.map_or(words.guide.home.text(), |piece| &piece.name).to_owned(),
        }
    }

    pub fn show(&mut self, tab: Tab) {
        (self.tab, self.page) = (tab, 0);
    }
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let (words, height) = (&play.words.guide, screen.button_height());
    let card = room.middle(1240.0, 850.0);
    screen.panel("panel/card", card);
    let mut room = card.inset(28.0, 22.0);
    let tabs = [
        (Tab::Entries, &words.entries, "icon/guide"),
        (Tab::Bonus, &words.bonus, "icon/gem"),
        (Tab::Goals, &words.goals, "icon/target-list"),
        (Tab::Awards, &words.awards, "icon/trophy"),
        (Tab::Clues, &words.clues, "icon/clue"),
        (Tab::Help, &words.help, "icon/help"),
    ];
    for ((tab, label, icon), rect) in tabs.into_iter().zip(room.cut_top(height).columns::<6>(6.0)) {
        let tone = if tab == play.guide.tab { Tone::Bright } else { Tone::Plain };
        screen.button(
            Button::new(label.text(), CityAction::ShowTab(tab)).icon(icon).tone(tone),
            rect,
        );
    }

    let pages = pages::of(play, play.guide.tab);
    let (last, index) = (pages.len() - 1, play.guide.page.min(pages.len() - 1));
    let mut footer = room.cut_bottom(height);
    let back = Button::new(play.words.belly.back.text(), CityAction::Close)
        .icon("icon/close")
        .tone(Tone::Go);
    screen.button(back.shortcuts(&[Key::Escape, Key::G]), footer.cut_left(380.0));
    if last > 0 {
        let (supplies, mut pager) = (screen.supplies.clone(), footer.cut_right(420.0));
        let earlier = Button::new(supplies.words.kit.earlier.text(), CityAction::TurnPage(-1))
            .icon("icon/left");
        screen.button(earlier.enabled(index > 0), pager.cut_left(100.0));
        let later = Button::new(supplies.words.kit.later.text(), CityAction::TurnPage(1))
            .icon("icon/right");
        screen.button(later.enabled(index < last), pager.cut_right(100.0));
        screen.text(
            &words.page.with(&[("page", &(index + 1)), ("pages", &pages.len())]),
            pager,
            Text::BODY,
        );
    }

    let page = &pages[index];
    screen.text(
        &page.heading,
        room.cut_top(screen.sized(50.0)),
        Text { size: 28.0, ..Text::HEADING },
    );
    room.cut_bottom(GAP / 2.0);
    let scroll_to = |page| CityAction::ScrollTo(page).into();
    screen.scrolling(List {
        rect: room,
        row_height: SWIPE,
        first: index,
        last_first: last,
        scroll_to,
    });
    let row_height = room.size().y / page.capacity as f32;
    for row in &page.rows {
        lay_out_row(play, screen, room.cut_top(row_height).inset(0.0, 2.0), row);
    }
}

fn lay_out_row(play: &CityPlay, screen: &mut Screen, rect: Rect, row: &Row) {
    screen.panel(
        if row.standing == Standing::Earned { "panel/row-selected" } else { "panel/row" },
        rect,
    );
    let mut room = rect.inset(16.0, 5.0);
    let frame = room.cut_left(1.45 * room.size().y);
    match row.standing {
        Standing::Hidden => screen.silhouette(&row.picture, frame),
        Standing::Waiting => screen.tilted_picture(&row.picture, frame, 0.0, 0.3),
        _ => screen.picture(&row.picture, frame),
    }
    match row.standing {
        Standing::Earned => screen.picture("icon/check", room.cut_right(48.0)),
        Standing::Waiting => screen.picture("icon/lock", room.cut_right(48.0).inset(6.0, 0.0)),
        Standing::Begun(done, goal) => {
            let mut gauge = room.cut_right(200.0).middle(200.0, 72.0);
            let progress = play.words.guide.progress.with(&[("done", &done), ("goal", &goal)]);
            screen.text(&progress, gauge.cut_top(44.0), Text::BODY);
            screen.meter("meter/fill", gauge, done as f32 / goal as f32);
        }
        Standing::Plain | Standing::Hidden => {}
    }
    screen.text(&row.title, room.cut_left(370.0).inset(GAP, 0.0), Text::BODY.left());
    screen.text(&row.line, room.inset(4.0, 0.0), Text::NOTE.left());
}
