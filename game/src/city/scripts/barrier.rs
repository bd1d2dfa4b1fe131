use super::Closure;
use super::{Draft, Enlist, Site, Turn};
use crate::city::effects::Burst;
use crate::fields::*;
use crate::stage::motion::{Fader, Spring};
use crate::stage::nodes::act_of;
use crate::stage::space::Place;
use crate::stage::{Act, Anchor, Mark, Sticker};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{BarrierIndex, BarrierSpec, Event, Owner};
use rules::{Game, Vec2};

/// A road may be closed here. This node's children, and their Solids, are there only while it is.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3c")]
#[visit(optional)]
pub struct Barrier {
    /// A pursuer puts up a Roadblock, which the tongue can break. The Repair uses the first of its
    /// places that is safe.
    pub closure: InheritableVariable<Closure>,
    #[reflect(hidden)]
    #[visit(skip)]
    risen: Fader,
    #[reflect(hidden)]
    #[visit(skip)]
    wobble: Spring,
}

impl ScriptTrait for Barrier {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Barrier {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        site.owner = Some(Owner::Barrier(BarrierIndex(draft.piece.barriers.len())));
        draft.roles.barriers.push(site.handle);
        let (name, position) = (site.node.name_owned(), site.place.at);
        draft.piece.barriers.push(BarrierSpec { name, position, purpose: (*self.closure).into() });
    }
}

impl Barrier {
    fn animate(&mut self, turn: &mut Turn) {
        let Some(id) = turn.show.cast.barriers.id(turn.node) else { return };
        let up = turn.city.state().barrier.filter(|up| up.id == id);
        let risen = self.risen.toward(up.is_some(), 0.2);
        turn.graph[turn.node].set_visibility(risen > 0.0);
        if risen == 0.0 {
            return;
        }
        let middle = Anchor::new(Place::of(turn.node()).at, 30.0);
        for event in &turn.show.events {
            match *event {
                Event::BarrierHit { .. } => {
                    self.wobble.kick(-0.3);
                    turn.show.effects.burst(Burst::STARS, middle);
                }
                Event::Barrier { barrier, .. } if barrier == id => {
                    turn.show.effects.burst(Burst::POOF.times(1.8), middle)
                }
                _ => {}
            }
        }
        let mut act = Act { opacity: risen, ..Act::default() };
        let wobble = self.wobble.tick();
        if !turn.show.calm {
            act.squash.y = risen * (1.0 + wobble);
        }
        for child in turn.node().children().to_vec() {
            act_of(&mut turn.graph[child]).into_iter().for_each(|own| *own = act);
        }
        // One for each shot that it can still take.
        if let Some(up) = up.filter(|_| *self.closure == Closure::Roadblock) {
            let left =
                turn.city.level().tuning.barriers.roadblock_hits.saturating_sub(up.hits).min(9);
            turn.show.marks.extend((0..left).map(|index| {
                let across = (index as f32 - (left - 1) as f32 / 2.0) * 34.0;
                Mark::Floating(Sticker::new(
                    "fx/badge-fight",
                    middle.shifted(Vec2::new(across, -70.0)),
                ))
            }));
        }
    }
}
