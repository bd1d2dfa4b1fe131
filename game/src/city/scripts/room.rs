use super::{Draft, Enlist, Site};
use crate::fields::*;
use crate::stage::nodes::vec2;
use fyrox::script::ScriptTrait;

/// This scene is a room, which a Portal leads to. Put it on the root, whose name players see.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c30")]
#[visit(optional)]
pub struct Room {
    /// The width and depth of its floor, in game units.
    #[reflect(min_value = 200.0, max_value = 6000.0, step = 10.0, tag = "units")]
    pub size: InheritableVariable<Vector2<f32>>,
    /// Reference pixels to a game unit, in the middle of the picture.
    #[reflect(min_value = 0.3, max_value = 3.0, step = 0.05, tag = "times")]
    pub zoom: InheritableVariable<f32>,
    /// Whether the camera follows the frog, or stays on the middle of the room.
    pub follows: InheritableVariable<bool>,
    /// How far beyond that the camera looks, in game units.
    #[reflect(min_value = -500.0, max_value = 500.0, step = 10.0, tag = "units")]
    pub lead: InheritableVariable<f32>,
    /// How far the camera can be turned either way, in radians.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "radians")]
    pub turn_limit: InheritableVariable<f32>,
    /// Whether it has the day, the night and the weather of the city.
    pub open_air: InheritableVariable<bool>,
    /// Whether the city's day and night reach it although it has a roof. Its Lamps light it after dark.
    pub daylit: InheritableVariable<bool>,
    /// What its pictures are multiplied by, away from any Lamp.
    pub light: InheritableVariable<Color>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            size: Vector2::new(1100.0, 820.0).into(),
            zoom: 0.95.into(),
            follows: Default::default(),
            lead: 0.0.into(),
            turn_limit: 0.0.into(),
            open_air: Default::default(),
            daylit: Default::default(),
            light: Color::WHITE.into(),
        }
    }
}

impl ScriptTrait for Room {}

impl Enlist for Room {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Room", draft.room.is_some());
        draft.piece.is_room = true;
        draft.piece.bounds = site.area(Some(vec2(*self.size))).unwrap_or_default();
        draft.room = Some(self.clone());
    }
}
