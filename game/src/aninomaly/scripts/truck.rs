use super::Turn;
use crate::aninomaly::acting::capture::{CAGE_SHUTS, TRUCK_LEAVES, TRUCK_STOPS};
use crate::fields::*;
use crate::stage::motion::{arc, between};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;

/// This node, with the Grounds under it, drives in from the left to hide a captured animal, and
/// takes it away. A Ground whose name starts with "Wheel" turns.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d107")]
#[visit(optional)]
pub struct Truck {
    /// Where it stops, in game units from the animal's feet.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub stop: InheritableVariable<Vector2<f32>>,
    /// How far away it starts and ends, in game units.
    #[reflect(min_value = 500.0, max_value = 5000.0, step = 50.0, tag = "units")]
    pub road: InheritableVariable<f32>,
}

impl Default for Truck {
    fn default() -> Self {
        Self { stop: Vector2::new(20.0, 60.0).into(), road: 2000.0.into() }
    }
}

impl ScriptTrait for Truck {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| {
            let progress = turn.play.game().progress();
            let (to_come, gone) =
                (1.0 - between(progress, 0.0, TRUCK_STOPS), between(progress, TRUCK_LEAVES, 1.0));
            let along = (gone * gone - to_come * to_come) * *self.road;
            let rock =
                0.014 * (arc(between(progress, TRUCK_STOPS - 0.1, CAGE_SHUTS)) - arc(gone * 2.0));
            let load = 9.0 * arc(between(progress, CAGE_SHUTS, TRUCK_LEAVES));
            let (rock, load) =
                if turn.play.comfort.reduce_motion { (0.0, 0.0) } else { (rock, load) };
            turn.stand(
                turn.play.spot().feet + Vec2::new(self.stop.x + along, self.stop.y + load),
                rock,
            );
        })
    }
}
