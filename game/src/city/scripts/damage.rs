//! The marks on a building's walls: one more on each, for every part that it has lost.

use super::Turn;
use crate::stage::nodes::Block;
use crate::stage::space::Place;
use crate::stage::{Anchor, Mark, Sticker, faded};
use fyrox::core::color::Color;
use rules::{Rect, Vec2};
use std::f32::consts::FRAC_PI_2;

/// Each mark's picture, and its place across a face and up it.
const MARKS: [(&str, f32, f32); 3] = [
    ("damage/crack-a", -0.3, 0.62),
    ("damage/crack-b", 0.32, 0.45),
    ("damage/plaster", -0.02, 0.4),
];
/// A narrower or lower face has no room for one, in game units.
const SMALLEST_FACE: f32 = 70.0;

pub(super) fn mark(turn: &mut Turn, parts_gone: usize, lean: Vec2, opacity: f32) {
    let (centre, ahead) = (Place::of(turn.node()).at, Vec2::from_heading(turn.show.camera_heading));
    let mut marks = Vec::new();
    for block in
        turn.node().children().iter().filter_map(|&child| turn.graph[child].cast::<Block>())
    {
        let place = Place::of(block);
        for side in 0..4_u8 {
            let facing = place.turn + f32::from(side) * FRAC_PI_2;
            let outward = Vec2::from_heading(facing);
            let (width, depth) = if side % 2 == 0 {
                (block.size.x, block.size.y)
            } else {
                (block.size.y, block.size.x)
            };
            let middle = place.at + outward * (depth / 2.0 + 2.0);
            let is_outside = *block.lid || outward.dot(place.at - centre) > depth;
            if !is_outside || outward.dot(ahead) > 0.0 || width.min(*block.height) < SMALLEST_FACE {
                continue;
            }
            // A short wall has room for one only.
            let room = (width / (2.0 * SMALLEST_FACE)).ceil() as usize;
            marks.extend(MARKS.iter().take(parts_gone.min(room)).map(|&(picture, across, up)| {
                let at = middle + outward.right() * (across * (width - SMALLEST_FACE));
                let anchor =
                    Anchor::new(at, (*block.lift + *block.height * up) * place.height_scale);
                Mark::Decal { picture, anchor, facing, lean, opacity }
            }));
        }
    }
    turn.show.marks.extend(marks);
}

/// What is left on the plot of a building that has been eaten.
pub(super) fn ruin(turn: &mut Turn, plot: Rect, opacity: f32) {
    let (middle, size) = (plot.centre(), plot.size());
    let north = Vec2::new(0.0, -size.y / 2.0);
    let pipe = Sticker::planted("debris/tap", middle + size * 0.18, &turn.show.art);
    turn.show.marks.extend([
        Mark::Lane {
            picture: "debris/footings",
            from: middle - north,
            to: middle + north,
            width: size.x,
            tint: faded(Color::WHITE, opacity),
        },
        Mark::Standing(Sticker { opacity, ..pipe }),
    ]);
}
