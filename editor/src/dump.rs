//! A scene as a short outline.

use crate::fields;
use fyrox::core::reflect::Reflect;
use fyrox::engine::SerializationContext;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use game::assets::Library;
use game::authoring::labels::short_name;
use game::stage::space::Place;

pub fn outline(scene: &Scene, library: &Library, constructors: &SerializationContext) -> String {
    let mut text = String::new();
    let mut pending = vec![(scene.graph.get_root(), 0)];
    while let Some((handle, depth)) = pending.pop() {
        let node = &scene.graph[handle];
        text += &format!("{}{}\n", "  ".repeat(depth), line(node, library, constructors).join(" "));
        pending.extend(node.children().iter().rev().map(|&child| (child, depth + 1)));
    }
    text
}

fn line(node: &Node, library: &Library, constructors: &SerializationContext) -> Vec<String> {
    let place = Place::settled(node);
    let prefab = node.resource().filter(|_| node.is_resource_instance_root());
    let kind = match prefab.as_ref().and_then(|prefab| library.path_of(prefab)) {
        Some(path) => path.display().to_string(),
        None => short_name(node).to_owned(),
    };
    let mut words = vec![node.name_owned(), format!("({}, {})", place.at.x, place.at.y), kind];
    if place.turn != 0.0 {
        words.push(format!("turn={}", (place.turn.to_degrees() * 16.0).round() / 16.0));
    }
    if place.scale.x != 1.0 {
        words.push(format!("scale={}", place.scale.x));
    }
    words.extend((!node.visibility()).then(|| "visibility=false".to_owned()));
    words.extend((!node.is_enabled()).then(|| "enabled=false".to_owned()));
    let inherits = node.resource().is_some();
    let fresh = constructors.node_constructors.try_create(&node.id());
    words.extend(changed_fields(node, fresh.as_ref().map(|fresh| fresh as _), inherits));
    for script in node.scripts() {
        let fresh = constructors.script_constructors.try_create(&script.id());
        let changed = changed_fields(script, fresh.as_ref().map(|fresh| fresh as _), inherits);
        let words_in_brackets = [short_name(script).to_owned()].into_iter().chain(changed);
        words.push(format!("[{}]", words_in_brackets.collect::<Vec<_>>().join(" ")));
    }
    words
}

/// What differs from the prefab, or in a node that has none, from a fresh one.
fn changed_fields(owner: &dyn Reflect, fresh: Option<&dyn Reflect>, inherits: bool) -> Vec<String> {
    let defaults = fresh.map(fields::list).unwrap_or_default();
    let is_default = |field: &fields::Field| {
        defaults.iter().any(|default| default.name == field.name && default.value == field.value)
    };
    let changed = fields::list(owner)
        .into_iter()
        .filter(|field| if inherits { field.overrides } else { !is_default(field) });
    changed.map(|field| format!("{}={}", field.name, field.value)).collect()
}
