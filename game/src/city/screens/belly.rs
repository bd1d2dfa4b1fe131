use super::GAP;
use super::digestion::Digestion;
use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, List, Screen, Text, Tone};
use fyrox::core::color::Color;
use rules::city::{BellyItem, City, ItemId};
use rules::{Game, Rect};

const ROWS: usize = 5;
const ROW_HEIGHT: f32 = 94.0;

/// Which items the Belly shows, and which is chosen. Both are places in the list, so that
/// digesting one item chooses the next.
#[derive(Default)]
pub struct BellyView {
    first: usize,
    chosen: usize,
    pub digestion: Digestion,
}

impl BellyView {
    pub fn selected<'a>(&self, city: &'a City) -> Option<&'a BellyItem> {
        let items = &city.state().belly;
        items.get(self.chosen).or(items.last())
    }

    pub fn select(&mut self, item: ItemId, city: &City) {
        self.chosen =
            city.state().belly.iter().position(|other| other.id == item).unwrap_or(self.chosen);
    }

    pub fn scroll(&mut self, rows: isize, city: &City) {
        self.scroll_to(self.first_shown(city).saturating_add_signed(rows), city);
    }

    pub fn scroll_to(&mut self, first: usize, city: &City) {
        self.first = first;
        self.first = self.first_shown(city);
        self.chosen = self.chosen.clamp(self.first, self.first + ROWS - 1);
    }

    fn first_shown(&self, city: &City) -> usize {
        self.first.min(city.state().belly.len().saturating_sub(ROWS))
    }
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let (words, items) = (&play.words.belly, &play.city().state().belly);
    let card = room.middle(1200.0, 820.0);
    screen.panel("panel/belly", card);
    let wall = card.inset(22.0, 22.0);
    screen.easel().stretch("scene/belly-wall", wall, wall, Color::WHITE);
    let mut room = card.inset(48.0, 36.0);
    let heading = room.cut_top(68.0);
    match play.hud.status() {
        Some(line) => screen.toast(line, heading),
        None => screen.text(words.title.text(), heading, Text::TITLE),
    }
    let can_grow = play.city().is_holding_back() && play.city().frog().stays_large;
    let mut footer = room
        .cut_bottom(screen.button_height())
        .middle(if can_grow { 1040.0 } else { 760.0 }, f32::MAX);
    if can_grow {
        let grow =
            Button::new(words.grow.text(), CityAction::Grow).icon("icon/grow").tone(Tone::Bright);
        screen.button(grow, footer.cut_right(256.0));
        footer.cut_right(24.0);
    }
    let [back, digest_all] = footer.columns(24.0);
    room = room.inset(0.0, GAP);
    if let Some(item) = play.belly.selected(play.city()) {
        let [list, details] = room.columns(24.0);
        lay_out_list(play, screen, list, item.id);
        lay_out_details(play, screen, details, item);
    } else if screen.comfort.reduce_motion || !play.belly.digestion.is_leaping() {
        let mut room = room.middle(700.0, 440.0);
        screen.picture("scene/empty-belly", room.cut_top(340.0));
        let line = if play.belly.digestion.has_eaten() { &words.digested } else { &words.empty };
        screen.text(line.text(), room, Text::HEADING);
    }
    let back_tone = if items.is_empty() { Tone::Go } else { Tone::Plain };
    let button =
        Button::new(words.back.text(), CityAction::Close).icon("icon/close").tone(back_tone);
    screen.button(button.shortcuts(&[Key::Escape, Key::B]), back);
    let button = Button::new(words.digest_all.text(), CityAction::DigestAll).icon("icon/digest");
    screen.button(button.tone(Tone::Go).enabled(!items.is_empty()), digest_all);
}

fn lay_out_list(play: &CityPlay, screen: &mut Screen, mut room: Rect, selected: ItemId) {
    let (city, words) = (play.city(), &play.words.belly);
    let (items, first) = (&city.state().belly, play.belly.first_shown(city));
    let last = (first + ROWS).min(items.len());
    let mut rows = room.cut_top(ROW_HEIGHT * ROWS as f32);
    let last_first = items.len().saturating_sub(ROWS);
    let list = List {
        rect: rows,
        row_height: ROW_HEIGHT,
        first,
        last_first,
        scroll_to: |first| CityAction::ScrollTo(first).into(),
    };
    screen.scrolling(list);
    for item in &items[first..last] {
        let name = city.level().target(item.target).map_or("", |spec| &spec.name);
        let rect = rows.cut_top(ROW_HEIGHT).inset(0.0, 3.0);
        let mut row =
            screen.row(Button::new(name, CityAction::Select(item.id)), rect, item.id == selected);
        screen.picture(&play.portrait(item.target), row.cut_left(84.0).inset(0.0, 2.0));
        screen.picture("icon/star", row.cut_right(36.0));
        screen.text(
            &item.breakdown.points.to_string(),
            row.cut_right(84.0).inset(4.0, 0.0),
            Text::HEADING.right(),
        );
        screen.text(name, row.inset(10.0, 0.0), Text::BODY.left());
    }
    if items.len() > ROWS {
        let shown =
            words.shown.with(&[("first", &(first + 1)), ("last", &last), ("count", &items.len())]);
        screen.pager(list, room.cut_bottom(screen.button_height()), &shown, |rows| {
            CityAction::TurnPage(rows).into()
        });
    }
}

/// Where the chosen item's points come from.
fn lay_out_details(play: &CityPlay, screen: &mut Screen, card: Rect, item: &BellyItem) {
    let (words, worth) = (&play.words.belly, item.breakdown);
    screen.panel("panel/card", card);
    let mut room = card.inset(28.0, 22.0);
    let mut heading = room.cut_top(116.0);
    screen.picture(&play.portrait(item.target), heading.cut_left(130.0).inset(0.0, 4.0));
    let name = play.city().level().target(item.target).map_or("", |spec| &spec.name);
    screen.text(name, heading.inset(12.0, 0.0), Text::HEADING.left());

    let [spit, digest] = room.cut_bottom(screen.button_height()).columns(GAP);
    screen.button(Button::new(words.spit.text(), CityAction::Spit).icon("icon/spit"), spit);
    screen.button(
        Button::new(words.digest.text(), CityAction::Digest).icon("icon/digest").tone(Tone::Bright),
        digest,
    );

    let mut totals = room.cut_bottom(76.0).inset(0.0, 8.0);
    screen.panel("panel/row", totals);
    totals = totals.inset(14.0, 8.0);
    let sums =
        [("icon/star", &words.points, worth.points), ("icon/sprout", &words.growth, worth.growth)];
    for (mut half, (icon, phrase, amount)) in totals.columns::<2>(8.0).into_iter().zip(sums) {
        screen.picture(icon, half.cut_left(40.0));
        screen.text(&phrase.with(&[("amount", &amount)]), half.inset(4.0, 4.0), Text::BODY.left());
    }

    let aim = words.accuracy.with(&[("percent", &(item.capture.accuracy * 100.0).round())]);
    let lines = [
        ("icon/belly", words.base.text(), Some(worth.base)),
        ("icon/aim", &aim, Some(worth.accuracy)),
        ("icon/size", words.size.text(), Some(worth.size).filter(|&points| points > 0)),
        ("icon/gem", words.rare.text(), Some(worth.rare).filter(|&points| points > 0)),
        ("icon/danger", words.dangerous.text(), Some(worth.dangerous).filter(|&points| points > 0)),
        ("icon/chase", words.chased.text(), Some(worth.chased).filter(|&points| points > 0)),
    ];
    let line_height = room.size().y / lines.len() as f32;
    for (index, (icon, reason, points)) in lines.into_iter().enumerate() {
        let Some(points) = points else { continue };
        let mut line = room.cut_top(line_height).inset(12.0, 2.0);
        screen.picture(icon, line.cut_left(40.0));
        let sign = if index == 0 { "" } else { "+" };
        screen.text(&format!("{sign}{points}"), line.cut_right(100.0), Text::BODY.right());
        screen.text(reason, line.inset(12.0, 0.0), Text::BODY.left());
    }
}
