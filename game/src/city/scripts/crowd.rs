use super::CityEvent;
use super::{Draft, Enlist, Site, Turn};
use crate::fields::*;
use crate::stage::space::Place;
use crate::stage::{Anchor, Mark, Sticker, faded};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::CrowdSpec;
use rules::{Game, Vec2};
use std::f32::consts::TAU;

/// The ring that fills as the frog hides has this many dots.
const DOTS: u8 = 20;

/// During an event, a Small or Growing frog that stays here loses its pursuer.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3e")]
#[visit(optional)]
pub struct Crowd {
    /// When the crowd is there.
    pub event: InheritableVariable<CityEvent>,
    /// How far the crowd spreads.
    #[reflect(min_value = 20.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { event: Default::default(), radius: 145.0.into() }
    }
}

impl ScriptTrait for Crowd {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Crowd {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let during = (*self.event).into();
        draft.piece.crowds.push(CrowdSpec {
            position: site.place.at,
            radius: *self.radius,
            during,
        });
    }
}

impl Crowd {
    fn animate(&mut self, turn: &mut Turn) {
        let (city, at) = (turn.city, Place::of(turn.node()).at);
        let Some((chase, (pursuer, _))) = city.state().chase.as_ref().zip(city.pursuer()) else {
            return;
        };
        if !city.can_hide() || city.crowds().all(|crowd| crowd.position.distance(at) > 1.0) {
            return;
        }
        let hidden = chase.hidden_for.seconds().0 / pursuer.crowd_time.0;
        for dot in 0..DOTS {
            let share = f32::from(dot) / f32::from(DOTS);
            let (picture, radius, tint) = match share < hidden {
                true => ("fx/star", 22.0, Color::WHITE),
                false => ("fx/puff", 12.0, faded(Color::WHITE, 0.9)),
            };
            let at = at + Vec2::from_heading(turn.show.camera_heading + share * TAU) * *self.radius;
            turn.show.marks.push(Mark::Flat { picture, at, radius, turn: 0.0, tint });
        }
        let bob = 6.0 * (turn.show.idle_seconds(city) * 4.0).sin();
        turn.show
            .marks
            .push(Mark::Floating(Sticker::new("events/hide-here", Anchor::new(at, 240.0 + bob))));
    }
}
