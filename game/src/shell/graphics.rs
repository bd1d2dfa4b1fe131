//! The half of the [`App`] that needs a display.

use super::kit::{Presenter, Screen};
use super::viewer::Viewer;
use super::{App, Viewport};
use crate::assets::{BadInput, Files};
use crate::stage::Mesh;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{GraphicsContext, InitializedGraphicsContext};
use fyrox::event_loop::ActiveEventLoop;
use fyrox::graphics::framebuffer::ReadTarget;
use fyrox::gui::UserInterface;
use fyrox::renderer::{CsmSettings, QualitySettings, Renderer};
use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureResource, TextureResourceExtension,
};
use fyrox::window::{Icon, Window, WindowAttributes};

const TITLE: &str = "Frog City Feast";
const ICON: &str = "data/icon/icon-256.png";
const SMALLEST_WINDOW: PhysicalSize<u32> = PhysicalSize::new(320, 240);

#[derive(Debug, thiserror::Error)]
pub enum DisplayError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("the display cannot draw the game, which needs OpenGL 3.3 or OpenGL ES 3.0: {0}")]
    Graphics(String),
    #[error(transparent)]
    File(#[from] BadInput),
}

impl DisplayError {
    pub(super) fn of_graphics(error: impl std::fmt::Display) -> Self {
        Self::Graphics(error.to_string())
    }
}

fn icon(files: &Files) -> Result<Icon, BadInput> {
    let options =
        TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    let picture = Texture::load_from_memory(&files.read(ICON)?, options)
        .map_err(|error| BadInput::new(ICON, error))?;
    let size = picture.kind().rectangle_size().unwrap_or_default();
    Icon::from_rgba(picture.mip_level_data(0).to_vec(), size.x, size.y)
        .map_err(|error| BadInput::new(ICON, error))
}

/// A frame's pixels, in rows from the top, three bytes each.
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub rgb: Vec<u8>,
}

impl App {
    /// A window of the viewport's size, with the game's name and icon.
    pub fn desktop_window(&self) -> Result<WindowAttributes, DisplayError> {
        let pixels = self.viewport.pixels();
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(PhysicalSize::new(pixels.x as u32, pixels.y as u32))
            .with_min_inner_size(SMALLEST_WINDOW);
        Ok(attributes.with_window_icon(Some(icon(&self.supplies.library.files)?)))
    }

    /// Opens a desktop's window, once. One for measuring does not wait for the display's refresh.
    pub fn open_window(
        &mut self,
        event_loop: &ActiveEventLoop,
        vsync: bool,
    ) -> Result<(), DisplayError> {
        self.open_window_as(event_loop, self.desktop_window()?, vsync)
    }

    /// The same, for any kind of window.
    pub fn open_window_as(
        &mut self,
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        vsync: bool,
    ) -> Result<(), DisplayError> {
        let GraphicsContext::Uninitialized(params) = &mut self.engine.graphics_context else {
            return Ok(());
        };
        (params.vsync, params.window_attributes) = (vsync, attributes);
        super::alsa::hush();
        self.engine.user_interfaces.add(UserInterface::new(Default::default()));
        self.engine.initialize_graphics_context(event_loop).map_err(DisplayError::of_graphics)?;
        let files = self.supplies.library.files.clone();
        self.presenter = Some(Presenter::new(&files, self.renderer()?)?);
        let backdrop = self.supplies.art.colour("biscuit-dark");
        let renderer = self.renderer()?;
        renderer.set_backbuffer_clear_color(backdrop);
        // The stage casts no shadows, and the maps for them are made whether used or not.
        let csm_settings = CsmSettings { size: 1, ..Default::default() };
        let lean = QualitySettings {
            point_shadow_map_size: 4,
            spot_shadow_map_size: 4,
            csm_settings,
            ..Default::default()
        };
        renderer.set_quality_settings(&lean).map_err(DisplayError::of_graphics)
    }

    fn graphics(&mut self) -> Result<&mut InitializedGraphicsContext, DisplayError> {
        match &mut self.engine.graphics_context {
            GraphicsContext::Initialized(graphics) => Ok(graphics),
            GraphicsContext::Uninitialized(_) => Err(DisplayError::NoDisplay),
        }
    }

    pub fn window(&mut self) -> Result<&Window, DisplayError> {
        Ok(&self.graphics()?.window)
    }

    pub fn renderer(&mut self) -> Result<&mut Renderer, DisplayError> {
        Ok(&mut self.graphics()?.renderer)
    }

    /// For tests, which have no window.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), DisplayError> {
        self.reshape(self.viewport.resized(width, height))
    }

    /// The same, with another safe area.
    pub fn reshape(&mut self, viewport: Viewport) -> Result<(), DisplayError> {
        self.viewport = viewport;
        let size = viewport.pixels();
        self.engine
            .set_frame_size((size.x as u32, size.y as u32))
            .map_err(DisplayError::of_graphics)
    }

    /// The system is short of memory. Atlases that could not be put in a file are let go.
    pub fn shed_memory(&mut self) {
        self.presenter.iter_mut().for_each(Presenter::shed_memory);
    }

    /// Whether pictures or music are still being read ahead.
    pub fn is_loading(&self) -> bool {
        self.presenter.as_ref().is_some_and(Presenter::is_busy)
            || self.mixer.as_ref().is_some_and(|mixer| mixer.is_changing())
    }

    /// Call before the last tick of a frame, so that the frame can be drawn between two ticks.
    pub fn remember_places(&mut self) {
        self.with_play(|_, around, stage| stage.remember(around.graph));
    }

    /// Draws the frame that is `blend` of the way from the remembered tick to the present one.
    pub fn draw(&mut self, blend: f32) -> Result<(), DisplayError> {
        let is_still = self.is_waiting() || self.viewer.as_ref().is_some_and(Viewer::is_paused);
        let blend = if is_still { 1.0 } else { blend };
        let stage = self.with_play(|play, around, stage| play.draw(stage, around, blend));
        self.render(stage.unwrap_or_default(), &self.screen(), false)
    }

    /// Draws the present frame off the screen, at the viewport's size whatever the window's is.
    pub fn photograph(&mut self) -> Result<Image, DisplayError> {
        self.graphics()?;
        let (width, height) = (self.viewport.pixels().x as u32, self.viewport.pixels().y as u32);
        let target = TextureResource::new_render_target(width, height);
        self.engine.user_interfaces.first_mut().render_target = Some(target.clone());
        let drawn = self.draw(1.0);
        self.engine.user_interfaces.first_mut().render_target = None;
        drawn?;
        let buffer = self.renderer()?.ui_frame_buffers.remove(&target.key());
        let rgba = buffer.and_then(|buffer| buffer.read_pixels(ReadTarget::Color(0)));
        let rgba =
            rgba.ok_or_else(|| DisplayError::of_graphics("the frame cannot be read back"))?;
        let rows = rgba.chunks_exact(width as usize * 4).rev();
        let rgb = rows.flat_map(|row| row.chunks_exact(4)).flat_map(|pixel| &pixel[..3]).copied();
        Ok(Image { width, height, rgb: rgb.collect() })
    }

    pub(super) fn render(
        &mut self,
        stage: Mesh,
        screen: &Screen,
        scenes_too: bool,
    ) -> Result<(), DisplayError> {
        let presenter = self.presenter.as_mut().ok_or(DisplayError::NoDisplay)?;
        let GraphicsContext::Initialized(graphics) = &mut self.engine.graphics_context else {
            return Err(DisplayError::NoDisplay);
        };
        let coming = self.play.as_ref().map(|play| play.coming_atlases()).unwrap_or_default();
        presenter.present(
            self.engine.user_interfaces.first_mut(),
            &mut graphics.renderer,
            stage,
            screen,
            &coming,
        )?;
        // Fyrox runs its whole pipeline for any scene that is enabled, camera or no camera.
        self.enable_scenes(scenes_too);
        let drawn = self.engine.render();
        self.enable_scenes(true);
        drawn.map_err(DisplayError::of_graphics)
    }

    fn enable_scenes(&mut self, enabled: bool) {
        for scene in self.engine.scenes.iter_mut() {
            scene.enabled.set_value_silent(enabled);
        }
    }
}
