//! A kind of monster is a prefab with these scripts, and no code.

use super::{Turn, dress};
use crate::fields::*;
use crate::shell::reading::small;
use crate::stage::motion::{Spring, smooth};
use crate::stage::nodes::{Cutout, vec2};
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::hero::{BossKind, Event, MonsterDoing, MonsterKind, MonsterView};
use rules::{Seconds, Vec2};

/// A monster gapes at a hero who is nearer than this many tiles.
const TEMPTING: f32 = 3.0;

/// This Cutout sleeps here until the fight begins. Once beaten, it shows the picture of the same
/// name that ends in -beaten.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e0b")]
#[visit(optional)]
pub struct Monster {
    /// Walking speed, as a share of the hero's.
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05, tag = "times")]
    pub speed: InheritableVariable<f32>,
    /// The box in which it bites and is hit, in tiles.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1, tag = "tiles")]
    pub size: InheritableVariable<Vector2<f32>>,
    /// How many times it must be hit while eating.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, tag = "hits")]
    pub hits: InheritableVariable<u32>,
    /// Multiplies the time that a meal takes.
    #[reflect(min_value = 0.25, max_value = 5.0, step = 0.1, tag = "times")]
    pub digestion: InheritableVariable<f32>,
    /// Whether it jumps. One that does not still drops.
    pub jumps: InheritableVariable<bool>,
    /// Whether it stays exactly where it is put.
    pub rooted: InheritableVariable<bool>,
    /// How many kills bring it out of the ground or, beside a boss, how many wounds to him.
    #[reflect(min_value = 0.0, max_value = 31.0, step = 1.0, tag = "kills")]
    pub summoned_after: InheritableVariable<u32>,
    #[reflect(hidden)]
    #[visit(skip)]
    alive: Option<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    wobble: Spring,
}

impl Default for Monster {
    fn default() -> Self {
        let kind = MonsterKind::default();
        Self {
            speed: kind.speed.into(),
            size: Vector2::new(kind.size.x, kind.size.y).into(),
            hits: u32::from(kind.hits).into(),
            digestion: kind.digestion.into(),
            jumps: kind.jumps.into(),
            rooted: kind.is_rooted.into(),
            summoned_after: 0.into(),
            alive: None,
            wobble: Spring::default(),
        }
    }
}

impl ScriptTrait for Monster {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Monster {
    pub fn kind(&self, boss: Option<&Boss>) -> MonsterKind {
        MonsterKind {
            speed: *self.speed,
            size: vec2(*self.size),
            hits: small(*self.hits),
            digestion: *self.digestion,
            jumps: *self.jumps,
            is_rooted: *self.rooted,
            boss: boss.map(Boss::kind),
        }
    }

    fn animate(&mut self, turn: &mut Turn) {
        let play = turn.play;
        let Some(view) = play.monster(turn.node.handle()) else { return };
        for event in &play.events {
            match *event {
                Event::Eat { monster, .. } | Event::Digested { monster, .. }
                    if monster == view.index =>
                {
                    self.wobble.kick(0.16)
                }
                Event::Hit { monster, .. } | Event::Kill { monster, .. }
                    if monster == view.index =>
                {
                    self.wobble.kick(-0.3)
                }
                Event::Woke => self.wobble.kick(0.2),
                _ => {}
            }
        }
        let is_tempted = play.game().hero().position.distance(view.position) < TEMPTING;
        let mut act = act(view, is_tempted, play.idle_seconds() + view.index as f32);
        // A giant wobbles less.
        let wobble = self.wobble.tick() / self.size.y.max(1.0).sqrt();
        act.stretch(if play.comfort.reduce_motion { 0.0 } else { wobble });
        // The beaten pile up, and must not hide those that are not.
        if view.doing == MonsterDoing::Dead && !play.game().is_door_open() {
            act.opacity = 0.55;
        }
        turn.stand(play.set().place_of(view.position), 0.0);
        let Some(cutout) = turn.node.cast_mut::<Cutout>() else { return };
        let alive = self.alive.get_or_insert_with(|| cutout.picture.to_string());
        let beaten = format!("{alive}-beaten");
        let is_beaten = view.doing == MonsterDoing::Dead;
        dress(cutout, if is_beaten { &beaten } else { alive }, view.facing);
        cutout.act = act;
    }
}

fn act(view: MonsterView, is_tempted: bool, seconds: f32) -> Act {
    let mut act = Act::default();
    let rise = |share: f32| Vec2::new(0.6 + 0.4 * smooth(share), smooth(share).max(0.01));
    match view.doing {
        MonsterDoing::Absent => act.opacity = 0.0,
        MonsterDoing::Emerging(share) => act.squash = rise(share),
        MonsterDoing::Sinking(share) => act.squash = rise(1.0 - share),
        MonsterDoing::Asleep => {
            act.moods.set(Mood::Blink, true);
            act.stretch(0.03 * (seconds * 2.0).sin() - 0.04);
        }
        MonsterDoing::Hungry => act.moods.set(Mood::Open, true),
        MonsterDoing::Chasing => {
            let step = (seconds * 13.0).sin() * view.velocity.x.abs().min(1.0);
            (act.stride, act.tilt) = (0.55 * step, 0.05 * step);
            act.moods.set(Mood::Open, is_tempted);
        }
        MonsterDoing::Crouching => act.stretch(-0.26),
        MonsterDoing::Recovering => act.stretch(-0.14),
        MonsterDoing::Airborne => {
            act.moods.set(Mood::Leap, true);
            act.moods.set(Mood::Open, is_tempted);
            act.stretch(0.1);
        }
        MonsterDoing::Eating { .. } => {
            act.moods.set(Mood::Full, true);
            act.stretch(0.025 * (seconds * 14.0).sin());
        }
        MonsterDoing::Reeling => {
            act.moods.set(Mood::Alarm, true);
            act.tilt = 0.05 * (seconds * 20.0).sin();
        }
        MonsterDoing::Attacking => act.stretch(0.015 * (seconds * 9.0).sin()),
        MonsterDoing::Dead => {}
    }
    act
}

/// Makes this monster a boss, whose mouth stays shut until a volley of tentacles is over.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e0c")]
#[visit(optional)]
pub struct Boss {
    /// The strikes in a volley. Every second wound adds one.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, tag = "strikes")]
    pub strikes: InheritableVariable<u32>,
    /// The time between the strikes of a volley.
    #[reflect(min_value = 0.3, max_value = 10.0, step = 0.1, tag = "seconds")]
    pub interval: InheritableVariable<f32>,
    /// How long a spot is marked before its tentacle rises, in seconds.
    #[reflect(min_value = 0.3, max_value = 5.0, step = 0.1, tag = "seconds")]
    pub warning: InheritableVariable<f32>,
    /// How long a tentacle stays up, in seconds.
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.1, tag = "seconds")]
    pub lash: InheritableVariable<f32>,
    /// The box in which a tentacle hurts, in tiles.
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1, tag = "tiles")]
    pub tentacle: InheritableVariable<Vector2<f32>>,
    /// How long his mouth stays open, in seconds.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, tag = "seconds")]
    pub hunger: InheritableVariable<f32>,
}

impl Default for Boss {
    fn default() -> Self {
        let kind = BossKind::default();
        Self {
            strikes: u32::from(kind.strikes).into(),
            interval: kind.interval.0.into(),
            warning: kind.warning.0.into(),
            lash: kind.lash.0.into(),
            tentacle: Vector2::new(kind.tentacle.x, kind.tentacle.y).into(),
            hunger: kind.hunger.0.into(),
        }
    }
}

impl ScriptTrait for Boss {}

impl Boss {
    fn kind(&self) -> BossKind {
        BossKind {
            strikes: small(*self.strikes),
            interval: Seconds(*self.interval),
            warning: Seconds(*self.warning),
            lash: Seconds(*self.lash),
            tentacle: vec2(*self.tentacle),
            hunger: Seconds(*self.hunger),
        }
    }
}
