//! Small pictures of prefabs and of art, painted without the graphics card so that any thread can.

use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::{ResourceKind, UntypedResource};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::engine::Engine;
use fyrox::gui::draw::Vertex;
use fyrox::resource::model::Model;
use fyrox::resource::texture::{
    Texture, TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension,
};
use fyrox::scene::Scene;
use fyrox::scene::camera::Camera;
use fyrox::scene::node::Node;
use fyroxed_base::asset::preview::{AssetPreviewGenerator, AssetPreviewTexture, ModelPreview};
use game::stage::nodes::vec2;
use game::stage::{Mesh, bounds, plan};
use rules::Vec2;

/// In pixels. It is shown smaller, which smooths it.
const SIDE: usize = 144;
const PAPER: [u8; 4] = [232, 226, 214, 255];

/// A mesh, fitted to a square.
pub fn of(mesh: &Mesh) -> Option<TextureResource> {
    mesh.quads.first()?;
    let area = bounds(mesh.quads.iter().flat_map(|quad| quad.pixels()));
    let scale = 0.92 * SIDE as f32 / area.size().x.max(area.size().y);
    let fitted = |at: Vec2| (at - area.centre()) * scale + Vec2::splat(SIDE as f32 / 2.0);
    let mut pixels = vec![PAPER; SIDE * SIDE];
    for batch in mesh.batches() {
        let atlas = plan::atlas(batch[0].atlas)?;
        let atlas = atlas.data_ref();
        for quad in batch {
            for half in [[0, 1, 2], [0, 2, 3]] {
                let corners = half.map(|index| quad.corners[index]);
                fill(&mut pixels, corners.map(|corner| fitted(vec2(corner.pos))), corners, &atlas);
            }
        }
    }
    let kind = TextureKind::Rectangle { width: SIDE as u32, height: SIDE as u32 };
    let (format, bytes) = (TexturePixelKind::RGBA8, pixels.into_flattened());
    TextureResource::from_bytes(Uuid::new_v4(), kind, format, bytes, ResourceKind::Embedded)
}

fn fill(pixels: &mut [[u8; 4]], [a, b, c]: [Vec2; 3], corners: [Vertex; 3], atlas: &Texture) {
    let (area, whole) = (bounds([a, b, c]), (b - a).cross(c - a));
    let span = |from: f32, to: f32| from as usize..(to.ceil() as usize).min(SIDE);
    let Color { r: red, g: green, b: blue, a: opacity } = corners[0].color;
    for (x, y) in
        span(area.min.y, area.max.y).flat_map(|y| span(area.min.x, area.max.x).map(move |x| (x, y)))
    {
        let at = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
        let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (from - at).cross(to - at) / whole);
        if !shares.iter().all(|&share| share >= 0.0) {
            continue;
        }
        let uv = (0..3).fold(Vec2::ZERO, |uv, i| uv + vec2(corners[i].tex_coord) * shares[i]);
        let Some(texel) = sample(atlas, uv) else { continue };
        let cover = f32::from(texel[3]) * f32::from(opacity) / (255.0 * 255.0);
        for (channel, tint) in [red, green, blue].into_iter().enumerate() {
            let under = &mut pixels[y * SIDE + x][channel];
            let over = f32::from(texel[channel]) * f32::from(tint) / 255.0;
            *under = (f32::from(*under) + (over - f32::from(*under)) * cover) as u8;
        }
    }
}

/// From the second mipmap, which is finer than most thumbnails. Fyrox's `mip_level_data` panics on
/// any but the first.
fn sample(atlas: &Texture, uv: Vec2) -> Option<&[u8]> {
    let whole = atlas.kind().rectangle_size()?.map(|side| side as usize);
    let half = whole / 2;
    let (x, y) = ((uv.x * half.x as f32) as usize, (uv.y * half.y as f32) as usize);
    let start = 4 * (whole.x * whole.y + y * half.x + x);
    atlas.data().get(start..start + 4)
}

/// The asset browser's pictures of scenes and prefabs. Fyrox's own look at them from the side.
pub struct Prefabs;

impl AssetPreviewGenerator for Prefabs {
    fn generate_scene(
        &mut self,
        resource: &UntypedResource,
        resources: &ResourceManager,
        scene: &mut Scene,
        camera: Handle<Camera>,
    ) -> Handle<Node> {
        ModelPreview.generate_scene(resource, resources, scene, camera)
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        _: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        let prefab = resource.try_cast::<Model>()?;
        let prefab = prefab.data_ref();
        let graph = &prefab.as_loaded_ref()?.get_scene().graph;
        let texture = of(&plan::picture(graph, &graph[graph.get_root()]))?;
        Some(AssetPreviewTexture { texture, flip_y: false, color: Color::WHITE })
    }

    fn simple_icon(
        &self,
        resource: &UntypedResource,
        resources: &ResourceManager,
    ) -> Option<TextureResource> {
        ModelPreview.simple_icon(resource, resources)
    }
}
