//! A contact sheet: pictures in rows, put together as the game shows them.

use crate::drawing::Kind;
use crate::palette::Rgb;
use crate::pixels::encode_png;
use crate::render::{Piece, Rendering};
use crate::words;
use catalog::Mood;
use resvg::tiny_skia::{Color, FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

/// In pixels.
const ROW_WIDTH: f32 = 1900.0;
const GAP: f32 = 20.0;
const MAX_AREA: f32 = 100e6;
/// Tiles up to this many units are shown three by three, and larger ones two by two.
const SMALL_TILE: f32 = 128.0;
const PANEL_STRETCH: (f32, f32) = (2.5, 1.25);

#[derive(clap::Args)]
pub struct SheetOptions {
    /// Pixels per unit
    #[arg(long, default_value_t = 2.0)]
    pub scale: f32,
    /// The palette colour behind the pictures
    #[arg(long, default_value = "biscuit", value_name = "COLOUR")]
    pub on: String,
    /// The moods that hold, such as leap,blink
    #[arg(long = "mood", value_delimiter = ',', value_parser = words::mood)]
    pub moods: Vec<Mood>,
}

pub struct Sheet {
    pub png: Vec<u8>,
    pub row_lengths: Vec<usize>,
}

pub fn draw(
    views: &[Rendering],
    (red, green, blue): Rgb,
    options: &SheetOptions,
) -> Result<Sheet, String> {
    if views.is_empty() {
        return Err("no SVG files to show".to_owned());
    }
    if !(0.05..=32.0).contains(&options.scale) {
        return Err("--scale must be from 0.05 to 32".to_owned());
    }
    let rows = rows(views, options.scale);
    let width = rows.iter().map(|row| row.width).fold(0.0, f32::max) + GAP;
    let height = rows.iter().map(|row| row.height + GAP).sum::<f32>() + GAP;
    let mut image = (width * height <= MAX_AREA)
        .then(|| Pixmap::new(width as u32, height as u32))
        .flatten()
        .ok_or("the sheet is too large; lower --scale or give fewer files")?;
    image.fill(Color::from_rgba8(red, green, blue, 255));
    let mut bottom = 0.0;
    for row in &rows {
        bottom += GAP + row.height;
        for &(view, left) in &row.views {
            let top = bottom - shown_size(view, options.scale).1;
            draw_view(&mut image, view, (left, top), options);
        }
    }
    Ok(Sheet {
        png: encode_png(image.data(), image.width(), image.height())
            .map_err(|error| error.to_string())?,
        row_lengths: rows.iter().map(|row| row.views.len()).collect(),
    })
}

#[derive(Default)]
struct Row<'a> {
    /// Each with its left edge.
    views: Vec<(&'a Rendering, f32)>,
    width: f32,
    height: f32,
}

fn rows(views: &[Rendering], scale: f32) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    let mut row = Row::default();
    for view in views {
        let (width, height) = shown_size(view, scale);
        if !row.views.is_empty() && row.width + width + 2.0 * GAP > ROW_WIDTH {
            rows.push(std::mem::take(&mut row));
        }
        row.views.push((view, row.width + GAP));
        row.width += GAP + width;
        row.height = row.height.max(height);
    }
    rows.push(row);
    rows
}

fn shown_size(view: &Rendering, scale: f32) -> (f32, f32) {
    let (_, _, width, height) = view.format.frame;
    let (across, down) = match view.format.kind {
        Kind::CutOut => (1.0, 1.0),
        Kind::Tile if width.max(height) <= SMALL_TILE => (3.0, 3.0),
        Kind::Tile => (2.0, 2.0),
        Kind::Panel { .. } => PANEL_STRETCH,
    };
    ((width * across * scale).ceil(), (height * down * scale).ceil())
}

fn draw_view(
    sheet: &mut Pixmap,
    view: &Rendering,
    (left, top): (f32, f32),
    options: &SheetOptions,
) {
    let scale = options.scale;
    let (frame_x, frame_y, ..) = view.format.frame;
    let (shown_width, shown_height) = shown_size(view, scale);
    let shows = |piece: &&Piece| piece.when.holds(|mood| options.moods.contains(&mood));
    for piece in view.pieces.iter().filter(shows) {
        let (x, y, width, height) = piece.rect;
        let (wide, high) = (piece.image.width() as f32, piece.image.height() as f32);
        let (columns, rows) = match view.format.kind {
            Kind::CutOut => (
                vec![Span::new(0.0, wide, left + (x - frame_x) * scale, width * scale)],
                vec![Span::new(0.0, high, top + (y - frame_y) * scale, height * scale)],
            ),
            Kind::Tile => (
                vec![Span::new(0.0, wide * shown_width / (width * scale), left, shown_width)],
                vec![Span::new(0.0, high * shown_height / (height * scale), top, shown_height)],
            ),
            Kind::Panel { slice } => (
                Span::sliced(wide, slice * wide / width, left, shown_width, slice * scale),
                Span::sliced(high, slice * high / height, top, shown_height, slice * scale),
            ),
        };
        let spread =
            if view.format.kind == Kind::Tile { SpreadMode::Repeat } else { SpreadMode::Pad };
        for row in &rows {
            for column in &columns {
                stamp(sheet, &piece.image, column, row, spread);
            }
        }
    }
}

/// Along one axis, a stretch of the sheet and how an image's pixels map onto it.
struct Span {
    start: f32,
    length: f32,
    zoom: f32,
    shift: f32,
}

impl Span {
    fn new(image_start: f32, image_length: f32, start: f32, length: f32) -> Self {
        let zoom = length / image_length;
        Self { start, length, zoom, shift: start - image_start * zoom }
    }

    fn sliced(
        image_length: f32,
        image_corner: f32,
        start: f32,
        length: f32,
        corner: f32,
    ) -> Vec<Self> {
        let corner = corner.round();
        vec![
            Self::new(0.0, image_corner, start, corner),
            Self::new(
                image_corner,
                image_length - 2.0 * image_corner,
                start + corner,
                length - 2.0 * corner,
            ),
            Self::new(image_length - image_corner, image_corner, start + length - corner, corner),
        ]
    }
}

fn stamp(sheet: &mut Pixmap, image: &Pixmap, across: &Span, down: &Span, spread: SpreadMode) {
    let placing = Transform::from_row(across.zoom, 0.0, 0.0, down.zoom, across.shift, down.shift);
    let paint = Paint {
        shader: Pattern::new(image.as_ref(), spread, FilterQuality::Bilinear, 1.0, placing),
        anti_alias: false,
        ..Paint::default()
    };
    if let Some(area) = Rect::from_xywh(across.start, down.start, across.length, down.length) {
        sheet.fill_rect(area, &paint, Transform::identity(), None);
    }
}
