use super::{Draft, Enlist, Site, Turn};
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::city::show::struggle;
use crate::fields::*;
use crate::input::Gesture;
use crate::stage::motion::Spring;
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Seconds;
use rules::city::{Command, Event, StruggleSpec};

/// This target resists the tongue, and the player must tap fast to pull it in.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c07")]
#[visit(optional)]
pub struct Struggle {
    /// The taps that a frog of the target's own size needs. A bigger frog needs fewer.
    #[reflect(min_value = 1.0, max_value = 60.0, tag = "taps")]
    pub taps: InheritableVariable<u32>,
    /// The time allowed, in seconds.
    #[reflect(min_value = 0.5, max_value = 30.0, step = 0.1, tag = "seconds")]
    pub seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    jerk: Spring,
    /// How the fight bends the node now. `Edible` lays this over its own acting.
    #[reflect(hidden)]
    #[visit(skip)]
    pub(super) strain: Option<Act>,
}

impl Default for Struggle {
    fn default() -> Self {
        Self { taps: 7.into(), seconds: 3.4.into(), jerk: Spring::default(), strain: None }
    }
}

impl Enlist for Struggle {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(target) = draft.own_target(site, "Struggle") {
            target.struggle =
                Some(StruggleSpec { taps: *self.taps, duration: Seconds(*self.seconds) });
        }
    }
}

impl Struggle {
    /// While a struggle lasts, with a target or a net, any finger anywhere tugs, and so does the space bar.
    pub(in crate::city) fn command(gesture: Gesture) -> Option<Command> {
        matches!(gesture, Gesture::Touch(_) | Gesture::Key(crate::input::Key::Space))
            .then_some(Command::Tug)
    }

    fn animate(&mut self, turn: &mut Turn) {
        let me = turn.show.cast.targets.id(turn.node);
        let jerk = self.jerk.tick();
        self.strain =
            struggle(turn.city).filter(|struggle| Some(struggle.target) == me).map(|_| {
                let time = turn.show.idle_seconds(turn.city);
                let mut act = Act {
                    tilt: 0.13 * (time * 31.0).sin(),
                    stride: 0.7 * (time * 38.0).sin(),
                    ..Act::default()
                };
                act.moods.set(Mood::Alarm, true);
                act.stretch(jerk);
                act
            });
        let tugged =
            |event: &Event| matches!(*event, Event::Tug { target, .. } if Some(target) == me);
        if self.strain.is_some() && turn.show.events.iter().any(tugged) {
            self.jerk.kick(0.16);
            let (middle, _) = silhouette(turn.graph, turn.node(), &turn.show.art);
            turn.show.effects.burst(Burst::SWEAT, middle);
        }
    }
}

impl ScriptTrait for Struggle {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}
