use crate::fields::*;
use fyrox::script::ScriptTrait;

/// A place in the forest. The animal stands on this node, among the Grounds under it: in front of
/// layers up to 9, and behind the rest.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d105")]
#[visit(optional)]
pub struct Spot {
    /// How many fireflies come out by nightfall.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0, tag = "fireflies")]
    pub fireflies: InheritableVariable<u32>,
}

impl Default for Spot {
    fn default() -> Self {
        Self { fireflies: 14.into() }
    }
}

impl ScriptTrait for Spot {}
