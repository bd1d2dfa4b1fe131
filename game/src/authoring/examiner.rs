use super::{Finding, Sketch, Sources, Verdict, labels};
use crate::assets::{BadInput, Scenes};
use crate::shell::{GameKind, Supplies};
use crate::stage::inspection::inspect;
use crate::{aninomaly, city, hero, loosejaw};
use rules::{Problem, Seed, SideGame};
use std::path::Path;

/// Where the prefabs are. Most are no level, and have only their own numbers and pictures to judge.
const PREFABS: &str = "data/prefabs";

/// Judges levels. It reads each file once, so a changed project needs a new one.
pub struct Examiner<'a> {
    supplies: &'a Supplies,
    scenes: Scenes<'a>,
}

impl<'a> Examiner<'a> {
    pub fn new(supplies: &'a Supplies) -> Self {
        Self { supplies, scenes: Scenes::kept(&supplies.library, labels::tell_apart) }
    }

    /// Takes this text for a scene's, in place of its file's: it is open in the editor, and unsaved.
    pub fn suppose(&self, path: &Path, text: &[u8]) -> Result<(), BadInput> {
        self.scenes.replace(path, text)
    }

    /// `None` for a prefab that cannot be played.
    pub fn kind(&self, path: &Path) -> Result<Option<GameKind>, BadInput> {
        let scene = self.scenes.get(path)?;
        let is_prefab = path.ancestors().any(|folder| folder.ends_with(PREFABS));
        let is_level = !is_prefab || aninomaly::is_a_forest(&scene) || city::is_playable(&scene);
        Ok(is_level.then(|| GameKind::known_by(&scene)))
    }

    /// Every problem with a level, including those that would not stop it being played.
    pub fn findings(&self, path: &Path) -> Result<Vec<Finding>, BadInput> {
        let (supplies, scenes) = (self.supplies, &self.scenes);
        let alone = |problems| (problems, Sources::new());
        let (problems, others) = match self.kind(path)? {
            None => alone(inspect(&scenes.get(path)?.graph, &supplies.art)),
            Some(GameKind::City) => city::examine(scenes, &supplies.art, path)?,
            Some(GameKind::Side(game)) => alone(match game {
                SideGame::Loosejaw => loosejaw::problems(supplies, &*scenes.get(path)?),
                SideGame::Aninomaly => aninomaly::problems(supplies, &*scenes.get(path)?)?,
                SideGame::Hero => hero::problems(supplies, &*scenes.get(path)?),
            }),
        };
        Ok(self.traced(problems, path, &others))
    }

    /// The overlays that take a search: where each frog can walk, and an arena's links.
    pub fn survey(&self, path: &Path) -> Result<Sketch, BadInput> {
        Ok(match self.kind(path)? {
            Some(GameKind::City) => city::survey(&self.scenes, &self.supplies.art, path)?,
            Some(GameKind::Side(SideGame::Hero)) => {
                hero::survey(self.supplies, &*self.scenes.get(path)?)
            }
            _ => Sketch::default(),
        })
    }

    /// Lets the expert play a level, with the rules alone.
    pub fn trial(&self, path: &Path, seed: Seed) -> Result<Verdict, BadInput> {
        let (supplies, scenes) = (self.supplies, &self.scenes);
        match self.kind(path)? {
            None => Err(BadInput::new(path, "a prefab is no level; place it in one, and try that")),
            Some(GameKind::City) => city::trial(scenes, &supplies.art, path, seed),
            Some(GameKind::Side(SideGame::Hero)) => {
                hero::trial(supplies, &*scenes.get(path)?, path, seed)
            }
            Some(GameKind::Side(SideGame::Loosejaw)) => {
                loosejaw::trial(supplies, scenes, path, seed)
            }
            Some(GameKind::Side(SideGame::Aninomaly)) => {
                aninomaly::trial(supplies, scenes, path, seed)
            }
        }
    }

    /// A number that is outside both the Inspector's range and the rules' is one finding.
    fn traced(&self, problems: Vec<Problem>, path: &Path, others: &Sources) -> Vec<Finding> {
        let mut findings = Vec::<Finding>::new();
        for problem in problems {
            let new = Finding::trace(problem, &self.scenes, path, others);
            let is_known = findings.iter().any(|old| {
                (&old.file, &old.nodes, &old.problem.cause)
                    == (&new.file, &new.nodes, &new.problem.cause)
                    && (!new.nodes.is_empty() || old.problem.node == new.problem.node)
            });
            findings.extend((!is_known).then_some(new));
        }
        findings
    }
}
