use super::{Draft, Enlist, Site};
use crate::fields::*;
use crate::stage::nodes::vec2;
use fyrox::script::ScriptTrait;

/// The ground that the frog may walk on, centred on this node. A level has one.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c01")]
#[visit(optional)]
pub struct Bounds {
    /// Width and depth, in game units.
    #[reflect(min_value = 200.0, max_value = 20000.0, step = 10.0)]
    pub size: InheritableVariable<Vector2<f32>>,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { size: Vector2::new(3520.0, 2720.0).into() }
    }
}

impl ScriptTrait for Bounds {}

impl Enlist for Bounds {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Bounds", draft.bounds.is_some());
        draft.bounds = site.area(Some(vec2(*self.size)));
    }
}

/// A place where a digested thing may come back. The free one farthest from the frog is used.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c02")]
pub struct RestockPoint {}

impl ScriptTrait for RestockPoint {}

impl Enlist for RestockPoint {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.restock_points.push(site.place.at);
    }
}
