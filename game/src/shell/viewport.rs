use super::kit::Cut;
use rules::{Rect, Vec2};

/// The layout's own size. A wider window has more room at the sides, a narrower one above and below.
const REFERENCE: Vec2 = Vec2::new(1280.0, 960.0);

/// Controls keep this far from the edge of the safe area.
const MARGIN: f32 = 18.0;

/// The window, and how reference pixels map to its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pixels: Vec2,
    /// The part that no notch, corner or system bar covers, in window pixels.
    safe: Rect,
}

impl Viewport {
    pub const REFERENCE: Self = Self::filling(REFERENCE);
    /// The iPad's, which sees the most of any that the game is made for.
    pub const WIDEST: Self = Self::filling(Vec2::new(2360.0, 1640.0));

    pub fn new(width: u32, height: u32) -> Self {
        Self::filling(Vec2::new(width.max(1) as f32, height.max(1) as f32))
    }

    const fn filling(pixels: Vec2) -> Self {
        Self { pixels, safe: Rect { min: Vec2::ZERO, max: pixels } }
    }

    /// The same window with a safe area, in window pixels.
    pub fn with_safe_area(self, safe: Rect) -> Self {
        Self { safe, ..self }
    }

    /// The same insets on a window of another size.
    pub fn resized(self, width: u32, height: u32) -> Self {
        let resized = Self::new(width, height);
        resized.with_safe_area(Rect {
            max: resized.pixels - (self.pixels - self.safe.max),
            ..self.safe
        })
    }

    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    /// Window pixels to a reference pixel.
    pub fn scale(&self) -> f32 {
        (self.pixels.x / REFERENCE.x).min(self.pixels.y / REFERENCE.y)
    }

    /// The same for the world, whose view is always the reference height: a taller one would show
    /// the horizon.
    pub fn height_scale(&self) -> f32 {
        self.pixels.y / REFERENCE.y
    }

    pub fn whole(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.pixels / self.scale() }
    }

    /// Where controls may be.
    pub fn safe(&self) -> Rect {
        Rect { min: self.safe.min / self.scale(), max: self.safe.max / self.scale() }
            .inset(MARGIN, MARGIN)
    }

    pub fn to_pixels(&self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.scale(), max: rect.max * self.scale() }
    }
}
