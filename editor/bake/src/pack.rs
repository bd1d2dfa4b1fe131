//! Packs boxes into one atlas: maximal rectangles, each box as near the top as it fits.

use std::cmp::Reverse;

/// The largest texture that every supported device can load.
pub const MAX_SIDE: u32 = 4096;
const HEIGHT_STEP: u32 = 64;

#[derive(Debug, PartialEq)]
pub struct Packing {
    pub width: u32,
    pub height: u32,
    /// The top left corner of each box, in the order given.
    pub places: Vec<(u32, u32)>,
}

/// The smallest atlas that holds the boxes. Every place is a sum of sizes, so sizes on a grid give
/// places on that grid.
pub fn pack(sizes: &[(u32, u32)]) -> Option<Packing> {
    (HEIGHT_STEP.ilog2()..=MAX_SIDE.ilog2())
        .filter_map(|power| pack_at_width(sizes, 1 << power))
        .min_by_key(|packing| (packing.width * packing.height, packing.width.max(packing.height)))
}

fn pack_at_width(sizes: &[(u32, u32)], width: u32) -> Option<Packing> {
    let mut order: Vec<_> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| Reverse((sizes[index].1, sizes[index].0)));
    // A long ribbon would save little and be hard to look through.
    let mut free = vec![Area { left: 0, top: 0, right: width, bottom: MAX_SIDE.min(4 * width) }];
    let mut places = vec![(0, 0); sizes.len()];
    let mut height = HEIGHT_STEP;
    for index in order {
        let (across, down) = sizes[index];
        let (top, left) = free
            .iter()
            .filter(|area| area.right - area.left >= across && area.bottom - area.top >= down)
            .map(|area| (area.top, area.left))
            .min()?;
        take(&mut free, Area { left, top, right: left + across, bottom: top + down });
        places[index] = (left, top);
        height = height.max((top + down).next_multiple_of(HEIGHT_STEP));
    }
    Some(Packing { width, height, places })
}

fn take(free: &mut Vec<Area>, taken: Area) {
    let remains: Vec<_> = free
        .extract_if(.., |area| area.overlaps(taken))
        .flat_map(|area| area.around(taken))
        .collect();
    for remain in remains {
        if !free.iter().any(|area| area.contains(remain)) {
            free.retain(|&area| !remain.contains(area));
            free.push(remain);
        }
    }
}

#[derive(Clone, Copy)]
struct Area {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && self.right >= other.right
            && self.bottom >= other.bottom
    }

    /// The largest areas that remain on each side of a hole. They overlap each other.
    fn around(self, hole: Self) -> impl Iterator<Item = Self> {
        [
            Self { right: hole.left, ..self },
            Self { left: hole.right, ..self },
            Self { bottom: hole.top, ..self },
            Self { top: hole.bottom, ..self },
        ]
        .into_iter()
        .filter(|area| area.left < area.right && area.top < area.bottom)
    }
}
