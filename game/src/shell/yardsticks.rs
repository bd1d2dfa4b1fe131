//! Other ways to draw a frame, which the benchmarks measure ours against.

use super::kit::Screen;
use super::{App, DisplayError};
use crate::stage::{Mesh, plan};
use fyrox::renderer::QualitySettings;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, OrthographicProjection, Projection};

impl App {
    /// Draws one textured quad over the whole window: the least that a frame can cost.
    pub fn draw_one_quad(&mut self) -> Result<(), DisplayError> {
        let (mut mesh, window) = (Mesh::default(), self.viewport.to_pixels(self.viewport.whole()));
        if let Some(tile) = self.supplies.art.sprite("ground/paving") {
            mesh.push(
                &tile,
                window.corners(),
                tile.uv.corners(),
                [fyrox::core::color::Color::WHITE; 4],
            );
        }
        self.render(mesh, &self.bare_screen(), false)
    }

    /// Readies Fyrox's own scene renderer, at its default settings, to look down on a point.
    pub fn set_up_stock_renderer(
        &mut self,
        focus: rules::Vec2,
        height: f32,
    ) -> Result<(), DisplayError> {
        plan::install(&self.supplies.library.files)?;
        self.renderer()?
            .set_quality_settings(&QualitySettings::default())
            .map_err(DisplayError::of_graphics)?;
        let (position, vertical_size) = plan::camera_over(focus, height);
        let projection = OrthographicProjection { vertical_size, ..Default::default() };
        for scene in self.engine.scenes.iter_mut() {
            let camera = CameraBuilder::new(BaseBuilder::new())
                .with_projection(Projection::Orthographic(projection.clone()));
            let camera = camera.build(&mut scene.graph);
            scene.graph[camera].local_transform_mut().set_position(position);
        }
        Ok(())
    }

    /// Draws the same nodes through Fyrox's own scene renderer, for comparison.
    pub fn draw_with_stock_renderer(&mut self) -> Result<(), DisplayError> {
        self.render(Mesh::default(), &self.screen(), true)
    }

    fn bare_screen(&self) -> Screen {
        Screen::new(self.viewport, self.supplies.clone(), Default::default())
    }
}
