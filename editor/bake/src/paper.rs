//! Makes clean vector shapes look cut from paper with scissors.

use crate::drawing::{Format, Kind};
use crate::grain::Grain;
use crate::noise::{Dice, Noise};
use crate::pixels::painted_bounds;
use resvg::tiny_skia::Pixmap;

/// How far an edge strays, and over what length, in units.
const WOBBLE: f32 = 0.5;
const WOBBLE_LENGTH: f32 = 12.0;
/// The wobble dies away over this many units at the border. A tile then meets its neighbour
/// exactly, and a strip that repeats only sideways gets none of its top along its bottom.
const CALM_BORDER: f32 = 3.0;

/// One sheet serves all the parts of a view, so that they still line up.
pub struct Paper {
    format: Format,
    size: (u32, u32),
    grain: Grain,
    wobble: [Noise; 2],
}

impl Paper {
    pub fn new(width: u32, height: u32, format: Format, seed: u64) -> Self {
        let mut dice = Dice(seed);
        let spacing = WOBBLE_LENGTH * format.density;
        Self {
            format,
            size: (width, height),
            grain: Grain::new(width, height, format.density, &mut dice),
            wobble: [(); 2].map(|()| Noise::new(width, height, spacing, &mut dice)),
        }
    }

    pub fn cut(&self, clean: &Pixmap) -> Pixmap {
        let mut cut = clean.clone();
        let Some(painted) = painted_bounds(clean, 1) else {
            return cut;
        };
        let (width, height) = self.size;
        let reach = (WOBBLE * self.format.density).ceil() as i32 + 1;
        let widen = |from: i32, to: i32, size: u32| {
            (from - reach).max(0) as u32..size.min((to + reach) as u32)
        };
        let from = clean.data().as_chunks().0;
        let to = cut.data_mut().as_chunks_mut().0;
        for y in widen(painted.top(), painted.bottom(), height) {
            for x in widen(painted.left(), painted.right(), width) {
                let colour = sample(from, self.size, self.strayed(x, y));
                let shade = self.grain.at(x, y) * self.grain_share(x, y);
                to[(y * width + x) as usize] = shaded(colour, shade);
            }
        }
        cut
    }

    /// How many units a pixel is from the nearer side, and from the nearer of top and bottom.
    fn depth(&self, x: u32, y: u32) -> (f32, f32) {
        let depth =
            |pixel: u32, size: u32| pixel.min(size - 1 - pixel) as f32 / self.format.density;
        (depth(x, self.size.0), depth(y, self.size.1))
    }

    fn strayed(&self, x: u32, y: u32) -> (f32, f32) {
        let (across, down) = self.depth(x, y);
        let stray = |noise: &Noise, depth: f32| {
            noise.at(x, y) * WOBBLE * self.format.density * (depth / CALM_BORDER).min(1.0)
        };
        (x as f32 + stray(&self.wobble[0], across), y as f32 + stray(&self.wobble[1], down))
    }

    /// Stretching would smear grain into stripes, so a panel has it only in its corners.
    fn grain_share(&self, x: u32, y: u32) -> f32 {
        let Kind::Panel { slice } = self.format.kind else {
            return 1.0;
        };
        let (across, down) = self.depth(x, y);
        (2.0 - 2.0 * across.max(down) / slice).clamp(0.0, 1.0)
    }
}

/// Catmull-Rom, because bilinear sampling would blur every edge that it moves.
fn sample(pixels: &[[u8; 4]], (width, height): (u32, u32), (x, y): (f32, f32)) -> [f32; 4] {
    let (left, top) = (x as u32, y as u32);
    let pixel = |column: u32, row: u32| {
        let column = (left + column).saturating_sub(1).min(width - 1);
        let row = (top + row).saturating_sub(1).min(height - 1);
        pixels[(row * width + column) as usize]
    };
    let nearest = [pixel(1, 1), pixel(2, 1), pixel(1, 2), pixel(2, 2)];
    if nearest == [nearest[0]; 4] {
        return nearest[0].map(f32::from);
    }
    let mut sum = [0.0; 4];
    for (row, down) in (0..).zip(catmull_rom(y - top as f32)) {
        for (column, across) in (0..).zip(catmull_rom(x - left as f32)) {
            for (total, value) in sum.iter_mut().zip(pixel(column, row)) {
                *total += f32::from(value) * across * down;
            }
        }
    }
    // Keeping within the nearest pixels stops the filter from ringing.
    std::array::from_fn(|channel| {
        let [a, b, c, d] = nearest.map(|pixel| f32::from(pixel[channel]));
        sum[channel].clamp(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    })
}

fn catmull_rom(t: f32) -> [f32; 4] {
    [
        t * (-0.5 + t * (1.0 - 0.5 * t)),
        1.0 + t * t * (-2.5 + 1.5 * t),
        t * (0.5 + t * (2.0 - 1.5 * t)),
        t * t * (-0.5 + 0.5 * t),
    ]
}

/// Half of the shade scales the colour and half is added, so that dark paper shows grain too.
fn shaded([red, green, blue, alpha]: [f32; 4], shade: f32) -> [u8; 4] {
    let channel = |value: f32| ((value + 0.5 * shade * (value + alpha)).min(alpha) + 0.5) as u8;
    [channel(red), channel(green), channel(blue), (alpha + 0.5) as u8]
}
