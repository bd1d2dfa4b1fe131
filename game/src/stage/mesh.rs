use super::Sprite;
use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::gui::draw::Vertex;
use rules::{Rect, Vec2};

/// Four corners, in order round the edge, textured from one atlas.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    pub atlas: usize,
    /// The top left corner of the part that it shows, as a texture coordinate.
    pub part: Vec2,
    pub corners: [Vertex; 4],
    opaque_paper: bool,
}

impl Quad {
    pub fn pixels(&self) -> [Vec2; 4] {
        self.corners.map(|corner| Vec2::new(corner.pos.x, corner.pos.y))
    }

    pub fn is_opaque(&self) -> bool {
        self.opaque_paper && self.corners.iter().all(|corner| corner.color.a == u8::MAX)
    }

    pub fn covers(&self, pixel: Vec2) -> bool {
        let corners = self.pixels();
        let sides = [0, 1, 2, 3].map(|i| winding(corners[i], corners[(i + 1) % 4], pixel));
        // A roof's apex is a quad with no area, and every pixel is on neither side of it.
        sides.iter().any(|&side| side > 0.0) != sides.iter().any(|&side| side < 0.0)
    }
}

/// Quads in the order that they are drawn.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub quads: Vec<Quad>,
}

impl Mesh {
    pub fn push(&mut self, sprite: &Sprite, pixels: [Vec2; 4], uvs: [Vec2; 4], tints: [Color; 4]) {
        let corners = [0, 1, 2, 3].map(|i| Vertex {
            pos: Vector2::new(pixels[i].x, pixels[i].y),
            tex_coord: Vector2::new(uvs[i].x, uvs[i].y),
            color: tints[i],
        });
        let &Sprite { atlas, part, opaque, .. } = sprite;
        self.quads.push(Quad { atlas, part, corners, opaque_paper: opaque });
    }

    /// Drops what opaque paper covers in a window of this size.
    pub fn tidy(&mut self, window: Vec2) {
        super::occlusion::drop_hidden(self, window);
    }

    /// Runs of quads that share an atlas.
    pub fn batches(&self) -> impl Iterator<Item = &[Quad]> {
        self.quads.chunk_by(|a, b| a.atlas == b.atlas)
    }
}

/// Positive when `a`, `b`, `c` go clockwise on the screen.
pub fn winding(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).cross(c - a)
}

/// The box round some points. With none, it overlaps nothing.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let empty = Rect { min: Vec2::new(f32::MAX, f32::MAX), max: Vec2::new(f32::MIN, f32::MIN) };
    points
        .into_iter()
        .fold(empty, |Rect { min, max }, point| Rect { min: min.min(point), max: max.max(point) })
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity.clamp(0.0, 1.0)) as u8)
}

pub fn multiplied(a: Color, b: Color) -> Color {
    let mix = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
    Color::from_rgba(mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a))
}
