use super::motion::shortest_turn;
use crate::assets::{BadInput, Files};
use catalog::{Catalog, Facing, Joint, Part, Picture, View};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::color::Color;
use fyrox::core::uuid::Uuid;
use fyrox::material::shader::{ShaderResource, ShaderResourceExtension};
use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureMinificationFilter, TextureResource,
    TextureWrapMode,
};
use rules::{Rect, Vec2};
use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

const CATALOG: &str = "data/atlases/catalog.ron";

/// The bake leaves 8 pixels between pictures, and smaller mipmaps would mix neighbours.
const SMALLEST_MIPMAP: usize = 2;

/// A rectangle of an atlas.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub atlas: usize,
    /// The top left corner of the whole part, of which `uv` may be only a piece.
    pub part: Vec2,
    pub uv: Rect,
    /// Its size in game units.
    pub size: Vec2,
    pub opaque: bool,
}

impl Sprite {
    /// The texture coordinate at a fraction of the sprite's width and height.
    pub fn at(&self, across: f32, down: f32) -> Vec2 {
        let span = self.uv.max - self.uv.min;
        self.uv.min + Vec2::new(span.x * across, span.y * down)
    }
}

/// The baked pictures, by name, and the palette. Pixels are loaded apart, and only to draw.
#[derive(Debug)]
pub struct Art {
    atlases: Vec<catalog::Atlas>,
    pictures: HashMap<String, Picture>,
    palette: HashMap<String, Color>,
}

impl Art {
    pub fn load(files: &Files) -> Result<Self, BadInput> {
        let Catalog { atlases, pictures, palette, .. } = files.read_ron(CATALOG)?;
        let whole = |picture: &Picture| {
            picture.atlas < atlases.len()
                && !picture.views.is_empty()
                && picture.views.iter().all(|view| !view.parts.is_empty())
        };
        if let Some((name, _)) = pictures.iter().find(|(_, picture)| !whole(picture)) {
            return Err(BadInput::new(CATALOG, format!("{name} is damaged; run ./dev bake")));
        }
        let palette = palette.into_iter().map(|(name, (r, g, b))| (name, Color::opaque(r, g, b)));
        Ok(Self { atlases, pictures: pictures.into_iter().collect(), palette: palette.collect() })
    }

    pub fn picture(&self, name: &str) -> Option<&Picture> {
        self.pictures.get(name)
    }

    /// Every picture's name, in no order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pictures.keys().map(String::as_str)
    }

    /// A picture's view box, about its origin.
    pub fn frame(&self, name: &str) -> Rect {
        let frame = self.picture(name).map(|picture| picture.views[0].frame);
        let (x, y, width, height) = frame.unwrap_or((0.0, 0.0, 1.0, 1.0));
        Rect { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    /// Where a joint of a picture turns.
    pub fn pivot(&self, name: &str, joint: Joint) -> Option<Vec2> {
        let part = self.picture(name)?.views[0].parts.iter().find(|part| part.joint == joint)?;
        Some(Vec2::new(part.pivot.0, part.pivot.1))
    }

    /// The corners of all that is painted in a picture, about its origin.
    pub fn painted(&self, name: &str) -> impl Iterator<Item = Vec2> + use<'_> {
        let parts = self.picture(name).into_iter().flat_map(|picture| &picture.views[0].parts);
        parts.flat_map(|&Part { rect: (x, y, width, height), .. }| {
            [Vec2::new(x, y), Vec2::new(x + width, y + height)]
        })
    }

    /// A colour of the palette. An unknown name gives magenta, which nothing else is.
    pub fn colour(&self, name: &str) -> Color {
        self.palette.get(name).copied().unwrap_or(Color::opaque(255, 0, 255))
    }

    /// A picture without joints, such as a tile.
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        let picture = self.picture(name)?;
        Some(self.part(picture, &picture.views[0].parts[0]))
    }

    pub fn part(&self, picture: &Picture, part: &Part) -> Sprite {
        let atlas = &self.atlases[picture.atlas];
        let uv = |x: u32, y: u32| {
            Vec2::new(x as f32 / atlas.width as f32, y as f32 / atlas.height as f32)
        };
        let (x, y, width, height) = part.pixels;
        Sprite {
            atlas: picture.atlas,
            part: uv(x, y),
            uv: Rect { min: uv(x, y), max: uv(x.saturating_add(width), y.saturating_add(height)) },
            size: Vec2::new(part.rect.2, part.rect.3),
            opaque: part.opaque,
        }
    }

    pub fn atlas_count(&self) -> usize {
        self.atlases.len()
    }

    pub fn atlas(&self, atlas: usize) -> &catalog::Atlas {
        &self.atlases[atlas]
    }

    pub fn atlas_size(&self, atlas: usize) -> Vec2 {
        Vec2::new(self.atlases[atlas].width as f32, self.atlases[atlas].height as f32)
    }

    /// Each part in an atlas, in no order, and whether it is a tile.
    pub fn parts_in(&self, atlas: usize) -> impl Iterator<Item = (&Part, bool)> {
        let pictures = self.pictures.values().filter(move |picture| picture.atlas == atlas);
        pictures.flat_map(|picture| {
            let parts = picture.views.iter().flat_map(|view| &view.parts);
            parts.map(|part| (part, picture.tile))
        })
    }

    /// Decodes a whole atlas, for Fyrox's own renderer. It takes many frames, and may be done on any thread.
    pub fn texture(files: &Files, atlas: &str) -> Result<TextureResource, BadInput> {
        // A sharp filter keeps small detail in the mipmaps. Fyrox takes that option only as text.
        let options = rules::ron_text::parse::<TextureImportOptions>(b"(mip_filter: CatmullRom)")
            .unwrap_or_default()
            .with_compression(CompressionOptions::NoCompression)
            .with_minification_filter(TextureMinificationFilter::LinearMipMapNearest);
        let path = format!("data/atlases/{atlas}.png");
        let texture = Texture::load_from_memory(&files.read(&path)?, options)
            .map_err(|error| BadInput::new(&path, error))?;
        Ok(Self::sampled(texture))
    }

    /// A texture that is sampled as an atlas is.
    pub fn sampled(mut texture: Texture) -> TextureResource {
        // One bilinear sample a pixel: anisotropic filtering makes a software renderer five
        // times slower, and paper this flat gains nothing from it.
        texture.set_minification_filter(TextureMinificationFilter::LinearMipMapNearest);
        texture.set_anisotropy_level(1.0);
        texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.set_max_level(SMALLEST_MIPMAP);
        TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
    }

    pub fn shader(files: &Files, name: &str) -> Result<ShaderResource, BadInput> {
        let path = format!("data/shaders/{name}.shader");
        let source = String::from_utf8_lossy(&files.read(&path)?).into_owned();
        ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded)
            .map_err(|error| BadInput::new(path, error))
    }
}

/// The view to show of a thing that faces `bearing` radians clockwise from straight away, and
/// whether to mirror it.
pub fn view_toward(picture: &Picture, bearing: f32) -> (&View, bool) {
    let bearing = shortest_turn(0.0, bearing);
    let miss = |view: &&View| {
        let eighths = match view.facing {
            Facing::Back | Facing::Any => 0.0,
            Facing::BackQuarter => 1.0,
            Facing::Side => 2.0,
            Facing::FrontQuarter => 3.0,
            Facing::Front => 4.0,
        };
        // Between two views, the one that shows more of the face wins.
        (bearing.abs() + 0.15 - eighths * TAU / 8.0).abs()
    };
    let nearest = picture.views.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let view = nearest.unwrap_or(&picture.views[0]);
    // The margin keeps a thing that faces straight away from flickering between its two sides.
    let faces_left = (-PI + 0.05..-0.05).contains(&bearing);
    (view, faces_left && view.facing != Facing::Any)
}
