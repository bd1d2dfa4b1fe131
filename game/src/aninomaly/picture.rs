//! Paints the forest, the animal and what is done to it. Points are the scene's.

use super::acting::{Acting, capture, feeding};
use super::figure::{Figure, Portrayal};
use super::reading::Clearing;
use super::{AninomalyPlay, scare};
use crate::shell::reading::family;
use crate::shell::{Surroundings, Viewport};
use crate::stage::motion::{arc, between, smooth};
use crate::stage::nodes::{Ground, vec2};
use crate::stage::space::Place;
use crate::stage::{Easel, Flat, Mesh, faded};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::aninomaly::{Call, Phase, Reaction, Sighting};
use rules::profile::Accessibility;
use rules::{Rect, Vec2};

/// Grounds from this layer up are in front of the animal.
const FOREGROUND: u32 = 10;
const NIGHT: Color = Color::opaque(92, 96, 168);
/// The warden's torch keeps the animal this bright, so that failing light never hides a tell.
const TORCHLIGHT: Color = Color::opaque(244, 230, 222);
const MOST_FIREFLIES: u32 = 60;

/// Where the animal stands on the screen. The handbook is on the side of the player's hand.
pub fn feet(viewport: Viewport, comfort: Accessibility) -> Vec2 {
    viewport.whole().centre() + Vec2::new(if comfort.left_handed { 272.0 } else { -272.0 }, 270.0)
}

pub fn draw(play: &AninomalyPlay, around: Surroundings, blend: f32) -> Mesh {
    let (game, spot, viewport) = (play.game(), play.spot(), around.viewport);
    let framing = play.magnifier.framing(blend);
    let view = Flat {
        origin: (feet(viewport, around.comfort) + framing.shift - spot.feet * framing.zoom)
            * viewport.scale(),
        scale: framing.zoom * viewport.scale(),
        window: viewport.to_pixels(viewport.whole()),
    };
    let mut mesh = Mesh::default();
    let easel = &mut Easel { art: &play.art, mesh: &mut mesh, view };
    if game.phase() == Phase::Scare {
        scare::draw(play, easel);
        return mesh;
    }

    let sighting = game.sighting();
    let gloom = 0.75 * play.darkness() + 0.25 * sighting.map_or(0.0, |it| 1.0 - it.staging.light);
    let light = Color::WHITE.lerp(NIGHT, gloom);
    let scenery = grounds(around.graph, spot.node);
    let (behind, in_front) = scenery.split_at(scenery.partition_point(|it| *it.layer < FOREGROUND));
    easel.lit(light, |easel| behind.iter().for_each(|ground| easel.ground(ground)));
    fireflies(play, easel, spot, gloom);
    if let Some(sighting) = sighting {
        let pool = Rect::from_centre(spot.feet - Vec2::new(0.0, 190.0), Vec2::new(1100.0, 1000.0));
        easel.stretch("glow/torch", pool, pool, faded(Color::WHITE, 0.15 + 0.5 * gloom));
        let torchlight = Color::WHITE.lerp(TORCHLIGHT, gloom);
        easel.lit(torchlight, |easel| encounter(play, easel, sighting, spot.feet));
    }
    easel.lit(light, |easel| in_front.iter().for_each(|ground| easel.ground(ground)));
    if game.phase() == Phase::Truck {
        easel.lit(Color::WHITE.lerp(light, 0.4), |easel| truck(play, easel, around.graph));
    }
    let black = match game.phase() {
        Phase::Arriving => 1.0 - smooth(game.progress()),
        Phase::Fade => smooth(game.progress() * 1.15),
        _ => 0.0,
    };
    if black > 0.0 {
        easel.cover("plain/white", faded(play.art.colour("ink-dark"), black));
    }
    mesh
}

/// From back to front.
fn grounds(graph: &Graph, top: Handle<Node>) -> Vec<&Ground> {
    let mut grounds: Vec<&Ground> =
        family(graph, &graph[top]).filter_map(|node| node.cast()).collect();
    grounds.sort_by_key(|ground| *ground.layer);
    grounds
}

fn fireflies(play: &AninomalyPlay, easel: &mut Easel, spot: Clearing, gloom: f32) {
    let count = spot.fireflies.min(MOST_FIREFLIES) as f32 * (0.3 + 0.7 * gloom);
    for fly in (0..count as u8).map(f32::from) {
        let wave = |rate: f32, beat: f32| (play.idle_seconds() * rate + fly * beat).sin();
        // Steps of the golden ratio spread them evenly, however many there are.
        let home =
            Vec2::new((fly * 0.618).fract() * 1500.0 - 750.0, -(fly * 0.755).fract() * 620.0);
        let at = spot.feet + home + Vec2::new(wave(0.31, 2.4) * 70.0, wave(0.43, 1.3) * 40.0);
        easel.put("glow/firefly", at, 0.9, 0.0, faded(Color::WHITE, 0.55 + 0.45 * wave(1.7, 4.1)));
    }
}

fn encounter(play: &AninomalyPlay, easel: &mut Easel, sighting: Sighting, feet: Vec2) {
    let (phase, progress) = (play.game().phase(), play.game().progress());
    let figure = play.woods.figure(sighting.species);
    let idle = Acting::idle(
        play.seconds() + 60.0 * sighting.staging.idle_phase,
        play.comfort.reduce_motion,
    );
    let offer = sighting.reaction.filter(|_| phase == Phase::Feeding);
    let portrayal = Portrayal {
        acting: offer.map_or(idle, |reaction| idle.offered(reaction, progress)),
        ..Portrayal::staged(sighting.look, sighting.staging)
    };
    // It hops aboard behind the truck.
    let left_to_see = match (phase, sighting.call) {
        (Phase::Truck, _) => {
            1.0 - smooth(between(progress, capture::TRUCK_STOPS - 0.1, capture::CAGE_SHUTS))
        }
        (_, Some(Call::Capture)) => 0.0,
        _ => 1.0,
    };
    if left_to_see > 0.0 {
        let shadow = Rect::from_centre(feet, Vec2::new(470.0, 70.0) * left_to_see);
        easel.stretch("glow/shadow", shadow, shadow, Color::WHITE);
        figure.paint(easel, &portrayal, feet, 0.4 + 0.6 * left_to_see, Color::WHITE);
    }
    if let Some(reaction) = offer {
        marshmallow(easel, figure, &portrayal, feet, reaction, progress);
    }
}

fn marshmallow(
    easel: &mut Easel,
    figure: &Figure,
    portrayal: &Portrayal,
    feet: Vec2,
    reaction: Reaction,
    progress: f32,
) {
    use feeding::{DECIDES, HAND_RETURNS, IN_THE_MOUTH, LANDS, PICKED_UP};
    /// Where the hand's picture holds it.
    const GRIP: Vec2 = Vec2::new(-92.0, -24.0);
    let at_rest = figure.mouth(&Portrayal { acting: Acting::default(), ..*portrayal });
    let on_the_ground = feet + Vec2::new(at_rest.x + 70.0 * portrayal.gaze(), 58.0);
    // The arm comes from under the window, however tall that is.
    let hand_away = Vec2::new(on_the_ground.x + 150.0, easel.view.seen().max.y + 110.0);
    let hand = |easel: &mut Easel, at: Vec2| {
        easel.bend("warden/hand", Color::WHITE, |point| at + (point - GRIP).rotated(0.85) * 1.15)
    };

    let flight = between(progress, 0.0, LANDS);
    let bounce = arc(between(progress, LANDS, LANDS + 0.08));
    let mut at =
        hand_away.lerp(on_the_ground, flight) - Vec2::new(0.0, 260.0 * arc(flight) + 18.0 * bounce);
    let mut size = 1.0 + 0.5 * (1.0 - flight);
    let reach = smooth(between(progress, HAND_RETURNS, PICKED_UP))
        - smooth(between(progress, PICKED_UP, 1.0));
    match reaction {
        Reaction::Eats => {
            let bite = between(progress, DECIDES, IN_THE_MOUTH);
            at = at.lerp(feet + figure.mouth(portrayal), smooth(bite))
                + Vec2::new(50.0 * portrayal.gaze() * arc(bite), 0.0);
            size *= 1.0 - between(progress, IN_THE_MOUTH - 0.02, IN_THE_MOUTH + 0.1);
        }
        Reaction::Ignores if progress > PICKED_UP => at = hand_away.lerp(on_the_ground, reach),
        Reaction::Ignores => {}
    }
    easel.put("warden/marshmallow", at, size, 5.0 * (1.0 - flight), Color::WHITE);
    if reaction == Reaction::Ignores && reach > 0.0 {
        hand(easel, hand_away.lerp(on_the_ground, reach));
    }
}

fn truck(play: &AninomalyPlay, easel: &mut Easel, graph: &Graph) {
    let progress = play.game().progress();
    let is_moving = !(capture::TRUCK_STOPS..capture::TRUCK_LEAVES).contains(&progress);
    for ground in grounds(graph, play.woods.truck) {
        if !ground.name().starts_with("Wheel") {
            easel.ground(ground);
            continue;
        }
        let place = Place::of(ground);
        let radius = vec2(*ground.size).x * place.scale.x / 2.0;
        easel.fit(
            &ground.picture,
            Rect::from_centre(place.at, Vec2::splat(2.0 * radius)),
            place.at.x / radius,
            Color::WHITE,
        );
        for puff in
            [0.0, 0.33, 0.66].into_iter().filter(|_| is_moving && !play.comfort.reduce_motion)
        {
            let age = (progress * 7.0 + puff).fract();
            let at = place.at + Vec2::new(-radius - 150.0 * age, radius * (0.7 - 0.6 * age));
            easel.put(
                "warden/dust-small",
                at,
                0.5 + age,
                age,
                faded(Color::WHITE, 0.8 - 0.8 * age),
            );
        }
    }
}
