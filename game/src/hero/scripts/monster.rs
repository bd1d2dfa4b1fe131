//! A kind of monster is a prefab with these scripts, and no code.

use super::{Boss, Chanter, Guard, Turn, dress};
use crate::fields::*;
use crate::hero::TILE;
use crate::shell::reading::small;
use crate::stage::motion::{Spring, smooth};
use crate::stage::nodes::{Cutout, vec2};
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::hero::{Event, MonsterDoing, MonsterKind, MonsterView};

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
    /// With the other scripts of its node.
    pub fn kind(&self, node: &Node) -> MonsterKind {
        MonsterKind {
            speed: *self.speed,
            size: vec2(*self.size),
            hits: small(*self.hits),
            digestion: *self.digestion,
            jumps: *self.jumps,
            is_rooted: *self.rooted,
            boss: node.try_get_script().map(Boss::kind),
            territory: node.try_get_script::<Guard>().map(|guard| *guard.territory),
            chant: node.try_get_script().map(Chanter::chant),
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
    // Its picture is taller than its box.
    let buried = |share: f32| -1.25 * view.size.y * TILE * smooth(share);
    match view.doing {
        MonsterDoing::Absent => act.opacity = 0.0,
        MonsterDoing::Emerging(share) => act.lift = buried(1.0 - share),
        MonsterDoing::Sinking(share) => {
            act.moods.set(Mood::Alarm, true);
            act.lift = buried(share);
        }
        MonsterDoing::Asleep => {
            act.moods.set(Mood::Blink, true);
            act.stretch(0.03 * (seconds * 2.0).sin() - 0.04);
        }
        MonsterDoing::Hungry => {
            act.moods.set(Mood::Open, true);
            let fervour = view.chant.unwrap_or_default().powi(2);
            act.stride = 0.5 * fervour * (seconds * 12.0).sin();
            act.stretch(0.1 * fervour);
        }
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
