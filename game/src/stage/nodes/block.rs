use crate::fields::*;
use crate::stage::Act;

/// A paper box: a house, a wall, a roof, a hedge, or with no depth a fence. Each face repeats its
/// picture a whole number of times. A face with no picture is left open.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a03")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Block {
    base: Base,
    /// Width and depth, in game units.
    #[reflect(min_value = 0.0, max_value = 20000.0, step = 10.0, tag = "units")]
    pub size: InheritableVariable<Vector2<f32>>,
    /// How tall it is.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 10.0, tag = "units")]
    pub height: InheritableVariable<f32>,
    /// How high its underside is above the ground, in game units. Below 0 it hangs under a roof.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 10.0, tag = "units")]
    pub lift: InheritableVariable<f32>,
    /// How far the top is drawn in from the sides, and from the front and back. It makes a roof.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub taper: InheritableVariable<Vector2<f32>>,
    /// The picture on the face that looks south until the node is turned.
    #[reflect(tag = "picture")]
    pub front: InheritableVariable<String>,
    /// The picture on the face opposite the front.
    #[reflect(tag = "picture")]
    pub back: InheritableVariable<String>,
    /// The picture on both ends.
    #[reflect(tag = "picture")]
    pub sides: InheritableVariable<String>,
    /// The picture on its top.
    #[reflect(tag = "picture")]
    pub top: InheritableVariable<String>,
    /// A lid, with its children, lifts off its building when the frog goes in.
    pub lid: InheritableVariable<bool>,
    /// What its pictures are multiplied by. White leaves them as they are.
    pub tint: InheritableVariable<Color>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub act: Act,
}

impl Default for Block {
    fn default() -> Self {
        let picture = |name: &str| name.to_owned().into();
        Self {
            base: Base::default(),
            size: Vector2::new(192.0, 48.0).into(),
            height: 56.0.into(),
            lift: 0.0.into(),
            taper: Vector2::zeros().into(),
            front: picture("walls/hedge"),
            back: picture("walls/hedge"),
            sides: picture("walls/hedge"),
            top: picture("roofs/hedge"),
            lid: false.into(),
            tint: Color::WHITE.into(),
            act: Act::default(),
        }
    }
}

paper_node!(Block);
