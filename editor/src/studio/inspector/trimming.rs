use super::{Definition, as_stock};
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
};
use fyrox::gui::inspector::{Inspector, InspectorError};

/// Shows only some fields of one of the engine's structs.
#[derive(Debug)]
pub struct Only {
    pub kept: &'static [&'static str],
    pub stock: Definition,
}

impl PropertyEditorDefinition for Only {
    as_stock!(stock);

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let ui = context.build_context;
        let instance = self
            .stock
            .create_instance(PropertyEditorBuildContext { build_context: ui, ..context })?;
        let inspector = ui[instance.editor()].cast::<Inspector>().map(Inspector::context);
        let rows = inspector.into_iter().flat_map(|context| &context.entries);
        let kept: Vec<_> = rows
            .filter(|row| self.kept.contains(&row.property_name.as_str()))
            .map(|row| row.property_container)
            .collect();
        // By the panel's children, since a field that has no editor has a row but no entry.
        let all = inspector.map(|context| ui[context.stack_panel].children().to_vec());
        for row in all.into_iter().flatten().filter(|row| !kept.contains(row)) {
            ui[row].set_visibility(false);
        }
        Ok(instance)
    }
}
