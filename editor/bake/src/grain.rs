//! The surface of a sheet of paper: clouds, tooth and loose fibres. It repeats at its edges.

use crate::noise::{Dice, Noise};

/// Sizes are in units, and strengths are shares of full brightness.
const CLOUD_SIZE: f32 = 7.0;
const CLOUD_STRENGTH: f32 = 0.008;
const TOOTH_SIZE: f32 = 0.9;
const TOOTH_STRENGTH: f32 = 0.02;
const FIBRE_STRENGTH: f32 = 0.048;
const LONGEST_FIBRE: f32 = 8.0;
const AREA_PER_FIBRE: f32 = 26.0;
/// The eye misses steps this small, and the atlases compress better with few shades.
const SHADE_STEP: f32 = 3.0 / 255.0;

pub struct Grain {
    width: u32,
    height: u32,
    shades: Vec<f32>,
}

impl Grain {
    pub fn new(width: u32, height: u32, density: f32, dice: &mut Dice) -> Self {
        let clouds = Noise::new(width, height, CLOUD_SIZE * density, dice);
        let tooth = Noise::new(width, height, TOOTH_SIZE * density, dice);
        let shades = (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .map(|(x, y)| CLOUD_STRENGTH * clouds.at(x, y) + TOOTH_STRENGTH * tooth.at(x, y))
            .collect();
        let mut grain = Self { width, height, shades };
        let pixels_per_fibre = AREA_PER_FIBRE * density.max(1.0) * density.max(1.0);
        for _ in 0..((width * height) as f32 / pixels_per_fibre) as u32 {
            grain.lay_fibre(density, dice);
        }
        grain
    }

    /// How much lighter the paper is here; below 0 it is darker.
    pub fn at(&self, x: u32, y: u32) -> f32 {
        (self.shades[(y * self.width + x) as usize] / SHADE_STEP).round() * SHADE_STEP
    }

    fn lay_fibre(&mut self, density: f32, dice: &mut Dice) {
        let (mut x, mut y) = (dice.unit() * self.width as f32, dice.unit() * self.height as f32);
        let (mut dx, mut dy) = (dice.signed(), dice.signed());
        let curl = 0.2 * dice.signed() / density;
        let shade = FIBRE_STRENGTH * dice.signed();
        for _ in 0..((0.3 + 0.7 * dice.unit()) * LONGEST_FIBRE * density) as u32 {
            let length = (dx * dx + dy * dy).sqrt().max(f32::EPSILON);
            (dx, dy) = ((dx - curl * dy) / length, (dy + curl * dx) / length);
            (x, y) = (x + dx, y + dy);
            self.dab(x, y, shade);
        }
    }

    fn dab(&mut self, x: f32, y: f32, shade: f32) {
        let shares = |place: f32, size: u32| {
            let (pixel, part) = (place.floor() as i32, place - place.floor());
            let wrap = |pixel: i32| pixel.rem_euclid(size as i32) as u32;
            [(wrap(pixel), 1.0 - part), (wrap(pixel + 1), part)]
        };
        for (row, down) in shares(y, self.height) {
            for (column, across) in shares(x, self.width) {
                self.shades[(row * self.width + column) as usize] += shade * across * down;
            }
        }
    }
}
