//! The three kinds of node that a level's picture is made of. They name their pictures, where
//! Fyrox's `Rectangle` would hold a place in an atlas that the next bake moves.

/// What Fyrox asks of every node type, which is the same for all of ours.
macro_rules! paper_node {
    ($node:ident) => {
        impl std::ops::Deref for $node {
            type Target = Base;

            fn deref(&self) -> &Base {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Base {
                &mut self.base
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<Node, fyrox::scene::graph::Graph>
            for $node
        {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_variant(stringify!($node), |_| {
                        let mut node = Node::new(Self::default());
                        node.set_name(stringify!($node));
                        node.into()
                    })
                    .with_group("Paper")
            }
        }

        impl fyrox::scene::node::NodeTrait for $node {
            fn local_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                crate::stage::plan::local_bounds(super::Paper::$node(self))
            }

            fn world_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.local_bounding_box().transform(&self.global_transform())
            }

            fn id(&self) -> Uuid {
                <Self as TypeUuidProvider>::type_uuid()
            }

            fn collect_render_data(
                &self,
                context: &mut fyrox::renderer::bundle::RenderContext,
            ) -> fyrox::scene::node::RdcControlFlow {
                if self.should_be_rendered(context.frustum, context.render_mask) {
                    crate::stage::plan::draw(super::Paper::$node(self), self, context);
                }
                fyrox::scene::node::RdcControlFlow::Continue
            }
        }
    };
}

mod block;
mod cutout;
mod ground;

pub use block::Block;
pub use cutout::{Cutout, Stance};
pub use ground::Ground;

use super::Act;
use fyrox::core::algebra::Vector2;
use fyrox::scene::node::Node;
use rules::Vec2;

/// A node of one of our kinds.
#[derive(Clone, Copy)]
pub enum Paper<'a> {
    Ground(&'a Ground),
    Cutout(&'a Cutout),
    Block(&'a Block),
}

impl<'a> Paper<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        (node.cast().map(Self::Cutout))
            .or_else(|| node.cast().map(Self::Block))
            .or_else(|| node.cast().map(Self::Ground))
    }

    pub fn act(self) -> Act {
        match self {
            Self::Ground(ground) => ground.act,
            Self::Cutout(cutout) => cutout.act,
            Self::Block(block) => block.act,
        }
    }

    /// The width and depth that the node covers, for the kinds that have them.
    pub fn size(self) -> Option<Vec2> {
        match self {
            Self::Ground(ground) => Some(vec2(*ground.size)),
            Self::Block(block) => Some(vec2(*block.size)),
            Self::Cutout(_) => None,
        }
    }

    /// Each picture field, by name, with the picture that it names.
    pub fn pictures(self) -> Vec<(&'static str, &'a str)> {
        match self {
            Self::Ground(ground) => vec![("picture", &ground.picture), ("border", &ground.border)],
            Self::Cutout(cutout) => vec![("picture", &cutout.picture)],
            Self::Block(block) => vec![
                ("front", &block.front),
                ("back", &block.back),
                ("sides", &block.sides),
                ("top", &block.top),
            ],
        }
    }
}

/// The part of a node that scripts animate, if it has one.
pub fn act_of(node: &mut Node) -> Option<&mut Act> {
    match Paper::of(node)? {
        Paper::Ground(_) => node.cast_mut::<Ground>().map(|ground| &mut ground.act),
        Paper::Cutout(_) => node.cast_mut::<Cutout>().map(|cutout| &mut cutout.act),
        Paper::Block(_) => node.cast_mut::<Block>().map(|block| &mut block.act),
    }
}

/// A field's vector as the rules' kind.
pub fn vec2(vector: Vector2<f32>) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}
