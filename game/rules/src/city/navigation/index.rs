//! Finds the few boxes near an area, in their own order, without looking at the rest.
//!
//! The ground is cut into bands both ways, and each band has a bit for every box. A box may touch
//! an area if it begins by the area's last band and ends no sooner than its first, both ways.

use crate::{Rect, Vec2};

const BANDS: usize = 64;
const BITS: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Index {
    origin: Vec2,
    bands_per_unit: f32,
    /// One for each 64 boxes.
    pages: Vec<[Axis; 2]>,
}

#[derive(Clone, Debug)]
struct Axis {
    /// The boxes that begin in each band, or before it.
    begun: [u64; BANDS],
    /// Those that end in it, or after it.
    unfinished: [u64; BANDS],
}

/// The places in the list of the boxes that may touch an area.
pub(super) struct Near<'a> {
    pages: &'a [[Axis; 2]],
    first: [usize; 2],
    last: [usize; 2],
    pages_read: usize,
    /// What is left of the last page read.
    bits: u64,
}

impl Index {
    /// Whatever lies beyond `bounds` shares the outermost bands.
    pub fn new(bounds: Rect, boxes: &[Rect]) -> Self {
        let bands_per_unit = BANDS as f32 / bounds.size().x.max(bounds.size().y).max(1.0);
        let mut index = Self { origin: bounds.min, bands_per_unit, pages: Vec::new() };
        index.pages = boxes.chunks(BITS).map(|boxes| index.page(boxes)).collect();
        index
    }

    #[inline]
    pub fn near(&self, area: Rect) -> Near<'_> {
        let (first, last) = (self.bands(area.min), self.bands(area.max));
        Near { pages: &self.pages, first, last, pages_read: 0, bits: 0 }
    }

    fn page(&self, boxes: &[Rect]) -> [Axis; 2] {
        [0, 1].map(|way| {
            let mut axis = Axis { begun: [0; BANDS], unfinished: [0; BANDS] };
            for (bit, rect) in boxes.iter().enumerate() {
                axis.begun[self.bands(rect.min)[way]] |= 1 << bit;
                axis.unfinished[self.bands(rect.max)[way]] |= 1 << bit;
            }
            for band in 1..BANDS {
                axis.begun[band] |= axis.begun[band - 1];
                axis.unfinished[BANDS - 1 - band] |= axis.unfinished[BANDS - band];
            }
            axis
        })
    }

    #[inline]
    fn bands(&self, point: Vec2) -> [usize; 2] {
        let band = |length: f32| usize::from((length * self.bands_per_unit) as u8).min(BANDS - 1);
        [band(point.x - self.origin.x), band(point.y - self.origin.y)]
    }
}

impl Iterator for Near<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let [across, down] = self.pages.get(self.pages_read)?;
            self.bits = across.begun[self.last[0]]
                & across.unfinished[self.first[0]]
                & down.begun[self.last[1]]
                & down.unfinished[self.first[1]];
            self.pages_read += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.pages_read - 1) * BITS + bit)
    }
}
