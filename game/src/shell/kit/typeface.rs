use crate::assets::{BadInput, Files};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::uuid::Uuid;
use fyrox::gui::font::{Font, FontResource, FontStyles};
use std::cell::Cell;
use std::ops::RangeInclusive;
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";

/// Fyrox keeps a page of glyphs for each size in use, so pages are small.
const PAGE_SIDE: usize = 512;

/// All text is measured at this size and scaled, so that measuring fills one page only.
const MEASURING_SIZE: f32 = 48.0;

/// Fonts for the scripts that ours lacks, with the characters that call for each. They are large,
/// so each is loaded only when a name needs it.
const FALLBACKS: [(&str, &[RangeInclusive<char>]); 4] = [
    ("data/fonts/Andika-Bold.ttf", &['\u{100}'..='\u{52f}', '\u{1d00}'..='\u{1eff}']),
    (
        "data/fonts/DejaVuSans-Bold.ttf",
        &['\u{370}'..='\u{1fff}', '\u{2030}'..='\u{2e7f}', '\u{1f000}'..='\u{1ffff}'],
    ),
    (
        "data/fonts/DroidSansFallbackFull.ttf",
        &['\u{e00}'..='\u{e7f}', '\u{2e80}'..='\u{abff}', '\u{f900}'..='\u{ffff}'],
    ),
    ("data/fonts/NanumGothicBold.ttf", &['\u{3130}'..='\u{318f}', '\u{ac00}'..='\u{d7af}']),
];

pub struct Typeface {
    font: FontResource,
    files: Arc<Files>,
    fallbacks_loaded: Cell<[bool; FALLBACKS.len()]>,
}

fn load_font(files: &Files, path: &str) -> Result<FontResource, BadInput> {
    let font = Font::from_memory(files.read(path)?, PAGE_SIDE, FontStyles::default(), Vec::new())
        .map_err(|cause| BadInput::new(path, cause))?;
    Ok(FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font))
}

impl Typeface {
    pub fn load(files: Arc<Files>) -> Result<Self, BadInput> {
        Ok(Self { font: load_font(&files, FONT)?, files, fallbacks_loaded: Cell::default() })
    }

    pub(super) fn font(&self) -> FontResource {
        self.font.clone()
    }

    /// All text is measured before it is drawn, so this is the one place that has to look.
    fn load_fallbacks_for(&self, text: &str) {
        let mut loaded = self.fallbacks_loaded.get();
        for ((path, scripts), loaded) in FALLBACKS.iter().zip(&mut loaded) {
            if !*loaded
                && text.chars().any(|letter| scripts.iter().any(|script| script.contains(&letter)))
            {
                // Without the font the name shows as boxes, and is still kept whole.
                self.font.data_ref().fallbacks.extend(load_font(&self.files, path).ok().map(Some));
                *loaded = true;
            }
        }
        self.fallbacks_loaded.set(loaded);
    }

    /// The width of one line of text.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.load_fallbacks_for(text);
        let mut font = self.font.data_ref();
        let width: f32 =
            text.chars().map(|letter| font.glyph_advance(letter, MEASURING_SIZE)).sum();
        width * size / MEASURING_SIZE
    }

    /// Breaks a line that is still too wide between its characters: a long name has no spaces.
    pub fn break_word(&self, line: &str, size: f32, width: f32) -> Vec<String> {
        if self.width(line, size) <= width {
            return vec![line.to_owned()];
        }
        let mut pieces: Vec<String> = Vec::new();
        for letter in line.graphemes(true) {
            match pieces.last_mut() {
                Some(piece) if self.width(&format!("{piece}{letter}"), size) <= width => {
                    piece.push_str(letter)
                }
                _ => pieces.push(letter.to_owned()),
            }
        }
        pieces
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
