//! Paints flat pictures, for a game that is seen straight on.

use super::motion::between;
use super::nodes::{Ground, vec2};
use super::paint::{Painter, Pose};
use super::space::Place;
use super::{
    Anchor, Art, Mesh, Moods, Projection, Sprite, bounds, lens::Spot, multiplied, paint_picture,
};
use fyrox::core::color::Color;
use rules::{Rect, Vec2};
use std::f32::consts::TAU;

/// How a flat game's units map to the window's pixels.
#[derive(Clone, Copy)]
pub struct Flat {
    /// The pixel of (0, 0).
    pub origin: Vec2,
    pub scale: f32,
    pub window: Rect,
}

impl Flat {
    /// What the window shows, in the game's units.
    pub fn seen(&self) -> Rect {
        let [min, max] =
            [self.window.min, self.window.max].map(|at| (at - self.origin) / self.scale);
        Rect { min, max }
    }

    fn pixels(&self, area: Rect) -> Rect {
        Rect { min: self.origin + area.min * self.scale, max: self.origin + area.max * self.scale }
    }
}

impl Projection for Flat {
    fn spot(&self, Anchor { at, offset, .. }: Anchor) -> Option<Spot> {
        Some(Spot { pixel: self.origin + (at + offset) * self.scale, scale: self.scale })
    }

    fn heading(&self) -> f32 {
        0.0
    }

    fn frame(&self) -> Rect {
        self.window
    }

    fn longest_side(&self) -> f32 {
        f32::MAX
    }
}

pub struct Easel<'a> {
    pub art: &'a Art,
    pub mesh: &'a mut Mesh,
    pub view: Flat,
}

impl Easel<'_> {
    pub fn ground(&mut self, ground: &Ground) {
        let pose = Pose { place: Place::of(ground), act: ground.act, time: 0.0 };
        // The bake trims a picture's empty margins, and what is left keeps its place in the frame.
        if self.art.picture(&ground.picture).is_some_and(|picture| !picture.tile) {
            let area = Rect::from_centre(Vec2::ZERO, vec2(*ground.size));
            for (sprite, part) in self.parts(&ground.picture, area) {
                self.lay(&sprite, part.corners().map(|at| pose.place.point(at)), *ground.tint);
            }
            return;
        }
        let mut painter = Painter::new(self.art, &self.view, self.mesh);
        painter.border(ground, &pose);
        painter.ground(ground, &pose);
    }

    /// A picture at its own size, with each point of it put where `place` says.
    pub fn bend(&mut self, picture: &str, tint: Color, place: impl Fn(Vec2) -> Vec2) {
        for (sprite, part) in self.parts(picture, self.art.frame(picture)) {
            self.lay(&sprite, part.corners().map(&place), tint);
        }
    }

    /// A picture with its origin at `at`, turned clockwise about that.
    pub fn put(&mut self, picture: &str, at: Vec2, scale: f32, turn: f32, tint: Color) {
        self.bend(picture, tint, |point| at + point.rotated(turn) * scale);
    }

    /// Paints in a coloured light.
    pub fn lit(&mut self, light: Color, paint: impl FnOnce(&mut Self)) {
        let first = self.mesh.quads.len();
        paint(self);
        let corners = self.mesh.quads[first..].iter_mut().flat_map(|quad| &mut quad.corners);
        corners.for_each(|corner| corner.color = multiplied(corner.color, light));
    }

    /// Covers the whole window with a picture.
    pub fn cover(&mut self, picture: &str, tint: Color) {
        let window = self.view.seen();
        self.stretch(picture, window, window, tint);
    }

    /// A picture in its own shape, as large as `area` allows.
    pub fn fit(&mut self, picture: &str, area: Rect, tilt: f32, tint: Color) {
        paint_picture(self.mesh, self.art, picture, self.view.pixels(area), tilt, tint);
    }

    /// A picture pulled to the shape of `area`, less whatever is outside `window`.
    pub fn stretch(&mut self, picture: &str, area: Rect, window: Rect, tint: Color) {
        for (sprite, part) in self.parts(picture, area) {
            self.cut(&sprite, part, window, tint);
        }
    }

    /// Each part of a picture, and where it lies when the picture's frame is `area`.
    fn parts(&self, picture: &str, area: Rect) -> Vec<(Sprite, Rect)> {
        let picture = self.art.picture(picture);
        let Some((picture, view)) = picture.and_then(|it| Some((it, it.views.first()?))) else {
            return Vec::new();
        };
        let ((x, y, width, height), size) = (view.frame, area.size());
        let place = |at: Vec2| {
            area.min + Vec2::new((at.x - x) / width * size.x, (at.y - y) / height * size.y)
        };
        let at_rest = view.parts.iter().filter(|part| Moods::default().show(part.when));
        let placed = at_rest.map(|part| {
            let (sprite, min) = (self.art.part(picture, part), Vec2::new(part.rect.0, part.rect.1));
            (sprite, Rect { min: place(min), max: place(min + sprite.size) })
        });
        placed.collect()
    }

    /// A square picture made as long as `area`, by pulling only its middle.
    pub fn lengthen(&mut self, picture: &str, area: Rect, tint: Color) {
        let (cap, middle) = (area.size().y / 2.0, area.centre().x);
        let span = |left, right| Rect {
            min: Vec2::new(left, area.min.y),
            max: Vec2::new(right, area.max.y),
        };
        let (left, right) = (area.min.x + cap, area.max.x - cap);
        self.stretch(picture, span(area.min.x, left + cap), span(area.min.x, left), tint);
        self.stretch(picture, span(right - cap, area.max.x), span(right, area.max.x), tint);
        let pulled = 10.0 * (right - left);
        self.stretch(picture, span(middle - pulled, middle + pulled), span(left, right), tint);
    }

    /// Covers `area` with copies of a picture of size `tile`, moved `shift` to the right.
    pub fn tile(&mut self, picture: &str, area: Rect, tile: Vec2, shift: f32, tint: Color) {
        self.repeat(picture, area, tile, area.min + Vec2::new(shift, 0.0), tint);
    }

    /// Covers `area` with copies of a picture at its own size, one of which has a corner at `anchor`.
    pub fn weave(&mut self, picture: &str, area: Rect, anchor: Vec2, tint: Color) {
        self.repeat(picture, area, self.size_of(picture), anchor, tint);
    }

    fn repeat(&mut self, picture: &str, area: Rect, tile: Vec2, anchor: Vec2, tint: Color) {
        const MOST: f32 = 200.0;
        let Some(sprite) = self.art.sprite(picture) else { return };
        let past = area.min - anchor;
        let first = area.min - Vec2::new(past.x.rem_euclid(tile.x), past.y.rem_euclid(tile.y));
        let count = |length: f32, tile: f32| (length / tile).ceil().min(MOST) as u8;
        let corner = |column: u8, row: u8| {
            first + Vec2::new(f32::from(column) * tile.x, f32::from(row) * tile.y)
        };
        for row in 0..count(area.max.y - first.y, tile.y) {
            for column in 0..count(area.max.x - first.x, tile.x) {
                self.cut(
                    &sprite,
                    Rect { min: corner(column, row), max: corner(column + 1, row + 1) },
                    area,
                    tint,
                );
            }
        }
    }

    /// An upright picture bent along a spine, from its foot up. Each point has its half-width.
    pub fn ribbon(&mut self, picture: &str, spine: &[(Vec2, Vec2)], tint: Color) {
        let Some(sprite) = self.art.sprite(picture) else { return };
        let down = |joint: usize| 1.0 - joint as f32 / (spine.len() - 1) as f32;
        for (joint, ends) in spine.windows(2).enumerate() {
            let ((low, low_edge), (high, high_edge)) = (ends[0], ends[1]);
            let uv =
                Rect { min: sprite.at(0.0, down(joint + 1)), max: sprite.at(1.0, down(joint)) };
            self.lay(
                &Sprite { uv, ..sprite },
                [high - high_edge, high + high_edge, low + low_edge, low - low_edge],
                tint,
            );
        }
    }

    /// A slice of a disc, clockwise from the top. A `share` of 1 is all of it.
    pub fn wedge(&mut self, middle: Vec2, radius: f32, share: f32, tint: Color) {
        const SLICES: u8 = 12;
        let Some(sprite) = self.art.sprite("plain/white") else { return };
        let rim = |slice: f32| {
            middle + Vec2::from_heading(slice / f32::from(SLICES) * share * TAU) * radius
        };
        for slice in (0..SLICES).map(f32::from) {
            self.lay(&sprite, [middle, rim(slice), rim(slice + 0.5), rim(slice + 1.0)], tint);
        }
    }

    /// Paints as in a mirror that stands upright at `x`.
    pub fn mirrored(&mut self, x: f32, paint: impl FnOnce(&mut Self)) {
        let (first, axis) = (self.mesh.quads.len(), self.view.origin.x + x * self.view.scale);
        paint(self);
        let corners = self.mesh.quads[first..].iter_mut().flat_map(|quad| &mut quad.corners);
        corners.for_each(|corner| corner.pos.x = 2.0 * axis - corner.pos.x);
    }

    /// Paints upright things, and cuts off whatever of them is below `y`.
    pub fn above(&mut self, y: f32, paint: impl FnOnce(&mut Self)) {
        let (first, floor) = (self.mesh.quads.len(), self.view.origin.y + y * self.view.scale);
        paint(self);
        for quad in &mut self.mesh.quads[first..] {
            for (top, bottom) in [(0, 3), (1, 2)] {
                let (from, to) = (quad.corners[top], &mut quad.corners[bottom]);
                if to.pos.y > floor {
                    let kept = between(floor, from.pos.y.min(floor), to.pos.y);
                    to.pos = from.pos.lerp(&to.pos, kept);
                    to.tex_coord = from.tex_coord.lerp(&to.tex_coord, kept);
                }
            }
        }
    }

    /// A whole sprite, unless it is out of sight.
    pub(super) fn lay(&mut self, sprite: &Sprite, corners: [Vec2; 4], tint: Color) {
        let pixels = corners.map(|at| self.view.origin + at * self.view.scale);
        if bounds(pixels).overlaps(self.view.window) {
            self.mesh.push(sprite, pixels, sprite.uv.corners(), [tint; 4]);
        }
    }

    /// A picture's own size.
    pub fn size_of(&self, picture: &str) -> Vec2 {
        self.art.frame(picture).size()
    }

    fn cut(&mut self, sprite: &Sprite, area: Rect, window: Rect, tint: Color) {
        let seen = Rect { min: area.min.max(window.min), max: area.max.min(window.max) };
        if seen.size().x > 0.01 && seen.size().y > 0.01 {
            let uvs = seen.corners().map(|corner| {
                let (step, size) = (corner - area.min, area.size());
                sprite.at(step.x / size.x, step.y / size.y)
            });
            self.mesh.push(sprite, self.view.pixels(seen).corners(), uvs, [tint; 4]);
        }
    }
}
