//! Small jobs on images.

use resvg::tiny_skia::{IntRect, Pixmap};

/// The box around every pixel that is at least this opaque.
pub fn painted_bounds(image: &Pixmap, least_alpha: u8) -> Option<IntRect> {
    let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, 0, 0);
    for (y, row) in (0..).zip(image.pixels().chunks(image.width() as usize)) {
        let first = row.iter().position(|pixel| pixel.alpha() >= least_alpha);
        let last = first.and_then(|_| row.iter().rposition(|pixel| pixel.alpha() >= least_alpha));
        if let (Some(first), Some(last)) = (first, last) {
            (left, right) = (left.min(first as i32), right.max(last as i32 + 1));
            (top, bottom) = (top.min(y), y + 1);
        }
    }
    IntRect::from_ltrb(left, top, right, bottom)
}

/// Gives each clear pixel the colour of the nearest painted one. Filtering and mipmaps mix the
/// two, and would otherwise draw a dark fringe around everything.
pub fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    // In fainter pixels, premultiplying has rounded the colour away.
    const TRUSTED_ALPHA: u8 = 8;
    let mut coloured: Vec<_> = pixels.iter().map(|pixel| pixel[3] >= TRUSTED_ALPHA).collect();
    let mut front: Vec<_> = (0..pixels.len()).filter(|&index| coloured[index]).collect();
    while !front.is_empty() {
        for from in std::mem::take(&mut front) {
            let x = from % width;
            let left = if x > 0 { from - 1 } else { from };
            let right = if x + 1 < width { from + 1 } else { from };
            for to in [left, right, from.wrapping_sub(width), from + width] {
                if to < pixels.len() && !coloured[to] {
                    let [red, green, blue, _] = pixels[from];
                    pixels[to] = [red, green, blue, pixels[to][3]];
                    coloured[to] = true;
                    front.push(to);
                }
            }
        }
    }
}

pub fn encode_png(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish()?;
    Ok(bytes)
}
