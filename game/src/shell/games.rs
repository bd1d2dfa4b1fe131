//! Which game a scene is a level of, and all that the app does differently for each.

use super::{Keeper, Opening, Play, Supplies};
use crate::assets::BadInput;
use crate::city::{self, CityPlay};
use crate::loosejaw::{self, LoosejawPlay};
use fyrox::engine::Engine;
use rules::city::Problem;
use rules::profile::ProfileId;
use saves::ResumeSlot;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    City,
    Loosejaw,
}

impl GameKind {
    /// The game whose real level this is. Only those are kept in a resume file: a scene that is
    /// being tried out must not replace a saved game.
    pub fn kept_for(scene: &Path) -> Option<Self> {
        let levels = [(Opening::CITY, Self::City), (loosejaw::WORKSHOP, Self::Loosejaw)];
        levels.into_iter().find(|(level, _)| scene.ends_with(level)).map(|(_, kind)| kind)
    }

    /// Any other scene is known by its scripts.
    pub fn of(supplies: &Supplies, scene: &Path) -> Result<Self, BadInput> {
        Ok(match Self::kept_for(scene) {
            Some(kind) => kind,
            None if loosejaw::is_a_bench(&supplies.library.scene(scene)?) => Self::Loosejaw,
            None => Self::City,
        })
    }

    pub fn slot(self, player: &ProfileId) -> ResumeSlot {
        let name = match self {
            Self::City => "city",
            Self::Loosejaw => "loosejaw",
        };
        ResumeSlot::new(player, name)
    }

    pub(super) fn start(
        self,
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
    ) -> Result<Box<dyn Play>, BadInput> {
        Ok(match self {
            Self::City => Box::new(CityPlay::open(supplies, engine, opening, None)?),
            Self::Loosejaw => Box::new(LoosejawPlay::open(supplies, engine, opening, None)?),
        })
    }

    /// Takes up the player's saved game, if there is one, and makes `opening` that game's.
    pub(super) fn carry_on(
        self,
        supplies: &Supplies,
        engine: &mut Engine,
        keeper: &mut Keeper,
        opening: &mut Opening,
    ) -> Result<Option<Box<dyn Play>>, BadInput> {
        Ok(Some(match self {
            Self::City => {
                let Some(bookmark) = keeper.saved_game() else { return Ok(None) };
                opening.seed = bookmark.seed;
                Box::new(CityPlay::open(supplies, engine, opening, Some(bookmark))?)
            }
            Self::Loosejaw => {
                let Some(bookmark) = keeper.saved_bench() else { return Ok(None) };
                (opening.seed, opening.setup) = (bookmark.seed, bookmark.setup());
                Box::new(LoosejawPlay::open(supplies, engine, opening, Some(bookmark))?)
            }
        }))
    }
}

/// Every problem with a level of any game, including those that would not stop it being played.
pub fn check(supplies: &Supplies, scene: &Path) -> Result<Vec<Problem>, BadInput> {
    match GameKind::of(supplies, scene)? {
        GameKind::City => city::check(&supplies.library, &supplies.art, scene),
        GameKind::Loosejaw => loosejaw::check(supplies, scene),
    }
}
