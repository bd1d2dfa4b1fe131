//! The signpost, the clock and the powers, under the score.

use super::GAP;
use super::signpost::Sign;
use crate::city::words::picture_of;
use crate::city::{CityPlay, sky};
use crate::shell::kit::{Cut, Screen, Text};
use rules::city::Happening;
use rules::profile::{Award, Power};
use rules::{Game, Rect, Ticks};

const HEIGHT: f32 = 56.0;
const ICON: f32 = 46.0;

pub fn lay_out(play: &CityPlay, screen: &mut Screen, mut room: Rect) {
    let mut next = |screen: &Screen, width: f32| {
        let mut row = room.cut_top(screen.sized(HEIGHT));
        room.cut_top(GAP / 2.0);
        screen.cut_far(&mut row, width + GAP).inset(GAP / 2.0, 0.0)
    };
    let city = play.city();
    if let Some(sign) = Sign::of(play) {
        let chip = next(screen, sign.width(screen));
        sign.lay_out(play, screen, chip);
    }
    if !city.level().calendar.is_empty() {
        // The shops' hours and the meetup fill most of the day, and are on the map.
        let is_notable = |what: &&Happening| {
            !matches!(what, Happening::Market | Happening::Oddities | Happening::Meetup)
        };
        let events = city
            .state()
            .happening
            .iter()
            .filter(is_notable)
            .map(|what| picture_of("icon", what.id()));
        let hour = if sky::is_night(city) { "icon/moon" } else { "icon/sun" };
        let icons: Vec<String> = [hour.to_owned()].into_iter().chain(events).take(5).collect();
        // One round icon fits a round chip. Others would poke out of its ends.
        let margin = if icons.len() > 1 { 18.0 } else { 11.0 };
        let chip = next(screen, 2.0 * margin + ICON * icons.len() as f32);
        screen.panel("panel/pill", chip);
        let mut row = chip.inset(margin, 7.0).moved(0.0, -2.0);
        icons.iter().for_each(|icon| screen.picture(icon, row.cut_left(ICON).inset(2.0, 0.0)));
    }

    let (powers, words) = (&city.state().powers, &play.words);
    let turn = city.state().world_time.0 / u64::from(play.tuning.power_turn.ticks().0.max(1));
    let mut timers = powers.iter().cycle().skip(turn as usize % powers.len().max(1));
    let Some(first) = timers.next() else { return };
    let chip = next(screen, screen.sized(340.0));
    let is_hovered = play.hover.is_some_and(|mouse| chip.contains(mouse));
    let others = words.hud.other_powers.with(&[("count", &(powers.len() - 1))]);
    timer(play, screen, chip, first, (powers.len() > 1 && !is_hovered).then_some(&others));
    for other in timers.take(if is_hovered { powers.len() - 1 } else { 0 }) {
        let chip = next(screen, screen.sized(340.0));
        timer(play, screen, chip, other, None);
    }
}

fn timer(
    play: &CityPlay,
    screen: &mut Screen,
    chip: Rect,
    (power, left): (&Power, &Ticks),
    note: Option<&String>,
) {
    screen.panel("panel/pill", chip);
    let mut row = chip.inset(11.0, 6.0).moved(0.0, -2.0);
    screen.picture(&picture_of("icon", power.id()), row.cut_left(ICON));
    if let Some(note) = note {
        screen.text(note, row.cut_right(screen.sized(38.0)), Text::NOTE);
    }
    let (name, seconds) = (play.words.journal.powers.title(power.id()), left.seconds().0.ceil());
    let line = play.words.hud.power.with(&[("name", &name), ("seconds", &seconds)]);
    screen.text(&line, row.inset(4.0, 0.0), Text { size: 24.0, ..Text::BODY.left() });
}
