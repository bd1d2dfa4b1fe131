use crate::fields::*;
use crate::stage::Act;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a04")]
pub enum Stance {
    /// Turns to face the camera, like a tree or a person.
    #[default]
    Standing,
    /// Keeps the way that it faces, like a door or a sign on a wall.
    Fixed,
}

/// An upright picture: a character, a prop, a sign.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a02")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Cutout {
    base: Base,
    /// What it shows.
    #[reflect(tag = "picture")]
    pub picture: InheritableVariable<String>,
    /// Standing turns to face the camera, like a tree. Fixed keeps its facing, like a door.
    pub stance: InheritableVariable<Stance>,
    /// How high its foot is above the ground, in game units. Below 0 it hangs under a roof.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 5.0, tag = "units")]
    pub lift: InheritableVariable<f32>,
    /// How far a fixed picture leans back, in degrees, as an awning does.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 5.0, tag = "degrees")]
    pub lean: InheritableVariable<f32>,
    /// The radius of its shadow on the ground, in game units. 0 for none.
    #[reflect(min_value = 0.0, max_value = 500.0, step = 2.0, tag = "units")]
    pub shadow: InheritableVariable<f32>,
    /// Whether its left and right change places.
    pub mirrored: InheritableVariable<bool>,
    /// What its picture is multiplied by. White leaves it as it is.
    pub tint: InheritableVariable<Color>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub act: Act,
}

impl Default for Cutout {
    fn default() -> Self {
        Self {
            base: Base::default(),
            picture: "park/bush".to_owned().into(),
            stance: Stance::Standing.into(),
            lift: 0.0.into(),
            lean: 0.0.into(),
            shadow: 0.0.into(),
            mirrored: false.into(),
            tint: Color::WHITE.into(),
            act: Act::default(),
        }
    }
}

paper_node!(Cutout);
