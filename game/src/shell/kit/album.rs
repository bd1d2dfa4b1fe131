//! What is on the graphics card: only the parts that have lately been drawn, pasted together on one
//! page. A street draws on half a dozen atlases and uses a little of each, so this takes far less
//! memory than they would, and one draw call.

use super::atlases::Atlases;
use super::clippings::{Corner, Detail};
use super::page::Page;
use crate::shell::{DisplayError, Supplies};
use crate::stage::{Art, Mesh, Quad};
use etagere::{AllocId, size2};
use fyrox::renderer::Renderer;
use fyrox::resource::texture::TextureResource;
use rules::Vec2;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// Parts that fill less than this share of the page will fit if they are pasted afresh.
const PACKING: f32 = 0.72;
/// Below this many pixels to a texel, the card would use a part's second mipmap anyway.
const HALF_WILL_DO: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct PartId {
    atlas: usize,
    corner: Corner,
}

impl PartId {
    fn of(quad: &Quad, art: &Art) -> Self {
        let (size, at) = (art.atlas_size(quad.atlas), quad.part);
        let corner = ((at.x * size.x).round() as u32, (at.y * size.y).round() as u32);
        Self { atlas: quad.atlas, corner }
    }
}

/// A part that this frame draws.
#[derive(Clone, Copy)]
struct Want {
    part: PartId,
    /// Pixels to a texel, where it is drawn largest.
    scale: f32,
    /// In texels, at its whole size.
    size: [u32; 2],
    detail: Detail,
}

struct Pasted {
    place: AllocId,
    detail: Detail,
    /// From a texel of its atlas, at that detail, to the same one of the page.
    shift: Vec2,
    last_frame: u64,
}

pub struct Album {
    pub atlases: Atlases,
    page: Page,
    pasted: HashMap<PartId, Pasted>,
    frame: u64,
}

impl Album {
    pub fn new(renderer: &Renderer) -> Result<Self, DisplayError> {
        let page = Page::new(renderer).map_err(DisplayError::of_graphics)?;
        Ok(Self { atlases: Atlases::default(), page, pasted: HashMap::new(), frame: 0 })
    }

    /// Pastes in whatever the meshes lack, and points them at the page, whose texture it gives.
    pub fn mount(
        &mut self,
        renderer: &mut Renderer,
        supplies: &Supplies,
        meshes: &mut [Mesh],
    ) -> Result<TextureResource, DisplayError> {
        self.frame += 1;
        let mut wants = self.wants(supplies, meshes)?;
        share_out(&mut wants, (PACKING * self.page.room.size().area() as f32) as u32);
        wants.sort_by_key(|want| Reverse(want.size[1] / want.detail.divisor()));
        for want in &wants {
            match self.pasted.get_mut(&want.part) {
                Some(pasted) if pasted.detail >= want.detail => pasted.last_frame = self.frame,
                Some(_) => self.peel_off(want.part),
                None => {}
            }
        }
        if !self.paste_missing(renderer, supplies, &wants)? {
            self.pasted.clear();
            self.page.room.clear();
            self.paste_missing(renderer, supplies, &wants)?;
        }
        for mesh in meshes {
            mesh.quads.retain_mut(|quad| self.repoint(quad, &supplies.art).is_some());
        }
        self.page.texture(renderer).map_err(DisplayError::of_graphics)
    }

    fn wants(&mut self, supplies: &Supplies, meshes: &[Mesh]) -> Result<Vec<Want>, DisplayError> {
        let mut scales = BTreeMap::new();
        for quad in meshes.iter().flat_map(|mesh| &mesh.quads) {
            let scale = scales.entry(PartId::of(quad, &supplies.art)).or_insert(0.0);
            *scale = scale_of(quad, &supplies.art).max(*scale);
        }
        let mut wants = Vec::new();
        for (part, scale) in scales {
            let cell = self.atlases.get(supplies, part.atlas)?.cell(part.corner);
            let size = cell.map(|cell| cell.size(Detail::Whole));
            wants.extend(size.map(|size| Want { part, scale, size, detail: Detail::Half }));
        }
        Ok(wants)
    }

    /// Gives false if any found no room.
    fn paste_missing(
        &mut self,
        renderer: &Renderer,
        supplies: &Supplies,
        wants: &[Want],
    ) -> Result<bool, DisplayError> {
        for &Want { part, size, detail, .. } in wants {
            if self.pasted.contains_key(&part) {
                continue;
            }
            let [width, height] = size.map(|side| (side / detail.divisor()) as i32);
            let place = loop {
                match self.page.room.allocate(size2(width, height)) {
                    Some(place) => break place,
                    None if self.peel_off_the_stalest() => {}
                    None => return Ok(false),
                }
            };
            let (clippings, at) = (self.atlases.get(supplies, part.atlas)?, place.rectangle.min);
            let pasted = clippings.cell(part.corner).and_then(|cell| {
                let mipmaps = clippings.mipmaps(cell, detail)?;
                self.page.paste(renderer, &mipmaps, [at.x, at.y, width, height])?;
                let corner = Vec2::new(part.corner.0 as f32, part.corner.1 as f32);
                let inset = (Vec2::splat(cell.margin as f32) - corner) / detail.divisor() as f32;
                let shift = Vec2::new(at.x as f32, at.y as f32) + inset;
                Some(Pasted { place: place.id, detail, shift, last_frame: self.frame })
            });
            let failure = || DisplayError::of_graphics("a picture cannot be put on the card");
            self.pasted.insert(part, pasted.ok_or_else(failure)?);
        }
        Ok(true)
    }

    /// Gives false if this frame needs all that is left.
    fn peel_off_the_stalest(&mut self) -> bool {
        let stale = self.pasted.iter().filter(|(_, pasted)| pasted.last_frame < self.frame);
        let stalest = stale.map(|(&part, pasted)| (pasted.last_frame, part)).min();
        stalest.map(|(_, part)| self.peel_off(part)).is_some()
    }

    fn peel_off(&mut self, part: PartId) {
        if let Some(pasted) = self.pasted.remove(&part) {
            self.page.room.deallocate(pasted.place);
        }
    }

    fn repoint(&self, quad: &mut Quad, art: &Art) -> Option<()> {
        let Pasted { detail, shift, .. } = self.pasted.get(&PartId::of(quad, art))?;
        let (from, to) = (art.atlas_size(quad.atlas) / detail.divisor() as f32, self.page.size());
        for uv in quad.corners.iter_mut().map(|corner| &mut corner.tex_coord) {
            (uv.x, uv.y) = ((uv.x * from.x + shift.x) / to.x, (uv.y * from.y + shift.y) / to.y);
        }
        Some(())
    }
}

/// Gives their whole size to the parts that are drawn largest, for as long as the texels last.
fn share_out(wants: &mut [Want], texels: u32) {
    let quarter = |want: &Want| want.size[0] * want.size[1] / 4;
    let mut left = texels.saturating_sub(wants.iter().map(quarter).sum());
    wants.sort_by(|a, b| b.scale.total_cmp(&a.scale));
    for want in wants.iter_mut().take_while(|want| want.scale >= HALF_WILL_DO) {
        let Some(rest) = left.checked_sub(3 * quarter(want)) else { return };
        (left, want.detail) = (rest, Detail::Whole);
    }
}

/// Pixels to a texel, the way that a quad is most squeezed, at its end that is least so.
fn scale_of(quad: &Quad, art: &Art) -> f32 {
    let size = art.atlas_size(quad.atlas);
    let along = |from: usize| {
        let [a, b] = [from, (from + 1) % 4].map(|corner| quad.corners[corner]);
        let uv = b.tex_coord - a.tex_coord;
        (b.pos - a.pos).norm() / Vec2::new(uv.x * size.x, uv.y * size.y).length()
    };
    along(0).max(along(2)).min(along(1).max(along(3)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Detail::{Half, Whole};

    #[test]
    fn what_is_drawn_smallest_is_the_first_to_be_halved() {
        let shared = |texels| {
            let part = PartId { atlas: 0, corner: (0, 0) };
            let mut wants =
                [0.9, 0.5, 2.0].map(|scale| Want { part, scale, size: [20, 20], detail: Half });
            share_out(&mut wants, texels);
            wants.map(|want| (want.scale, want.detail))
        };
        assert_eq!(shared(9000), [(2.0, Whole), (0.9, Whole), (0.5, Half)]);
        assert_eq!(shared(899), [(2.0, Whole), (0.9, Half), (0.5, Half)]);
        assert_eq!(shared(0), [(2.0, Half), (0.9, Half), (0.5, Half)]);
    }
}
