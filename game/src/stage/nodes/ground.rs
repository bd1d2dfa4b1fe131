use crate::fields::*;
use crate::stage::Act;

/// A picture that lies flat: a street, a lawn, a floor, a manhole.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a01")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Ground {
    base: Base,
    /// What it shows. A tile repeats; any other picture stretches.
    #[reflect(tag = "picture")]
    pub picture: InheritableVariable<String>,
    /// Width and depth, in game units.
    #[reflect(min_value = 1.0, max_value = 20000.0, step = 10.0, tag = "units")]
    pub size: InheritableVariable<Vector2<f32>>,
    /// A higher layer lies on a lower one.
    #[reflect(min_value = 0.0, max_value = 100.0, tag = "layers")]
    pub layer: InheritableVariable<u32>,
    /// A strip that runs round the outside, such as "ground/kerb". Empty for none. Where two
    /// grounds of one layer meet, the strip between them is covered.
    #[reflect(tag = "picture")]
    pub border: InheritableVariable<String>,
    /// What its picture is multiplied by. White leaves it as it is.
    pub tint: InheritableVariable<Color>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub act: Act,
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            base: Base::default(),
            picture: "ground/paving".to_owned().into(),
            size: Vector2::new(256.0, 256.0).into(),
            layer: 1.into(),
            border: String::new().into(),
            tint: Color::WHITE.into(),
            act: Act::default(),
        }
    }
}

paper_node!(Ground);
