use super::sheet::Sheet;
use super::{Painter, Pose};
use crate::stage::mesh::{faded, multiplied, winding};
use crate::stage::nodes::{Block, vec2};
use crate::stage::{Anchor, Projection};
use fyrox::core::color::Color;
use rules::{Rect, Vec2};

/// The way that light travels over the ground. It comes from the south-west, so that the fronts
/// that a new game looks at are lit.
const LIGHT: Vec2 = Vec2::new(0.8, -0.6);
/// How long a shadow is, for each unit of height.
const SHADOW_LENGTH: f32 = 0.22;
const SHADOW_OPACITY: f32 = 0.32;
const SHADOW_BLUR: f32 = 14.0;
/// Half the width of the pale line where card is folded, in game units.
const CREASE: f32 = 1.9;

impl Block {
    /// The heights of its underside and its top.
    pub(in crate::stage) fn span(&self, pose: &Pose) -> (f32, f32) {
        let base = *self.lift * pose.place.height_scale + pose.act.lift;
        (base, base + *self.height * pose.place.height_scale * pose.act.squash.y)
    }

    fn ring(&self, pose: &Pose, inset: Vec2, lift: f32) -> [Anchor; 4] {
        let half = vec2(*self.size) * 0.5 - inset;
        let half = Vec2::new(half.x.max(0.0), half.y.max(0.0));
        Rect { min: -half, max: half }
            .corners()
            .map(|at| Anchor::new(pose.place.point(at) + pose.act.lean * lift, lift))
    }
}

impl<P: Projection> Painter<'_, P> {
    pub fn block(&mut self, block: &Block, pose: &Pose) {
        let (base, top) = block.span(pose);
        let low = block.ring(pose, Vec2::ZERO, base);
        let high = block.ring(pose, vec2(*block.taper), top);
        let tint = faded(*block.tint, pose.act.opacity);
        let walls = [&block.back, &block.sides, &block.front, &block.sides];
        let mut shown = Vec::new();
        for (right, picture) in walls.into_iter().enumerate() {
            let left = (right + 1) % 4;
            let face = Sheet([high[left], high[right], low[right], low[left]]);
            let outward = Vec2::from_heading(pose.place.turn + right as f32 * 90_f32.to_radians());
            let tint = multiplied(tint, self.shade(outward));
            shown.extend(self.face(face, picture, tint));
        }
        shown.extend(self.face(Sheet(high), &block.top, tint));
        // A fence has no folds.
        if block.size.y > 0.0 {
            for Sheet([a, b, c, d]) in shown {
                for (from, to) in [(a, b), (b, c), (d, a), (c, d)] {
                    self.crease(from, to, pose.act.opacity);
                }
            }
        }
    }

    /// Paints a face if its outside shows, and then gives it back.
    fn face(&mut self, face: Sheet, picture: &str, tint: Color) -> Option<Sheet> {
        // A face with a corner behind the eye cannot be judged whole. Its cells cull themselves.
        let shows =
            self.pixels(&face).is_none_or(|[a, b, c, d]| winding(a, b, c) + winding(a, c, d) > 1.0);
        (shows && !picture.is_empty()).then(|| {
            self.cover(&face, picture, tint);
            face
        })
    }

    fn shade(&self, outward: Vec2) -> Color {
        let turned_away = (outward.dot(LIGHT) + 0.6).max(0.0) / 1.6;
        Color::WHITE.lerp(self.art.colour("lilac"), turned_away * 0.75)
    }

    /// A soft line along an edge. It reads as folded card, and hides the edge's jagged pixels.
    fn crease(&mut self, from: Anchor, to: Anchor, opacity: f32) {
        let colour = self.lit(self.art.colour("cream"), from.lerp(to, 0.5));
        let (Some(from), Some(to), Some(white)) =
            (self.projection.spot(from), self.projection.spot(to), self.art.sprite("fx/white"))
        else {
            return;
        };
        let along = to.pixel - from.pixel;
        let across = along.right() / along.length().max(1.0);
        let (core, rim) = (faded(colour, 0.8 * opacity), faded(colour, 0.0));
        for side in [CREASE, -CREASE] {
            let [from_rim, to_rim] = [from, to].map(|end| end.pixel + across * (side * end.scale));
            let pixels = [from.pixel, to.pixel, to_rim, from_rim];
            if self.in_frame(pixels) {
                self.mesh.push(&white, pixels, [white.at(0.5, 0.5); 4], [core, core, rim, rim]);
            }
        }
    }

    /// The shadow of a block that stands on the ground. It lies round the block, not under it.
    pub fn block_shadow(&mut self, block: &Block, pose: &Pose) {
        let Some(white) = self.art.sprite("fx/white").filter(|_| *block.lift == 0.0) else {
            return;
        };
        let (base, top) = block.span(pose);
        let foot = block.ring(pose, Vec2::ZERO, 0.0);
        let ink = self.art.colour("violet-dark");
        let (dark, clear) = (faded(ink, SHADOW_OPACITY * pose.act.opacity), faded(ink, 0.0));
        let fall = LIGHT * ((top - base) * SHADOW_LENGTH);
        let rim = foot.map(|corner| {
            let from_centre = (corner.at - pose.place.at).rotated(-pose.place.turn);
            let outward = Vec2::new(from_centre.x.signum(), from_centre.y.signum());
            let outward = outward.rotated(pose.place.turn);
            let reach =
                outward * SHADOW_BLUR + if outward.dot(LIGHT) > -0.5 { fall } else { Vec2::ZERO };
            Anchor::new(corner.at + reach, 0.0)
        });
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let skirt = self.pixels(&Sheet([foot[from], foot[to], rim[to], rim[from]]));
            if let Some(pixels) = skirt.filter(|&pixels| self.in_frame(pixels)) {
                self.mesh.push(&white, pixels, [white.at(0.5, 0.5); 4], [dark, dark, clear, clear]);
            }
        }
    }
}
