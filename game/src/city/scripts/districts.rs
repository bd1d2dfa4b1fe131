//! The scripts that make a city endless.

use super::Purpose;
use super::{Draft, Enlist, Site};
use crate::fields::*;
use fyrox::script::ScriptTrait;
use rules::city::District;

/// The city goes on for ever round this scene, which must be the size of a district. Each folder
/// in `folder` is one type of district.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c32")]
#[visit(optional)]
pub struct Endless {
    /// The folder that holds a folder for each type of district.
    #[reflect(tag = "district_folder")]
    pub folder: InheritableVariable<String>,
    /// The type that stands in one place only, once the clues have revealed it.
    #[reflect(tag = "district_type")]
    pub secret: InheritableVariable<String>,
}

impl Default for Endless {
    fn default() -> Self {
        Self { folder: "scenes/districts".to_owned().into(), secret: "starfall".to_owned().into() }
    }
}

impl ScriptTrait for Endless {}

impl Enlist for Endless {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Endless", draft.endless.is_some());
        draft.endless = Some(self.clone());
    }

    fn resolve(&self, site: &Site, draft: &mut Draft) {
        if draft.bounds.is_some_and(|bounds| bounds != District::bounds()) {
            draft.complain(
                site,
                "an endless city does not fill its district",
                "make its Bounds 3520,2720, at (0, 0)",
            );
        }
    }
}

/// Districts are assembled from this scene and the others in its folder. Put it on the root. A
/// Ground's root has the name that players see for the district.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c33")]
#[visit(optional)]
pub struct DistrictPiece {
    /// A district has one Ground, Roads, Building and Landmark, and Blocks on the lots that are
    /// left. In a rare one a Plot takes the place of the Building.
    pub purpose: InheritableVariable<Purpose>,
}

impl ScriptTrait for DistrictPiece {}

impl Enlist for DistrictPiece {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "DistrictPiece", draft.purpose.is_some());
        draft.purpose = Some(*self.purpose);
    }
}

/// In a district's roads: a block, 640 by 920, is set down here.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c34")]
pub struct Lot {}

impl Lot {
    pub const SIZE: rules::Vec2 = rules::Vec2::new(640.0, 920.0);
}

impl Purpose {
    pub fn takes_a_lot(self) -> bool {
        !matches!(self, Self::Ground | Self::Roads)
    }
}

impl ScriptTrait for Lot {}

impl Enlist for Lot {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.piece.lots.push(site.place.at);
    }
}
