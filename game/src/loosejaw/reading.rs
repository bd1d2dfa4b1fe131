//! From a scene to a level and its bench, or to what is wrong with it.

use super::bench::Bench;
use super::scripts::{Board, ConveyorBelt, Hammer, Plank, Workshop};
use super::words::Words;
use crate::assets::{BadInput, Files};
use crate::shell::Supplies;
use crate::shell::reading::{small, unplayable, with};
use crate::stage::inspection::inspect;
use crate::stage::nodes::{Ground, vec2};
use crate::stage::space::Place;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use rules::Problem;
use rules::loosejaw::{Level, Options, Stock, Tuning};
use rules::{Rect, Vec2};
use std::path::Path;

const TUNING: &str = "data/tuning/loosejaw.ron";

/// What Loosejaw's menus and all its levels share.
pub struct Kit {
    pub tuning: Tuning,
    pub words: Words,
}

impl Kit {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        let tuning = files.read_with(TUNING, Tuning::parse)?;
        Ok(Self { tuning, words: files.read_ron("data/text/loosejaw.ron")? })
    }
}

pub fn is_a_bench(scene: &Scene) -> bool {
    let is_ours = |node: &Node| {
        node.has_script::<Board>()
            || node.has_script::<ConveyorBelt>()
            || node.has_script::<Workshop>()
    };
    scene.graph.linear_iter().any(is_ours)
}

pub fn check(supplies: &Supplies, path: &Path) -> Result<Vec<Problem>, BadInput> {
    Ok(problems(supplies, &supplies.library.scene(path)?))
}

pub(crate) fn problems(supplies: &Supplies, scene: &Scene) -> Vec<Problem> {
    let mut problems = inspect(&scene.graph, &supplies.art);
    problems.extend(read(&scene.graph, &supplies.loosejaw.tuning).err().unwrap_or_default());
    problems
}

/// A level that is ready to play, with its nodes.
pub fn load(supplies: &Supplies, path: &Path) -> Result<(Level, Bench, Scene), BadInput> {
    let scene = supplies.library.scene(path)?;
    let (level, bench) = read(&scene.graph, &supplies.loosejaw.tuning)
        .map_err(|problems| unplayable(path, &problems))?;
    Ok((level, bench, scene))
}

pub(super) fn read(graph: &Graph, tuning: &Tuning) -> Result<(Level, Bench), Vec<Problem>> {
    let (board, belt, hammer) = match (
        only::<Board>(graph, "Board"),
        only::<ConveyorBelt>(graph, "ConveyorBelt"),
        only::<Hammer>(graph, "Hammer"),
    ) {
        (Ok(board), Ok(belt), Ok(hammer)) => (board, belt, hammer),
        (board, belt, hammer) => {
            return Err([board.err(), belt.err(), hammer.err()].into_iter().flatten().collect());
        }
    };
    let (columns, rows) = (small(*board.script.columns), small(*board.script.rows));
    let (cells, cell) = Bench::board_in(board.area, columns, rows);
    let bench = Bench {
        board: cells,
        cell,
        belt: Rect { max: Vec2::new(cells.max.x, belt.area.max.y), ..belt.area },
        hammer: hammer.area,
        backing_picture: board.ground.picture.to_string(),
        belt_picture: belt.ground.picture.to_string(),
    };

    let spare = with::<Workshop>(graph).skip(1);
    let mut problems: Vec<_> = spare
        .map(|(node, _)| Problem::new(node.name(), "it has a second Workshop script", "remove one"))
        .collect();
    let (mut placed, mut on_belt) = (Vec::new(), Vec::<(Stock, f32)>::new());
    for (node, plank) in with::<Plank>(graph) {
        let (at, stock) = (Place::settled(node).at, plank.stock());
        let first_cell =
            at - Vec2::new(f32::from(stock.length().saturating_sub(1)) * cell / 2.0, 0.0);
        match bench.cell_at(first_cell) {
            Some((column, row)) => placed.push((stock, column, row)),
            None if at.y < bench.belt.min.y => on_belt.push((stock, at.x)),
            None => problems.push(Problem::new(
                node.name(),
                "it is on neither the board nor the belt",
                "move it to one of them",
            )),
        }
    }
    on_belt.sort_by(|a, b| b.1.total_cmp(&a.1));

    let level = Level {
        tuning: tuning.clone(),
        mode: with::<Workshop>(graph)
            .next()
            .map_or_else(|| Workshop::default().mode(), |(_, it)| it.mode()),
        columns,
        rows,
        filled_rows: small(*board.script.filled_rows),
        red_columns: small(*belt.script.red_columns),
        red_rows: small(*belt.script.red_rows),
        belt_steps: belt.script.steps(),
        belt_length: (bench.belt.size().x / cell).ceil() as u8,
        placed,
        first_on_belt: on_belt.into_iter().map(|(stock, _)| stock).collect(),
    };
    for (node, workshop) in with::<Workshop>(graph) {
        let options = [
            ("colours", *workshop.colours, Options::COLOURS),
            ("speed", *workshop.speed, Options::SPEEDS),
            ("furniture_size", *workshop.furniture_size, Options::FURNITURE_SIZES),
            ("scaling", *workshop.scaling, Options::SCALINGS),
        ];
        problems.extend(options.into_iter().filter_map(|(field, value, range)| {
            let range = (*range.start()).into()..=(*range.end()).into();
            Problem::if_outside(node.name(), field, value, range)
        }));
    }
    problems.extend(level.problems());
    if problems.is_empty() { Ok((level, bench)) } else { Err(problems) }
}

/// A script with the picture that it is on.
struct Fitting<'a, S> {
    script: &'a S,
    ground: &'a Ground,
    area: Rect,
}

fn only<'a, S: ScriptTrait>(graph: &'a Graph, name: &str) -> Result<Fitting<'a, S>, Problem> {
    let mut found = with::<S>(graph);
    let Some((node, script)) = found.next() else {
        return Err(Problem::new(
            name,
            format!("a {name} script is required, and no node has one"),
            "add a Ground with that script",
        ));
    };
    if let Some((second, _)) = found.next() {
        return Err(Problem::new(
            second.name(),
            format!("it has a second {name} script"),
            "remove one",
        ));
    }
    let Some(ground) = node.cast::<Ground>() else {
        return Err(Problem::new(
            node.name(),
            format!("{name} is not on a Ground"),
            "put it on one",
        ));
    };
    let (place, size) = (Place::settled(node), vec2(*ground.size));
    let size = Vec2::new(size.x * place.scale.x, size.y * place.scale.y);
    if !(place.at.is_finite() && size.is_finite() && size.x > 0.0 && size.y > 0.0) {
        return Err(Problem::new(node.name(), "it has no size", "give it one"));
    }
    Ok(Fitting { script, ground, area: Rect::from_centre(place.at, size) })
}
