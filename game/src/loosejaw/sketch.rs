//! A bench's overlays in the editor, and the expert's trial of it.

use super::bench::Bench;
use super::reading;
use super::scripts::Board;
use crate::assets::{BadInput, Scenes};
use crate::authoring::{Layer, Sketch, Verdict, clock_time, play_out};
use crate::shell::reading::{small, unplayable, with_under};
use crate::shell::{Supplies, Viewport};
use crate::stage::nodes::{Ground, vec2};
use crate::stage::space::Place;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::loosejaw::{Expert, Loosejaw};
use rules::{Game, Rect, Seed, Vec2};
use std::ops::ControlFlow;
use std::path::Path;

pub fn sketch(graph: &Graph, root: &Node, sketch: &mut Sketch) {
    for (node, board) in with_under::<Board>(graph, root) {
        for viewport in [Viewport::REFERENCE, Viewport::WIDEST] {
            sketch.frame(Layer::Camera, Rect::from_centre(Vec2::ZERO, viewport.whole().size()));
        }
        let Some(ground) = node.cast::<Ground>() else { continue };
        let (place, size) = (Place::of(node), vec2(*ground.size));
        let size = Vec2::new(size.x * place.scale.x, size.y * place.scale.y);
        let (columns, rows) = (small(*board.columns), small(*board.rows));
        let (cells, side) = Bench::board_in(Rect::from_centre(place.at, size), columns, rows);
        for (column, row) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
            let min = cells.min + Vec2::new(column.into(), row.into()) * side;
            sketch.frame(Layer::Anchors, Rect { min, max: min + Vec2::splat(side) });
        }
    }
}

pub fn trial(
    supplies: &Supplies,
    scenes: &Scenes,
    path: &Path,
    seed: Seed,
) -> Result<Verdict, BadInput> {
    let (level, _) = reading::read(&scenes.get(path)?.graph, &supplies.loosejaw.tuning)
        .map_err(|problems| unplayable(path, &problems))?;
    let mut game = Loosejaw::start(level, seed);
    play_out(&mut game, Expert::new(seed), |_, _| ControlFlow::Continue(()));
    let (finished, time, score) = (game.finished(), clock_time(game.tick()), game.score());
    let outcome = if finished { "made all its furniture in" } else { "had not finished after" };
    let summary = format!("The expert {outcome} {time}, for {score} points.");
    Ok(Verdict { finished, summary, ..Verdict::default() })
}
