use super::Turn;
use crate::fields::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;

/// This node, with its children, crosses to the other side for a left-handed player.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f06")]
#[visit(optional)]
pub struct Handed {
    #[reflect(hidden)]
    #[visit(skip)]
    home: Option<Vec2>,
}

impl ScriptTrait for Handed {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Handed {
    fn animate(&mut self, turn: &mut Turn) {
        let place = turn.place();
        let home = *self.home.get_or_insert(place.at);
        let across = if turn.play.comfort.left_handed { -home.x } else { home.x };
        turn.stand(Vec2::new(across, home.y), place.turn);
    }
}
