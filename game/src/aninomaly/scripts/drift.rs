use super::Turn;
use crate::fields::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;
use std::f32::consts::TAU;

/// This node wanders from side to side, as mist does, or nods as a fern does.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d106")]
#[visit(optional)]
pub struct Drift {
    /// How far it goes each way, in game units.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub reach: InheritableVariable<f32>,
    /// How far it turns each way, in degrees.
    #[reflect(min_value = 0.0, max_value = 45.0, step = 0.5, tag = "degrees")]
    pub sway: InheritableVariable<f32>,
    /// The time there and back, in seconds.
    #[reflect(min_value = 0.5, max_value = 120.0, step = 0.5, tag = "seconds")]
    pub period: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    home: Option<(Vec2, f32)>,
}

impl Default for Drift {
    fn default() -> Self {
        Self { reach: 120.0.into(), sway: 0.0.into(), period: 24.0.into(), home: None }
    }
}

impl ScriptTrait for Drift {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| {
            let place = turn.place();
            let (at, tilt) = *self.home.get_or_insert((place.at, place.turn));
            // Its place sets its beat, so that no two move in step.
            let swing = (turn.play.idle_seconds() / self.period.max(0.5) * TAU + at.x).sin();
            turn.stand(
                at + Vec2::new(swing * *self.reach, 0.0),
                tilt + swing * self.sway.to_radians(),
            );
        })
    }
}
