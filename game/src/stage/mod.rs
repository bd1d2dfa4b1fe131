//! The stage: draws a scene's paper nodes in a few batches, as the game's camera sees them.
//!
//! Fyrox's scene renderer runs a whole deferred pipeline for any scene, so the game does not use
//! it. The stage projects, culls and sorts on the CPU, and hands flat quads to the UI renderer.

mod act;
mod art;
mod easel;
mod frame;
pub mod inspection;
mod lens;
mod light;
mod marks;
mod mesh;
pub mod motion;
pub mod nodes;
mod occlusion;
mod order;
pub mod overhead;
mod paint;
pub mod plan;
mod puppet;
pub mod space;

pub use act::{Act, Moods};
pub use art::{Art, Sprite};
pub use catalog::{Joint, Mood};
pub use easel::{Easel, Flat};
pub use frame::{Shot, Stage};
pub use lens::{Anchor, Lens, LensTuning, Projection};
pub use light::{Lighting, Pool};
pub use marks::{Mark, Sticker};
pub use mesh::{Mesh, Quad, bounds, faded, multiplied};
pub use paint::{paint_panel, paint_picture};
pub use puppet::Puppet;
