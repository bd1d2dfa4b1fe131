//! The scripts that give the city's nodes their behaviour. Each owns its node's tunable fields,
//! puts its thing into the level before the first tick, and animates its node from the result.
//!
//! Scenes refer to a script by its UUID and to a field by its name. Neither may ever change.

mod attack;
mod badges;
mod barrier;
mod bearer;
mod building;
mod calendar;
mod choices;
mod costume;
mod crowd;
mod damage;
mod districts;
mod edible;
mod frog;
mod lamp;
mod markers;
mod motions;
mod portal;
mod power;
mod pursuer;
mod room;
mod round;
mod solid;
mod stroller;
mod struggle;
mod tongue;
mod traffic;
mod trap;
mod tutorial;

pub use attack::Attack;
pub use barrier::Barrier;
pub use bearer::Bearer;
pub use building::{Building, Doorstep};
pub use calendar::{During, Schedule, ShopDoor};
pub use choices::*;
pub use crowd::Crowd;
pub use districts::{DistrictPiece, Endless, Lot};
pub use edible::Edible;
pub use frog::Frog;
pub use lamp::Lamp;
pub use markers::{Bounds, RestockPoint, Start};
pub use motions::{Hazard, Shuttle, Wander};
pub use portal::{LANDING, Portal};
pub use power::GrantsPower;
pub use pursuer::Pursuer;
pub use room::Room;
pub use solid::Solid;
pub use stroller::Stroller;
pub use struggle::Struggle;
pub use tongue::Tongue;
pub use traffic::Traffic;
pub use trap::{Trap, TrapAnchor};
pub use tutorial::Tutorial;

use super::reading::draft::{Draft, Site};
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

    /// Looks up the nodes that it names, once the whole scene has been read.
    fn resolve(&self, _: &Site, _: &mut Draft) {}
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

        pub(super) fn resolve(site: &Site, draft: &mut Draft) {
            $(for script in site.node.try_get_scripts::<$script>() {
                script.resolve(site, draft);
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
    Start,
    Endless,
    DistrictPiece,
    Lot,
    Room,
    Building,
    Barrier,
    Edible,
    Struggle,
    Wander,
    Shuttle,
    Hazard,
    GrantsPower,
    During,
    ShopDoor,
    Pursuer,
    Attack,
    Trap,
    Bearer,
    Solid,
    Doorstep,
    Portal,
    RestockPoint,
    TrapAnchor,
    Crowd,
    Schedule,
    Tutorial,
    Stroller,
    Traffic,
    Lamp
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

    /// Where the origin of the node's lot is. It moves when the frog crosses a border.
    fn origin(&self) -> Vec2 {
        let lineage = std::iter::successors(Some(self.node()), |node| {
            self.graph
                .try_get_node(node.parent())
                .ok()
                .filter(|_| node.parent() != self.graph.get_root())
        });
        lineage.last().map_or(Vec2::ZERO, |lot| space::Place::of(lot).at)
    }

    fn perform(&mut self, act: Act) {
        self.perform_at(act, 0.0);
    }

    /// Performs at a height that says something, and so stays under Reduce motion.
    fn perform_at(&mut self, act: Act, height: f32) {
        let mut act = if self.show.calm { act.calmed() } else { act };
        act.lift += height;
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
