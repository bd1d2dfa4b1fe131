use super::{Draft, Enlist, Site, Turn};
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::city::lash::LashTiming;
use crate::city::show::struggle;
use crate::fields::*;
use crate::input::{Gesture, Key};
use crate::stage::{Anchor, Mark, Sticker};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{Command, TongueSpec};
use rules::{Seconds, Vec2};

/// How high a tongue that hits nothing ends, in game units.
const MISS_HEIGHT: f32 = 14.0;

/// The frog's tongue. A level has one.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c08")]
#[visit(optional)]
pub struct Tongue {
    /// Multiplies the tongue's range at every size.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.05, tag = "times")]
    pub range_scale: InheritableVariable<f32>,
    /// The wait after a shot, in seconds.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.01, tag = "seconds")]
    pub recovery: InheritableVariable<f32>,
    /// The wait after a lost struggle, in seconds.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.01, tag = "seconds")]
    pub lost_recovery: InheritableVariable<f32>,
    /// How long it is seen flying out, in seconds. The shot itself is settled at the touch.
    #[reflect(min_value = 0.02, max_value = 1.0, step = 0.01, tag = "seconds")]
    pub out_seconds: InheritableVariable<f32>,
    /// How long it is seen at full stretch, in seconds.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "seconds")]
    pub hold_seconds: InheritableVariable<f32>,
    /// How long it is seen coming back, in seconds.
    #[reflect(min_value = 0.02, max_value = 1.0, step = 0.01, tag = "seconds")]
    pub back_seconds: InheritableVariable<f32>,
    /// A Small frog's tongue is this wide, in game units.
    #[reflect(min_value = 2.0, max_value = 60.0, step = 1.0, tag = "units")]
    pub width: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    landed: bool,
}

impl Default for Tongue {
    fn default() -> Self {
        Self {
            range_scale: 1.0.into(),
            recovery: 0.38.into(),
            lost_recovery: 0.57.into(),
            out_seconds: 0.09.into(),
            hold_seconds: 0.06.into(),
            back_seconds: 0.12.into(),
            width: 12.0.into(),
            landed: false,
        }
    }
}

impl Enlist for Tongue {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Tongue", draft.tongue.is_some());
        draft.roles.tongue = site.handle;
        draft.roles.lash = LashTiming {
            out: *self.out_seconds,
            hold: *self.hold_seconds,
            back: *self.back_seconds,
            is_instant: false,
        };
        draft.tongue = Some(TongueSpec {
            range_scale: *self.range_scale,
            recovery: Seconds(*self.recovery),
            lost_recovery: Seconds(*self.lost_recovery),
        });
    }
}

impl Tongue {
    pub(in crate::city) fn command(&self, gesture: Gesture, point: Vec2) -> Option<Command> {
        matches!(gesture, Gesture::DoubleTap(_) | Gesture::Key(Key::Space))
            .then_some(Command::Shoot(point))
    }

    fn animate(&mut self, turn: &mut Turn) {
        let Some(lash) = turn.show.lash.filter(|_| turn.node == turn.show.cast.tongue) else {
            return;
        };
        let touched = lash.touching.and_then(|target| turn.show.cast.targets.node(target));
        let middle =
            touched.map(|node| silhouette(turn.graph, &turn.graph[node], &turn.show.art).0);
        let (mouth, size) = (turn.show.mouth, turn.city.frog_tuning().visual_scale);
        let tip = match middle {
            // The catch is already on its way in, and the tip stays stuck to it.
            Some(middle) if lash.caught && lash.reeled() > 0.0 => middle,
            _ => mouth.lerp(middle.unwrap_or(Anchor::new(lash.tip, MISS_HEIGHT)), lash.reach()),
        };
        if !std::mem::replace(&mut self.landed, lash.reach() >= 1.0) && self.landed {
            let burst = if middle.is_some() { Burst::IMPACT } else { Burst::DUST };
            turn.show.effects.burst(burst.times(size), tip);
        }
        let bow = match struggle(turn.city) {
            Some(_) => 7.0 * (turn.show.idle_seconds(turn.city) * 44.0).sin(),
            None => 46.0 * lash.reach() * (1.0 - lash.reach()),
        };
        let width = *self.width * size;
        turn.show.marks.push(Mark::Ribbon {
            picture: "fx/tongue",
            from: mouth,
            to: tip,
            width,
            bow,
        });
        if lash.reach() > 0.25 {
            let scale = width / 13.0;
            turn.show.marks.push(Mark::Standing(Sticker {
                scale,
                ..Sticker::new("fx/tongue-tip", Anchor { at: tip.at.towards(mouth.at, 4.0), ..tip })
            }));
        }
    }
}

impl ScriptTrait for Tongue {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}
