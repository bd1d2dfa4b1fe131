//! Checks that a drawing keeps to the palette and to what renders alike on every machine.

use crate::palette::Palette;
use resvg::usvg::roxmltree::{Document, Node};

const COLOUR_PROPERTIES: [&str; 6] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"];
const MASK_COLOURS: [&str; 6] = ["white", "black", "#fff", "#000", "#ffffff", "#000000"];

/// Every breach, each with its line.
pub fn breaches(document: &Document, palette: &Palette) -> Vec<String> {
    let mut causes = Vec::new();
    for element in document.descendants().filter(Node::is_element) {
        let unknown_classes = classes(element)
            .filter(|class| !palette.has_class(class))
            .map(|class| format!("unknown class \"{class}\""));
        let found = banned_element(element)
            .into_iter()
            .chain(unknown_classes)
            .chain(written_colours(element))
            .chain(broken_links(element));
        causes.extend(found.map(|cause| at(element, &cause)));
    }
    causes
}

/// Puts the element's line before a cause.
pub fn at(element: Node, cause: &str) -> String {
    let line = element.document().text_pos_at(element.range().start).row;
    format!("line {line}: {cause}")
}

pub fn classes<'a>(element: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    element.attribute("class").unwrap_or_default().split_whitespace()
}

fn banned_element(element: Node) -> Option<String> {
    let name = element.tag_name().name();
    let remedy = match name {
        "text" => "draw lettering as paths",
        "image" | "feImage" | "foreignObject" => "draw it as shapes",
        "style" => "use the palette's classes",
        _ => return None,
    };
    Some(format!("<{name}> is not allowed; {remedy}"))
}

/// The element's attributes and the declarations in its `style`.
fn properties<'a>(element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let style = element.attribute("style").unwrap_or_default();
    element
        .attributes()
        .map(|attribute| (attribute.name(), attribute.value()))
        .chain(style.split(';').filter_map(|declaration| declaration.split_once(':')))
        .map(|(name, value)| (name.trim(), value.trim()))
}

fn written_colours(element: Node) -> Vec<String> {
    let in_mask = element.ancestors().any(|node| node.has_tag_name("mask"));
    let is_allowed = |value: &str| {
        matches!(value, "none" | "inherit")
            || link(value).is_some()
            || in_mask && MASK_COLOURS.contains(&value.to_lowercase().as_str())
    };
    properties(element)
        .filter(|&(name, value)| {
            COLOUR_PROPERTIES.contains(&name) && !is_allowed(value)
                || name == "filter" && value.contains("drop-shadow")
        })
        .map(|(name, value)| format!("written colour {name}=\"{value}\"; use a palette class"))
        .collect()
}

/// The renderer would quietly leave out whatever these point at.
fn broken_links(element: Node) -> Vec<String> {
    let exists = |id| element.document().descendants().any(|node| node.attribute("id") == Some(id));
    properties(element)
        .filter_map(|(name, value)| if name == "href" { Some(value) } else { link(value) })
        .filter(|target| !target.strip_prefix('#').is_some_and(exists))
        .map(|target| format!("\"{target}\" is not in this file"))
        .collect()
}

fn link(value: &str) -> Option<&str> {
    let (target, rest) = value.strip_prefix("url(")?.split_once(')')?;
    rest.is_empty().then(|| target.trim_matches(['"', '\'', ' ']))
}
