//! The scripts that follow the city's clock.

use super::{CityEvent, Edible};
use super::{Draft, Enlist, Site, Turn};
use crate::fields::*;
use crate::stage::Act;
use crate::stage::nodes::Paper;
use crate::stage::space::Place;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};

/// When an event happens, all over the city. Times are shares of a day from midnight, and may run
/// past the next.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c35")]
#[visit(optional)]
pub struct Schedule {
    /// What happens.
    pub event: InheritableVariable<CityEvent>,
    /// When it begins to fade in. 0 is midnight, and 0.5 is noon.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "of a day")]
    pub start: InheritableVariable<f32>,
    /// When it is at full strength.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "of a day")]
    pub full: InheritableVariable<f32>,
    /// When it begins to fade out.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "of a day")]
    pub fade: InheritableVariable<f32>,
    /// The first moment without it. A time before the start is on the next day.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "of a day")]
    pub end: InheritableVariable<f32>,
    /// It happens on one day in this many.
    #[reflect(min_value = 1.0, max_value = 100.0, tag = "days")]
    pub every: InheritableVariable<u32>,
    /// Whether that is always the same day of the group, or one drawn afresh.
    pub regular: InheritableVariable<bool>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            event: Default::default(),
            start: 0.18.into(),
            full: 0.22.into(),
            fade: 0.5.into(),
            end: 0.56.into(),
            every: 1.into(),
            regular: true.into(),
        }
    }
}

impl ScriptTrait for Schedule {}

impl Enlist for Schedule {
    fn enlist(&self, _: &mut Site, draft: &mut Draft) {
        draft.calendar.push(rules::city::Schedule {
            what: (*self.event).into(),
            start: *self.start,
            full: *self.full,
            fade: *self.fade,
            end: *self.end,
            every: *self.every,
            regular: *self.regular,
        });
    }
}

/// This picture, with its children, is there only during an event. A target is out once each time.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c36")]
#[visit(optional)]
pub struct During {
    /// The event that brings it.
    pub event: InheritableVariable<CityEvent>,
    /// How far scenery bobs up and down, in game units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0, tag = "units")]
    pub sway: InheritableVariable<f32>,
}

impl Default for During {
    fn default() -> Self {
        Self { event: Default::default(), sway: 0.0.into() }
    }
}

impl ScriptTrait for During {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for During {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if site.node.has_script::<Edible>() {
            if let Some(target) = draft.own_target(site, "During") {
                target.during = Some((*self.event).into());
            }
        } else if Paper::of(site.node).is_none() {
            draft.complain(
                site,
                "During has no picture to fade",
                "put it on a Ground, a Cutout or a Block",
            );
        }
    }
}

impl During {
    fn animate(&mut self, turn: &mut Turn) {
        if !turn.node().has_script::<Edible>() {
            let phase = turn.show.idle_seconds(turn.city) * 1.9
                + (Place::of(turn.node()).at - turn.origin()).x;
            turn.perform(Act {
                opacity: turn.city.strength((*self.event).into()),
                lift: *self.sway * phase.sin().abs(),
                tilt: 0.004 * *self.sway * (phase * 0.7).cos(),
                nod: 0.1 * phase.sin(),
                ..Act::default()
            });
        }
    }
}

/// This target is a shop's door. It is rolled up, out of the way and out of reach, during an
/// event. It never comes down on anyone.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c37")]
#[visit(optional)]
pub struct ShopDoor {
    /// The shop's opening hours.
    pub event: InheritableVariable<CityEvent>,
}

impl ScriptTrait for ShopDoor {}

impl Enlist for ShopDoor {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(target) = draft.own_target(site, "ShopDoor") {
            target.opens_for = Some((*self.event).into());
        }
    }
}
