//! Gathers scenes as the pieces of one level, following their portals to the rooms beyond.

use super::draft::Draft;
use super::wings::{Template, Wings, copy_tree};
use crate::assets::{BadInput, Scenes};
use crate::authoring::Sources;
use crate::stage::{Art, inspection};
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use rules::city::{District, Leads, Piece, PieceId, Problem};
use std::collections::BTreeMap;
use std::path::Path;

pub(super) struct Reader<'a> {
    pub scenes: &'a Scenes<'a>,
    art: &'a Art,
    /// Whether to look for faults that only a designer needs to hear of.
    is_thorough: bool,
    /// Whether a room or a district's piece is being played alone, with no secret district.
    pub is_trial: bool,
    pub wings: Wings,
    pub pieces: Vec<Piece>,
    pub sources: Sources,
    rooms: BTreeMap<String, PieceId>,
    pub problems: Vec<Problem>,
    /// The problems that stop the level being played.
    pub faults: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(scenes: &'a Scenes<'a>, art: &'a Art, is_thorough: bool) -> Self {
        Self {
            scenes,
            art,
            is_thorough,
            is_trial: false,
            wings: Wings { graph: Graph::new(), templates: Vec::new(), focus: PieceId::HOME },
            sources: Sources::new(),
            pieces: Vec::new(),
            rooms: BTreeMap::new(),
            problems: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Makes a piece of a scene. Every scene but the one that is played has a `file`, which is put
    /// before the names in its problems.
    pub fn add(&mut self, file: Option<&str>, scene: &Scene) -> Result<(PieceId, Draft), BadInput> {
        let too_many = |_| BadInput::new(file.unwrap_or_default(), "the level has too many scenes");
        let id = PieceId(self.pieces.len().try_into().map_err(too_many)?);
        let (from, graph) = (&scene.graph, &mut self.wings.graph);
        let root = copy_tree(from, from.get_root(), graph, graph.get_root(), |_| true)[0].1;
        let mut draft = Draft::read(graph, root, self.is_trial);
        self.wings.templates.push(Template::new(graph, root, &draft, self.art));

        let mut piece = std::mem::take(&mut draft.piece);
        piece.name = match file {
            Some(file) if !piece.is_room => file.to_owned(),
            _ => graph[root].name_owned(),
        };
        if !piece.is_room {
            piece.bounds = draft.bounds.unwrap_or(District::bounds());
        }
        self.rooms.extend(file.filter(|_| piece.is_room).map(|file| (file.to_owned(), id)));
        self.sources.extend(file.map(|file| (piece.name.clone(), file.into())));
        self.pieces.push(piece);

        let in_file = |problem: Problem| match file {
            Some(file) => Problem { node: format!("{file}: {}", problem.node), ..problem },
            None => problem,
        };
        self.problems.extend(draft.problems.drain(..).map(in_file));
        if self.is_thorough {
            self.problems.extend(inspection::inspect(from, self.art).into_iter().map(in_file));
        }
        for (portal, room) in &draft.links {
            let room = self.room(room)?;
            let portal = &mut self.pieces[usize::from(id.0)].portals[portal.0];
            match room {
                Ok(room) => portal.leads = Leads::Room(room),
                Err(cause) => {
                    let fix = "pick a scene with a Room script for its `room`";
                    self.faults.push(in_file(Problem {
                        node: portal.name.clone(),
                        cause,
                        fix: fix.into(),
                    }));
                }
            }
        }
        Ok((id, draft))
    }

    /// The room in a file, or why that is no room.
    fn room(&mut self, file: &str) -> Result<Result<PieceId, String>, BadInput> {
        if let Some(&known) = self.rooms.get(file) {
            return Ok(Ok(known));
        }
        if file.is_empty() {
            return Ok(Err("it leads to no room".into()));
        }
        if let Err(error) = self.scenes.library.files.read_named(Path::new(file)) {
            return Ok(Err(format!("it leads to \"{file}\", and {}", error.cause)));
        }
        let scene = self.scenes.get(Path::new(file))?;
        if !super::alone::has::<crate::city::scripts::Room>(&scene) {
            return Ok(Err(format!("it leads to {file}, which has no Room script")));
        }
        Ok(Ok(self.add(Some(file), &scene)?.0))
    }
}
