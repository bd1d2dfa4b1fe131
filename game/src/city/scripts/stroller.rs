use super::{Draft, Enlist, Site, Turn};
use crate::fields::*;
use crate::stage::space::Place;
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;

/// A stroller this near to the frog's body is startled, in game units.
const STARTLE_DISTANCE: f32 = 90.0;

/// This node goes to each of its child nodes in turn, and home again. It is only scenery: nothing
/// hits it, and it hits nothing.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0d")]
#[visit(optional)]
pub struct Stroller {
    /// Game units a second.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 2.0)]
    pub speed: InheritableVariable<f32>,
    /// How long it stays at each stop, in seconds.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub rest: InheritableVariable<f32>,
    /// How high each step bounces, in game units. 0 for something that floats.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
    pub bounce: InheritableVariable<f32>,
    /// Read once, since the child nodes move along with this one.
    #[reflect(hidden)]
    #[visit(skip)]
    stops: Vec<Vec2>,
}

impl Default for Stroller {
    fn default() -> Self {
        Self { speed: 56.0.into(), rest: 2.0.into(), bounce: 4.0.into(), stops: Vec::new() }
    }
}

impl Enlist for Stroller {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if site.node.children().is_empty() {
            draft.complain(
                site,
                "its Stroller has nowhere to go",
                "add a child node for each stop",
            );
        }
    }
}

impl Stroller {
    /// Where it is at a time, the way it last set off, and whether it is on the move. Being a
    /// function of the clock alone, it needs no saving.
    fn whereabouts(&self, time: f32) -> Option<(Vec2, f32, bool)> {
        let legs = self.stops.iter().zip(self.stops.iter().cycle().skip(1));
        let walk = |from: &Vec2, to: &Vec2| from.distance(*to) / self.speed.max(1.0);
        let round: f32 = legs.clone().map(|(from, to)| walk(from, to) + *self.rest).sum();
        let mut left = time % round;
        legs.into_iter().find_map(|(from, to)| {
            let (seconds, into) = (walk(from, to), left);
            left -= seconds + *self.rest;
            (left < 0.0 && seconds > 0.0).then(|| {
                (from.lerp(*to, (into / seconds).min(1.0)), (*to - *from).heading(), into < seconds)
            })
        })
    }

    fn animate(&mut self, turn: &mut Turn) {
        if self.stops.is_empty() {
            let nodes = [turn.node].into_iter().chain(turn.node().children().iter().copied());
            self.stops = nodes.map(|node| Place::of(&turn.graph[node]).at).collect();
        }
        let time = turn.show.idle_seconds(turn.city);
        let Some((at, heading, walking)) = self.whereabouts(time) else { return };
        let step = (time * 7.5 + self.stops[0].x).sin();
        let mut act = Act::default();
        if walking && *self.bounce > 0.0 {
            (act.stride, act.lift, act.tilt) =
                (0.32 * step, *self.bounce * step.abs(), 0.025 * step);
        } else {
            act.nod = 0.12 * (time * 2.0).sin();
        }
        let gap = at.distance(turn.city.frog().position) - turn.city.frog_tuning().radius;
        act.moods.set(Mood::Alarm, gap < STARTLE_DISTANCE);
        turn.stand(at, heading);
        turn.perform(act);
    }
}

impl ScriptTrait for Stroller {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}
