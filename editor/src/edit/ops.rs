use crate::fields;
use crate::nodes::{find, is_prefab_child};
use fyrox::core::algebra::{Matrix4, Vector2, Vector3};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::engine::SerializationContext;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::ModelResourceExtension;
use fyrox::scene::Scene;
use fyrox::scene::base::{Base, BaseBuilder, ScriptRecord};
use fyrox::scene::node::Node;
use fyrox::scene::pivot::Pivot;
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};
use game::assets::Library;
use game::authoring::labels::short_name;
use game::stage::nodes::{Block, Cutout, Ground};
use game::stage::space::{self, Place};
use rules::Vec2;
use serde::Deserialize;
use std::path::Path;

/// No level is near this size, and a mistyped corner must not fill the memory with tiles.
const MOST_TILES: i64 = 1 << 20;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Kind {
    Pivot,
    Ground,
    Cutout,
    Block,
    TileMap,
}

/// One change. Nodes are given by name or path, and "." is the last one made. Points are world
/// coordinates in game units.
#[derive(Debug, Deserialize)]
pub enum Op {
    /// Starts a new scene or prefab, with a root of this kind and name.
    Create(Kind, String),
    /// What is made from now on goes under this node.
    Under(String),
    /// Kind, name, x, y.
    Node(Kind, String, f32, f32),
    /// Prefab, name, x, y.
    Add(String, String, f32, f32),
    /// Node, script.
    Attach(String, String),
    Detach(String, String),
    /// Node, field, value. The field may name its script: `Edible.value`.
    Set(String, String, String),
    Move(String, f32, f32),
    /// Node, degrees clockwise from facing south.
    Turn(String, f32),
    Scale(String, f32),
    Rename(String, String),
    Remove(String),
    /// Tile map, one corner, the other, and a tile's page and place; `None` erases.
    Paint(String, (i32, i32), (i32, i32), Option<(i16, i16, i16, i16)>),
}

pub struct Workbench<'a> {
    pub scene: Scene,
    library: &'a Library,
    constructors: &'a SerializationContext,
    parent: Handle<Node>,
    last_made: Handle<Node>,
}

impl<'a> Workbench<'a> {
    pub fn new(scene: Scene, library: &'a Library, constructors: &'a SerializationContext) -> Self {
        let root = scene.graph.get_root();
        Self { scene, library, constructors, parent: root, last_made: root }
    }

    pub fn apply(&mut self, op: Op) -> Result<(), String> {
        // Fyrox writes a backslash as it is and reads it as an escape, which would ruin the file.
        if format!("{op:?}").contains(r"\\") {
            return Err("a scene cannot hold a backslash in a name or a value".to_owned());
        }
        self.scene.graph.update_hierarchical_data();
        match op {
            Op::Create(kind, name) => self.create(self.build(kind)?, name),
            Op::Under(node) => self.parent = self.find(&node)?,
            Op::Node(kind, name, x, y) => {
                let node = self.build(kind)?;
                let node = self.scene.graph.add_node(node);
                self.adopt(node, name, Vec2::new(x, y))?;
            }
            Op::Add(prefab, name, x, y) => {
                let prefab =
                    self.library.prefab(Path::new(&prefab)).map_err(|error| error.to_string())?;
                let node = prefab.instantiate(&mut self.scene);
                self.adopt(node, name, Vec2::new(x, y))?;
            }
            Op::Attach(node, script) => self.attach(&node, &script)?,
            Op::Detach(node, script) => {
                let node = self.node_mut(&node)?;
                let index = node.scripts().position(|attached| short_name(attached) == script);
                let index =
                    index.ok_or_else(|| format!("\"{}\" has no {script} script", node.name()))?;
                script_slots(node, |slots| drop(slots.remove(index)));
            }
            Op::Set(node, field, value) => set(self.node_mut(&node)?, &field, &value)?,
            Op::Move(node, x, y) => self.put(self.find(&node)?, Some(Vec2::new(x, y)), None)?,
            Op::Turn(node, degrees) => {
                self.put(self.find(&node)?, None, Some(degrees.to_radians()))?
            }
            Op::Scale(node, scale) => {
                self.node_mut(&node)?.local_transform_mut().set_scale(Vector3::repeat(scale));
            }
            Op::Rename(node, name) => self.node_mut(&node)?.set_name(name),
            Op::Remove(node) => self.remove(&node)?,
            Op::Paint(node, from, to, tile) => paint(self.node_mut(&node)?, from, to, tile)?,
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Result<Handle<Node>, String> {
        match name {
            "." if self.scene.graph.is_valid_handle(self.last_made) => Ok(self.last_made),
            _ => find(&self.scene.graph, name),
        }
    }

    fn node_mut(&mut self, name: &str) -> Result<&mut Node, String> {
        let node = self.find(name)?;
        Ok(&mut self.scene.graph[node])
    }

    fn create(&mut self, root: Node, name: String) {
        self.scene.set_skybox(None);
        // A prefab's own node is its root, so that an instance is one node and not two.
        let graph = &mut self.scene.graph;
        let stock_root = graph.get_root();
        graph.change_root_node(root);
        graph.remove_node(stock_root);
        (self.parent, self.last_made) = (graph.get_root(), graph.get_root());
        graph[self.parent].set_name(name);
    }

    fn adopt(&mut self, node: Handle<Node>, name: String, at: Vec2) -> Result<(), String> {
        if !self.scene.graph.is_valid_handle(self.parent) {
            return Err("the node that Under chose has been removed".to_owned());
        }
        self.scene.graph.link_nodes(node, self.parent);
        self.scene.graph[node].set_name(name);
        self.last_made = node;
        self.put(node, Some(at), None)
    }

    fn put(
        &mut self,
        node: Handle<Node>,
        at: Option<Vec2>,
        turn: Option<f32>,
    ) -> Result<(), String> {
        if !(at.is_none_or(Vec2::is_finite) && turn.is_none_or(f32::is_finite)) {
            return Err("a place or a turn has to be a finite number".to_owned());
        }
        let graph = &mut self.scene.graph;
        let parent = graph
            .try_get_node(graph[node].parent())
            .map_or(Matrix4::identity(), |parent| parent.global_transform());
        // Only what is asked for is set, so that the rest still follows a prefab.
        let transform = graph[node].local_transform_mut();
        if let Some(at) = at {
            transform.set_position(space::position_under(&parent, at));
        }
        if let Some(turn) = turn {
            transform.set_rotation(space::rotation(turn - Place::from_matrix(&parent).turn));
        }
        Ok(())
    }

    fn attach(&mut self, node: &str, name: &str) -> Result<(), String> {
        let known = self.constructors.script_constructors.map();
        let names =
            || known.values().map(|script| script.name.as_str()).collect::<Vec<_>>().join(", ");
        let id = known.iter().find(|(_, script)| script.name == name).map(|(&id, _)| id);
        let id =
            id.ok_or_else(|| format!("there is no script named {name}; there are {}", names()))?;
        drop(known);
        let script = self.constructors.script_constructors.try_create(&id);
        let node = self.node_mut(node)?;
        script_slots(node, |slots| slots.push(ScriptRecord::default()));
        let last = node.script_count() - 1;
        node.replace_script(last, script);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let node = self.find(name)?;
        if is_prefab_child(&self.scene.graph[node]) {
            return Err(format!(
                "\"{name}\" is a prefab's child and would come back on loading; remove it in the prefab, or set its enabled to false"
            ));
        }
        if node == self.scene.graph.get_root() {
            return Err(format!("\"{name}\" is the scene's root"));
        }
        self.scene.graph.remove_node(node);
        Ok(())
    }

    fn build(&self, kind: Kind) -> Result<Node, String> {
        let mut node = match kind {
            Kind::Pivot => Node::new(Pivot::default()),
            Kind::Ground => Node::new(Ground::default()),
            Kind::Cutout => Node::new(Cutout::default()),
            Kind::Block => Node::new(Block::default()),
            Kind::TileMap => {
                return game::hero::new_tile_map(self.library).map_err(|error| error.to_string());
            }
        };
        let base: &mut Base = &mut node;
        *base = BaseBuilder::new().build_base();
        Ok(node)
    }
}

/// Fyrox lets a script of a type chosen at run time be added only as its inspector does it.
fn script_slots(node: &mut Base, change: impl Fn(&mut Vec<ScriptRecord>)) {
    node.field_mut("scripts", &mut |field| {
        field
            .into_iter()
            .for_each(|field| field.downcast_mut(&mut |slots| slots.into_iter().for_each(&change)));
    });
}

/// A bare field name is looked for on the node's scripts, then on the node itself.
fn set(node: &mut Node, field: &str, value: &str) -> Result<(), String> {
    let (owner, name) =
        field.split_once('.').map_or((None, field), |(owner, name)| (Some(owner), name));
    let on = |thing: &mut dyn Reflect| {
        owner
            .is_none_or(|owner| owner == short_name(thing))
            .then(|| fields::set(thing, name, value))?
    };
    let outcome = node.scripts_mut().find_map(|script| on(script));
    let outcome = outcome.or_else(|| on(node)).or_else(|| on(&mut ***node as &mut Base));
    match outcome {
        Some(outcome) => outcome.map_err(|wanted| {
            format!("{field} of \"{}\" cannot be \"{value}\": it has to be {wanted}", node.name())
        }),
        None => {
            let owners =
                node.scripts().map(|script| script as &dyn Reflect).chain([node as &dyn Reflect]);
            let known: Vec<String> =
                owners.flat_map(fields::list).map(|field| field.name).collect();
            Err(format!(
                "\"{}\" has no field named {field}; it has {}",
                node.name(),
                known.join(", ")
            ))
        }
    }
}

fn paint(
    node: &mut Node,
    from: (i32, i32),
    to: (i32, i32),
    tile: Option<(i16, i16, i16, i16)>,
) -> Result<(), String> {
    let name = node.name_owned();
    let map = node.cast_mut::<TileMap>().ok_or_else(|| format!("\"{name}\" is not a tile map"))?;
    if map.resource().is_some() {
        return Err(format!("\"{name}\" takes its tiles from its prefab; paint them there"));
    }
    let span = |a: i32, b: i32| i64::from(a.abs_diff(b)) + 1;
    if span(from.0, to.0).saturating_mul(span(from.1, to.1)) > MOST_TILES {
        return Err(format!("that is more than {MOST_TILES} tiles"));
    }
    for x in from.0.min(to.0)..=from.0.max(to.0) {
        for y in from.1.min(to.1)..=from.1.max(to.1) {
            match tile {
                Some((page_x, page_y, tile_x, tile_y)) => map.insert_tile(
                    Vector2::new(x, y),
                    TileDefinitionHandle::new(page_x, page_y, tile_x, tile_y),
                ),
                None => map.remove_tile(Vector2::new(x, y)),
            };
        }
    }
    Ok(())
}
