//! A forest's and an animal's overlays in the editor, and the expert's trial of them.

use super::reading;
use super::scripts::{BodyPart, HandbookPage, Limb, Species, Spot, Tell};
use crate::assets::{BadInput, Scenes};
use crate::authoring::{Layer, Sketch, Verdict, clock_time, play_out};
use crate::shell::Supplies;
use crate::shell::reading::{family, with_under};
use crate::stage::nodes::vec2;
use crate::stage::space::Place;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::aninomaly::{Aninomaly, Event, Expert, Phase};
use rules::{Game, Seed};
use std::ops::ControlFlow;
use std::path::Path;

pub fn sketch(graph: &Graph, root: &Node, sketch: &mut Sketch) {
    for (node, _) in with_under::<Spot>(graph, root) {
        sketch.marker(Layer::Anchors, node);
    }
    for (top, species) in with_under::<Species>(graph, root) {
        let feet = Place::of(top).at;
        let limbs = with_under::<Limb>(graph, top).map(|(_, limb)| limb);
        let jointed = limbs
            .filter(|limb| matches!(*limb.part, BodyPart::Tail | BodyPart::Ears | BodyPart::Mouth));
        let pivots = jointed.map(|limb| (limb.part.as_ref(), *limb.pivot));
        for (name, at) in pivots.chain([("Neck", *species.neck)]) {
            sketch.ring(Layer::Anchors, feet + vec2(at), 8.0);
            sketch.note(Layer::Anchors, feet + vec2(at), name);
        }
        for (node, tell) in with_under::<Tell>(graph, top) {
            let at = sketch.marker(Layer::HitRadii, node);
            sketch.ring(Layer::HitRadii, at, *tell.radius);
        }
        for (page, _) in with_under::<HandbookPage>(graph, top) {
            family(graph, page).skip(1).for_each(|label| _ = sketch.marker(Layer::Anchors, label));
        }
    }
}

pub fn trial(
    supplies: &Supplies,
    scenes: &Scenes,
    path: &Path,
    seed: Seed,
) -> Result<Verdict, BadInput> {
    let (level, ..) = reading::playable(supplies, &*scenes.get(path)?, path)?;
    let (mut game, mut finished, mut round) = (Aninomaly::start(level, seed), false, 0);
    play_out(&mut game, Expert, |game, events| {
        round = round.max(game.status().round);
        finished = events.contains(&Event::Entered(Phase::Ending));
        if finished { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let time = clock_time(game.tick());
    let summary = match finished {
        true => format!("The expert passed all {round} rounds in {time}."),
        false => format!("The expert's patrol ended in round {round}, after {time}."),
    };
    Ok(Verdict { finished, summary, ..Verdict::default() })
}
