//! What one SVG file says about itself: its frame, its kind and its joints.

use crate::conventions::{self, at};
use crate::pack::MAX_SIDE;
use crate::palette::Palette;
use crate::words;
use catalog::{Joint, When};
use resvg::usvg::roxmltree::{Document, Node};

const DEFAULT_DENSITY: f32 = 2.0;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// Children of the root that paint nothing by themselves.
const DEFINITIONS: [&str; 12] = [
    "defs",
    "title",
    "desc",
    "metadata",
    "clipPath",
    "mask",
    "symbol",
    "pattern",
    "filter",
    "marker",
    "linearGradient",
    "radialGradient",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    CutOut,
    Tile,
    Panel { slice: f32 },
}

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub frame: (f32, f32, f32, f32),
    pub density: f32,
    pub kind: Kind,
    pub plain: bool,
}

pub struct Drawing<'a> {
    pub document: &'a Document<'a>,
    pub format: Format,
    pub layers: Vec<Layer<'a>>,
}

/// What becomes one part: a `data-part` group, or the root if there are none.
pub struct Layer<'a> {
    pub element: Node<'a, 'a>,
    pub joint: Joint,
    pub when: When,
    pub pivot: (f32, f32),
}

impl<'a> Drawing<'a> {
    pub fn read(document: &'a Document<'a>, palette: &Palette) -> Result<Self, Vec<String>> {
        let root = document.root_element();
        if !root.has_tag_name((SVG_NAMESPACE, "svg")) {
            return Err(vec![format!("the root must be <svg xmlns=\"{SVG_NAMESPACE}\">")]);
        }
        let mut reader = Reader { causes: conventions::breaches(document, palette) };
        let format = reader.format(root);
        let layers = reader.layers(root);
        if format.kind != Kind::CutOut && layers.iter().any(|layer| layer.element != root) {
            reader.refuse(root, "a tile or a panel cannot have joints");
        }
        if !reader.causes.is_empty() {
            return Err(reader.causes);
        }
        Ok(Self { document, format, layers })
    }
}

/// Notes each fault and carries on with a default, so that all are found in one pass.
struct Reader {
    causes: Vec<String>,
}

impl Reader {
    fn refuse(&mut self, element: Node, cause: &str) {
        self.causes.push(at(element, cause));
    }

    fn attribute<T>(
        &mut self,
        element: Node,
        name: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        parse(element.attribute(name)?)
            .map_err(|cause| self.refuse(element, &format!("{name}: {cause}")))
            .ok()
    }

    fn format(&mut self, root: Node) -> Format {
        if !root.has_attribute("viewBox") {
            self.refuse(root, "no viewBox");
        }
        if root.has_attribute("width") || root.has_attribute("height") {
            self.refuse(root, "the viewBox gives the size; remove width and height");
        }
        let frame = self.attribute(root, "viewBox", view_box);
        let density = self.attribute(root, "data-density", positive).unwrap_or(DEFAULT_DENSITY);
        let tile = self.attribute(root, "data-tile", flag).unwrap_or(false);
        let plain = self.attribute(root, "data-plain", flag).unwrap_or(false);
        let slice = self.attribute(root, "data-slice", positive);
        if let Some((_, _, width, height)) = frame {
            if width.max(height) * density > MAX_SIDE as f32 {
                self.refuse(root, &format!("over {MAX_SIDE} pixels; lower data-density"));
            }
            if slice.is_some_and(|slice| 2.0 * slice >= width.min(height)) {
                self.refuse(root, "data-slice leaves no middle to stretch");
            }
        }
        if tile && slice.is_some() {
            self.refuse(root, "a picture is a tile or a panel, not both");
        }
        let kind = match slice {
            Some(slice) => Kind::Panel { slice },
            None if tile => Kind::Tile,
            None => Kind::CutOut,
        };
        Format { frame: frame.unwrap_or_default(), density, kind, plain }
    }

    fn layers<'a>(&mut self, root: Node<'a, 'a>) -> Vec<Layer<'a>> {
        let (jointed, loose): (Vec<_>, Vec<_>) = root
            .children()
            .filter(|child| child.is_element() && !DEFINITIONS.contains(&child.tag_name().name()))
            .partition(|child| child.has_attribute("data-part"));
        for element in root.descendants().filter(|node| !jointed.contains(node)) {
            if element.has_attribute("data-part") || element.has_attribute("data-when") {
                self.refuse(element, "only a child of the root with data-part can be a part");
            }
        }
        if jointed.is_empty() {
            return vec![self.layer(root)];
        }
        for element in loose {
            self.refuse(element, "a loose shape among joints; put it in a data-part group");
        }
        jointed.into_iter().map(|group| self.layer(group)).collect()
    }

    fn layer<'a>(&mut self, element: Node<'a, 'a>) -> Layer<'a> {
        Layer {
            element,
            joint: self.attribute(element, "data-part", words::joint).unwrap_or(Joint::Body),
            when: self.attribute(element, "data-when", words::when).unwrap_or(When::Always),
            pivot: self.attribute(element, "data-pivot", numbers).unwrap_or([0.0; 2]).into(),
        }
    }
}

fn numbers<const N: usize>(text: &str) -> Result<[f32; N], String> {
    text.split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()))
        .collect::<Option<Vec<f32>>>()
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("\"{text}\" is not {N} numbers"))
}

fn positive(text: &str) -> Result<f32, String> {
    match numbers(text) {
        Ok([number]) if number > 0.0 => Ok(number),
        _ => Err(format!("\"{text}\" is not a number above 0")),
    }
}

fn view_box(text: &str) -> Result<(f32, f32, f32, f32), String> {
    match numbers(text)? {
        [x, y, width, height] if width >= 1.0 && height >= 1.0 => Ok((x, y, width, height)),
        _ => Err("the width and the height must be at least 1".to_owned()),
    }
}

fn flag(text: &str) -> Result<bool, String> {
    text.parse().map_err(|_| format!("\"{text}\" is not true or false"))
}
