use super::Turn;
use crate::fields::*;
use crate::stage::nodes::Ground;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};

/// This Ground watches the work, and changes its picture to show how it is going.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f07")]
#[visit(optional)]
pub struct Carpenter {
    /// His picture while furniture is being made.
    #[reflect(tag = "picture")]
    pub cheering: InheritableVariable<String>,
    /// His picture while there is wood in the red zone.
    #[reflect(tag = "picture")]
    pub worried: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    calm: Option<String>,
}

impl Default for Carpenter {
    fn default() -> Self {
        Self {
            cheering: "bench/carpenter-cheer".to_owned().into(),
            worried: "bench/carpenter-worry".to_owned().into(),
            calm: Default::default(),
        }
    }
}

impl ScriptTrait for Carpenter {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Carpenter {
    fn animate(&mut self, turn: &mut Turn) {
        let Some(ground) = turn.node.cast_mut::<Ground>() else { return };
        let calm = &*self.calm.get_or_insert_with(|| ground.picture.to_string());
        let picture = match (&turn.play.effects.unveiling, turn.play.game().is_warning()) {
            (Some(_), _) => &*self.cheering,
            (None, true) => &*self.worried,
            (None, false) => calm,
        };
        if *ground.picture != *picture {
            ground.picture.set_value_silent(picture.clone());
        }
    }
}
