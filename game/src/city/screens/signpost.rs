//! The chip that points the way: to the next thing worth doing, or to whoever is giving chase.

use super::frog_icon;
use crate::city::CityPlay;
use crate::shell::kit::{Cut, Screen, Text};
use rules::city::{Advice, Adviser, City, District, Event, Leads, Lesson};
use rules::{Game, Rect, Vec2};
use std::f32::consts::PI;

/// Advice takes a search, so without news it is sought only once in this many ticks.
const PERIOD: u64 = 30;
const LINE: Text = Text { size: 24.0, ..Text::BODY };

#[derive(Default)]
pub struct Signpost(Adviser);

impl Signpost {
    /// In a lesson, it is that lesson's.
    pub fn advice(&self, city: &City) -> Option<Advice> {
        match city.state().tutorial {
            Some(_) => city.lesson_target().map(Advice::Eat),
            None => self.0.advice().filter(|_| city.state().chase.is_none()),
        }
    }

    pub fn tick(&mut self, city: &City, events: &[Event]) {
        let is_news = |event: &Event| {
            matches!(event, Event::Swallow { .. } | Event::Digest { .. } | Event::Travelled { .. })
        };
        let is_due = !city.state().paused && city.tick().0 % PERIOD == 1;
        if is_due || events.iter().any(is_news) {
            self.0.review(city);
        }
    }
}

pub struct Sign {
    picture: String,
    line: String,
    place: Option<Vec2>,
}

impl Sign {
    pub fn of(play: &CityPlay) -> Option<Self> {
        let (city, wings, words) = (play.city(), &play.show.wings, &play.words.signpost);
        if let Some(chase) = &city.state().chase {
            let (spec, state) = city.target(chase.pursuer)?;
            let phrase = if spec.tier <= city.frog().tier { &words.eat } else { &words.flee };
            let line = phrase.with(&[("name", &spec.name)]);
            return Some(Self {
                picture: play.portrait(chase.pursuer),
                line,
                place: Some(state.position),
            });
        }
        if city.state().tutorial.is_some_and(|tutorial| tutorial.lesson == Lesson::Walk) {
            let (picture, line) = (frog_icon(city.frog().tier), words.hop.text().to_owned());
            return Some(Self { picture, line, place: city.lesson_place() });
        }
        let advice = play.signpost.advice(city)?;
        let portrait;
        let (picture, line) = match advice {
            Advice::Digest => ("icon/grow", words.digest.text().to_owned()),
            Advice::Grow => ("icon/frog-3", words.grow.text().to_owned()),
            Advice::Eat(id) => {
                portrait = play.portrait(id);
                (portrait.as_str(), words.eat.with(&[("name", &city.level().target(id)?.name)]))
            }
            Advice::Enter(id) => match city.level().portal(id)?.leads {
                Leads::Room(room) => {
                    ("icon/portal", words.enter.with(&[("name", &wings.title(room))]))
                }
                _ => ("portals/star-portal", words.star.text().to_owned()),
            },
            Advice::Leave(_) if city.is_holding_back() && !city.frog().stays_large => {
                ("icon/frog-3", words.grow_outside.text().to_owned())
            }
            Advice::Leave(_) => ("icon/door", words.leave.text().to_owned()),
            Advice::Explore(District::HOME) => ("icon/home", words.home.text().to_owned()),
            Advice::Explore(district)
                if city.state().secret_revealed && city.secret_district() == Some(district) =>
            {
                ("portals/star-portal", words.secret.text().to_owned())
            }
            Advice::Explore(_) => ("icon/map", words.explore.text().to_owned()),
        };
        Some(Self { picture: picture.to_owned(), line, place: city.place_of(advice) })
    }

    pub fn width(&self, screen: &Screen) -> f32 {
        screen.text_width(&self.line, LINE) + 148.0
    }

    pub fn lay_out(&self, play: &CityPlay, screen: &mut Screen, chip: Rect) {
        screen.panel("panel/pill", chip);
        let mut row = chip.inset(14.0, 6.0).moved(0.0, -2.0);
        screen.picture(&self.picture, row.cut_left(52.0));
        let end = row.cut_right(48.0);
        match self.place {
            // The arrow is drawn pointing down, and ahead is up the screen.
            Some(place) => {
                let bearing =
                    (place - play.city().frog().position).heading() - play.camera.heading();
                screen.tilted_picture("fx/arrow", end, bearing + PI, 1.0);
            }
            None => screen.picture("icon/belly", end),
        }
        screen.text(&self.line, row, LINE);
    }
}
