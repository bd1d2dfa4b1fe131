//! Reads `palette.css`: the colour classes and the shadow classes.

use std::collections::{BTreeMap, BTreeSet};

pub type Rgb = (u8, u8, u8);

#[derive(Debug, Default)]
pub struct Palette {
    pub fills: BTreeMap<String, Rgb>,
    pub strokes: BTreeMap<String, Rgb>,
    pub shadows: BTreeMap<String, Shadow>,
}

/// A CSS `drop-shadow`, in units.
#[derive(Clone, Copy, Debug)]
pub struct Shadow {
    pub offset: (f32, f32),
    pub blur: f32,
    pub colour: Rgb,
    pub opacity: f32,
}

impl Palette {
    pub fn parse(css: &str) -> Result<Self, Vec<String>> {
        let mut palette = Self::default();
        let causes: Vec<_> = without_comments(css)
            .split('}')
            .map(str::trim)
            .filter(|rule| !rule.is_empty() && palette.add_rule(rule).is_none())
            .map(|rule| format!("`{rule} }}` is not one #rrggbb fill, stroke or drop-shadow"))
            .collect();
        if causes.is_empty() { Ok(palette) } else { Err(causes) }
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.fills.contains_key(class)
            || self.strokes.contains_key(class)
            || self.shadows.contains_key(class)
    }

    /// The colour rules for these classes only, since every rule is tried on every element.
    pub fn style_sheet(&self, classes: &BTreeSet<&str>) -> String {
        let rule = |class: &&str| {
            if let Some(&fill) = self.fills.get(*class) {
                let fill = hex(fill);
                Some(format!(".{class}{{fill:{fill};stop-color:{fill};flood-color:{fill}}}"))
            } else {
                let stroke = hex(*self.strokes.get(*class)?);
                Some(format!(".{class}{{stroke:{stroke}}}"))
            }
        };
        classes.iter().filter_map(rule).collect()
    }

    fn add_rule(&mut self, rule: &str) -> Option<()> {
        let (selector, declaration) = rule.split_once('{')?;
        let class = selector.trim().strip_prefix('.')?.to_owned();
        let (property, value) = declaration.split_once(':')?;
        let value = value.trim().trim_end_matches(';');
        match property.trim() {
            "fill" => _ = self.fills.insert(class, parse_hex(value)?),
            "stroke" => _ = self.strokes.insert(class, parse_hex(value)?),
            "filter" => _ = self.shadows.insert(class, parse_shadow(value)?),
            _ => return None,
        }
        Some(())
    }
}

pub fn hex((red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn parse_hex(value: &str) -> Option<Rgb> {
    let digits = value.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some((red, green, blue))
}

/// Reads `drop-shadow(Xpx Ypx BLURpx rgba(R, G, B, A))`.
fn parse_shadow(value: &str) -> Option<Shadow> {
    let numbers: Vec<f32> = value
        .strip_prefix("drop-shadow(")?
        .split([' ', ',', '(', ')'])
        .filter(|word| !word.is_empty() && *word != "rgba")
        .map(|word| word.trim_end_matches("px").parse().ok())
        .collect::<Option<_>>()?;
    let [x, y, blur, red, green, blue, opacity] = numbers.try_into().ok()?;
    Some(Shadow { offset: (x, y), blur, colour: (red as u8, green as u8, blue as u8), opacity })
}

fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let start = pieces.next();
    let rest = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    start.into_iter().chain(rest).collect()
}
