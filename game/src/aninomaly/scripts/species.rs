//! The scripts of an animal's prefab.

use crate::choices::choices;
use crate::fields::*;
use fyrox::script::ScriptTrait;
use rules::aninomaly::Look;

choices! {
    /// How a layer of an animal moves.
    BodyPart = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d120" { Body, Tail, Head, Ears, Eyes, Mouth, Marking }

    /// One of the three looks that give a cryptid away.
    Disguise = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d121" as Look { Subtle1, Subtle2, Obvious }
}

impl BodyPart {
    pub fn is_of_the_head(self) -> bool {
        matches!(self, Self::Head | Self::Ears | Self::Eyes | Self::Mouth)
    }
}

/// A kind of animal, standing on this node and facing right. The node's name is the species' name.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d101")]
#[visit(optional)]
pub struct Species {
    /// Whether a real one eats a marshmallow.
    pub eats_marshmallows: InheritableVariable<bool>,
    /// A rare visitor, who is never a cryptid and needs no tells or page. A forest may have one.
    pub guest: InheritableVariable<bool>,
    /// The point that the head turns about, in game units from the feet.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub neck: InheritableVariable<Vector2<f32>>,
    /// How far the head tips when it looks over its shoulder, in degrees clockwise.
    #[reflect(min_value = -45.0, max_value = 45.0, step = 1.0, tag = "degrees")]
    pub look_back: InheritableVariable<f32>,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            eats_marshmallows: false.into(),
            guest: false.into(),
            neck: Vector2::new(100.0, -200.0).into(),
            look_back: (-10.0).into(),
        }
    }
}

impl ScriptTrait for Species {}

/// This Cutout is a layer of its species. Later layers lie on earlier ones. A cryptid shows the
/// picture of the same name that ends in -subtle1, -subtle2 or -obvious, where there is one.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d102")]
#[visit(optional)]
pub struct Limb {
    /// How it moves. A marking is harmless, and is worn half of the time.
    pub part: InheritableVariable<BodyPart>,
    /// What a tail or ears turn about, or where a mouth bites, in game units from the feet.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub pivot: InheritableVariable<Vector2<f32>>,
}

impl ScriptTrait for Limb {}

/// One look of this species gives a cryptid away here. The case file rings the place.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d103")]
#[visit(optional)]
pub struct Tell {
    /// The look that has it.
    pub look: InheritableVariable<Disguise>,
    /// What was wrong, and what a real one has.
    #[reflect(tag = "words")]
    pub words: InheritableVariable<String>,
    /// The size of the ring, in game units.
    #[reflect(min_value = 20.0, max_value = 300.0, step = 5.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// How far it moves when the animal looks back, in game units.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub shift: InheritableVariable<Vector2<f32>>,
}

impl Default for Tell {
    fn default() -> Self {
        Self {
            look: Default::default(),
            words: Default::default(),
            radius: 90.0.into(),
            shift: Default::default(),
        }
    }
}

impl ScriptTrait for Tell {}

/// This Cutout is its species' plate in the handbook. Each child's name is a label, set where the
/// child is.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7d0a3c55-6b1e-4f82-9c47-2e8b5a90d104")]
#[visit(optional)]
pub struct HandbookPage {
    /// A line about how it feeds.
    #[reflect(tag = "words")]
    pub habit: InheritableVariable<String>,
}

impl ScriptTrait for HandbookPage {}
