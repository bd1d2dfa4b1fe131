//! What a node or a script imports to declare the fields that designers see.

pub use fyrox::core::algebra::Vector2;
pub use fyrox::core::color::Color;
pub use fyrox::core::reflect::prelude::*;
pub use fyrox::core::type_traits::prelude::*;
pub use fyrox::core::variable::InheritableVariable;
pub use fyrox::core::visitor::prelude::*;
pub use fyrox::scene::base::Base;
pub use fyrox::scene::node::Node;
pub use strum_macros::{AsRefStr, EnumString, VariantNames};
