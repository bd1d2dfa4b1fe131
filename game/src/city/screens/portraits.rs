use crate::city::draft::Cast;
use crate::stage::nodes::Cutout;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use rules::city::TargetId;

/// The picture that stands for each target in a list.
pub struct Portraits(Vec<String>);

impl Portraits {
    /// A target's own picture, or for a building the first one under it: its name board.
    pub fn find(graph: &Graph, cast: &Cast) -> Self {
        let portrait = |&node| {
            let mut pending = vec![node];
            while let Some(node) = pending.pop().and_then(|node| graph.try_get_node(node).ok()) {
                if let Some(cutout) = node.cast::<Cutout>() {
                    return cutout.picture.to_string();
                }
                pending.extend(node.children().iter().rev());
            }
            "icon/star".to_owned()
        };
        Self(cast.targets.iter().map(portrait).collect())
    }

    pub fn of(&self, target: TargetId) -> &str {
        self.0.get(target.0).map_or("", String::as_str)
    }
}
