//! What a designer is shown of every field, and of a level.

use crate::player::files;
use fyrox::core::algebra::Vector2;
use fyrox::core::reflect::Reflect;
use game::authoring::labels::short_name;
use game::authoring::{Examiner, Figure, Layer, Link, Sketch, WORDS};
use game::shell::{Opening, Supplies};
use game::stage::nodes::{Block, Cutout, Ground};
use rules::city::Tier;
use rules::{Seed, Shape, Vec2};
use std::any::Any;
use std::path::Path;

const HALL: &str = "scenes/rooms/upper_hall.rgs";

fn supplies() -> Supplies {
    Supplies::load(files()).unwrap().0
}

fn lacks(owner: &dyn Reflect) -> Vec<String> {
    let mut lacks = Vec::new();
    owner.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| field.name != "base") {
            let mut lack = |is_lacking: bool, what: &str| {
                lacks.extend(
                    is_lacking.then(|| format!("{}.{}: {what}", short_name(owner), field.name)),
                );
            };
            let is_a_link = field.tag.parse::<Link>().is_ok();
            lack(field.doc.split_whitespace().count() < 2, "a tooltip");
            field.value.field_value_as_reflect().as_any(&mut |value: &dyn Any| {
                if value.is::<f32>() || value.is::<u32>() || value.is::<Vector2<f32>>() {
                    lack(field.tag.is_empty() || is_a_link, "a unit");
                    lack(
                        field.min_value.zip(field.max_value).is_none_or(|(a, b)| a >= b),
                        "bounds",
                    );
                }
                lack(value.is::<String>() && !is_a_link && field.tag != WORDS, "a kind of link");
            });
        }
    });
    lacks
}

#[test]
fn every_field_has_a_tooltip_and_every_number_a_unit_and_bounds() {
    let (_, engine) = Supplies::load(files()).unwrap();
    let scripts = &engine.serialization_context.script_constructors;
    let ids: Vec<_> = scripts.map().keys().copied().collect();
    assert!(ids.len() > 50);
    let mut all: Vec<_> =
        ids.iter().flat_map(|id| lacks(&scripts.try_create(id).unwrap())).collect();
    all.extend(
        [lacks(&Ground::default()), lacks(&Cutout::default()), lacks(&Block::default())].concat(),
    );
    assert_eq!(all, [""; 0]);
}

#[test]
fn each_kind_of_link_offers_what_it_can_name_and_nothing_else() {
    let supplies = supplies();
    let core = supplies.library.scene(Opening::CITY.as_ref()).unwrap();
    for (link, offered, withheld) in [
        (Link::Picture, "things/donut", "things"),
        (Link::Room, HALL, "scenes/templates/room.rgs"),
        (Link::Room, "scenes/districts/rooms/attic.rgs", Opening::CITY),
        (Link::Target, "Street Donut", "Fountain"),
        (Link::Entry, "Sewer Valve Wheel", "Fountain"),
        (Link::DistrictFolder, "scenes/districts", "scenes"),
        (Link::DistrictType, "starfall", "rooms"),
        (Link::Costume, "hero", "things"),
    ] {
        let choices = link.choices(&supplies, core.graph.linear_iter());
        assert!(choices.iter().any(|it| it == offered), "{link:?} lacks {offered}");
        assert!(choices.iter().all(|it| it != withheld), "{link:?} offers {withheld}");
    }
}

#[test]
fn the_overlays_show_the_designs_figures() {
    let supplies = supplies();
    let graph = supplies.library.scene(Opening::CITY.as_ref()).unwrap().graph;
    let sketch = Sketch::of(&supplies, &graph, &graph[graph.get_root()], None);
    let radii = |layer| {
        let radius = |figure: &Figure| match *figure {
            Figure::Outline(Shape::Circle { radius, .. }) => Some(radius),
            _ => None,
        };
        sketch.on(layer).filter_map(radius).collect::<Vec<_>>()
    };
    assert_eq!(radii(Layer::TongueReach), [380.0, 500.0, 650.0, 900.0]);
    // A landing is ringed at a Large frog's radius.
    assert!(radii(Layer::Portals).len() > 5 && radii(Layer::Portals).iter().all(|&it| it == 44.0));
    for layer in [Layer::Solids, Layer::HitRadii, Layer::Camera, Layer::Routes, Layer::Anchors] {
        assert!(sketch.on(layer).count() > 1, "{layer:?}");
    }
}

#[test]
fn a_bigger_frog_has_less_ground_and_no_room_has_any_for_an_enormous_one() {
    let supplies = supplies();
    let survey = Examiner::new(&supplies).survey(Path::new(HALL)).unwrap();
    let area = |tier| -> f32 {
        let patch = |figure: &Figure| match figure {
            Figure::Patch(rect) => rect.size().x * rect.size().y,
            _ => 0.0,
        };
        survey.on(Layer::Walk(tier)).map(patch).sum()
    };
    let [small, growing, large, enormous] = Tier::ALL.map(area);
    assert!(1100.0 * 820.0 > small && small > growing && growing > large && large > 0.0);
    assert_eq!(enormous, 0.0);
}

#[test]
fn the_experts_path_is_drawn_where_it_could_walk() {
    let supplies = supplies();
    let examiner = Examiner::new(&supplies);
    let verdict = examiner.trial(Path::new(HALL), Seed(1)).unwrap();
    let survey = examiner.survey(Path::new(HALL)).unwrap();
    let is_walkable = |at: &Vec2| {
        let holds =
            |it: &Figure| matches!(it, Figure::Patch(rect) if rect.grown(12.0).contains(*at));
        survey.on(Layer::Walk(Tier::Small)).any(holds)
    };
    let path = verdict.sketch.on(Layer::Trial).flat_map(|figure| match figure {
        Figure::Line(points) => points.as_slice(),
        _ => &[],
    });
    assert!(verdict.finished, "{}", verdict.summary);
    let path: Vec<_> = path.collect();
    assert!(path.len() > 10 && path.into_iter().all(is_walkable));
}
