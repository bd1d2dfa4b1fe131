//! Where the frog is: the ring of districts or the room about it, and the ways between them.

mod map;
mod memory;
mod portals;
mod secret;
mod streaming;
mod survey;

pub use map::Visit;
pub use portals::Access;
pub(super) use survey::{Survey, Wall};
