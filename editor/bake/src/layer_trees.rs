//! Turns each layer of a drawing into a tree that resvg can render.
//!
//! The palette's shadows are not left to resvg's `drop-shadow`, which pales their colour and crops
//! them to twice a shape's box, so that a thin shape loses its shadow and even its stroke. Each
//! shadowed element gets a filter of its own instead, measured to fit in a first pass.

use crate::conventions::classes;
use crate::drawing::{Drawing, Layer};
use crate::palette::{Palette, Shadow, hex};
use resvg::usvg::roxmltree::Node;
use resvg::usvg::{self, Group, Rect, Tree};
use std::collections::BTreeMap;

/// The painted box of each shadowed element, by the id of its filter.
type Bounds = BTreeMap<String, Rect>;

pub struct LayerTrees<'a> {
    drawing: &'a Drawing<'a>,
    casters: Vec<(Node<'a, 'a>, Shadow)>,
    options: usvg::Options<'static>,
    bounds: Bounds,
}

impl<'a> LayerTrees<'a> {
    pub fn new(drawing: &'a Drawing<'a>, palette: &Palette) -> Result<Self, usvg::Error> {
        let elements = || drawing.document.descendants();
        let shadow_of = |element| classes(element).find_map(|class| palette.shadows.get(class));
        let mut trees = Self {
            drawing,
            casters: elements()
                .filter(|element| !element.has_attribute("filter"))
                .filter_map(|element| Some((element, *shadow_of(element)?)))
                .collect(),
            options: usvg::Options {
                style_sheet: Some(palette.style_sheet(&elements().flat_map(classes).collect())),
                ..Default::default()
            },
            bounds: Bounds::new(),
        };
        measure(trees.parse(&[])?.root(), &mut trees.bounds);
        Ok(trees)
    }

    pub fn tree(&self, layer: &Layer) -> Result<Tree, usvg::Error> {
        let elements = self.drawing.layers.iter().map(|other| other.element);
        let others: Vec<_> = elements.filter(|&other| other != layer.element).collect();
        self.parse(&others)
    }

    fn parse(&self, hidden: &[Node]) -> Result<Tree, usvg::Error> {
        let mut insertions = Vec::new();
        // Hidden layers become definitions, since a `<use>` in another layer may point into them.
        for element in hidden {
            insertions.push((element.range().start, "<defs>".to_owned()));
            insertions.push((element.range().end, "</defs>".to_owned()));
        }
        let mut filters = String::new();
        for (index, &(element, shadow)) in self.casters.iter().enumerate() {
            let id = format!("baked-shadow-{index}");
            if let Some(class) = element.attribute_node("class") {
                insertions.push((class.range().start, format!("filter=\"url(#{id})\" ")));
                filters += &shadow_filter(&id, shadow, self.bounds.get(&id));
            }
        }
        if let Some(last) = self.drawing.document.root_element().last_element_child() {
            insertions.push((last.range().end, filters));
        }
        Tree::from_str(&insert(self.drawing.document.input_text(), insertions), &self.options)
    }
}

fn insert(text: &str, mut insertions: Vec<(usize, String)>) -> String {
    insertions.sort_by_key(|&(place, _)| place);
    let mut result = String::new();
    let mut copied = 0;
    for (place, insertion) in insertions {
        result += &text[copied..place];
        result += &insertion;
        copied = place;
    }
    result + &text[copied..]
}

fn measure(group: &Group, bounds: &mut Bounds) {
    for filter in group.filters() {
        let painted = group.stroke_bounding_box();
        // One element can be used several times, with different strokes.
        let known = bounds.entry(filter.id().to_owned()).or_insert(painted);
        *known = known.join(&painted).unwrap_or(painted);
    }
    for child in group.children() {
        if let usvg::Node::Group(inner) = child {
            measure(inner, bounds);
        }
        child.subroots(|inner| measure(inner, bounds));
    }
}

fn shadow_filter(id: &str, shadow: Shadow, painted: Option<&Rect>) -> String {
    let Shadow { offset: (dx, dy), blur, colour, opacity } = shadow;
    // The spare units hold the shadows of shapes inside a shadowed group.
    let reach = dx.abs().max(dy.abs()) + 3.0 * blur + 3.0;
    let (x, y, width, height) =
        painted.map(|rect| (rect.x(), rect.y(), rect.width(), rect.height())).unwrap_or_default();
    format!(
        r#"<filter id="{id}" filterUnits="userSpaceOnUse" x="{}" y="{}" width="{}" height="{}"
            color-interpolation-filters="sRGB">
          <feGaussianBlur in="SourceAlpha" stdDeviation="{blur}"/>
          <feOffset dx="{dx}" dy="{dy}" result="shape"/>
          <feFlood flood-color="{}" flood-opacity="{opacity}"/>
          <feComposite in2="shape" operator="in"/>
          <feComposite in="SourceGraphic"/>
        </filter>"#,
        x - reach,
        y - reach,
        width + 2.0 * reach,
        height + 2.0 * reach,
        hex(colour),
    )
}
