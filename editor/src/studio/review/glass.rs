//! The widget over the viewport that overlays are drawn on. The scene's own lines are a pixel
//! wide and have no fill or words, and are lost against a city.

use crate::studio::view::Sight;
use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::font::BUILT_IN_FONT;
use fyrox::gui::formatted_text::FormattedTextBuilder;
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::Widget;
use fyrox::gui::{Control, UiNode, UserInterface};
use game::authoring::Figure;
use game::stage::nodes::vec2;
use rules::{Rect, Shape, Vec2};
use std::f32::consts::TAU;

/// In pixels.
pub const PIN_RADIUS: f32 = 6.0;
const LINE: f32 = 2.0;
const ARROWHEAD: f32 = 9.0;
const CROSS: f32 = 9.0;
const SIDES_OF_A_CIRCLE: u8 = 48;
/// From farther out than this many pixels to a game unit, words would hide the map.
const LEAST_SCALE_FOR_WORDS: f32 = 0.25;
const INK: Color = Color::from_rgba(24, 20, 32, 200);

/// Figures of one colour each, from the bottom up.
pub type Drawing = Vec<(Color, Vec<Figure>)>;

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a06")]
#[reflect(derived_type = "UiNode")]
pub struct Glass {
    pub widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    pub sight: Sight,
    #[reflect(hidden)]
    #[visit(skip)]
    pub drawing: Drawing,
}

fyrox::gui::define_widget_deref!(Glass);

impl Control for Glass {
    fn draw(&self, context: &mut DrawingContext) {
        for (colour, figures) in &self.drawing {
            let (mut fills, mut lines) = (Vec::new(), Vec::new());
            figures.iter().for_each(|figure| self.trace(figure, &mut fills, &mut lines));
            for fan in fills {
                for pair in fan[1..].windows(2) {
                    context.push_triangle_filled([fan[0], pair[0], pair[1]].map(vector));
                }
            }
            self.commit(context, colour.with_new_alpha(80));
            // A dark edge keeps a line in sight on paper of its own colour.
            for (width, colour) in [(LINE + 2.0, INK), (LINE, *colour)] {
                for pair in lines.iter().flat_map(|line| line.windows(2)) {
                    context.push_line(vector(pair[0]), vector(pair[1]), width);
                }
                self.commit(context, colour);
            }
        }
        if self.sight.scale() >= LEAST_SCALE_FOR_WORDS {
            self.draw_notes(context);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl Glass {
    /// Adds a figure's convex fills and its lines, in pixels.
    fn trace(&self, figure: &Figure, fills: &mut Vec<Vec<Vec2>>, lines: &mut Vec<Vec<Vec2>>) {
        let pixels =
            |points: &[Vec2]| points.iter().map(|&at| self.sight.pixel(at)).collect::<Vec<_>>();
        match figure {
            Figure::Area(shape) => {
                fills.push(pixels(&edge(*shape)));
                lines.push(pixels(&edge(*shape)));
            }
            Figure::Outline(shape) => lines.push(pixels(&edge(*shape))),
            Figure::Patch(rect) => fills.push(pixels(&rect.corners())),
            Figure::Line(points) => lines.push(pixels(points)),
            Figure::Arrow(points) => {
                let line = pixels(points);
                let tip = line.last().copied().unwrap_or_default();
                let tail = line.iter().rev().find(|at| at.distance(tip) > ARROWHEAD);
                if let Some(back) = tail.and_then(|&tail| (tail - tip).direction()) {
                    let barb = |turn: f32| tip + back.rotated(turn) * ARROWHEAD;
                    lines.push(vec![barb(0.5), tip, barb(-0.5)]);
                }
                lines.push(line);
            }
            Figure::Pin(at, _) => {
                let corner = |quarter| Vec2::from_heading(quarter as f32 * TAU / 4.0) * PIN_RADIUS;
                lines
                    .push((0..=4).map(|quarter| self.sight.pixel(*at) + corner(quarter)).collect());
            }
            Figure::Cross(at) => {
                let middle = self.sight.pixel(*at);
                let arms = [Vec2::new(CROSS, CROSS), Vec2::new(CROSS, -CROSS)];
                lines.extend(arms.map(|arm| vec![middle - arm, middle + arm]));
            }
            Figure::Note(..) => {}
        }
    }

    /// A note that would lie on an earlier one is left out.
    fn draw_notes(&self, context: &mut DrawingContext) {
        let (mut taken, view) =
            (Vec::<Rect>::new(), Rect { min: Vec2::ZERO, max: self.sight.pixels });
        for (colour, figure) in
            self.drawing.iter().flat_map(|(colour, all)| all.iter().map(move |it| (colour, it)))
        {
            let Figure::Note(at, words) = figure else { continue };
            let at = self.sight.pixel(*at);
            if !view.contains(at) {
                continue;
            }
            let mut text = FormattedTextBuilder::new(BUILT_IN_FONT.resource())
                .with_text(words.clone())
                .with_font_size(13.0.into())
                .with_constraint(Vector2::repeat(f32::INFINITY))
                .with_brush(Brush::Solid(*colour))
                .build();
            let size = vec2(text.measure_and_arrange());
            let label =
                Rect::from_centre(at + Vec2::new(0.0, PIN_RADIUS + 4.0 + size.y / 2.0), size);
            if taken.iter().all(|other| !other.overlaps(label)) {
                let [a, b, c, d] = label.grown(2.0).corners().map(vector);
                context.push_triangle_filled([a, b, c]);
                context.push_triangle_filled([a, c, d]);
                self.commit(context, INK);
                let corner = vector(label.min).map(f32::round);
                context.draw_text(self.clip_bounds(), corner, &self.material, &text);
                taken.push(label.grown(2.0));
            }
        }
    }

    fn commit(&self, context: &mut DrawingContext, colour: Color) {
        let brush = Brush::Solid(colour);
        context.commit(self.clip_bounds(), brush, CommandTexture::None, &self.material, None);
    }
}

/// Round to where it began.
fn edge(shape: Shape) -> Vec<Vec2> {
    match shape {
        Shape::Box(rect) => rect.corners().into_iter().cycle().take(5).collect(),
        Shape::Circle { centre, radius } => (0..=SIDES_OF_A_CIRCLE)
            .map(|side| f32::from(side) / f32::from(SIDES_OF_A_CIRCLE) * TAU)
            .map(|heading| centre + Vec2::from_heading(heading) * radius)
            .collect(),
    }
}

fn vector(at: Vec2) -> Vector2<f32> {
    Vector2::new(at.x, at.y)
}
