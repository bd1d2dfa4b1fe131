//! The Inspector in a designer's terms: game units, a unit and a range by every number, links that
//! are picked, and none of the engine's fields that the game ignores.

mod faces;
mod numbers;
mod picker;
mod trimming;

pub use picker::Picker;

use fyrox::core::algebra::Vector2;
use fyrox::gui::inspector::editors::{PropertyEditorDefinition, PropertyEditorDefinitionContainer};
use fyrox::scene::base::{Base, ScriptRecord};
use fyrox::scene::transform::Transform;
use std::any::TypeId;

type Definition = Box<dyn PropertyEditorDefinition>;

pub fn install(editors: &PropertyEditorDefinitionContainer) {
    let wrap = |kind: TypeId, wrapper: &dyn Fn(Definition) -> Definition| {
        let stock = editors.definitions_mut().remove(&kind);
        stock
            .into_iter()
            .for_each(|stock| drop(editors.insert_raw(wrapper(stock.property_editor))));
    };
    for number in [TypeId::of::<f32>(), TypeId::of::<u32>(), TypeId::of::<Vector2<f32>>()] {
        wrap(number, &|stock| Box::new(numbers::WithUnit(stock)));
    }
    for face in faces::all() {
        wrap(face.value_type_id(), &|stock| Box::new(faces::Instead { face, stock }));
    }
    let trimmed: [(_, &'static [&str]); 3] = [
        (TypeId::of::<Base>(), &["name", "local_transform", "enabled", "scripts"]),
        (TypeId::of::<Transform>(), &["local_position", "local_rotation", "local_scale"]),
        (TypeId::of::<ScriptRecord>(), &["script"]),
    ];
    for (kind, kept) in trimmed {
        wrap(kind, &|stock| Box::new(trimming::Only { kept, stock }));
    }
}

/// Declares the methods of a definition that only pass the call on to its `$stock`.
macro_rules! as_stock {
    ($stock:tt) => {
        fn value_type_id(&self) -> std::any::TypeId {
            self.$stock.value_type_id()
        }

        fn create_message(
            &self,
            context: fyrox::gui::inspector::editors::PropertyEditorMessageContext,
        ) -> Result<Option<fyrox::gui::message::UiMessage>, fyrox::gui::inspector::InspectorError> {
            self.$stock.create_message(context)
        }

        fn translate_message(
            &self,
            context: fyrox::gui::inspector::editors::PropertyEditorTranslationContext,
        ) -> Option<fyrox::gui::inspector::PropertyChanged> {
            self.$stock.translate_message(context)
        }
    };
}
use as_stock;
