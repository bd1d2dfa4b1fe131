//! Fields that are shown as something other than what they hold.

use super::picker::Picked;
use super::{Definition, numbers};
use crate::studio::widgets;
use fyrox::core::algebra::{UnitQuaternion, Vector2, Vector3};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::FieldRef;
use fyrox::gui::UiNode;
use fyrox::gui::button::{ButtonBuilder, ButtonContent, ButtonMessage};
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
    PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{FieldAction, InspectorError, PropertyChanged};
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::numeric::{NumericUpDownBuilder, NumericUpDownMessage};
use fyrox::gui::vec::{Vec2EditorBuilder, Vec2EditorMessage};
use game::authoring::Link;
use game::stage::nodes::vec2;
use game::stage::space;
use std::any::TypeId;

#[derive(Clone, Copy, Debug)]
pub enum Face {
    /// A node's position, in game units.
    Place,
    /// Its rotation, as one angle.
    Turn,
    /// A name, as a button that opens the picker.
    Link,
}

pub fn all() -> [Face; 3] {
    [Face::Place, Face::Turn, Face::Link]
}

impl Face {
    pub fn value_type_id(self) -> TypeId {
        match self {
            Self::Place => TypeId::of::<Vector3<f32>>(),
            Self::Turn => TypeId::of::<UnitQuaternion<f32>>(),
            Self::Link => TypeId::of::<String>(),
        }
    }

    fn suits(self, field: &FieldRef) -> bool {
        match self {
            Self::Place => field.name == "local_position",
            Self::Turn => field.name == "local_rotation",
            Self::Link => field.tag.parse::<Link>().is_ok(),
        }
    }

    fn build(self, context: &mut PropertyEditorBuildContext) -> PropertyEditorInstance {
        let (field, ui) = (context.property_info, &mut *context.build_context);
        match self {
            Self::Place => {
                let editor = Vec2EditorBuilder::<f32>::new(widgets::spaced())
                    .with_value(place(field))
                    .with_step(Vector2::repeat(10.0))
                    .with_precision(0)
                    .build(ui);
                let tip = "East and south of its parent, in game units.";
                numbers::row(context, "Place", tip, editor.to_base(), "units")
            }
            Self::Turn => {
                let editor = NumericUpDownBuilder::new(widgets::spaced())
                    .with_value(turn(field))
                    .with_step(15.0)
                    .with_precision(1)
                    .build(ui);
                let tip = "Clockwise. A node that is not turned faces south.";
                numbers::row(context, "Turn", tip, editor.to_base(), "degrees")
            }
            Self::Link => {
                let widget = widgets::spaced().with_name(field.name).with_height(22.0);
                let widget = widget.with_user_data_value_opt(field.tag.parse::<Link>().ok());
                PropertyEditorInstance::simple(
                    ButtonBuilder::new(widget).with_text(&link(field)).build(ui),
                )
            }
        }
    }

    fn show(self, field: &FieldRef, editor: Handle<UiNode>) -> UiMessage {
        match self {
            Self::Place => UiMessage::for_widget(editor, Vec2EditorMessage::Value(place(field))),
            Self::Turn => UiMessage::for_widget(editor, NumericUpDownMessage::Value(turn(field))),
            Self::Link => UiMessage::for_widget(
                editor,
                ButtonMessage::Content(ButtonContent::text(link(field))),
            ),
        }
    }

    fn read(self, message: &UiMessage) -> Option<FieldAction> {
        Some(match self {
            Self::Place => {
                let Vec2EditorMessage::Value(at) = message.data::<Vec2EditorMessage<f32>>()?;
                FieldAction::object(space::to_scene(vec2(*at)))
            }
            Self::Turn => match message.data::<NumericUpDownMessage<f32>>()? {
                NumericUpDownMessage::Value(degrees) => {
                    FieldAction::object(space::rotation(degrees.to_radians()))
                }
                _ => return None,
            },
            Self::Link => FieldAction::object(message.data::<Picked>()?.0.clone()),
        })
    }
}

fn place(field: &FieldRef) -> Vector2<f32> {
    let at = space::to_game(field.cast_value().copied().unwrap_or_default());
    // Adding 0 turns -0 into 0.
    Vector2::new(at.x + 0.0, at.y + 0.0)
}

fn turn(field: &FieldRef) -> f32 {
    field.cast_value::<UnitQuaternion<f32>>().map_or(0.0, |it| it.euler_angles().2.to_degrees())
}

fn link(field: &FieldRef) -> String {
    let name = field.cast_value::<String>().ok().filter(|name| !name.is_empty());
    name.map_or("Pick...", |name| name.strip_prefix("scenes/").unwrap_or(name)).to_owned()
}

/// The face for the fields that it suits, and the engine's own editor for the rest.
#[derive(Debug)]
pub struct Instead {
    pub face: Face,
    pub stock: Definition,
}

impl PropertyEditorDefinition for Instead {
    fn value_type_id(&self) -> TypeId {
        self.face.value_type_id()
    }

    fn create_instance(
        &self,
        mut context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        match self.face.suits(context.property_info) {
            true => Ok(self.face.build(&mut context)),
            false => self.stock.create_instance(context),
        }
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        match self.face.suits(context.property_info) {
            true => Ok(Some(self.face.show(context.property_info, context.instance))),
            false => self.stock.create_message(context),
        }
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        let from_widget = context.message.direction() == MessageDirection::FromWidget;
        match self.face.read(context.message).filter(|_| from_widget) {
            Some(action) => Some(PropertyChanged { name: context.name.to_owned(), action }),
            None => self.stock.translate_message(context),
        }
    }
}
