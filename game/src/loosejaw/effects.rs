//! What is seen for a moment after something happens, and changes nothing.

use super::bench::Bench;
use super::planks::{BELT_RATE, picture_of};
use crate::stage::motion::{Spring, TICK_SECONDS, approach};
use rand::Rng;
use rules::loosejaw::{Event, Furniture, Piece};
use rules::{Random, Rect, Seed, Stream, Vec2};

const MOST_SPECKS: usize = 120;
const SPECK_GRAVITY: f32 = 1500.0;
/// How long pieces take to fly together, and how long their furniture is then shown.
pub const GATHER_SECONDS: f32 = 0.32;
pub const SHOW_SECONDS: f32 = 1.9;
pub const SWEEP_SECONDS: f32 = 0.7;
const CHIPS: [&str; 3] = ["wood-fx/chip-a", "wood-fx/chip-b", "wood-fx/chip-c"];

pub struct Speck {
    pub picture: &'static str,
    pub at: Vec2,
    speed: Vec2,
    pub size: f32,
    pub spin: f32,
    /// From 1 down to 0.
    pub life: f32,
}

/// A piece that has left the board, on its way to `to`.
pub struct Leaver {
    pub picture: String,
    pub from: Rect,
    pub to: Vec2,
    /// From 0 to 1.
    pub share: f32,
    seconds: f32,
}

pub struct Unveiling {
    pub furniture: Furniture,
    pub age: f32,
}

pub struct Effects {
    random: Random,
    pub specks: Vec<Speck>,
    pub leavers: Vec<Leaver>,
    pub unveiling: Option<Unveiling>,
    /// The age of a sweep.
    pub broom: Option<f32>,
    /// How far the belt has run, and how far it is going.
    pub belt: (f32, f32),
    /// The seconds since the flap opened.
    pub flap: f32,
    jolt: Spring,
    /// How far a blocked belt is out of place.
    pub judder: f32,
}

impl Effects {
    pub fn new(seed: Seed) -> Self {
        Self {
            random: seed.stream(Stream::Decoration),
            specks: Vec::new(),
            leavers: Vec::new(),
            unveiling: None,
            broom: None,
            belt: (0.0, 0.0),
            flap: f32::MAX,
            jolt: Spring::default(),
            judder: 0.0,
        }
    }

    /// Where finished furniture is shown: over the belt, clear of the board.
    pub fn plinth(bench: &Bench) -> Vec2 {
        Vec2::new(bench.board.centre().x - 250.0, bench.board.min.y - 70.0)
    }

    pub fn answer(&mut self, event: &Event, bench: &Bench, is_calm: bool) {
        if let Event::Built { furniture, .. } = event {
            self.unveiling = Some(Unveiling { furniture: *furniture, age: 0.0 });
        }
        let leaving = |piece: &Piece, to, seconds| Leaver {
            picture: picture_of(piece.id, piece.stock),
            from: bench.area_of(piece),
            to,
            share: 0.0,
            seconds,
        };
        match event {
            _ if is_calm => {}
            Event::Dropped(piece) => {
                self.belt.1 += f32::from(piece.stock.length()) * bench.cell;
                self.flap = 0.0;
            }
            Event::Blocked { .. } => self.jolt.kick(9.0),
            Event::Crushed(piece) => {
                self.burst(&["wood-fx/fluff"], bench.area_of(piece), 12, 380.0)
            }
            Event::Built { pieces, .. } => {
                for piece in pieces {
                    self.leavers.push(leaving(piece, Self::plinth(bench), GATHER_SECONDS));
                    self.burst(&CHIPS, bench.area_of(piece), 4, 420.0);
                }
            }
            Event::Swept { pieces, .. } => {
                self.broom = Some(0.0);
                let to = bench.corner(-3.0, 0.0);
                self.leavers.extend(pieces.iter().map(|piece| leaving(piece, to, SWEEP_SECONDS)));
            }
            _ => {}
        }
    }

    /// Throws specks up from anywhere in `area`, at up to `speed`.
    pub fn burst(&mut self, pictures: &[&'static str], area: Rect, count: usize, speed: f32) {
        for &picture in
            pictures.iter().cycle().take(count.min(MOST_SPECKS.saturating_sub(self.specks.len())))
        {
            let mut share = || self.random.gen_range(0.0..1.0_f32);
            self.specks.push(Speck {
                picture,
                at: area.min + Vec2::new(share() * area.size().x, share() * area.size().y),
                speed: Vec2::new(share() * 1.4 - 0.7, -0.3 - 0.7 * share()) * speed,
                size: 20.0 + 18.0 * share(),
                spin: share() * 12.0 - 6.0,
                life: 1.0,
            });
        }
    }

    /// Gives the place in its chain of a piece of furniture that has just appeared.
    pub fn tick(&mut self, bench: &Bench, is_calm: bool) -> Option<u32> {
        self.specks.retain_mut(|speck| {
            speck.speed.y += SPECK_GRAVITY * TICK_SECONDS;
            speck.at += speck.speed * TICK_SECONDS;
            speck.life -= TICK_SECONDS / 0.6;
            speck.life > 0.0
        });
        self.leavers.retain_mut(|leaver| {
            leaver.share += TICK_SECONDS / leaver.seconds;
            leaver.share < 1.0
        });
        self.belt.0 = approach(self.belt.0, self.belt.1, BELT_RATE);
        self.flap += TICK_SECONDS;
        self.judder = self.jolt.tick();
        self.broom = self.broom.map(|age| age + TICK_SECONDS).filter(|&age| age < SWEEP_SECONDS);

        let unveiling = self.unveiling.as_mut()?;
        let (was_gathering, chain) = (unveiling.age < GATHER_SECONDS, unveiling.furniture.chain);
        unveiling.age += TICK_SECONDS;
        if unveiling.age > GATHER_SECONDS + SHOW_SECONDS {
            self.unveiling = None;
        } else if was_gathering && unveiling.age >= GATHER_SECONDS {
            let area = Rect::from_centre(Self::plinth(bench), Vec2::splat(120.0));
            self.burst(
                &["wood-fx/spark"],
                area,
                if is_calm { 0 } else { 6 * chain.min(6) as usize },
                620.0,
            );
            return Some(chain);
        }
        None
    }
}
