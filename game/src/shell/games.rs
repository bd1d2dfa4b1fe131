//! Which game a scene is a level of, and all that the app does differently for each.

use super::{Keeper, Opening, Play, Supplies};
use crate::aninomaly::{self, AninomalyPlay};
use crate::assets::BadInput;
use crate::authoring::Examiner;
use crate::city::{self, CityPlay};
use crate::hero::{self, HeroPlay};
use crate::loosejaw::{self, LoosejawPlay};
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use rules::profile::ProfileId;
use rules::{Problem, SideGame};
use saves::ResumeSlot;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    City,
    Side(SideGame),
}

const LOOSEJAW: GameKind = GameKind::Side(SideGame::Loosejaw);
const ANINOMALY: GameKind = GameKind::Side(SideGame::Aninomaly);
const HERO: GameKind = GameKind::Side(SideGame::Hero);

impl GameKind {
    pub const ALL: [Self; 4] = [Self::City, LOOSEJAW, ANINOMALY, HERO];

    /// The level that its menu starts.
    pub fn scene(self) -> &'static str {
        match self {
            Self::City => Opening::CITY,
            LOOSEJAW => loosejaw::WORKSHOP,
            ANINOMALY => aninomaly::FOREST,
            HERO => hero::CAMPAIGN,
        }
    }

    /// The game whose real level this is. Only those are kept in a resume file: a scene that is
    /// being tried out must not replace a saved game.
    pub fn kept_for(scene: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| scene.ends_with(kind.scene()))
    }

    /// Any other scene is known by its scripts.
    pub fn of(supplies: &Supplies, scene: &Path) -> Result<Self, BadInput> {
        if let Some(kind) = Self::kept_for(scene) {
            return Ok(kind);
        }
        Ok(Self::known_by(&supplies.library.scene(scene)?))
    }

    pub fn known_by(scene: &Scene) -> Self {
        match scene {
            scene if loosejaw::is_a_bench(scene) => LOOSEJAW,
            scene if aninomaly::is_a_forest(scene) => ANINOMALY,
            scene if hero::is_an_arena(scene) => HERO,
            _ => Self::City,
        }
    }

    pub fn slot(self, player: &ProfileId) -> ResumeSlot {
        let name = match self {
            Self::City => "city",
            LOOSEJAW => "loosejaw",
            ANINOMALY => "aninomaly",
            HERO => "hero",
        };
        ResumeSlot::new(player, name)
    }

    /// Whether the player has a game in progress. It reads the disk.
    pub fn is_saved(self, keeper: &mut Keeper) -> bool {
        match self {
            Self::City => keeper.saved::<city::Bookmark>(self).is_some(),
            LOOSEJAW => keeper.saved::<loosejaw::Bookmark>(self).is_some(),
            ANINOMALY => keeper.saved::<aninomaly::Bookmark>(self).is_some(),
            HERO => keeper.saved::<hero::Bookmark>(self).is_some(),
        }
    }

    pub(super) fn start(
        self,
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
    ) -> Result<Box<dyn Play>, BadInput> {
        Ok(match self {
            Self::City => Box::new(CityPlay::open(supplies, engine, opening, None)?),
            LOOSEJAW => Box::new(LoosejawPlay::open(supplies, engine, opening, None)?),
            ANINOMALY => Box::new(AninomalyPlay::open(supplies, engine, opening, None)?),
            HERO => Box::new(HeroPlay::open(supplies, engine, opening, None)?),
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
                let Some(saved) = keeper.saved::<city::Bookmark>(self) else { return Ok(None) };
                opening.seed = saved.seed;
                Box::new(CityPlay::open(supplies, engine, opening, Some(saved))?)
            }
            LOOSEJAW => {
                let Some(saved) = keeper.saved::<loosejaw::Bookmark>(self) else { return Ok(None) };
                (opening.seed, opening.setup) = (saved.seed, saved.setup());
                Box::new(LoosejawPlay::open(supplies, engine, opening, Some(saved))?)
            }
            ANINOMALY => {
                let Some(saved) = keeper.saved::<aninomaly::Bookmark>(self) else {
                    return Ok(None);
                };
                opening.seed = saved.seed;
                Box::new(AninomalyPlay::open(supplies, engine, opening, Some(saved))?)
            }
            HERO => {
                let Some(saved) = keeper.saved::<hero::Bookmark>(self) else { return Ok(None) };
                opening.seed = saved.seed;
                Box::new(HeroPlay::open(supplies, engine, opening, Some(saved))?)
            }
        }))
    }
}

/// Every problem with a level of any game, including those that would not stop it being played.
pub fn check(supplies: &Supplies, scene: &Path) -> Result<Vec<Problem>, BadInput> {
    let findings = Examiner::new(supplies).findings(scene)?;
    Ok(findings.into_iter().map(|finding| finding.problem).collect())
}
