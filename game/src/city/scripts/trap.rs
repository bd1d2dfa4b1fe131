use super::TrapKind;
use super::{Draft, Enlist, Site, Turn};
use crate::city::effects::Burst;
use crate::fields::*;
use crate::stage::{Anchor, Mark, Sticker, faded};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{ChaseEvent, Event, TrapEffect, TrapSpec};
use rules::{Seconds, Vec2};

/// This pursuer leaves one trap in each chase, at the nearest TrapAnchor that is safe. Times are
/// seconds.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3b")]
#[visit(optional)]
pub struct Trap {
    /// A Snare knocks the frog back, a Beacon gives it away, and a Sticky patch gums up its
    /// tongue.
    pub trap: InheritableVariable<TrapKind>,
    /// How long into a chase it is set.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub after: InheritableVariable<f32>,
    /// How near the frog must come to spring it.
    #[reflect(min_value = 1.0, max_value = 300.0, step = 2.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// How long it is harmless once set.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub arming: InheritableVariable<f32>,
    /// How long it lies there in all.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub lasts: InheritableVariable<f32>,
    /// What a Snare costs.
    #[reflect(min_value = 0.0, max_value = 1000.0, tag = "points")]
    pub points: InheritableVariable<u32>,
    /// How long a Beacon or a Sticky patch works for.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub effect_seconds: InheritableVariable<f32>,
}

impl Default for Trap {
    fn default() -> Self {
        Self {
            trap: Default::default(),
            after: 6.0.into(),
            radius: 46.0.into(),
            arming: 0.75.into(),
            lasts: 12.0.into(),
            points: 12.into(),
            effect_seconds: 2.0.into(),
        }
    }
}

impl ScriptTrait for Trap {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Trap {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let effect = match *self.trap {
            TrapKind::Snare => TrapEffect::Snare { points: *self.points },
            TrapKind::Beacon => TrapEffect::Beacon { reveals: Seconds(*self.effect_seconds) },
            TrapKind::Sticky => TrapEffect::Sticky { recovery: Seconds(*self.effect_seconds) },
        };
        if let Some(pursuer) = draft.own_pursuer(site, "Trap") {
            pursuer.trap = Some(TrapSpec {
                effect,
                after: Seconds(*self.after),
                radius: *self.radius,
                arming: Seconds(*self.arming),
                lasts: Seconds(*self.lasts),
            });
        }
    }
}

impl Trap {
    fn animate(&mut self, turn: &mut Turn) {
        let Some((chase, pursuer, _)) = turn.own_chase() else { return };
        for event in &turn.show.events {
            let (burst, at) = match *event {
                Event::Chase { what: ChaseEvent::TrapSet { at }, .. } => (Burst::POOF, at),
                Event::Chase {
                    what: ChaseEvent::TrapSprung { at, effect: TrapEffect::Sticky { .. } },
                    ..
                } => (Burst::SPLASH, at),
                Event::Chase { what: ChaseEvent::TrapSprung { at, .. }, .. } => {
                    (Burst::IMPACT.times(2.0), at)
                }
                _ => continue,
            };
            turn.show.effects.burst(burst, Anchor::new(at, 20.0));
        }
        let Some((trap, spec)) = chase.trap.zip(pursuer.trap) else { return };
        let (at, is_armed) = (trap.position, trap.is_armed(&spec));
        let picture = match *self.trap {
            TrapKind::Snare => "threats/snare",
            TrapKind::Beacon => "threats/beacon-ring",
            TrapKind::Sticky => "threats/sticky",
        };
        let pulse =
            if is_armed { 0.04 * (turn.show.idle_seconds(turn.city) * 6.0).sin() } else { 0.0 };
        let tint = faded(Color::WHITE, if is_armed { 1.0 } else { 0.5 });
        turn.show.marks.push(Mark::Flat {
            picture,
            at,
            radius: spec.radius * (1.1 + pulse),
            turn: 0.0,
            tint,
        });
        let (post, foot) = match *self.trap {
            TrapKind::Beacon => ("threats/beacon", at),
            _ => (
                "threats/trap-sign",
                at + Vec2::from_heading(turn.show.camera_heading + 0.9) * spec.radius,
            ),
        };
        turn.show.marks.push(Mark::Standing(Sticker::planted(post, foot, &turn.show.art)));
        // Shape as well as strength says that it is armed.
        if is_armed {
            turn.show
                .marks
                .push(Mark::Floating(Sticker::new("fx/badge-danger", Anchor::new(at, 120.0))));
        }
    }
}

/// A pursuer may leave its trap here.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3d")]
pub struct TrapAnchor {}

impl ScriptTrait for TrapAnchor {}

impl Enlist for TrapAnchor {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.piece.trap_anchors.push(site.place.at);
    }
}
