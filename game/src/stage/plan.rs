//! Our nodes through Fyrox's own scene renderer: the plan of the city that the editor shows.

use super::lens::Spot;
use super::mesh::{Mesh, bounds};
use super::nodes::{Block, Ground, Paper};
use super::paint::{Painter, Pose};
use super::space::{Place, to_game, to_scene};
use super::{Act, Anchor, Art, Projection, overhead};
use crate::assets::{BadInput, Files};
use crate::shell::reading::family;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::algebra::Vector3;
use fyrox::core::log::Log;
use fyrox::core::math::TriangleDefinition;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::uuid::Uuid;
use fyrox::graph::SceneGraph;
use fyrox::material::shader::ShaderResource;
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::base::Base;
use fyrox::scene::dim2::rectangle::RectangleVertex;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::mesh::buffer::VertexTrait;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{BoundedTileSource, TileMap};
use rules::{Rect, Vec2};
use std::sync::{Arc, OnceLock};

/// How far up the plan a thing moves for each unit of height. Enough to show a house's front.
const RISE: f32 = 0.5;
/// Standing things this near to each other, north to south, share a draw call.
const ROW_DEPTH: f32 = 16.0;
/// A building's own scene shows its lid this faintly, so that the inside can be furnished.
const OPEN_LID_OPACITY: f32 = 0.12;

/// Fyrox gives a node nothing of ours while it draws, so the pictures have to be global.
static SUPPLIES: OnceLock<(Art, Materials)> = OnceLock::new();

/// One for each atlas, made when a scene first shows it.
struct Materials {
    files: Arc<Files>,
    shader: ShaderResource,
    made: Vec<OnceLock<(MaterialResource, Option<TextureResource>)>>,
}

impl Materials {
    fn of(&self, art: &Art, atlas: usize) -> &(MaterialResource, Option<TextureResource>) {
        self.made[atlas].get_or_init(|| {
            let mut material = Material::from_shader(self.shader.clone());
            let texture = Art::texture(&self.files, &art.atlas(atlas).name);
            let texture = texture.inspect_err(|error| Log::err(error.to_string())).ok();
            texture.iter().for_each(|texture| material.bind("atlas", texture.clone()));
            (MaterialResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, material), texture)
        })
    }
}

/// Loads the pictures. Until then our nodes are invisible to Fyrox's scene renderer.
pub fn install(files: &Arc<Files>) -> Result<(), BadInput> {
    if SUPPLIES.get().is_none() {
        let (art, shader) = (Art::load(files)?, Art::shader(files, "plan")?);
        let made = vec![OnceLock::new(); art.atlas_count()];
        let materials = Materials { files: files.clone(), shader, made };
        SUPPLIES.get_or_init(|| (art, materials));
    }
    Ok(())
}

/// An atlas's pixels. The first call for each decodes it.
pub fn atlas(atlas: usize) -> Option<TextureResource> {
    let (art, materials) = SUPPLIES.get()?;
    materials.of(art, atlas).1.clone()
}

/// The pictures of a node and all that is under it, seen from above, in game units.
pub fn picture(graph: &Graph, top: &Node) -> Mesh {
    picture_of(family(graph, top))
}

fn picture_of<'a>(nodes: impl Iterator<Item = &'a Node>) -> Mesh {
    let nodes = nodes.map(|node| (node, Vec2::ZERO));
    SUPPLIES.get().map(|(art, _)| overhead::paint(art, Plan.frame(), nodes)).unwrap_or_default()
}

/// The ground that they cover, with their markers and their tiles, and without any backdrop.
pub fn extent(graph: &Graph, top: &Node) -> Rect {
    let tiles = family(graph, top).filter_map(|node| node.cast::<TileMap>()).flat_map(|map| {
        let painted =
            map.tiles().and_then(|tiles| *tiles.data_ref().as_loaded_ref()?.bounding_rect());
        let corners =
            painted.into_iter().flat_map(|rect| [rect.position, rect.position + rect.size]);
        corners.map(|cell| to_game(map.grid_to_world(cell)))
    });
    let places = family(graph, top).map(|node| Place::of(node).at);
    let is_backdrop = |node: &Node| {
        node.handle() != top.handle() && node.cast::<Ground>().is_some_and(|it| *it.layer == 0)
    };
    let pictures = picture_of(family(graph, top).filter(|node| !is_backdrop(node))).quads;
    let pictures = pictures.into_iter().flat_map(|quad| quad.pixels());
    bounds(places.chain(tiles).chain(pictures).filter(|at| at.is_finite()))
}

/// Seen from straight above, north up, with heights slanted up the page. A pixel is a game unit.
struct Plan;

impl Projection for Plan {
    fn spot(&self, Anchor { at, lift, offset }: Anchor) -> Option<Spot> {
        Some(Spot { pixel: at + offset - Vec2::new(0.0, lift * RISE), scale: 1.0 })
    }

    fn heading(&self) -> f32 {
        0.0
    }

    fn frame(&self) -> Rect {
        Rect { min: Vec2::new(f32::MIN, f32::MIN), max: Vec2::new(f32::MAX, f32::MAX) }
    }

    fn longest_side(&self) -> f32 {
        f32::MAX
    }
}

/// A box that holds the node's picture however the node is turned.
pub(super) fn local_bounds(paper: Paper) -> AxisAlignedBoundingBox {
    let margin = match (paper, SUPPLIES.get()) {
        (Paper::Ground(_), _) | (Paper::Cutout(_), None) => 0.0,
        (Paper::Block(block), _) => (*block.lift + *block.height) * RISE,
        (Paper::Cutout(cutout), Some((art, _))) => {
            cutout.frame(art).min.length() + *cutout.lift * RISE
        }
    };
    let half = paper.size().unwrap_or(Vec2::ZERO) * 0.5 + Vec2::new(margin, margin);
    let corner = to_scene(half).abs() + Vector3::z();
    AxisAlignedBoundingBox::from_min_max(-corner, corner)
}

pub(super) fn draw(paper: Paper, node: &Base, context: &mut RenderContext) {
    let Some((art, materials)) = SUPPLIES.get() else { return };
    if fyrox::renderer::is_shadow_pass(context.render_pass_name) {
        return;
    }
    // A roof and its chimney are drawn where the house that carries them is.
    let graph = context.graph;
    let lineage = std::iter::successors(graph.try_get_node(node.handle()).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    });
    let carriers: Vec<&Block> = lineage.filter_map(|node| node.cast()).collect();
    let in_open_lid = carriers.iter().any(|block| *block.lid && block.resource().is_none());
    let opacity = if in_open_lid { OPEN_LID_OPACITY } else { 1.0 };
    let pose = Pose { place: Place::of(node), act: Act { opacity, ..Act::default() }, time: 0.0 };
    let foot = carriers.last().map_or(pose.place.at.y, |block| south_edge(block));

    let mut submit = |layer: Layer, paint: &dyn Fn(&mut Painter<Plan>)| {
        let mut mesh = Mesh::default();
        paint(&mut Painter::new(art, &Plan, &mut mesh));
        push(&mesh, layer, node, &|atlas| &materials.of(art, atlas).0, context);
    };
    match paper {
        Paper::Ground(ground) => {
            submit(Layer::Ground(*ground.layer * 2), &|painter| painter.border(ground, &pose));
            submit(Layer::Ground(*ground.layer * 2 + 1), &|painter| painter.ground(ground, &pose));
        }
        Paper::Cutout(cutout) => {
            let layer = Layer::Standing { foot, lift: *cutout.lift };
            submit(layer, &|painter| painter.cutout(cutout, &pose));
        }
        Paper::Block(block) => {
            let layer = Layer::Standing { foot, lift: *block.lift };
            submit(layer, &|painter| painter.block(block, &pose));
        }
    }
}

fn south_edge(block: &Block) -> f32 {
    let (place, half) = (Place::of(block), super::nodes::vec2(*block.size) * 0.5);
    bounds(Rect { min: -half, max: half }.corners().map(|at| place.point(at))).max.y
}

#[derive(Clone, Copy)]
enum Layer {
    Ground(u32),
    Standing { foot: f32, lift: f32 },
}

impl Layer {
    fn draw_order(self) -> u64 {
        match self {
            Self::Ground(layer) => u64::from(layer),
            Self::Standing { foot, lift } => {
                let row = i64::from((foot / ROW_DEPTH).floor() as i32) + (1 << 32);
                (row as u64) << 16 | u64::from(lift as u16)
            }
        }
    }

    /// The editor picks what is nearest to its camera, which looks along +Z.
    fn z(self) -> f32 {
        match self {
            Self::Ground(layer) => 0.5 - layer.min(400) as f32 * 0.001,
            Self::Standing { lift, .. } => -lift.min(900.0) * 0.001,
        }
    }
}

fn push(
    mesh: &Mesh,
    layer: Layer,
    node: &Base,
    material: &dyn Fn(usize) -> &'static MaterialResource,
    context: &mut RenderContext,
) {
    for batch in mesh.batches() {
        context.storage.push_triangles(
            context.dynamic_surface_cache,
            RectangleVertex::layout(),
            material(batch[0].atlas),
            RenderPath::Forward,
            layer.draw_order(),
            node.handle(),
            &mut |mut vertices, mut triangles| {
                for quad in batch {
                    let first = vertices.vertex_count();
                    for corner in quad.corners {
                        let position = to_scene(Vec2::new(corner.pos.x, corner.pos.y));
                        let vertex = RectangleVertex {
                            position: position + Vector3::z() * layer.z(),
                            tex_coord: corner.tex_coord,
                            color: corner.color,
                        };
                        Log::verify(vertices.push_vertex(&vertex));
                    }
                    let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition);
                    triangles.push_triangles_iter_with_offset(first, halves.into_iter());
                }
            },
        );
    }
}

/// The position and vertical size of a 2D camera that shows `height` game units round `focus`.
pub fn camera_over(focus: Vec2, height: f32) -> (Vector3<f32>, f32) {
    (to_scene(focus) - Vector3::z() * 3.0, height / 2.0 / super::space::GAME_UNITS_PER_SCENE_UNIT)
}
