//! The scripts of a Loosejaw scene.

mod carpenter;
mod hammer;
mod handed;
mod setting;

pub use carpenter::Carpenter;
pub use hammer::Hammer;
pub use handed::Handed;
pub(crate) use setting::register_choices;
pub use setting::{Board, ConveyorBelt, Pace, Plank, Timber, Workshop};

use super::LoosejawPlay;
use crate::FrogCityFeast;
use crate::stage::space::{self, Place};
use fyrox::core::algebra::Matrix4;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::ScriptContext;
use fyrox::script::constructor::ScriptConstructorContainer;
use rules::Vec2;
use std::any::Any;

pub(crate) fn register(constructors: &ScriptConstructorContainer) {
    constructors.add::<Board>("Board");
    constructors.add::<Carpenter>("Carpenter");
    constructors.add::<ConveyorBelt>("ConveyorBelt");
    constructors.add::<Hammer>("Hammer");
    constructors.add::<Handed>("Handed");
    constructors.add::<Plank>("Plank");
    constructors.add::<Workshop>("Workshop");
}

/// One script's tick.
struct Turn<'a> {
    play: &'a LoosejawPlay,
    node: &'a mut Node,
    parent: Matrix4<f32>,
}

impl Turn<'_> {
    /// Calls `animate`, if Loosejaw is being played.
    fn take(context: &mut ScriptContext, animate: impl FnOnce(&mut Turn)) -> GameResult {
        let plugin = context.plugins.of_type_ref::<FrogCityFeast>();
        let play = plugin.and_then(|plugin| plugin.play.as_deref());
        if let Some(play) = play.and_then(|play| (play as &dyn Any).downcast_ref()) {
            let graph = &mut context.scene.graph;
            let parent = graph.try_get_node(graph[context.handle].parent());
            let parent = parent.map_or(Matrix4::identity(), |parent| parent.global_transform());
            animate(&mut Turn { play, node: &mut graph[context.handle], parent });
        }
        Ok(())
    }

    fn place(&self) -> Place {
        Place::of(self.node)
    }

    /// Puts the node at a point of the bench, turned clockwise.
    fn stand(&mut self, at: Vec2, turn: f32) {
        let turn = turn - Place::from_matrix(&self.parent).turn;
        self.node
            .local_transform_mut()
            .set_position(space::position_under(&self.parent, at))
            .set_rotation(space::rotation(turn));
    }
}
