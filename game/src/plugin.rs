use crate::fields::*;
use crate::shell::{self, Fixture, Play};
use crate::stage::nodes::{Block, Cutout, Ground, Stance};
use crate::{aninomaly, city, hero, loosejaw};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginRegistrationContext};
use std::sync::Arc;

/// Tells an engine, the game's or the editor's, about our nodes and scripts, and holds the state
/// that the scripts share.
#[derive(Default, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct FrogCityFeast {
    /// The app lends the game being played for as long as the scripts run.
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) play: Option<Box<dyn Play>>,
}

impl std::fmt::Debug for FrogCityFeast {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("FrogCityFeast")
    }
}

impl Plugin for FrogCityFeast {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        let nodes = &context.serialization_context.node_constructors;
        nodes.add::<Ground>();
        nodes.add::<Cutout>();
        nodes.add::<Block>();
        let scripts = &context.serialization_context.script_constructors;
        scripts.add::<Fixture>("Fixture");
        city::scripts::register(scripts);
        loosejaw::scripts::register(scripts);
        aninomaly::scripts::register(scripts);
        hero::scripts::register(scripts);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_enum::<Stance, _>();
        editors.register_inheritable_vec_collection::<city::scripts::Power>();
        shell::register_choices(&editors);
        city::scripts::register_choices(&editors);
        loosejaw::scripts::register_choices(&editors);
        aninomaly::scripts::register_choices(&editors);
        hero::scripts::register_choices(&editors);
    }
}
