//! The paper nodes of a scene as they are at one tick.

use crate::stage::Act;
use crate::stage::nodes::Paper;
use crate::stage::paint::Pose;
use crate::stage::space::Place;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

pub struct Member<'a> {
    pub handle: Handle<Node>,
    pub paper: Paper<'a>,
    pub pose: Pose,
    /// The block that it fades with when that hides the frog: a chimney goes with its house.
    pub carrier: Handle<Node>,
}

/// Every paper node that shows, parents first. With no `time`, nothing is in idle movement.
pub fn gather(graph: &Graph, time: Option<f32>) -> Vec<Member<'_>> {
    let mut cast = Vec::new();
    let mut pending = vec![(graph.get_root(), Act::default(), None)];
    while let Some((handle, inherited, mut carrier)) = pending.pop() {
        let Some(node) =
            graph.try_get_node(handle).ok().filter(|node| node.visibility() && node.is_enabled())
        else {
            continue;
        };
        let paper = Paper::of(node);
        let own = paper.map(Paper::act).unwrap_or_default();
        let act = Act {
            lift: own.lift + inherited.lift,
            lean: own.lean + inherited.lean,
            opacity: own.opacity * inherited.opacity,
            ..own
        };
        if act.opacity <= 0.0 {
            continue;
        }
        if let Some(paper) = paper {
            if let Paper::Block(_) = paper {
                carrier.get_or_insert(handle);
            }
            // Any spread of phases will do; this one keeps neighbours in the list far apart.
            let time =
                time.map_or(0.0, |time| time + (handle.index() as f32 * 0.618).fract() * 60.0);
            let pose = Pose { place: Place::of(node), act, time };
            cast.push(Member { handle, paper, pose, carrier: carrier.unwrap_or(handle) });
        }
        pending.extend(node.children().iter().rev().map(|&child| (child, act, carrier)));
    }
    cast
}
