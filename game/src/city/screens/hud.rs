//! The bar along the top, and the buttons down the side.

use super::coach::card_of;
use super::{GAP, frog_icon};
use crate::city::tuning::ViewTuning;
use crate::city::words::Words;
use crate::city::{CityAction, CityPlay};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::stage::motion::{Spring, TICK_SECONDS, approach, slide};
use rules::city::{City, Event, Tier};
use rules::{Game, Rect, Seconds, Ticks, Vec2};

/// How fast the score and the meter catch up with the truth.
const COUNT_RATE: f32 = 9.0;
/// How long the picture is flushed after a hurt. It fades once, and never flickers.
const FLUSH_SECONDS: f32 = 0.45;

/// What the HUD remembers from one tick to the next.
pub struct Hud {
    status_lasts: Seconds,
    reward_lasts: Seconds,
    /// A line of news, and the seconds that it has left.
    status: Option<(String, f32)>,
    /// Points just won, and the seconds that they have left.
    reward: Option<(i64, f32)>,
    flush: f32,
    shown_score: f32,
    /// Tiers and the fraction of the next, so that the meter fills before it starts again.
    shown_growth: f32,
    belly_bounce: Spring,
    bounce: f32,
    exit_grace: Seconds,
    /// While this runs down End Game waits, since a finger may still be tapping Exit Room.
    just_left: Ticks,
}

fn growth_in_tiers(city: &City) -> f32 {
    // A full meter is not yet the next tier: the frog may be staying Large.
    city.frog().tier.index() as f32 + city.growth_progress().min(0.999)
}

impl Hud {
    pub fn new(tuning: &ViewTuning, city: &City) -> Self {
        Self {
            status_lasts: tuning.status,
            reward_lasts: tuning.reward,
            status: None,
            reward: None,
            flush: 0.0,
            shown_score: city.state().score as f32,
            shown_growth: growth_in_tiers(city),
            belly_bounce: Spring::default(),
            bounce: 0.0,
            exit_grace: tuning.exit_grace,
            just_left: Ticks::ZERO,
        }
    }

    pub fn say(&mut self, line: String) {
        self.status = Some((line, self.status_lasts.0));
    }

    pub fn hush(&mut self) {
        self.status = None;
    }

    pub fn status(&self) -> Option<&str> {
        self.status.as_ref().map(|(line, _)| line.as_str())
    }

    /// From 1, when the frog is hurt, down to 0.
    pub fn flush(&self) -> f32 {
        self.flush
    }

    pub fn tick(&mut self, city: &City, events: &[Event], words: &Words, steering: bool) {
        fn age<T>(timed: Option<(T, f32)>) -> Option<(T, f32)> {
            timed.map(|(thing, left)| (thing, left - TICK_SECONDS)).filter(|(_, left)| *left > 0.0)
        }
        (self.status, self.reward) = (age(self.status.take()), age(self.reward));
        self.just_left.count_down();
        self.flush = slide(self.flush, 0.0, FLUSH_SECONDS);
        let mut points = 0;
        for event in events {
            match *event {
                // Walking along a wall with the keys is redirected on every tick.
                Event::MoveAccepted { .. } if steering => continue,
                Event::Swallow { .. } => self.belly_bounce.kick(1.0),
                Event::Hurt { .. } => self.flush = 1.0,
                Event::Travelled { .. } => self.just_left = self.exit_grace.ticks(),
                Event::Digest { points: won, .. } => points += i64::from(won),
                _ => {}
            }
            if let Some(line) = words.news(city, event) {
                self.say(line);
            }
        }
        if points > 0 {
            self.reward = Some((points, self.reward_lasts.0));
        }
        self.bounce = self.belly_bounce.tick();
        self.shown_score = approach(self.shown_score, city.state().score as f32, COUNT_RATE);
        self.shown_growth =
            approach(self.shown_growth, growth_in_tiers(city) + 0.0005, COUNT_RATE / 2.0);
    }
}

/// Where the bar shows the score and the growth.
#[derive(Clone, Copy)]
pub struct Counters {
    pub score: Vec2,
    pub growth: Vec2,
}

/// Lays out the bar along the top, and gives the room under it and where its counters are.
pub fn top_bar(play: &CityPlay, screen: &mut Screen) -> (Rect, Counters) {
    let (hud, words, height) = (&play.hud, &play.words.hud, screen.button_height());
    let mut room = screen.viewport.safe();
    let mut bar = room.cut_top(height);
    room.cut_top(GAP);
    let mut near = |screen: &Screen, width: f32| {
        screen.cut_near(&mut bar, screen.sized(width) + GAP).inset(GAP / 2.0, 0.0)
    };
    screen.pause_button(near(screen, 68.0), play.overlay.is_none());
    let way_out = match play.overlay {
        None if play.city().state().area.room.is_some() => {
            Button::new(words.exit_room.text(), CityAction::ExitRoom).icon("icon/door")
        }
        _ => Button::new(words.end_game.text(), CityAction::EndGame)
            .icon("icon/flag")
            .enabled(hud.just_left.is_zero()),
    };
    screen.button(way_out, near(screen, 224.0));
    let belly = play.overlay.is_none().then(|| near(screen, 164.0));
    if screen.warned {
        screen.warning_button(near(screen, 68.0));
    }
    let mut far = |screen: &Screen, width: f32| {
        screen.cut_far(&mut bar, screen.sized(width) + GAP).inset(GAP / 2.0, 0.0)
    };
    let (score, growth) = (far(screen, 176.0), far(screen, 236.0));
    score_chip(hud, screen, score);
    growth_chip(play, screen, growth);
    // In play the bar is full, and a loss is told in words.
    if let (Some((points, left)), None) = (hud.reward, belly) {
        let drop = if screen.comfort.reduce_motion {
            0.0
        } else {
            8.0 * (left / hud.reward_lasts.0).powi(6)
        };
        let chip = far(screen, 130.0).inset(0.0, 6.0).moved(0.0, drop);
        screen.panel("button/green", chip);
        screen.text(&format!("{points:+}"), chip.inset(8.0, 0.0).moved(0.0, -3.0), Text::HEADING);
    }
    if let Some(belly) = belly {
        side_buttons(play, screen, room);
        belly_button(play, screen, belly);
    }
    (room, Counters { score: score.centre(), growth: growth.centre() })
}

fn side_buttons(play: &CityPlay, screen: &mut Screen, mut room: Rect) {
    let (words, height) = (&play.words.hud, screen.button_height());
    let mut column = screen.cut_near(&mut room, height + GAP).inset(GAP / 2.0, 0.0);
    let mut next = || {
        let rect = column.cut_top(height);
        column.cut_top(GAP);
        rect
    };
    let compass = next();
    screen.button(
        Button::new(words.face_ahead.text(), CityAction::FaceAhead).icon("").shortcuts(&[Key::C]),
        compass,
    );
    screen.tilted_picture(
        "icon/compass",
        compass.middle(52.0, 52.0).moved(0.0, -3.0),
        -play.camera.heading(),
        1.0,
    );
    if play.city().state().tutorial.is_none() {
        screen.button(
            Button::new(words.guide.text(), CityAction::OpenGuide)
                .icon("icon/guide")
                .shortcuts(&[Key::G]),
            next(),
        );
        screen.button(
            Button::new(words.map.text(), CityAction::OpenMap)
                .icon("icon/map")
                .shortcuts(&[Key::M]),
            next(),
        );
    }
}

fn score_chip(hud: &Hud, screen: &mut Screen, chip: Rect) {
    screen.panel("panel/pill", chip);
    let mut room = chip.inset(12.0, 6.0).moved(0.0, -2.0);
    screen.picture("icon/star", room.cut_left(46.0));
    screen.text(&format!("{:.0}", hud.shown_score), room, Text { size: 38.0, ..Text::TITLE });
}

fn growth_chip(play: &CityPlay, screen: &mut Screen, chip: Rect) {
    screen.panel("panel/pill", chip);
    let mut room = chip.inset(12.0, 5.0).moved(0.0, -2.0);
    let growth = play.hud.shown_growth;
    let tier = Tier::from_index(growth as u32).unwrap_or(play.city().frog().tier);
    screen.picture(&frog_icon(tier), room.cut_left(54.0));
    room = room.inset(8.0, 1.0);
    screen.text(
        play.words.tiers[tier].text(),
        room.cut_top(screen.sized(30.0)),
        Text { size: 24.0, ..Text::BODY.left() },
    );
    screen.meter("meter/fill", room.cut_top(22.0), (growth.fract() - 0.001).max(0.0));
}

fn belly_button(play: &CityPlay, screen: &mut Screen, rect: Rect) {
    let items = play.city().state().belly.len();
    let tone = if items > 0 { Tone::Bright } else { Tone::Plain };
    let button = Button::new(play.words.hud.belly.text(), CityAction::OpenBelly);
    screen.button(button.icon("icon/belly").tone(tone).shortcuts(&[Key::B]), rect);
    if items > 0 {
        let (count, style) = (items.to_string(), Text::BODY);
        let size = Vec2::new(36.0 + screen.text_width(&count, style), 46.0);
        let badge = Rect::from_centre(Vec2::new(rect.centre().x, rect.max.y + 19.0), size);
        let paper =
            badge.grown(if screen.comfort.reduce_motion { 0.0 } else { 8.0 * play.hud.bounce });
        screen.panel("button/amber", paper);
        screen.text(&count, badge.moved(0.0, -2.0), style);
        if play.city().state().tutorial.is_some_and(|tutorial| card_of(tutorial.lesson) == "digest")
        {
            let bob = 8.0 * (play.show.idle_seconds(play.city()) * 5.0).sin();
            let arrow = Rect::from_centre(badge.centre(), Vec2::splat(64.0)).moved(0.0, 70.0 + bob);
            screen.tilted_picture("fx/arrow", arrow, std::f32::consts::PI, 1.0);
        }
    }
}
