//! Short-lived sparks and touch cues. They draw on their own random stream and touch no rule.

use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Mark, Sticker, faded};
use fyrox::core::color::Color;
use rand::Rng;
use rules::{Random, Seed, Stream, Vec2};
use std::collections::VecDeque;
use std::f32::consts::TAU;

/// A handful of small pictures thrown from a point. Speeds are game units a second.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pictures: &'static [&'static str],
    count: u8,
    spread: f32,
    /// How far from the point each starts.
    hollow: f32,
    rise: f32,
    gravity: f32,
    seconds: f32,
    scale: f32,
    /// Whether it tells the player something, and so is shown under Reduce motion, as a still.
    is_news: bool,
}

impl Burst {
    pub const DUST: Self = Self {
        pictures: &["fx/puff"],
        count: 3,
        spread: 90.0,
        hollow: 0.0,
        rise: 30.0,
        gravity: 0.0,
        seconds: 0.32,
        scale: 0.5,
        is_news: false,
    };
    pub const POOF: Self = Self {
        count: 8,
        spread: 190.0,
        rise: 90.0,
        seconds: 0.5,
        scale: 1.0,
        is_news: true,
        ..Self::DUST
    };
    pub const RUBBLE: Self =
        Self { count: 20, spread: 420.0, hollow: 260.0, seconds: 0.8, scale: 1.3, ..Self::POOF };
    pub const CRUMBS: Self = Self {
        pictures: &["fx/crumb", "fx/sparkle", "fx/crumb"],
        count: 9,
        spread: 170.0,
        hollow: 0.0,
        rise: 330.0,
        gravity: 1100.0,
        seconds: 0.55,
        scale: 1.0,
        is_news: true,
    };
    pub const DEBRIS: Self = Self {
        pictures: &["debris/brick", "debris/shingle", "debris/splinter"],
        count: 6,
        spread: 230.0,
        seconds: 0.7,
        ..Self::CRUMBS
    };
    pub const WRECKAGE: Self = Self {
        pictures: &["debris/brick", "debris/shingle", "debris/pane", "debris/splinter"],
        count: 20,
        spread: 380.0,
        hollow: 200.0,
        rise: 760.0,
        seconds: 1.3,
        scale: 1.35,
        ..Self::CRUMBS
    };
    pub const STARS: Self = Self { pictures: &["fx/star"], count: 6, ..Self::CRUMBS };
    pub const LEAVES: Self = Self { pictures: &["weather/leaf"], gravity: 500.0, ..Self::CRUMBS };
    pub const SPLASH: Self = Self { pictures: &["fx/drop"], count: 12, ..Self::CRUMBS };
    pub const SWEAT: Self = Self { pictures: &["fx/drop"], count: 2, seconds: 0.4, ..Self::CRUMBS };
    pub const TWINKLE: Self = Self {
        pictures: &["fx/sparkle"],
        count: 1,
        spread: 80.0,
        hollow: 0.0,
        rise: 60.0,
        gravity: 0.0,
        seconds: 0.7,
        scale: 0.8,
        is_news: false,
    };
    pub const IMPACT: Self = Self {
        pictures: &["fx/burst"],
        count: 1,
        spread: 0.0,
        hollow: 0.0,
        rise: 0.0,
        gravity: 0.0,
        seconds: 0.2,
        scale: 0.75,
        is_news: true,
    };
    pub const CONFETTI: Self = Self {
        pictures: &["fx/confetti-a", "fx/confetti-b", "fx/confetti-c", "fx/sparkle"],
        count: 44,
        spread: 720.0,
        hollow: 0.0,
        rise: 640.0,
        gravity: 950.0,
        seconds: 1.3,
        scale: 1.3,
        is_news: true,
    };

    pub fn times(self, size: f32) -> Self {
        Self { spread: self.spread * size, scale: self.scale * size, ..self }
    }
}

struct Spark {
    picture: &'static str,
    velocity: Vec2,
    rise: f32,
    spin: f32,
}

struct Thrown {
    burst: Burst,
    from: Anchor,
    sparks: Vec<Spark>,
    age: f32,
}

/// A picture that spreads on the ground and fades.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub picture: &'static str,
    pub at: Vec2,
    pub radius: f32,
    pub seconds: f32,
}

pub struct Effects {
    random: Random,
    bursts: VecDeque<Thrown>,
    cues: VecDeque<(Cue, f32)>,
    most_bursts: usize,
    most_cues: usize,
}

impl Effects {
    pub fn new(seed: Seed, most_bursts: usize, most_cues: usize) -> Self {
        let random = seed.stream(Stream::Decoration);
        Self { random, bursts: VecDeque::new(), cues: VecDeque::new(), most_bursts, most_cues }
    }

    pub fn burst(&mut self, burst: Burst, from: Anchor) {
        let sparks = burst.pictures.iter().cycle().take(burst.count.into()).map(|&picture| Spark {
            picture,
            velocity: Vec2::from_heading(self.random.gen_range(0.0..TAU))
                * (burst.spread * self.random.gen_range(0.45..1.0)),
            rise: burst.rise * self.random.gen_range(0.55..1.0),
            spin: self.random.gen_range(-5.0..5.0),
        });
        self.bursts.push_front(Thrown { burst, from, sparks: sparks.collect(), age: 0.0 });
        self.bursts.truncate(self.most_bursts);
    }

    /// A cue that is already showing in that place is kept at its brightest instead.
    pub fn cue(&mut self, cue: Cue) {
        let is_same = |old: &Cue| old.picture == cue.picture && old.at.distance(cue.at) < 12.0;
        if let Some((old, age)) = self.cues.iter_mut().find(|(old, _)| is_same(old)) {
            (*old, *age) = (cue, age.min(cue.seconds / 2.0));
            return;
        }
        self.cues.push_front((cue, 0.0));
        self.cues.truncate(self.most_cues);
    }

    pub fn shift(&mut self, by: Vec2) {
        self.bursts.iter_mut().for_each(|thrown| thrown.from.at += by);
        self.cues.iter_mut().for_each(|(cue, _)| cue.at += by);
    }

    pub fn clear(&mut self) {
        self.bursts.clear();
        self.cues.clear();
    }

    pub fn tick(&mut self) {
        self.bursts.retain_mut(|thrown| {
            thrown.age += TICK_SECONDS;
            thrown.age < thrown.burst.seconds
        });
        self.cues.retain_mut(|(cue, age)| {
            *age += TICK_SECONDS;
            *age < cue.seconds
        });
    }

    /// When `calm`, cues fade without spreading, and a burst fades where it would be widest.
    pub fn marks(&self, calm: bool) -> impl Iterator<Item = Mark> {
        let cues = self.cues.iter().map(move |&(Cue { picture, at, radius, seconds }, age)| {
            let share = age / seconds;
            let tint = faded(Color::WHITE, 2.0 * (1.0 - share));
            Mark::Flat {
                picture,
                at,
                radius: if calm { radius } else { radius * (0.5 + 0.5 * share.sqrt()) },
                turn: 0.0,
                tint,
            }
        });
        let shown = self.bursts.iter().filter(move |thrown| !calm || thrown.burst.is_news);
        let sparks = shown.flat_map(move |Thrown { burst, from, sparks, age }| {
            let opacity = 3.0 * (1.0 - age / burst.seconds);
            let age = if calm { 0.45 * burst.seconds } else { *age };
            let share = age / burst.seconds;
            sparks.iter().map(move |spark| {
                Mark::Floating(Sticker {
                    picture: spark.picture,
                    anchor: Anchor {
                        at: from.at
                            + spark.velocity.direction().unwrap_or_default() * burst.hollow
                            + spark.velocity * (age * (1.0 - share / 2.0)),
                        lift: from.lift + (spark.rise - burst.gravity * age / 2.0) * age,
                        offset: from.offset,
                    },
                    scale: burst.scale * if calm { 1.0 } else { (0.6 + share * 4.0).min(1.0) },
                    tilt: if calm { 0.0 } else { spark.spin * age },
                    opacity,
                    tint: Color::WHITE,
                    mirrored: false,
                })
            })
        });
        cues.chain(sparks)
    }
}
