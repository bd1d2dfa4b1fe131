//! An atlas cut into its parts, each compressed by itself, so that any one can be had in a moment.
//! A city draws on 40 MiB of them, so they wait in a temporary file where one can be made.

use crate::assets::{BadInput, Files};
use crate::stage::Art;
use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Range;

/// On a page: the size that a cell is pasted at, a half of that and a quarter.
pub const MIPMAPS: usize = 3;
/// A cell's corners are on a grid of this many pixels, which are one in the last mipmap.
pub const GRID: u32 = 1 << (MIPMAPS - 1);
/// A cell is pasted at its whole size, or at a half if it is not drawn much larger than that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Half,
    Whole,
}

impl Detail {
    /// How many of an atlas's pixels go to one of a page's, each way.
    pub fn divisor(self) -> u32 {
        match self {
            Self::Half => 2,
            Self::Whole => 1,
        }
    }
}

/// How far a tile repeats past its edges in an atlas. Any other part has half as much clear.
const TILE_MARGIN: u32 = 8;

/// A part's top left corner in its atlas, which is what it is known by.
pub type Corner = (u32, u32);

/// A part, with a margin that keeps its neighbours out of its mipmaps.
pub struct Cell {
    width: u32,
    height: u32,
    pub margin: u32,
    /// Where it is in the drawer.
    png: Range<usize>,
}

enum Drawer {
    /// It has no name, so the system removes it however the program ends.
    File(File),
    Memory(Vec<u8>),
}

impl Drawer {
    fn of(bytes: Vec<u8>) -> Self {
        let file = tempfile::tempfile().and_then(|mut file| file.write_all(&bytes).map(|()| file));
        file.map_or(Self::Memory(bytes), Self::File)
    }

    fn take_out(&self, range: Range<usize>) -> Option<Vec<u8>> {
        match self {
            Self::Memory(bytes) => bytes.get(range).map(<[u8]>::to_vec),
            Self::File(file) => {
                let (mut file, mut bytes) = (file, vec![0; range.len()]);
                file.seek(SeekFrom::Start(range.start as u64)).ok()?;
                file.read_exact(&mut bytes).ok().map(|()| bytes)
            }
        }
    }
}

pub struct Clippings {
    cells: HashMap<Corner, Cell>,
    drawer: Drawer,
}

impl Clippings {
    /// It takes many frames, and may be done on any thread.
    pub fn cut(files: &Files, art: &Art, atlas: usize) -> Result<Self, BadInput> {
        let path = format!("data/atlases/{}.png", art.atlas(atlas).name);
        Self::cut_from(&files.read(&path)?, art, atlas)
            .map_err(|error| BadInput::new(path, format!("{error}; run ./dev bake")))
    }

    /// Row by row, so that the whole atlas is never in memory.
    fn cut_from(png: &[u8], art: &Art, atlas: usize) -> Result<Self, Box<dyn Error>> {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
        let &catalog::Atlas { width, height, .. } = art.atlas(atlas);
        let is_rgba = reader.output_color_type() == (png::ColorType::Rgba, png::BitDepth::Eight);
        if reader.info().size() != (width, height) || !is_rgba || reader.info().interlaced {
            return Err("it is not the atlas that the catalog describes".into());
        }
        let mut waiting: Vec<Cutting> = art.parts_in(atlas).map(Cutting::new).collect();
        waiting.sort_by_key(|cutting| std::cmp::Reverse(cutting.top()));
        let (mut open, mut cells, mut pngs) = (Vec::new(), HashMap::new(), Vec::new());
        for y in 0..height {
            let row = reader.next_row()?.ok_or("it is cut off")?;
            open.extend(std::iter::from_fn(|| waiting.pop_if(|next| next.top() <= y.into())));
            // A margin that lies outside the atlas repeats its edge.
            let through = if y + 1 == height { i64::MAX } else { y.into() };
            open.iter_mut().for_each(|cutting| cutting.take(row.data().as_chunks().0, through));
            for cutting in open.extract_if(.., |cutting| cutting.rows == cutting.cell.height) {
                cells.insert(cutting.corner, cutting.finish(&mut pngs)?);
            }
        }
        Ok(Self { cells, drawer: Drawer::of(pngs) })
    }

    pub fn cell(&self, corner: Corner) -> Option<&Cell> {
        self.cells.get(&corner)
    }

    pub fn is_in_memory(&self) -> bool {
        matches!(self.drawer, Drawer::Memory(_))
    }

    /// A cell's RGBA pixels at each size, the largest first.
    pub fn mipmaps(&self, cell: &Cell, detail: Detail) -> Option<[Vec<u8>; MIPMAPS]> {
        let png = self.drawer.take_out(cell.png.clone())?;
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
        let mut first = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut first).ok()?;
        if detail == Detail::Half {
            first = halved(&first, cell.width, cell.height)?;
        }
        let [width, height] = cell.size(detail);
        let second = halved(&first, width, height)?;
        let third = halved(&second, width / 2, height / 2)?;
        Some([first, second, third])
    }
}

impl Cell {
    pub fn size(&self, detail: Detail) -> [u32; 2] {
        [self.width, self.height].map(|side| side / detail.divisor())
    }
}

/// A sharp filter keeps small detail. Clear pixels have their neighbours' colour, and must keep it.
fn halved(pixels: &[u8], width: u32, height: u32) -> Option<Vec<u8>> {
    let sharp = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    let from = ImageRef::new(width, height, pixels, PixelType::U8x4).ok()?;
    let mut to = Image::new(width / 2, height / 2, PixelType::U8x4);
    Resizer::new().resize(&from, &mut to, &sharp.use_alpha(false)).ok()?;
    Some(to.into_vec())
}

/// A cell whose rows are still arriving.
struct Cutting {
    corner: Corner,
    cell: Cell,
    rows: u32,
    pixels: Vec<[u8; 4]>,
}

impl Cutting {
    fn new((part, is_tile): (&catalog::Part, bool)) -> Self {
        let (x, y, width, height) = part.pixels;
        let margin = if is_tile { TILE_MARGIN } else { TILE_MARGIN / 2 };
        let side =
            |length: u32| length.min(u16::MAX.into()).next_multiple_of(2 * GRID) + 2 * margin;
        let cell = Cell { width: side(width), height: side(height), margin, png: 0..0 };
        Self { corner: (x, y), cell, rows: 0, pixels: Vec::new() }
    }

    fn top(&self) -> i64 {
        i64::from(self.corner.1) - i64::from(self.cell.margin)
    }

    /// Copies from a row of the atlas, for each of its own rows as far as `through`.
    fn take(&mut self, row: &[[u8; 4]], through: i64) {
        let Cell { width, height, margin, .. } = self.cell;
        let left = i64::from(self.corner.0) - i64::from(margin);
        self.pixels.reserve_exact((width * (height - self.rows)) as usize);
        while self.rows < height && self.top() + i64::from(self.rows) <= through {
            match usize::try_from(left).ok().and_then(|left| row.get(left..left + width as usize)) {
                Some(inside) => self.pixels.extend_from_slice(inside),
                None => {
                    let nearest = |x: i64| row[x.clamp(0, row.len() as i64 - 1) as usize];
                    self.pixels.extend((left..left + i64::from(width)).map(nearest));
                }
            }
            self.rows += 1;
        }
    }

    fn finish(self, pngs: &mut Vec<u8>) -> Result<Cell, png::EncodingError> {
        let start = pngs.len();
        let mut encoder = png::Encoder::new(&mut *pngs, self.cell.width, self.cell.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(Cell { png: start..pngs.len(), ..self.cell })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::find_checkout;

    #[test]
    fn every_part_of_an_atlas_comes_back_pixel_for_pixel() {
        let files = Files::new(find_checkout(), Vec::new());
        let art = Art::load(&files).unwrap();
        // It has tiles, and parts against each edge.
        let atlas = art.picture("ground/paving").unwrap().atlas;
        let clippings = Clippings::cut(&files, &art, atlas).unwrap();
        let png = files.read("data/atlases/ground.png").unwrap();
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut original = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut original).unwrap();
        assert!(art.parts_in(atlas).count() > 20);
        for (&catalog::Part { pixels: (x, y, width, height), .. }, _) in art.parts_in(atlas) {
            let cell = clippings.cell((x, y)).unwrap();
            let [whole, _, quarter] = clippings.mipmaps(cell, Detail::Whole).unwrap();
            assert_eq!(quarter.len() * 16, whole.len());
            let span = |first: u32| 4 * first as usize..4 * (first + width) as usize;
            for row in 0..height {
                let ours = span((cell.margin + row) * cell.width + cell.margin);
                assert!(whole[ours] == original[span((y + row) * art.atlas(atlas).width + x)]);
            }
        }
    }
}
