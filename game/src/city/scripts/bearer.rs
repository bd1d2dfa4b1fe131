use super::{Draft, Enlist, Site, Turn};
use crate::fields::*;
use crate::stage::motion::{Fader, TICK_SECONDS};
use crate::stage::space::Place;
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;
use rules::city::Owner;

/// How long it stares at its empty hands, and then how long it runs for.
const STARE_SECONDS: f32 = 0.9;
const RUN_SECONDS: f32 = 1.2;
const RUN_SPEED: f32 = 150.0;

/// This picture is the person who carries the target that it is under. When that is eaten, they
/// run off for another.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c42")]
#[visit(optional)]
pub struct Bearer {
    /// For how many seconds it has had nothing to carry.
    #[reflect(hidden)]
    #[visit(skip)]
    robbed: f32,
    #[reflect(hidden)]
    #[visit(skip)]
    out: Fader,
}

impl ScriptTrait for Bearer {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Bearer {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        match site.owner {
            Some(Owner::Target(target)) if draft.roles.targets[target.0] != site.handle => {
                draft.roles.bearers.push((target, site.handle));
            }
            _ => draft.complain(
                site,
                "a Bearer has nothing to carry",
                "move it under an Edible node",
            ),
        }
    }
}

impl Bearer {
    fn animate(&mut self, turn: &mut Turn) {
        let Some((_, load)) =
            turn.show.cast.bearers.id(turn.node).and_then(|id| turn.city.target(id))
        else {
            return;
        };
        let is_loaded = load.is_present();
        let was_seen = self.out.hold() > 0.0;
        self.robbed = if is_loaded { 0.0 } else { self.robbed + TICK_SECONDS };
        let run = (self.robbed - STARE_SECONDS).clamp(0.0, RUN_SECONDS);
        let opacity = self.out.toward(is_loaded || (was_seen && run < RUN_SECONDS / 2.0), 0.5);

        let mut act = Act { opacity, ..Act::default() };
        if (is_loaded && load.moving) || run > 0.0 {
            let step =
                (turn.show.idle_seconds(turn.city) * if is_loaded { 9.0 } else { 20.0 }).sin();
            (act.stride, act.lift) = (0.35 * step, 4.0 * step.abs());
        }
        act.moods.set(Mood::Alarm, !is_loaded || turn.city.frog().activity.tongue_on().is_some());
        // Just behind the load and to one side, whichever way the camera looks.
        let beside = Vec2::from_heading(turn.show.camera_heading + 1.35) * 30.0;
        let fled = if turn.show.calm {
            Vec2::ZERO
        } else {
            Vec2::from_heading(load.heading) * (RUN_SPEED * run)
        };
        let heading = if load.moving { load.heading } else { Place::of(turn.node()).facing() };
        turn.stand(load.position + beside + fled, heading);
        turn.perform(act);
    }
}
