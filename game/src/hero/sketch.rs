//! An arena's overlays in the editor, and the expert's trial of it.

use super::TILE;
use super::camera::confined;
use super::reading::{self, Set, span};
use super::scripts::{
    Arena, Checkpoint, Door, DropPoint, Guard, HeroLedge, Monster, OneWayDrop, Roost,
};
use crate::assets::BadInput;
use crate::authoring::{Figure, Layer, Sketch, Verdict, clock_time, play_out};
use crate::shell::reading::{family, with_under};
use crate::shell::{Supplies, Viewport};
use crate::stage::nodes::{Ground, vec2};
use crate::stage::space::Place;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::TileMap;
use rules::hero::{Cell, Event, Expert, Hero, Link, LinkKind, Navigation};
use rules::{Game, Rect, Seed, Shape, Vec2};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;

pub fn sketch(supplies: &Supplies, graph: &Graph, root: &Node, sketch: &mut Sketch) {
    for (top, _) in with_under::<Arena>(graph, root) {
        let Some(map) = family(graph, top).find_map(|node| node.cast::<TileMap>()) else {
            continue;
        };
        let origin = Place::settled(map).at;
        for node in family(graph, top) {
            fixture(node, origin, sketch);
        }
        if let Some((start, _)) = with_under::<Checkpoint>(graph, top).next() {
            let feel = supplies.hero.feel.camera;
            let bounds = reading::tiles::read(map, &mut Vec::new()).0.bounds();
            let size = Viewport::WIDEST.whole().size() / (feel.zoom * TILE);
            let goal =
                (Place::of(start).at - origin) / TILE + Vec2::new(0.0, feel.survey - feel.rise);
            let view = Rect::from_centre(confined(goal, bounds, size * 0.5, feel), size);
            let [bounds, view] = [bounds, view]
                .map(|rect| Rect { min: rect.min * TILE, max: rect.max * TILE }.shifted(origin));
            sketch.frame(Layer::Camera, bounds);
            sketch.frame(Layer::Camera, view);
            let top = Vec2::new(view.centre().x, view.min.y);
            sketch.note(Layer::Camera, top, "edge of the iPad's view");
        }
    }
}

fn fixture(node: &Node, origin: Vec2, sketch: &mut Sketch) {
    if let Some(monster) = node.try_get_script::<Monster>() {
        let size = vec2(*monster.size) * TILE;
        let middle = Place::of(node).at - Vec2::new(0.0, size.y / 2.0);
        sketch.add(Layer::HitRadii, Figure::Area(Shape::Box(Rect::from_centre(middle, size))));
    }
    if let Some(guard) = node.try_get_script::<Guard>() {
        let territory =
            Shape::Circle { centre: Place::of(node).at, radius: *guard.territory * TILE };
        sketch.add(Layer::HitRadii, Figure::Outline(territory));
    }
    if node.has_script::<Checkpoint>()
        || node.has_script::<Door>()
        || node.has_script::<DropPoint>()
        || node.has_script::<Roost>()
    {
        sketch.marker(Layer::Anchors, node);
    }
    let is_a_span = node.has_script::<OneWayDrop>() || node.has_script::<HeroLedge>();
    if let Some(ground) = node.cast::<Ground>().filter(|_| is_a_span) {
        let span = span(ground, origin);
        let half = Vec2::new(f32::from(span.width) / 2.0, 0.0);
        let ends = [span.position - half, span.position + half];
        sketch.add(Layer::Solids, Figure::Line(ends.map(|end| origin + end * TILE).into()));
    }
}

/// The links of each arena. They are drawn whatever else it lacks, so that they follow the brush.
pub fn survey(supplies: &Supplies, scene: &Scene) -> Sketch {
    let mut sketch = Sketch::default();
    let Some((level, sets)) = reading::rough(&scene.graph, supplies, &mut Vec::new()) else {
        return sketch;
    };
    for (index, set) in sets.iter().enumerate() {
        let navigation = level.hero_navigation(index);
        for link in telling(&navigation) {
            // A little above the feet, where the floor does not hide it.
            let place = |at: Vec2| set.place_of(at - Vec2::new(0.0, 0.15));
            let points = navigation.points(link).into_iter().map(place).collect();
            let figure = if link.kind == LinkKind::Walk { Figure::Line } else { Figure::Arrow };
            sketch.add(Layer::Links(link.kind), figure(points));
        }
    }
    sketch
}

/// Every walk, and the shortest leap of each kind from one floor to another. The rest would be a blur.
fn telling(navigation: &Navigation) -> impl Iterator<Item = &Link> {
    let walks = || navigation.links().filter(|link| link.kind == LinkKind::Walk);
    let westward: BTreeMap<(i32, i32), Cell> = walks()
        .filter(|link| link.to.x < link.from.x)
        .map(|link| ((link.from.x, link.from.y), link.to))
        .collect();
    let floor = |cell: Cell| {
        let west = |cell: &Cell| westward.get(&(cell.x, cell.y)).copied();
        std::iter::successors(Some(cell), west).last().map(|end| (end.x, end.y))
    };
    let mut shortest = BTreeMap::<_, &Link>::new();
    for link in navigation.links().filter(|link| floor(link.from) != floor(link.to)) {
        let width = |link: &Link| link.from.x.abs_diff(link.to.x);
        let is_eastward = link.to.x > link.from.x;
        let key = (floor(link.from), floor(link.to), link.kind == LinkKind::Jump, is_eastward);
        let best = shortest.entry(key).or_insert(link);
        *best = std::cmp::min_by_key(*best, link, |link| width(link));
    }
    walks().chain(shortest.into_values())
}

pub fn trial(
    supplies: &Supplies,
    scene: &Scene,
    path: &Path,
    seed: Seed,
) -> Result<Verdict, BadInput> {
    let (level, sets) = reading::playable(supplies, &scene.graph, path)?;
    let place = |sets: &[Set], game: &Hero| sets[game.arena_index()].place_of(game.hero().position);
    let (mut game, mut sketch, mut cleared) = (Hero::start(level, seed), Sketch::default(), 0);
    play_out(&mut game, Expert::new(seed), |game, events| {
        sketch.walk_to(place(&sets, game), 8.0, TILE);
        cleared += events.iter().filter(|it| matches!(it, Event::ArenaFinished { .. })).count();
        if cleared == sets.len() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let (finished, tally, time) = (cleared == sets.len(), game.tally(), clock_time(game.tick()));
    let summary = match sets.len() {
        _ if !finished => {
            sketch.add(Layer::Trial, Figure::Cross(place(&sets, &game)));
            let door = if game.is_door_open() { "the door open" } else { "monsters left" };
            format!("The expert gave up on {} after {time}, with {door}.", game.arena().name)
        }
        1 => format!(
            "The expert cleared it in {time}. Falls: {}. Fans eaten: {}.",
            tally.falls, tally.sacrifices
        ),
        count => format!("The expert cleared all {count} arenas in {time}."),
    };
    Ok(Verdict { finished, summary, sketch })
}
