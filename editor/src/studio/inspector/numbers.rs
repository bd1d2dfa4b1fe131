use super::{Definition, as_stock};
use crate::studio::widgets::{self, QUIET};
use fyrox::core::pool::Handle;
use fyrox::gui::grid::Column;
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
};
use fyrox::gui::inspector::{InspectorError, make_property_margin};
use fyrox::gui::text::TextBuilder;
use fyrox::gui::utils::make_simple_tooltip;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{UiNode, VerticalAlignment};

/// A number whose `tag` is its unit has that beside it, and its range in its tooltip.
#[derive(Debug)]
pub struct WithUnit(pub Definition);

impl PropertyEditorDefinition for WithUnit {
    as_stock!(0);

    fn create_instance(
        &self,
        mut context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let instance = self.0.create_instance(PropertyEditorBuildContext {
            build_context: context.build_context,
            environment: context.environment.clone(),
            definition_container: context.definition_container.clone(),
            filter: context.filter.clone(),
            base_path: context.base_path.clone(),
            ..context
        })?;
        let field = context.property_info;
        let (Some(least), Some(most), false) =
            (field.min_value, field.max_value, field.tag.is_empty())
        else {
            return Ok(instance);
        };
        let tip = format!("{}\n\nFrom {least} to {most} {}.", field.doc.trim(), field.tag);
        Ok(row(&mut context, field.display_name, &tip, instance.editor(), field.tag))
    }
}

/// A field's name, its editor and its unit.
pub fn row(
    context: &mut PropertyEditorBuildContext,
    name: &str,
    tip: &str,
    editor: Handle<UiNode>,
    unit: &str,
) -> PropertyEditorInstance {
    let ui = &mut *context.build_context;
    let tip = make_simple_tooltip(ui, tip);
    let name = TextBuilder::new(
        WidgetBuilder::new().with_margin(make_property_margin(context.layer_index)),
    )
    .with_text(name)
    .with_vertical_text_alignment(VerticalAlignment::Center)
    .build(ui);
    let unit = widgets::text(ui, unit, QUIET);
    let cells = [
        (name.to_base(), Column::strict(context.name_column_width)),
        (editor, Column::stretch()),
        (unit.to_base(), Column::auto()),
    ];
    let container = widgets::row(ui, cells);
    ui[container].set_tooltip(Some(tip));
    PropertyEditorInstance::Custom { container, editor }
}
