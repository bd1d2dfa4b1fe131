//! What makes a scene one of QA's: it starts the same way every time, whichever game it is for.

use super::reading::with;
use super::{Action, Supplies};
use crate::assets::BadInput;
use crate::choices::choices;
use crate::city::CityAction;
use crate::fields::*;
use fyrox::script::ScriptTrait;
use rules::Seed;
use std::path::Path;

/// Where QA's scenes are.
pub const QA_SCENES: &str = "scenes/qa/";

choices! {
    /// What is done in the city before the player's first touch.
    FirstMove = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a08" { Nothing, OpenBelly, OpenGuide, OpenMap, DigestAll }
}

/// This scene has a seed of its own, and begins in a set state. In the city, a Start adds to it.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a07")]
#[visit(optional)]
pub struct Fixture {
    /// What it is played with, unless the command line gives another.
    #[reflect(min_value = 0.0, max_value = 1000000.0, tag = "seed")]
    pub seed: InheritableVariable<u32>,
    /// How long the expert plays before the game is handed over.
    #[reflect(min_value = 0.0, max_value = 1800.0, step = 1.0, tag = "seconds")]
    pub lead_in: InheritableVariable<f32>,
    /// What is done in the city before the player's first touch.
    pub first_move: InheritableVariable<FirstMove>,
    /// Turns Larger text and controls on, without changing the profile.
    pub larger_text: InheritableVariable<bool>,
    /// Turns Reduce motion on, without changing the profile.
    pub reduce_motion: InheritableVariable<bool>,
}

impl ScriptTrait for Fixture {}

impl Fixture {
    /// The longest `lead_in`, in seconds.
    const LONGEST: f32 = 1800.0;

    /// Most scenes have none, and their text says so without being loaded.
    pub fn of(supplies: &Supplies, scene: &Path) -> Result<Option<Self>, BadInput> {
        let text = supplies.library.files.read_named(scene)?;
        if !String::from_utf8_lossy(&text)
            .contains(&<Self as TypeUuidProvider>::type_uuid().to_string())
        {
            return Ok(None);
        }
        let graph = supplies.library.scene_from(scene, &text)?.graph;
        Ok(with::<Self>(&graph).next().map(|(_, fixture)| fixture.clone()))
    }

    pub fn seed(&self) -> Seed {
        Seed((*self.seed).into())
    }

    pub(super) fn lead_in(&self) -> rules::Tick {
        rules::Tick(0) + rules::Seconds(self.lead_in.clamp(0.0, Self::LONGEST)).ticks()
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        use CityAction::{Close, DigestAll, OpenBelly, OpenGuide, OpenMap};
        let actions: &[CityAction] = match *self.first_move {
            FirstMove::Nothing => &[],
            FirstMove::OpenBelly => &[OpenBelly],
            FirstMove::OpenGuide => &[OpenGuide],
            FirstMove::OpenMap => &[OpenMap],
            FirstMove::DigestAll => &[OpenBelly, DigestAll, Close],
        };
        actions.iter().map(|&action| action.into())
    }
}
