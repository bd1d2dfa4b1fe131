//! The viewport as a map: it opens flat and framed, zooms on the pointer, and pans with the right button.

use super::open::Open;
use fyrox::core::algebra::Vector2;
use fyrox::core::uuid::Uuid;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::scene::camera::Projection;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, Message};
use game::stage::nodes::vec2;
use game::stage::plan;
use game::stage::space::{GAME_UNITS_PER_SCENE_UNIT, to_game};
use rules::{Rect, Vec2};
use std::ops::RangeInclusive;

const ZOOM_PER_NOTCH: f32 = 1.2;
/// In game units.
const HEIGHTS: RangeInclusive<f32> = 120.0..=60_000.0;
/// A framed scene fills this share of the view.
const FILL: f32 = 0.92;
/// One small thing is framed no closer than this, in game units.
const LEAST_FRAMED: f32 = 500.0;

/// What the viewport shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    pub middle: Vec2,
    /// In game units.
    pub height: f32,
    /// The viewport's width and height.
    pub pixels: Vec2,
}

impl Sight {
    /// `None` in the 3D view.
    pub fn of(editor: &Editor) -> Option<Self> {
        let open = Open::now(editor)?;
        let controller = &open.controller.camera_controller;
        let Projection::Orthographic(flat) = open.graph[controller.camera].projection() else {
            return None;
        };
        let frame = &editor.engine.user_interfaces.first()[editor.scene_viewer.frame()];
        Some(Self {
            middle: to_game(**open.graph[controller.pivot].local_transform().position()),
            height: flat.vertical_size * 2.0 * GAME_UNITS_PER_SCENE_UNIT,
            pixels: vec2(frame.actual_local_size()).max(Vec2::splat(1.0)),
        })
    }

    /// Pixels to a game unit.
    pub fn scale(self) -> f32 {
        self.pixels.y / self.height
    }

    pub fn pixel(self, at: Vec2) -> Vec2 {
        self.pixels * 0.5 + (at - self.middle) * self.scale()
    }

    pub fn point(self, pixel: Vec2) -> Vec2 {
        self.middle + (pixel - self.pixels * 0.5) / self.scale()
    }

    fn framing(self, area: Rect) -> Self {
        let size = area.size();
        let height = size.y.max(size.x * self.pixels.y / self.pixels.x).max(LEAST_FRAMED) / FILL;
        Self { middle: area.centre(), height, ..self }
    }

    pub fn apply(self, editor: &mut Editor) {
        let Some(Open { controller, .. }) = Open::now(editor) else { return };
        let (scene, controller) = (controller.scene, &controller.camera_controller);
        let (pivot, camera) = (controller.pivot, controller.camera);
        let height = self.height.clamp(*HEIGHTS.start(), *HEIGHTS.end());
        let (position, size) = plan::camera_over(self.middle, height);
        let graph = &mut editor.engine.scenes[scene].graph;
        if let Projection::Orthographic(flat) = graph[camera].projection_mut()
            && self.middle.is_finite()
            && size.is_finite()
        {
            flat.vertical_size = size;
            graph[pivot].local_transform_mut().set_position(position);
        }
    }
}

/// Where the pointer is in the viewport.
pub fn pointer(editor: &Editor) -> Vec2 {
    let ui = editor.engine.user_interfaces.first();
    let at: Vector2<f32> = ui[editor.scene_viewer.frame()].screen_to_local(ui.cursor_position());
    vec2(at)
}

#[derive(Default)]
pub struct View {
    seen: Vec<Uuid>,
    /// A new scene is kept framed, while the window finds its size, until the designer takes over.
    framed: Option<(Uuid, Rect)>,
    /// The point of the scene that the pointer has hold of.
    grip: Option<Vec2>,
}

impl View {
    pub fn look_at(editor: &mut Editor, at: Vec2) {
        editor.plugins.try_get_mut::<Self>().into_iter().for_each(|view| view.framed = None);
        if let Some(sight) = Sight::of(editor) {
            Sight { middle: at, height: sight.height.min(4.0 * LEAST_FRAMED), ..sight }
                .apply(editor);
        }
    }

    fn steer(&mut self, message: &WidgetMessage, editor: &mut Editor) {
        let Some(sight) = Sight::of(editor) else { return };
        let under = sight.point(pointer(editor));
        match *message {
            WidgetMessage::MouseWheel { amount, .. } => {
                let height = (sight.height / ZOOM_PER_NOTCH.powf(amount.clamp(-4.0, 4.0)))
                    .clamp(*HEIGHTS.start(), *HEIGHTS.end());
                let middle = under + (sight.middle - under) * (height / sight.height);
                Sight { middle, height, ..sight }.apply(editor);
            }
            WidgetMessage::MouseDown { button, .. } => {
                self.grip = (button == MouseButton::Right).then_some(under);
            }
            WidgetMessage::MouseUp { .. } => self.grip = None,
            WidgetMessage::MouseMove { .. } => {
                let Some(grip) = self.grip else { return };
                Sight { middle: sight.middle + grip - under, ..sight }.apply(editor);
            }
            WidgetMessage::Drop(_) => lay_flat(editor),
            _ => return,
        }
        self.framed = None;
    }
}

/// Fyrox gives a dropped prefab a scale of 1, and the depth of whatever it was dropped on.
fn lay_flat(editor: &mut Editor) {
    let Some(open) = Open::now(editor) else { return };
    let Some(node) = open.controller.preview_instance.as_ref().map(|it| it.instance) else {
        return;
    };
    let scale = open.graph[node].resource().and_then(|prefab| {
        let prefab = prefab.data_ref();
        let graph = &prefab.as_loaded_ref()?.get_scene().graph;
        Some(**graph.try_get_node(graph.get_root()).ok()?.local_transform().scale())
    });
    let scene = open.controller.scene;
    let transform = editor.engine.scenes[scene].graph[node].local_transform_mut();
    let whole_units =
        |at: f32| (at * GAME_UNITS_PER_SCENE_UNIT).round() / GAME_UNITS_PER_SCENE_UNIT;
    transform.set_position(transform.position().xy().map(whole_units).push(0.0));
    scale.into_iter().for_each(|scale| _ = transform.set_scale(scale));
}

/// Fyrox draws the scene of every tab, which is slow, and mixes their flat pictures together.
fn draw_only_what_is_showing(editor: &mut Editor) {
    let showing = editor.scenes.current_scene_entry_ref().id;
    for entry in editor.scenes.iter() {
        if let Some(tab) = entry.controller.downcast_ref::<GameScene>() {
            editor.engine.scenes[tab.scene].enabled.set_value_silent(entry.id == showing);
        }
    }
}

impl EditorPlugin for View {
    fn on_start(&mut self, editor: &mut Editor) {
        // Its own zoom moves by equal steps, too slow over a city and too fast over a donut.
        editor.settings.camera.zoom_speed = 0.0;
        // A unit cube round every node, or a grid, would hide the picture.
        (editor.settings.debugging.show_bounds, editor.settings.graphics.draw_grid) =
            (false, false);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::AddScene { path, .. } => {
                let settings = editor.settings.scene_settings.entry(path.clone()).or_default();
                settings.camera_settings.projection = Projection::Orthographic(Default::default());
            }
            Message::FocusObject(_) => self.framed = None,
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(data) =
            message.data().filter(|_| message.destination() == editor.scene_viewer.frame())
        {
            self.steer(data, editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        draw_only_what_is_showing(editor);
        if let Some(open) = Open::now(editor).filter(|open| !self.seen.contains(&open.id)) {
            self.seen.push(open.id);
            self.framed = Some((open.id, plan::extent(open.graph, open.root)));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let showing = editor.scenes.current_scene_entry_ref().id;
        if let (Some((id, area)), Some(sight)) = (self.framed, Sight::of(editor))
            && id == showing
        {
            sight.framing(area).apply(editor);
        }
    }
}
