use super::round::Round;
use super::{Draft, Enlist, Site, Turn};
use crate::city::sky;
use crate::fields::*;
use crate::stage::motion::{Fader, TICK_SECONDS};
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;
use rules::city::Tier;

/// How people take a frog of some size.
struct Nerve {
    /// How near its body comes before they notice, in game units.
    startled_within: f32,
    /// How far they get out of its way, and how fast.
    berth: f32,
    haste: f32,
}

impl Nerve {
    /// They glance at a Small frog, step aside for a Growing one, and run from the rest.
    fn facing(tier: Tier) -> Self {
        let (startled_within, berth, haste) = match tier {
            Tier::Small => (90.0, 0.0, 60.0),
            Tier::Growing => (130.0, 80.0, 130.0),
            Tier::Large => (260.0, 230.0, 280.0),
            Tier::Enormous => (420.0, 380.0, 340.0),
        };
        Self { startled_within, berth, haste }
    }
}

/// This node goes to each of its child nodes in turn, and home again. It is only scenery: nothing
/// hits it, and it hits nothing.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0d")]
#[visit(optional)]
pub struct Stroller {
    /// How fast it walks.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 2.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
    /// How long it stays at each stop, in seconds.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5, tag = "seconds")]
    pub rest: InheritableVariable<f32>,
    /// How high each step bounces, in game units. 0 for something that floats.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5, tag = "units")]
    pub bounce: InheritableVariable<f32>,
    /// It stays in when no more than this share of the city is out: 0.4 at night and in rain.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "of the city")]
    pub shyness: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    round: Round,
    /// How far the frog has driven it off its path.
    #[reflect(hidden)]
    #[visit(skip)]
    aside: Vec2,
    #[reflect(hidden)]
    #[visit(skip)]
    out: Fader,
}

impl Default for Stroller {
    fn default() -> Self {
        Self {
            speed: 56.0.into(),
            rest: 2.0.into(),
            bounce: 4.0.into(),
            shyness: 0.0.into(),
            round: Round::default(),
            aside: Vec2::ZERO,
            out: Fader::default(),
        }
    }
}

impl Enlist for Stroller {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        Round::require(site, draft, "Stroller");
    }
}

impl Stroller {
    /// Its place on its path is a function of the clock alone, so it needs no saving.
    fn animate(&mut self, turn: &mut Turn) {
        let (city, time) = (turn.city, turn.show.idle_seconds(turn.city));
        let Some(step) = self.round.after(turn, time * *self.speed, *self.rest * *self.speed)
        else {
            return;
        };
        let (nerve, from_frog) = (Nerve::facing(city.frog().tier), step.at - city.frog().position);
        let is_startled = from_frog.length() - city.frog_tuning().radius < nerve.startled_within;

        let has_legs = *self.bounce > 0.0;
        let away = from_frog.direction().filter(|_| is_startled && has_legs && !turn.show.calm);
        let haste = if away.is_some() { nerve.haste } else { *self.speed };
        let aside =
            self.aside.towards(away.unwrap_or_default() * nerve.berth, haste * TICK_SECONDS);
        let is_blocked = |aside: Vec2| city.solids().any(|solid| solid.contains(step.at + aside));
        let dodge = if aside == self.aside || (away.is_some() && is_blocked(aside)) {
            Vec2::ZERO
        } else {
            aside - self.aside
        };
        self.aside += dodge;

        let is_running = dodge != Vec2::ZERO && away.is_some();
        let stride = (time * if is_running { 19.0 } else { 7.5 } + *self.speed).sin();
        let mut act = Act {
            opacity: self.out.toward(sky::bustle(city) > *self.shyness, 1.0),
            ..Act::default()
        };
        if has_legs && (step.is_moving || dodge != Vec2::ZERO) {
            let swing = if is_running { 0.7 } else { 0.32 };
            (act.stride, act.lift, act.tilt) =
                (swing * stride, *self.bounce * stride.abs(), 0.025 * stride);
        } else {
            act.nod = 0.12 * (time * 2.0).sin();
        }
        act.moods.set(Mood::Alarm, is_startled);
        let heading = match away {
            _ if is_running => dodge.heading(),
            Some(away) => (-away).heading(),
            None => step.heading,
        };
        turn.stand(step.at + self.aside, heading);
        turn.perform(act);
    }
}

impl ScriptTrait for Stroller {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}
