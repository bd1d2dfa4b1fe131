//! One frame of the city, and the atlases that the next ones will need.

use super::aim::silhouette;
use super::show::world_seconds;
use super::{CityPlay, sky};
use crate::shell::Surroundings;
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Mark, Mesh, Shot, Stage, Sticker};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::{Advice, City, Kind, Leads, PieceId};
use rules::{Game, Shape, Vec2};

/// Atlases are fetched for the lots within this of the middle of the view, in game units,
const FETCH_WITHIN: f32 = 3000.0;
/// and for the room beyond a portal within this of the frog.
const PORTAL_WITHIN: f32 = 700.0;
/// Farther than this from the first lesson's ring, the frog is shown a trail to it.
const RING_IN_SIGHT: f32 = 260.0;
/// A target's badges take this much over its head.
const BADGE_ROOM: f32 = 26.0;
/// These are drawn from at a moment's notice, anywhere.
const EVER_READY: [&str; 4] = ["fx/white", "plain/white", "pursuers/net", "ground/paving"];
/// And these when there is room for them.
const OFTEN_WANTED: [&str; 2] = ["clue/blank", "lesson/walk"];

pub(super) fn draw(play: &CityPlay, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
    let (city, show) = (play.city(), &play.show);
    let time = world_seconds(city) + if show.frozen { 0.0 } else { blend * TICK_SECONDS };
    let idle = if show.calm { 0.0 } else { time };
    let mut marks: Vec<Mark> =
        show.marks.iter().copied().chain(show.effects.marks(show.calm)).collect();
    marks.extend(sky::weather(city, show, play.camera.focus(), idle));
    marks.extend(lesson_marks(play, idle));
    let prize = prize(play);
    marks.extend(prize.map(|node| arrow_over(play, around.graph, node, idle)));
    let chase = play.city().state().chase.as_ref();
    let pursuer = chase.and_then(|chase| show.cast.targets.node(chase.pursuer));
    let shot = Shot {
        lens: play.camera.lens_between(around.viewport, blend),
        marks: &marks,
        lighting: sky::lighting(show),
        star: show.cast.frog,
        rival: pursuer.unwrap_or_default(),
        prize: prize.unwrap_or_default(),
        time,
        lively: !show.calm,
    };
    stage.draw(&show.art, around.graph, &shot, blend)
}

/// The signpost's target, unless it is a building, which has an arrow of its own.
fn prize(play: &CityPlay) -> Option<Handle<Node>> {
    let (city, show) = (play.city(), &play.show);
    let Advice::Eat(id) = play.signpost.advice(city)? else { return None };
    let is_shown = city.level().target(id)?.kind != Kind::Building
        && show.can_be_picked(city, id)
        && !city.frog().activity.is_busy();
    show.cast.targets.node(id).filter(|_| is_shown)
}

/// Picks a thing out of a busy street.
fn arrow_over(play: &CityPlay, graph: &Graph, node: Handle<Node>, time: f32) -> Mark {
    let (city, show) = (play.city(), &play.show);
    let (middle, half) = silhouette(graph, &graph[node], &show.art);
    let scale = if city.state().tutorial.is_some() { 2.4 } else { 1.6 };
    let above = half.y + BADGE_ROOM + 18.0 * scale + 8.0 * (time * 5.0).sin();
    let anchor = middle.shifted(Vec2::new(0.0, -above));
    Mark::Floating(Sticker { scale, ..Sticker::new("fx/arrow", anchor) })
}

/// A disc under what the tutorial asks for, and a trail from the frog toward it.
fn lesson_marks(play: &CityPlay, time: f32) -> Vec<Mark> {
    let city = play.city();
    let Some(at) = city.lesson_place().filter(|_| !city.frog().activity.is_busy()) else {
        return Vec::new();
    };
    let (frog, tint) = (city.frog().position, play.show.art.colour("amber"));
    let radius = 70.0 + 5.0 * (time * 5.0).sin();
    let mut marks =
        vec![Mark::Flat { picture: "fx/target", at, radius, turn: 0.0, tint: Color::WHITE }];
    if city.lesson_target().is_none() {
        let anchor = Anchor::new(at, 80.0 + 10.0 * (time * 5.0).sin());
        marks.push(Mark::Floating(Sticker { scale: 2.4, ..Sticker::new("fx/arrow", anchor) }));
    }
    // The ring is hopped to, and may be under the lesson's card.
    let near_enough =
        if city.lesson_target().is_some() { city.tongue_range() } else { RING_IN_SIGHT };
    if frog.distance(at) > near_enough {
        marks.extend([110.0, 165.0, 220.0].map(|distance| Mark::Flat {
            picture: "threats/chevron",
            at: frog.towards(at, distance),
            radius: 24.0,
            turn: (at - frog).heading(),
            tint,
        }));
    }
    marks
}

pub(super) fn coming_atlases(play: &CityPlay) -> Vec<usize> {
    let (city, show) = (play.city(), &play.show);
    let middle = play.camera.focus() + Vec2::from_heading(show.camera_heading) * 500.0;
    let lots = city.lots().iter().filter_map(|&lot| {
        let reach = show.wings.template(lot.piece)?.reach.shifted(city.origin(lot));
        Some((Shape::Box(reach).distance(middle), lot.piece))
    });
    let mut pieces: Vec<_> =
        lots.chain(beyond_portals(city)).filter(|&(distance, _)| distance < FETCH_WITHIN).collect();
    pieces.sort_by(|a, b| a.0.total_cmp(&b.0));
    let near = pieces
        .iter()
        .filter_map(|&(_, piece)| show.wings.template(piece))
        .flat_map(|it| it.atlases.iter().copied());
    let atlas = |name| Some(show.art.picture(name)?.atlas);
    EVER_READY
        .into_iter()
        .filter_map(atlas)
        .chain(near)
        .chain(OFTEN_WANTED.into_iter().filter_map(atlas))
        .collect()
}

/// The pieces on the other side of the portals at hand, each with the distance to its portal.
fn beyond_portals(city: &City) -> impl Iterator<Item = (f32, PieceId)> {
    city.portals().flat_map(|(id, spec)| {
        let distance = (city.origin(id.lot) + spec.landing).distance(city.frog().position);
        let pieces = match spec.leads {
            _ if distance > PORTAL_WITHIN => Vec::new(),
            Leads::Room(room) => vec![room],
            Leads::Back => city.layout(id.lot.district).lots.iter().map(|lot| lot.piece).collect(),
            Leads::Starfall => city
                .level()
                .districts
                .iter()
                .flat_map(|plan| &plan.secret)
                .flat_map(|kind| kind.grounds.clone())
                .collect(),
            Leads::FromStarfall | Leads::SideGame(_) => Vec::new(),
        };
        pieces.into_iter().map(move |piece| (distance, piece))
    })
}
