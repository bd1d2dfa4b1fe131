use super::{Draft, Enlist, Site};
use crate::fields::*;
use fyrox::script::ScriptTrait;
use rules::city::TutorialSpec;

/// The tutorial's first walk ends at this node. Its other lessons use the targets named here.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3f")]
#[visit(optional)]
pub struct Tutorial {
    /// How near the frog must come, in game units.
    #[reflect(min_value = 10.0, max_value = 500.0, step = 5.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// The first thing to eat.
    #[reflect(tag = "target")]
    pub snack: InheritableVariable<String>,
    /// The first struggle.
    #[reflect(tag = "target")]
    pub runner: InheritableVariable<String>,
    /// The first part of a building. Digesting it makes the frog grow.
    #[reflect(tag = "target")]
    pub sign: InheritableVariable<String>,
    /// The part that only the grown frog can pull off.
    #[reflect(tag = "target")]
    pub door: InheritableVariable<String>,
}

impl Default for Tutorial {
    fn default() -> Self {
        Self {
            radius: 70.0.into(),
            snack: "Street Donut".to_owned().into(),
            runner: "Runaway Hot Dog".to_owned().into(),
            sign: "Market Sign".to_owned().into(),
            door: "Market Door".to_owned().into(),
        }
    }
}

impl ScriptTrait for Tutorial {}

impl Enlist for Tutorial {
    fn enlist(&self, _: &mut Site, _: &mut Draft) {}

    fn resolve(&self, site: &Site, draft: &mut Draft) {
        draft.refuse_second(site, "Tutorial", draft.tutorial.is_some());
        let fields = [
            ("snack", &self.snack),
            ("runner", &self.runner),
            ("sign", &self.sign),
            ("door", &self.door),
        ];
        if let [Some(snack), Some(runner), Some(sign), Some(door)] =
            fields.map(|(field, name)| draft.target_named(site, field, name))
        {
            draft.tutorial = Some(TutorialSpec {
                marker: site.place.at,
                radius: *self.radius,
                snack,
                runner,
                sign,
                door,
            });
        }
    }
}
