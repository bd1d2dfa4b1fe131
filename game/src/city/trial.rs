//! What the rules say of a city's scene: where a frog can walk in it, and how the expert fares.

use super::reading::playable;
use crate::assets::{BadInput, Scenes};
use crate::authoring::{Figure, Layer, Sketch, Verdict, clock_time, play_out};
use crate::stage::Art;
use rules::city::{City, Event, Expert, Level, Lot, PieceId, TargetIndex, Tier, walkable};
use rules::{Game, Seed};
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

/// The ground is surveyed this far beyond a scene's pictures.
const MARGIN: f32 = 150.0;
/// How many of the things that were left uneaten are named.
const MOST_NAMED: usize = 5;

/// Nothing, if the level cannot be played.
pub fn survey(scenes: &Scenes, art: &Art, path: &Path) -> Result<Sketch, BadInput> {
    let mut sketch = Sketch::default();
    let Ok((level, wings)) = playable(scenes, art, path)? else { return Ok(sketch) };
    let Some((template, piece)) = wings.template(wings.focus).zip(level.piece(wings.focus)) else {
        return Ok(sketch);
    };
    let is_bounded = piece.is_room || wings.focus == PieceId::HOME;
    let within = if is_bounded { piece.bounds } else { template.reach.grown(MARGIN) };
    for tier in Tier::ALL.into_iter().filter(|&tier| !piece.is_room || tier < Tier::Enormous) {
        for strip in walkable(&level, wings.focus, tier, within) {
            sketch.add(Layer::Walk(tier), Figure::Patch(strip));
        }
    }
    Ok(sketch)
}

/// To finish a scene is to swallow each of its targets, and each in the rooms that it leads to.
pub fn trial(scenes: &Scenes, art: &Art, path: &Path, seed: Seed) -> Result<Verdict, BadInput> {
    let (level, wings) = playable(scenes, art, path)??;
    let lot = wings.focus_in(&level, seed);
    let (area, origin) = (level.area_of(lot), lot.seen_from(lot.district));
    let mut left = menu(&level, lot);
    let (count, mut sketch) = (left.len(), Sketch::default());
    let mut city = City::start(level, seed);
    play_out(&mut city, Expert::new(seed), |city, events| {
        if city.state().area == area {
            sketch.walk_to(city.frog().position - origin, 12.0, 60.0);
        }
        for event in events {
            if let Event::Swallow { target, .. } = event {
                left.remove(&(target.lot.piece, target.index));
            }
        }
        if left.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });

    let mut names = Vec::new();
    for &(piece, index) in &left {
        let Some(spec) = city.level().target(Lot { piece, ..lot }.with(index)) else { continue };
        names.push(spec.name.as_str());
        sketch
            .0
            .extend((piece == lot.piece).then_some((Layer::Trial, Figure::Cross(spec.position))));
    }
    let (time, tier) = (clock_time(city.tick()), city.frog().tier);
    let summary = match names.len() {
        _ if count == 0 => "There is nothing to eat here, so the expert has nothing to do.".into(),
        0 => format!("The expert ate all {count} in {time}, and ended {tier:?}."),
        missed => format!(
            "The expert ate {} of {count}, and gave up after {time} at {tier:?}. It left {}{}.",
            count - missed,
            names[..missed.min(MOST_NAMED)].join(", "),
            if missed > MOST_NAMED { " and more" } else { "" },
        ),
    };
    Ok(Verdict { finished: left.is_empty(), summary, sketch })
}

/// Pursuers come only when they are called, so they are no part of it.
fn menu(level: &Level, lot: Lot) -> BTreeSet<(PieceId, TargetIndex)> {
    let beyond = level.portals_of(lot).flat_map(|(portal, _)| level.targets_beyond(portal));
    let targets = level.targets_of(lot).chain(beyond).filter(|&id| level.pursuer(id).is_none());
    targets.map(|id| (id.lot.piece, id.index)).collect()
}
