use super::round::Round;
use super::{Draft, Enlist, Site, Turn};
use crate::audio::Effect;
use crate::city::sky;
use crate::fields::*;
use crate::stage::Act;
use crate::stage::motion::{Fader, TICK_SECONDS, approach, shortest_turn};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::Tier;
use rules::{Game, Vec2};

/// A car brakes for what is this far ahead of its middle, and this far to either side.
const LOOK_AHEAD: f32 = 215.0;
const HALF_LANE: f32 = 44.0;
/// Every car this near to an Enormous frog stops.
const AWE: f32 = 620.0;
const BRAKE_RATE: f32 = 7.0;

/// This node drives to each of its child nodes in turn, and home again. It is only scenery, and
/// brakes for whatever is in its way.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c41")]
#[visit(optional)]
pub struct Traffic {
    /// How fast it drives.
    #[reflect(min_value = 1.0, max_value = 800.0, step = 5.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
    /// It stays in when no more than this share of the city is out: 0.4 at night and in rain.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "of the city")]
    pub shyness: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    round: Round,
    /// In game units.
    #[reflect(hidden)]
    #[visit(skip)]
    driven: f32,
    /// The share of its speed that it is doing.
    #[reflect(hidden)]
    #[visit(skip)]
    pace: f32,
    #[reflect(hidden)]
    #[visit(skip)]
    heading: Option<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    out: Fader,
}

impl Default for Traffic {
    fn default() -> Self {
        Self {
            speed: 190.0.into(),
            shyness: 0.0.into(),
            round: Default::default(),
            driven: Default::default(),
            pace: Default::default(),
            heading: Default::default(),
            out: Default::default(),
        }
    }
}

impl ScriptTrait for Traffic {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Traffic {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        Round::require(site, draft, "Traffic");
    }
}

impl Traffic {
    fn animate(&mut self, turn: &mut Turn) {
        let Some(step) = self.round.after(turn, self.driven, 0.0) else { return };
        let (city, ahead) = (turn.city, Vec2::from_heading(step.heading));
        let is_in_the_way = |at: Vec2, radius: f32| {
            let to = at - step.at;
            (30.0..LOOK_AHEAD + radius).contains(&to.dot(ahead))
                && to.cross(ahead).abs() < HALF_LANE + radius
        };
        let (frog, size) = (city.frog().position, city.frog_tuning().radius);
        let meets_frog = !city.is_flying() && is_in_the_way(frog, size);
        let mut barriers =
            city.state().barrier.into_iter().flat_map(|up| city.barrier_shapes(up.id));
        let stops = meets_frog
            || (city.frog().tier == Tier::Enormous && frog.distance(step.at) < AWE)
            || city.pursuer().is_some_and(|(spec, at)| is_in_the_way(at, spec.radius))
            || barriers.any(|shape| {
                shape.distance_to_segment(step.at, step.at + ahead * LOOK_AHEAD) < HALF_LANE
            })
            || turn.show.cars[0].iter().any(|&car| is_in_the_way(car, 0.0));

        let opacity = self.out.toward(sky::bustle(city) > *self.shyness, 1.0);
        let before = self.pace;
        self.pace = approach(self.pace, f32::from(!stops && !turn.show.calm), BRAKE_RATE);
        self.driven += *self.speed * self.pace * TICK_SECONDS;
        if meets_frog && opacity > 0.0 && before > 0.8 && self.pace <= 0.8 {
            turn.show.sounds.push(Effect::Honk);
        }
        let heading = self.heading.get_or_insert(step.heading);
        *heading += approach(0.0, shortest_turn(*heading, step.heading), 12.0);
        turn.show.cars[1].extend((opacity > 0.0).then_some(step.at));
        let mut act = Act { opacity, roll: self.driven / 20.0, ..Act::default() };
        act.lift = 1.5 * self.pace * (self.driven / 11.0).sin().abs();
        act.stretch(0.8 * (self.pace - before));
        turn.stand(step.at, *heading);
        turn.perform(act);
    }
}
