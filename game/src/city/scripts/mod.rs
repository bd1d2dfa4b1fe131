//! The scripts that give the city's nodes their behaviour. Each owns its node's tunable fields,
//! puts its thing into the level before the first tick, and animates its node from the result.
//!
//! Scenes refer to a script by its UUID and to a field by its name. Neither may ever change.

mod building;
mod edible;
mod frog;
mod markers;
mod motions;
mod solid;
mod stroller;
mod struggle;
mod tongue;

pub use building::{Building, Doorstep};
pub use edible::{Edible, Size, Sort};
pub use frog::Frog;
pub use markers::{Bounds, RestockPoint};
pub use motions::{Hazard, Shuttle, Wander};
pub use solid::Solid;
pub use stroller::Stroller;
pub use struggle::Struggle;
pub use tongue::Tongue;

use super::draft::{Draft, Site};
use super::{CityPlay, Show};
use crate::FrogCityFeast;
use crate::stage::nodes::act_of;
use crate::stage::{Act, space};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptContext;
use fyrox::script::constructor::ScriptConstructorContainer;
use rules::Vec2;
use rules::city::City;
use std::any::Any;

/// A script's part in making the level.
trait Enlist {
    fn enlist(&self, site: &mut Site, draft: &mut Draft);
}

macro_rules! scripts {
    ($($script:ident),*) => {
        pub(crate) fn register(constructors: &ScriptConstructorContainer) {
            $(constructors.add::<$script>(stringify!($script));)*
        }

        /// Puts a node's scripts into the level.
        pub(super) fn enlist(site: &mut Site, draft: &mut Draft) {
            $(for script in site.node.try_get_scripts::<$script>() {
                script.enlist(site, draft);
            })*
        }
    };
}

// A node's scripts enlist in this order, whatever their order on the node, since each may add to
// what an earlier one made.
scripts!(
    Bounds,
    Frog,
    Tongue,
    Building,
    Edible,
    Struggle,
    Wander,
    Shuttle,
    Hazard,
    Solid,
    Doorstep,
    RestockPoint,
    Stroller
);

/// One script's turn to animate its node.
struct Turn<'a> {
    city: &'a City,
    show: &'a mut Show,
    graph: &'a mut Graph,
    node: Handle<Node>,
}

impl Turn<'_> {
    /// Calls `animate`, unless the world is paused.
    fn take(context: &mut ScriptContext, animate: impl FnOnce(&mut Turn)) -> GameResult {
        let play = context
            .plugins
            .of_type_mut::<FrogCityFeast>()
            .and_then(|plugin| plugin.play.as_deref_mut());
        if let Some(CityPlay { driver, show, .. }) =
            play.and_then(|play| (play as &mut dyn Any).downcast_mut())
            && !show.frozen
        {
            animate(&mut Turn {
                city: driver.game(),
                show,
                graph: &mut context.scene.graph,
                node: context.handle,
            });
        }
        Ok(())
    }

    fn node(&self) -> &Node {
        &self.graph[self.node]
    }

    fn perform(&mut self, act: Act) {
        let act = if self.show.calm { act.calmed() } else { act };
        if let Some(current) = act_of(&mut self.graph[self.node]) {
            *current = act;
        }
    }

    /// Stands the node at a point of the world, facing along a heading.
    fn stand(&mut self, at: Vec2, heading: f32) {
        let parent =
            self.graph.try_get_node(self.node().parent()).map(|parent| parent.global_transform());
        let parent = parent.unwrap_or_else(|_| fyrox::core::algebra::Matrix4::identity());
        let turn = heading - std::f32::consts::PI - space::Place::from_matrix(&parent).turn;
        let transform = self.graph[self.node].local_transform_mut();
        transform
            .set_position(space::position_under(&parent, at))
            .set_rotation(space::rotation(turn));
    }
}
