//! Renders a source file into the pieces that go into an atlas or onto a contact sheet.

use crate::conventions::at;
use crate::drawing::{Drawing, Format, Kind};
use crate::fault::Faults;
use crate::layer_trees::LayerTrees;
use crate::palette::Palette;
use crate::paper::Paper;
use crate::pixels::painted_bounds;
use crate::sources::{self, Source};
use crate::words;
use catalog::{Facing, Joint, When};
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::{Tree, roxmltree::Document};

/// How far outside its frame the shadow of a cut-out may fall, in units.
const SHADOW_ROOM: f32 = 8.0;
/// Fainter pixels are trimmed away.
const VISIBLE_ALPHA: u8 = 2;
/// No shadow is as opaque as this.
const SOLID_ALPHA: u8 = 160;

/// One view of a picture.
pub struct Rendering {
    pub facing: Facing,
    pub format: Format,
    pub pieces: Vec<Piece>,
}

/// A part that has pixels but no place in an atlas yet.
pub struct Piece {
    pub joint: Joint,
    pub when: When,
    pub pivot: (f32, f32),
    pub rect: (f32, f32, f32, f32),
    pub image: Pixmap,
}

pub fn render(source: &Source, palette: &Palette) -> Result<Rendering, Faults> {
    let stem = source.file.file_stem().unwrap_or_default().to_string_lossy();
    let facing = stem.split_once('@').map_or(Ok(Facing::Any), |(_, view)| words::facing(view));
    match (facing, render_pieces(&source.text, palette, sources::hash(&stem))) {
        (Ok(facing), Ok((format, pieces))) => Ok(Rendering { facing, format, pieces }),
        (facing, pieces) => {
            let causes = facing.err().into_iter().chain(pieces.err().unwrap_or_default());
            Err(Faults::all(&source.file, causes))
        }
    }
}

fn render_pieces(
    text: &str,
    palette: &Palette,
    seed: u64,
) -> Result<(Format, Vec<Piece>), Vec<String>> {
    let document = Document::parse(text).map_err(|error| vec![format!("broken XML: {error}")])?;
    let drawing = Drawing::read(&document, palette)?;
    let unreadable = |error| vec![format!("broken SVG: {error}")];
    let trees = LayerTrees::new(&drawing, palette).map_err(unreadable)?;
    let canvas = Canvas::new(drawing.format, seed).ok_or_else(|| vec!["no pixels".to_owned()])?;
    let (mut pieces, mut causes) = (Vec::new(), Vec::new());
    for layer in &drawing.layers {
        match canvas.paint(&trees.tree(layer).map_err(unreadable)?) {
            Some((image, area)) => pieces.push(Piece {
                joint: layer.joint,
                when: layer.when,
                pivot: layer.pivot,
                rect: canvas.in_units(area),
                image,
            }),
            None => causes.push(at(layer.element, "empty: it paints nothing inside the viewBox")),
        }
    }
    if causes.is_empty() { Ok((drawing.format, pieces)) } else { Err(causes) }
}

/// The pixel grid that all the layers of a drawing share.
struct Canvas {
    format: Format,
    whole: IntRect,
    frame: IntRect,
    /// The density, adjusted so that the frame is a whole number of pixels.
    scale: (f32, f32),
    paper: Option<Paper>,
}

impl Canvas {
    fn new(format: Format, seed: u64) -> Option<Self> {
        let (_, _, width, height) = format.frame;
        let pixels = |units: f32| (units * format.density).round() as u32;
        let has_room = format.kind == Kind::CutOut && !format.plain;
        let room = if has_room { pixels(SHADOW_ROOM).min(64) } else { 0 };
        let frame = IntRect::from_xywh(room as i32, room as i32, pixels(width), pixels(height))?;
        let whole = IntRect::from_xywh(0, 0, frame.width() + 2 * room, frame.height() + 2 * room)?;
        Some(Self {
            format,
            whole,
            frame,
            scale: (frame.width() as f32 / width, frame.height() as f32 / height),
            paper: (!format.plain).then(|| Paper::new(whole.width(), whole.height(), format, seed)),
        })
    }

    /// The layer's pixels and their place on the canvas, unless it is empty.
    fn paint(&self, tree: &Tree) -> Option<(Pixmap, IntRect)> {
        let mut image = Pixmap::new(self.whole.width(), self.whole.height())?;
        let transform = Transform::from_scale(self.scale.0, self.scale.1)
            .post_translate(self.frame.x() as f32, self.frame.y() as f32);
        resvg::render(tree, transform, &mut image.as_mut());
        // The frame crops a layer that is painted past it, but spares the shadow of one that fits.
        let fits =
            painted_bounds(&image, SOLID_ALPHA).is_some_and(|solid| self.frame.contains(&solid));
        if let Some(paper) = &self.paper {
            image = paper.cut(&image);
        }
        let painted = painted_bounds(&image, VISIBLE_ALPHA)?;
        let area = match self.format.kind {
            Kind::CutOut if fits => painted,
            Kind::CutOut => painted.intersect(&self.frame)?,
            Kind::Tile | Kind::Panel { .. } => self.frame,
        };
        Some((image.clone_rect(area)?, area))
    }

    fn in_units(&self, area: IntRect) -> (f32, f32, f32, f32) {
        let (x, y, ..) = self.format.frame;
        let tidy = |units: f32| (units * 1000.0).round() / 1000.0;
        (
            tidy(x + (area.x() - self.frame.x()) as f32 / self.scale.0),
            tidy(y + (area.y() - self.frame.y()) as f32 / self.scale.1),
            tidy(area.width() as f32 / self.scale.0),
            tidy(area.height() as f32 / self.scale.1),
        )
    }
}
