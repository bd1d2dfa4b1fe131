use super::Power;
use super::{Draft, Enlist, Site};
use crate::fields::*;
use fyrox::script::ScriptTrait;

/// Digesting this target gives the frog a power.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c38")]
#[visit(optional)]
pub struct GrantsPower {
    /// The power that it gives. How long each lasts is in data/tuning/city.ron.
    pub power: InheritableVariable<Power>,
}

impl ScriptTrait for GrantsPower {}

impl Enlist for GrantsPower {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(target) = draft.own_target(site, "GrantsPower") {
            target.power = Some((*self.power).into());
        }
    }
}
