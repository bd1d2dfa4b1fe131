use crate::assets::{BadInput, Files};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::uuid::Uuid;
use fyrox::gui::font::{Font, FontResource, FontStyles};

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";

/// Fyrox keeps a page of glyphs for each size in use, so pages are small.
const PAGE_SIDE: usize = 512;

/// All text is measured at this size and scaled, so that measuring fills one page only.
const MEASURING_SIZE: f32 = 48.0;

pub struct Typeface(FontResource);

impl Typeface {
    pub fn load(files: &Files) -> Result<Self, BadInput> {
        let font =
            Font::from_memory(files.read(FONT)?, PAGE_SIDE, FontStyles::default(), Vec::new())
                .map_err(|cause| BadInput::new(FONT, cause))?;
        Ok(Self(FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)))
    }

    pub(super) fn font(&self) -> FontResource {
        self.0.clone()
    }

    /// The width of one line of text.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        let mut font = self.0.data_ref();
        let width: f32 =
            text.chars().map(|letter| font.glyph_advance(letter, MEASURING_SIZE)).sum();
        width * size / MEASURING_SIZE
    }

    /// Breaks text between words, into lines no wider than `width` where that can be done.
    pub fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), size) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
