use super::draft::Cast;
use super::effects::Effects;
use super::lash::Lash;
use crate::audio::Effect;
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Art, Mark};
use rules::city::{Activity, BuildingId, City, Event, Kind, Struggle, TargetId};
use rules::{Game, TICKS_PER_SECOND};
use std::rc::Rc;

/// What the city's scripts share, beside the rules' state: the news, and what they add to the picture.
pub struct Show {
    /// What happened since the scripts last ran. They do not run while the world is paused.
    pub events: Vec<Event>,
    /// Whether the world is paused.
    pub frozen: bool,
    /// Whether the player has asked for Reduce motion.
    pub calm: bool,
    pub cast: Cast,
    pub art: Rc<Art>,
    pub camera_heading: f32,
    pub lash: Option<Lash>,
    /// Where the frog's tongue starts.
    pub mouth: Anchor,
    pub effects: Effects,
    pub marks: Vec<Mark>,
    pub sounds: Vec<Effect>,
}

impl Show {
    /// The clock for movement that only decorates. Reduce motion stops it.
    pub fn idle_seconds(&self, city: &City) -> f32 {
        if self.calm { 0.0 } else { world_seconds(city) }
    }

    /// Whether a building's lid is off: the frog or its tongue is in it, or it is at the door.
    pub fn is_open(&self, city: &City, building: BuildingId) -> bool {
        let frog = city.frog().position;
        let at_door = self.cast.doorsteps.iter().any(|door| {
            door.building == building
                && door.at.distance(frog) < door.radius + city.frog_tuning().radius
        });
        let reaching_in =
            self.lash.and_then(|lash| city.target(lash.touching?)).is_some_and(|(spec, state)| {
                spec.kind != Kind::Building && city.building_at(state.position) == Some(building)
            });
        at_door || reaching_in || city.building_at(frog) == Some(building)
    }

    /// Whether a player can see a target to aim at it.
    pub fn can_be_picked(&self, city: &City, target: TargetId) -> bool {
        let Some((spec, state)) = city.target(target) else { return false };
        let inside = city.building_at(state.position);
        city.is_selectable(target)
            && match spec.kind {
                Kind::Building => city.building_at(city.frog().position) != inside,
                _ => inside.is_none_or(|building| self.is_open(city, building)),
            }
    }
}

/// The world's clock, in seconds. It wraps once an hour, before `f32` grows too coarse.
pub fn world_seconds(city: &City) -> f32 {
    const HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;
    (city.state().world_time.0 % HOUR) as f32 * TICK_SECONDS
}

/// How far away a target is, as a share of the tongue's range.
pub fn stretch_to(city: &City, target: TargetId) -> f32 {
    let place = city.target(target).map(|(_, state)| state.position);
    place.map_or(f32::MAX, |place| place.distance(city.frog().position) / city.tongue_range())
}

pub fn struggle(city: &City) -> Option<&Struggle> {
    match &city.frog().activity {
        Activity::Struggling(struggle) => Some(struggle),
        _ => None,
    }
}
