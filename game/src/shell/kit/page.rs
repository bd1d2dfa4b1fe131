//! A texture on the graphics card that cells are pasted into.

use super::clippings::{GRID, MIPMAPS};
use crate::stage::Art;
use etagere::{AllocatorOptions, AtlasAllocator, size2};
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind};
use fyrox::graphics_gl::server::GlGraphicsServer;
use fyrox::graphics_gl::texture::GlTexture;
use fyrox::renderer::Renderer;
use fyrox::resource::texture::{Texture, TextureResource};
use glow::HasContext;
use rules::Vec2;

/// With its mipmaps, 110 MiB. It is smaller on a card that cannot take this.
const SIZE: [i32; 2] = [4096, 5376];

fn gl_of(renderer: &Renderer) -> Option<&glow::Context> {
    Some(&renderer.graphics_server().as_any().downcast_ref::<GlGraphicsServer>()?.gl)
}

pub struct Page {
    pub room: AtlasAllocator,
    on_card: GpuTexture,
    /// Fyrox keeps a copy of every texture's pixels on the heap. So it is given this one, of no
    /// pixels, and told that the page is its texture on the card.
    stand_in: TextureResource,
}

impl Page {
    pub fn new(renderer: &Renderer) -> Result<Self, FrameworkError> {
        // SAFETY: the context is current, and this only asks.
        let longest =
            gl_of(renderer).map(|gl| unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) });
        let [width, height] = SIZE.map(|side| side.min(longest.unwrap_or(side)));
        let on_card = renderer.graphics_server().create_texture(GpuTextureDescriptor {
            name: "Page",
            kind: GpuTextureKind::Rectangle { width: width as usize, height: height as usize },
            pixel_kind: PixelKind::RGBA8,
            mip_count: MIPMAPS,
            data: None,
            base_level: 0,
            max_level: MIPMAPS - 1,
        })?;
        let options =
            AllocatorOptions { alignment: size2(GRID as i32, GRID as i32), ..Default::default() };
        let room = AtlasAllocator::with_options(size2(width, height), &options);
        Ok(Self { room, on_card, stand_in: Art::sampled(Texture::default()) })
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.room.size().width as f32, self.room.size().height as f32)
    }

    /// Call it every frame, because the renderer forgets a texture that is not drawn for a minute.
    pub fn texture(&self, renderer: &mut Renderer) -> Result<TextureResource, FrameworkError> {
        let Renderer { texture_cache, server, .. } = renderer;
        texture_cache.try_register(&**server, &self.stand_in, self.on_card.clone())?;
        Ok(self.stand_in.clone())
    }

    /// Fyrox can only replace the whole of a texture, so this goes to OpenGL itself.
    pub fn paste(&self, renderer: &Renderer, mipmaps: &[Vec<u8>], place: [i32; 4]) -> Option<()> {
        let (gl, [x, y, width, height]) = (gl_of(renderer)?, place);
        let texture = self.on_card.as_any().downcast_ref::<GlTexture>()?.id();
        let is_whole = |(level, pixels): (i32, &Vec<u8>)| {
            pixels.len() as i32 == 4 * (width >> level) * (height >> level)
        };
        (0..).zip(mipmaps).all(is_whole).then_some(())?;
        // SAFETY: the context is current, each mipmap has just the pixels that its call names, and
        // the binding that the engine remembers is put back.
        unsafe {
            let bound = gl.get_parameter_texture(glow::TEXTURE_BINDING_2D);
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            for (level, pixels) in (0..).zip(mipmaps) {
                gl.tex_sub_image_2d(
                    glow::TEXTURE_2D,
                    level,
                    x >> level,
                    y >> level,
                    width >> level,
                    height >> level,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    glow::PixelUnpackData::Slice(Some(pixels)),
                );
            }
            gl.bind_texture(glow::TEXTURE_2D, bound);
        }
        Some(())
    }
}
