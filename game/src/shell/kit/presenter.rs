use super::album::Album;
use super::sheet::Sheet;
use super::{Align, Label, Screen};
use crate::assets::Files;
use crate::shell::DisplayError;
use crate::stage::{Art, Mesh};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::gui::brush::Brush;
use fyrox::gui::canvas::CanvasBuilder;
use fyrox::gui::text::TextBuilder;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{HorizontalAlignment, UiNode, UserInterface, VerticalAlignment};
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::Renderer;
use rules::Vec2;

/// Fyrox centres a line's box, which sets our font's letters low by this share of their size.
const RAISE: f32 = 0.09;

/// The widgets of one layer: a sheet of paper, and a canvas of text over it.
struct Widgets {
    sheet: Handle<UiNode>,
    canvas: Handle<UiNode>,
    texts: Vec<(Label, Handle<UiNode>)>,
}

/// Keeps a Fyrox interface in step with the stage and a [`Screen`].
pub struct Presenter {
    album: Album,
    paper: MaterialResource,
    layers: Vec<Widgets>,
    window: Vec2,
}

impl Presenter {
    pub fn new(files: &Files, renderer: &Renderer) -> Result<Self, DisplayError> {
        let material = Material::from_shader(Art::shader(files, "paper")?);
        Ok(Self {
            album: Album::new(renderer)?,
            paper: MaterialResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, material),
            layers: Vec::new(),
            window: Vec2::ZERO,
        })
    }

    pub fn shed_memory(&mut self) {
        self.album.atlases.shed_memory();
    }

    /// Whether an atlas is being read ahead.
    pub fn is_busy(&self) -> bool {
        self.album.atlases.is_busy()
    }

    /// `coming` lists the atlases that may be wanted soon, the likeliest first.
    pub fn present(
        &mut self,
        ui: &mut UserInterface,
        renderer: &mut Renderer,
        stage: Mesh,
        screen: &Screen,
        coming: &[usize],
    ) -> Result<(), DisplayError> {
        let window = screen.viewport.pixels();
        if std::mem::replace(&mut self.window, window) != window {
            for layer in self.layers.drain(..) {
                ui.send(layer.sheet, WidgetMessage::Remove);
                ui.send(layer.canvas, WidgetMessage::Remove);
            }
        }
        let over = screen.layers().map(|layer| (layer.paper.clone(), layer.labels.as_slice()));
        let count = (1 + screen.layers().count()).max(self.layers.len());
        let blank = std::iter::repeat_with(Default::default);
        let (mut meshes, labels): (Vec<Mesh>, Vec<&[Label]>) =
            [(stage, &[][..])].into_iter().chain(over).chain(blank).take(count).unzip();
        let page = self.album.mount(renderer, &screen.supplies, &mut meshes)?;
        self.album.atlases.cut_ahead(&screen.supplies, coming);
        for (index, (mesh, labels)) in meshes.into_iter().zip(labels).enumerate() {
            if index == self.layers.len() {
                let layer = self.new_layer(ui);
                self.layers.push(layer);
            }
            let layer = &mut self.layers[index];
            if let Some(sheet) = ui.node_mut(layer.sheet).cast_mut::<Sheet>() {
                (sheet.mesh, sheet.page) = (mesh, Some(page.clone()));
                sheet.invalidate_visual();
            }
            set_labels(ui, layer, labels, screen);
        }
        // Fyrox applies changes as its messages are taken off the queue.
        while ui.poll_message().is_some() {}
        ui.update(Vector2::new(window.x, window.y), 0.0, &Default::default());
        Ok(())
    }

    fn new_layer(&self, ui: &mut UserInterface) -> Widgets {
        let context = &mut ui.build_ctx();
        let whole = || WidgetBuilder::new().with_width(self.window.x).with_height(self.window.y);
        let sheet = Sheet {
            widget: whole().build(context),
            mesh: Mesh::default(),
            page: None,
            paper: self.paper.clone(),
        };
        let sheet = context.add_node(UiNode::new(sheet));
        Widgets {
            sheet,
            canvas: CanvasBuilder::new(whole()).build(context).to_base(),
            texts: Vec::new(),
        }
    }
}

/// Keeps the text widgets that still say the same, since setting text is the slow part.
fn set_labels(ui: &mut UserInterface, layer: &mut Widgets, labels: &[Label], screen: &Screen) {
    for (_, stale) in layer.texts.extract_if(.., |(label, _)| !labels.contains(label)) {
        ui.send(stale, WidgetMessage::Remove);
    }
    for label in labels {
        if layer.texts.iter().all(|(shown, _)| shown != label) {
            let text = build_text(ui, label, screen);
            ui.link_nodes(text, layer.canvas, false);
            layer.texts.push((label.clone(), text));
        }
    }
}

fn build_text(ui: &mut UserInterface, label: &Label, screen: &Screen) -> Handle<UiNode> {
    let rect = screen.viewport.to_pixels(label.rect);
    let size = (label.size * screen.viewport.scale()).round().max(1.0);
    let widget = WidgetBuilder::new()
        .with_desired_position(Vector2::new(
            rect.min.x.round(),
            (rect.min.y - size * RAISE).round(),
        ))
        .with_width(rect.size().x)
        .with_height(rect.size().y)
        .with_clip_to_bounds(false)
        .with_foreground(Brush::Solid(label.colour).into());
    TextBuilder::new(widget)
        .with_text(&label.text)
        // The kit has fitted it, and rounding the size to whole pixels must not cut it short.
        .with_trim_text(false)
        .with_font(screen.supplies.typeface.font())
        .with_font_size(size.into())
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_horizontal_text_alignment(match label.align {
            Align::Left => HorizontalAlignment::Left,
            Align::Centre => HorizontalAlignment::Center,
            Align::Right => HorizontalAlignment::Right,
        })
        .build(&mut ui.build_ctx())
        .to_base()
}
