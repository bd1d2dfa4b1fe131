//! Dust, stars and the comic's lettered noises. Points are in tiles.

use super::TILE;
use crate::stage::motion::{TICK_SECONDS, between};
use crate::stage::{Easel, faded};
use fyrox::core::color::Color;
use rand::Rng;
use rules::hero::Event;
use rules::{Random, Seed, Stream, Vec2};

const MOST: usize = 160;
const GRAVITY: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
struct Scrap {
    picture: &'static str,
    at: Vec2,
    velocity: Vec2,
    weight: f32,
    turn: f32,
    size: f32,
    age: f32,
    life: f32,
    is_a_word: bool,
}

pub struct Effects {
    scraps: Vec<Scrap>,
    random: Random,
    /// With Reduce motion only the words show, and they stand still.
    is_calm: bool,
}

impl Effects {
    pub fn new(seed: Seed) -> Self {
        Self { scraps: Vec::new(), random: seed.stream(Stream::Decoration), is_calm: false }
    }

    pub fn answer(&mut self, event: &Event) {
        let over = |at: Vec2, tiles: f32| at - Vec2::new(0.0, tiles);
        match *event {
            Event::ArenaEntered { .. } => self.scraps.clear(),
            Event::Jump { at } | Event::Thud { at, .. } => self.burst("pow/dust", at, 3, 2.0, 0.0),
            Event::Land { at, speed } if speed > 9.0 => self.burst("pow/dust", at, 5, 3.0, 0.0),
            Event::PickUp { at, .. } => self.burst("pow/heart", over(at, 1.2), 2, 2.5, -0.1),
            Event::Recalled { at, .. } | Event::LedgeFell { at } | Event::LedgeReturned { at } => {
                self.burst("pow/dust", over(at, 0.4), 7, 3.0, 0.0)
            }
            Event::Splash { at }
            | Event::TentacleRose { at }
            | Event::Emerged { at, .. }
            | Event::Sank { at, .. } => {
                self.burst("pow/slime", at, 9, 8.0, 1.0);
            }
            Event::Eat { at, .. } => self.word("pow/gulp", over(at, 2.9), 0.62),
            Event::Hit { at, .. } => {
                self.word("pow/bam", over(at, 1.7), 0.8);
                self.burst("pow/star", over(at, 0.8), 6, 8.0, 1.0);
            }
            Event::Kill { at, .. } => {
                self.burst("pow/slime", over(at, 0.8), 8, 9.0, 1.0);
                self.burst("pow/star", over(at, 0.8), 8, 10.0, 1.0);
                self.word("pow/pow", over(at, 1.7), 0.95);
            }
            Event::Hurt { at, .. } => self.word("pow/oof", over(at, 2.2), 0.9),
            Event::Respawn { at } | Event::PutBack { at } | Event::Checkpoint { at } => {
                self.burst("pow/star", over(at, 1.0), 8, 5.0, 0.2)
            }
            Event::Burp { at, .. } => {
                self.word("pow/burp", over(at, 1.6), 0.8);
                self.burst("pow/slime", at, 3, 7.0, 1.0);
            }
            _ => {}
        }
    }

    /// A giant of this size goes down.
    pub fn topple(&mut self, feet: Vec2, size: Vec2) {
        for (across, up) in [(-0.5, 0.3), (0.5, 0.3), (-0.3, 0.8), (0.3, 0.8)] {
            let at = feet + Vec2::new(across * size.x, -up * size.y);
            self.burst("pow/star", at, 14, 16.0, 0.6);
            self.burst("pow/slime", at, 10, 12.0, 1.0);
        }
        self.word("pow/pow", feet - Vec2::new(0.0, size.y), 2.4);
    }

    fn word(&mut self, picture: &'static str, at: Vec2, size: f32) {
        let (velocity, turn) = (
            Vec2::new(0.0, if self.is_calm { 0.0 } else { -0.7 }),
            self.random.gen_range(-0.2..0.2),
        );
        // One noise at a time in a place, or they would hide the fight.
        self.scraps.retain(|scrap| !scrap.is_a_word || scrap.at.distance(at) > 2.5);
        self.scraps.push(Scrap {
            picture,
            at,
            velocity,
            weight: 0.0,
            turn,
            size,
            age: 0.0,
            life: 0.55,
            is_a_word: true,
        });
    }

    fn burst(&mut self, picture: &'static str, at: Vec2, count: usize, speed: f32, weight: f32) {
        for _ in 0..if self.is_calm { 0 } else { count.min(MOST.saturating_sub(self.scraps.len())) }
        {
            let random = &mut self.random;
            let velocity = Vec2::from_heading(random.gen_range(-1.5..1.5))
                * speed
                * random.gen_range(0.4..1.0);
            let (turn, size, life) = (
                random.gen_range(-0.6..0.6),
                random.gen_range(0.55..1.0),
                random.gen_range(0.35..0.65),
            );
            self.scraps.push(Scrap {
                picture,
                at,
                velocity,
                weight,
                turn,
                size,
                age: 0.0,
                life,
                is_a_word: false,
            });
        }
    }

    pub fn tick(&mut self, pace: f32, is_calm: bool) {
        let seconds = TICK_SECONDS * pace;
        self.is_calm = is_calm;
        self.scraps.retain_mut(|scrap| {
            scrap.velocity.y += GRAVITY * scrap.weight * seconds;
            scrap.at += scrap.velocity * seconds;
            scrap.age += seconds;
            scrap.age < scrap.life
        });
    }

    pub fn paint(&self, easel: &mut Easel) {
        for scrap in &self.scraps {
            let pop = if self.is_calm {
                1.0
            } else {
                0.4 + 0.8 * between(scrap.age, 0.0, 0.06) - 0.2 * between(scrap.age, 0.06, 0.16)
            };
            let opacity = 1.0 - between(scrap.age / scrap.life, 0.65, 1.0);
            easel.put(
                scrap.picture,
                scrap.at * TILE,
                scrap.size * pop,
                scrap.turn,
                faded(Color::WHITE, opacity),
            );
        }
    }
}
