//! What can be wrong with a node, whichever game its scene is for.

use super::Art;
use super::nodes::Paper;
use super::space::Place;
use crate::authoring::Link;
use fyrox::core::algebra::Vector2;
use fyrox::core::reflect::Reflect;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::Problem;

pub fn inspect(graph: &Graph, art: &Art) -> Vec<Problem> {
    let mut problems = Vec::new();
    for node in graph.linear_iter() {
        let mut report = |cause: String, fix: String| {
            problems.push(Problem { node: node.name_owned(), cause, fix })
        };
        if let Some(paper) = Paper::of(node) {
            check_paper(node, paper, art, &mut report);
            check_ranges(node, &mut report);
        }
        for script in node.scripts() {
            check_ranges(script, &mut report);
            check_pictures(script, art, &mut report);
        }
    }
    problems
}

fn check_paper(node: &Node, paper: Paper, art: &Art, report: &mut dyn FnMut(String, String)) {
    for (field, picture) in paper.pictures() {
        // Only a border or a block's face may be left out.
        if (field == "picture" || !picture.is_empty()) && art.picture(picture).is_none() {
            report_picture(field, picture, report);
        }
    }
    let place = Place::of(node);
    if !(place.at.is_finite() && place.scale.is_finite() && place.scale.x * place.scale.y > 0.0) {
        report(
            "it cannot be drawn at its position and scale".into(),
            "give it a finite position and a scale above 0".into(),
        );
    }
}

fn check_pictures(script: &dyn Reflect, art: &Art, report: &mut dyn FnMut(String, String)) {
    script.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| field.tag.parse() == Ok(Link::Picture)) {
            field.value.field_value_as_reflect().as_any(&mut |value| {
                if let Some(name) = value.downcast_ref::<String>()
                    && art.picture(name).is_none()
                {
                    report_picture(field.name, name, report);
                }
            });
        }
    });
}

fn report_picture(field: &str, name: &str, report: &mut dyn FnMut(String, String)) {
    report(
        format!("its {field} is \"{name}\", and there is no such picture"),
        "pick one from data/art, and run ./dev bake if it is new".into(),
    );
}

/// Holds each number to the bounds that the editor's inspector has for it.
fn check_ranges(owner: &dyn Reflect, report: &mut dyn FnMut(String, String)) {
    owner.fields_ref(&mut |fields| {
        for field in fields {
            let (Some(least), Some(most)) = (field.min_value, field.max_value) else { continue };
            field.value.field_value_as_reflect().as_any(&mut |value| {
                let pair = value.downcast_ref::<Vector2<f32>>().into_iter().flatten().copied();
                let mut numbers = pair
                    .chain(value.downcast_ref::<f32>().copied())
                    .chain(value.downcast_ref::<u32>().map(|&whole| whole as f32));
                if let Some(number) =
                    numbers.find(|number| !(least as f32..=most as f32).contains(number))
                {
                    report(
                        format!("`{}` is {number}", field.name),
                        format!("give it a value from {least} to {most}"),
                    );
                }
            });
        }
    });
}
