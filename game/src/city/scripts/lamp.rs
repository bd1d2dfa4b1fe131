use super::{Draft, Enlist, Site, Turn};
use crate::city::sky;
use crate::fields::*;
use crate::stage::nodes::Paper;
use crate::stage::space::Place;
use crate::stage::{Anchor, Mark, Pool, Sticker};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};

/// This node lights what is round it: outdoors from dusk to dawn, and indoors always.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c40")]
#[visit(optional)]
pub struct Lamp {
    /// How far its light reaches, in game units.
    #[reflect(min_value = 20.0, max_value = 1000.0, step = 10.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// How far up its picture the flame is, from 0 to 1. At 0, or with no picture, there is no
    /// halo.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.02, tag = "of its height")]
    pub flame: InheritableVariable<f32>,
}

impl Default for Lamp {
    fn default() -> Self {
        Self { radius: 300.0.into(), flame: 0.86.into() }
    }
}

impl ScriptTrait for Lamp {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Lamp {
    fn enlist(&self, _: &mut Site, _: &mut Draft) {}
}

impl Lamp {
    fn animate(&mut self, turn: &mut Turn) {
        let is_indoors = turn.show.room(turn.city).is_some_and(|room| !*room.open_air);
        let paper = Paper::of(turn.node());
        let strength = if is_indoors { 1.0 } else { sky::lamps(turn.city) }
            * paper.map_or(1.0, |paper| paper.act().opacity);
        if strength == 0.0 {
            return;
        }
        let flame: Option<Anchor> = match paper {
            Some(Paper::Cutout(cutout)) if *self.flame > 0.0 => {
                Some(cutout.point_at_height(&turn.show.art, *self.flame))
            }
            _ => None,
        };
        let at = Place::of(turn.node()).at;
        turn.show.pools.push(Pool { at, radius: *self.radius, strength });
        if let Some(flame) = flame {
            // A step toward the camera puts the halo in front of its own lamp.
            let anchor =
                Anchor { at: at - rules::Vec2::from_heading(turn.show.camera_heading), ..flame };
            let tint = turn.show.art.colour("amber-light");
            let halo = Sticker {
                opacity: 0.75 * strength,
                scale: *self.radius / 300.0,
                tint,
                ..Sticker::new("weather/glow", anchor)
            };
            turn.show.marks.push(Mark::Standing(halo));
        }
    }
}
