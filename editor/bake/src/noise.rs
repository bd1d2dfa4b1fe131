//! Repeatable randomness. It uses no trigonometry, whose results differ between systems.

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits >> 40) as f32 / (1 << 24) as f32
    }

    /// From -1 up to 1.
    pub fn signed(&mut self) -> f32 {
        2.0 * self.unit() - 1.0
    }
}

/// Smooth noise from -1 to 1 that repeats exactly at the edges of an image.
pub struct Noise {
    values: Vec<f32>,
    values_per_row: usize,
    columns: Vec<Between>,
    rows: Vec<Between>,
}

/// Where a pixel lies between two lines of the lattice.
#[derive(Clone, Copy)]
struct Between {
    before: usize,
    after: usize,
    blend: f32,
}

impl Noise {
    /// `spacing` is the rough size of a bump, in pixels.
    pub fn new(width: u32, height: u32, spacing: f32, dice: &mut Dice) -> Self {
        let cells = |pixels: u32| (pixels as f32 / spacing.max(1.0)).round().max(1.0) as usize;
        let (across, down) = (cells(width), cells(height));
        Self {
            values: (0..across * down).map(|_| dice.signed()).collect(),
            values_per_row: across,
            columns: axis(width, across),
            rows: axis(height, down),
        }
    }

    pub fn at(&self, x: u32, y: u32) -> f32 {
        let (column, row) = (self.columns[x as usize], self.rows[y as usize]);
        let along = |row: usize| {
            let values = &self.values[row * self.values_per_row..];
            mix(values[column.before], values[column.after], column.blend)
        };
        mix(along(row.before), along(row.after), row.blend)
    }
}

fn axis(pixels: u32, cells: usize) -> Vec<Between> {
    let between = |pixel| {
        let place = pixel as f32 * cells as f32 / pixels as f32;
        let part = place.fract();
        Between {
            before: place as usize % cells,
            after: (place as usize + 1) % cells,
            blend: part * part * (3.0 - 2.0 * part),
        }
    };
    (0..pixels).map(between).collect()
}

fn mix(from: f32, to: f32, blend: f32) -> f32 {
    from + (to - from) * blend
}
