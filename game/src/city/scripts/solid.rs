use super::{Draft, Enlist, Site};
use crate::fields::*;
use crate::stage::nodes::vec2;
use fyrox::script::ScriptTrait;
use rules::{Shape, Vec2};

/// A fence is drawn with no depth, and is this thick to walk into, in game units.
const FENCE_THICKNESS: f32 = 6.0;

/// Nothing walks through this node. Under an Edible node, it goes when that is eaten.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c03")]
#[visit(optional)]
pub struct Solid {
    /// The radius of a round footprint, in game units. 0 for a box.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 2.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// The box's width and depth, in game units. At 0 a Block or a Ground uses its own size.
    #[reflect(min_value = 0.0, max_value = 20000.0, step = 2.0, tag = "units")]
    pub footprint: InheritableVariable<Vector2<f32>>,
    /// Off for water and for things that the tongue can pass over.
    pub blocks_tongue: InheritableVariable<bool>,
}

impl Default for Solid {
    fn default() -> Self {
        Self { radius: 0.0.into(), footprint: Vector2::zeros().into(), blocks_tongue: true.into() }
    }
}

impl ScriptTrait for Solid {}

impl Enlist for Solid {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let footprint = Some(vec2(*self.footprint)).filter(|&size| size != Vec2::ZERO);
        let shape = if *self.radius != 0.0 {
            Shape::Circle { centre: site.place.at, radius: *self.radius * site.place.scale.x }
        } else if let Some(area) = site.area(footprint) {
            let degrees = site.place.turn.to_degrees();
            if (degrees - (degrees / 90.0).round() * 90.0).abs() > 1.0 {
                draft.complain(
                    site,
                    "a solid box is turned at a slant",
                    "turn it by a multiple of 90 degrees, or give its Solid a radius",
                );
            }
            Shape::Box(if area.size().x * area.size().y == 0.0 {
                area.grown(FENCE_THICKNESS / 2.0)
            } else {
                area
            })
        } else {
            return draft.complain(
                site,
                "its Solid has no size",
                "give it a radius or a footprint",
            );
        };
        let (name, blocks_tongue) = (site.node.name_owned(), *self.blocks_tongue);
        draft.piece.solids.push(rules::city::Solid {
            name,
            shape,
            blocks_tongue,
            owner: site.owner,
        });
    }
}
