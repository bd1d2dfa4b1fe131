//! Lays the pictures of one folder out in one image.

use crate::drawing::Kind;
use crate::pack::{MAX_SIDE, pack};
use crate::pixels::{bleed, encode_png};
use crate::render::{Piece, Rendering};
use catalog::{Atlas, Part, Picture, View};
use resvg::tiny_skia::Pixmap;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The grid, the gap and a tile's wrapped border, in pixels: enough for three mipmap levels.
const GAP: u32 = 8;

/// The views of each picture, by the picture's name.
pub type Pictures = BTreeMap<String, Vec<Rendering>>;

pub struct BakedAtlas {
    pub atlas: Atlas,
    pub pictures: BTreeMap<String, Picture>,
    pub png: Vec<u8>,
    /// The share of the image that parts cover.
    pub fill: f32,
}

pub fn bake(index: usize, name: &str, pictures: &Pictures) -> Result<BakedAtlas, String> {
    let sizes: Vec<_> = pictures.values().flatten().flat_map(box_sizes).collect();
    let packing = pack(&sizes).ok_or_else(|| overflow(pictures))?;
    let (width, height) = (packing.width, packing.height);
    let mut page = Page {
        width,
        pixels: vec![[0; 4]; (width * height) as usize],
        places: packing.places.into_iter(),
        covered: 0,
    };
    let pictures = pictures
        .iter()
        .map(|(name, views)| (name.clone(), page.add_picture(index, views)))
        .collect();
    bleed(&mut page.pixels, width as usize);
    Ok(BakedAtlas {
        atlas: Atlas { name: name.to_owned(), width, height },
        pictures,
        png: encode_png(page.pixels.as_flattened(), width, height)
            .map_err(|error| error.to_string())?,
        fill: page.covered as f32 / (width * height) as f32,
    })
}

fn border(view: &Rendering) -> u32 {
    if view.format.kind == Kind::Tile { GAP } else { 0 }
}

fn box_sizes(view: &Rendering) -> impl Iterator<Item = (u32, u32)> {
    let side = |pixels: u32| (pixels + 2 * border(view) + GAP).next_multiple_of(GAP);
    view.pieces.iter().map(move |piece| (side(piece.image.width()), side(piece.image.height())))
}

fn overflow(pictures: &Pictures) -> String {
    let share = |views: &[Rendering]| {
        let area: u64 =
            views.iter().flat_map(box_sizes).map(|(across, down)| u64::from(across * down)).sum();
        100.0 * area as f32 / (MAX_SIDE * MAX_SIDE) as f32
    };
    let mut shares: Vec<_> = pictures.iter().map(|(name, views)| (name, share(views))).collect();
    shares.sort_by_key(|&(_, share)| Reverse(share.to_bits()));
    let total: f32 = shares.iter().map(|(_, share)| share).sum();
    let biggest: Vec<_> =
        shares.iter().take(10).map(|(name, share)| format!("{name} ({share:.1}%)")).collect();
    format!(
        "does not fit in {MAX_SIDE}x{MAX_SIDE} pixels (its parts take {total:.0}%); \
         lower data-density or move pictures to another atlas. The biggest are {}",
        biggest.join(", ")
    )
}

struct Page {
    width: u32,
    pixels: Vec<[u8; 4]>,
    /// In the order in which the pieces are added.
    places: std::vec::IntoIter<(u32, u32)>,
    covered: u32,
}

impl Page {
    fn add_picture(&mut self, atlas: usize, views: &[Rendering]) -> Picture {
        let kind = views.first().map(|view| view.format.kind);
        Picture {
            atlas,
            tile: kind == Some(Kind::Tile),
            slice: if let Some(Kind::Panel { slice }) = kind { slice } else { 0.0 },
            views: views.iter().map(|view| self.add_view(view)).collect(),
        }
    }

    fn add_view(&mut self, view: &Rendering) -> View {
        View {
            facing: view.facing,
            frame: view.format.frame,
            parts: view.pieces.iter().map(|piece| self.add_piece(piece, border(view))).collect(),
        }
    }

    fn add_piece(&mut self, piece: &Piece, border: u32) -> Part {
        let (left, top) = self.places.next().expect("every piece was packed");
        let (width, height) = (piece.image.width(), piece.image.height());
        self.copy(&piece.image, left, top, border);
        self.covered += width * height;
        Part {
            joint: piece.joint,
            when: piece.when,
            pivot: piece.pivot,
            rect: piece.rect,
            pixels: (left + border, top + border, width, height),
            opaque: piece.image.pixels().iter().all(|pixel| pixel.is_opaque()),
        }
    }

    /// Copies the image in straight alpha, repeating it into its border.
    fn copy(&mut self, image: &Pixmap, left: u32, top: u32, border: u32) {
        let (width, height) = (image.width(), image.height());
        let wrap = |place: u32, size: u32| (place + size - border % size) % size;
        for y in 0..height + 2 * border {
            for x in 0..width + 2 * border {
                let from = wrap(y, height) * width + wrap(x, width);
                let colour = image.pixels()[from as usize].demultiply();
                self.pixels[((top + y) * self.width + left + x) as usize] =
                    [colour.red(), colour.green(), colour.blue(), colour.alpha()];
            }
        }
    }
}
