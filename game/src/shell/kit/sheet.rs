use crate::fields::*;
use crate::stage::Mesh;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::Widget;
use fyrox::gui::{Control, UiNode, UserInterface};
use fyrox::material::MaterialResource;
use fyrox::resource::texture::TextureResource;

/// A widget that draws a [`Mesh`] in our cheap shader, in one draw call.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5c1f0f6e-8f0b-4f57-9a55-0b7d1e6f2a05")]
#[reflect(derived_type = "UiNode")]
pub struct Sheet {
    pub widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    pub mesh: Mesh,
    #[reflect(hidden)]
    #[visit(skip)]
    pub page: Option<TextureResource>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub paper: MaterialResource,
}

fyrox::gui::define_widget_deref!(Sheet);

impl Control for Sheet {
    fn draw(&self, context: &mut DrawingContext) {
        for quad in &self.mesh.quads {
            let first = context.last_vertex_index();
            quad.corners.into_iter().for_each(|corner| context.push_vertex_raw(corner));
            context.push_triangle(first, first + 1, first + 2);
            context.push_triangle(first, first + 2, first + 3);
        }
        let page = self.page.clone().map_or(CommandTexture::None, CommandTexture::Texture);
        context.commit(self.clip_bounds(), Brush::Solid(Color::WHITE), page, &self.paper, None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
