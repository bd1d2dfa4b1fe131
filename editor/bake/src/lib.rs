//! Turns the SVG files in `data/art` into the atlases in `data/atlases`.
//!
//! A *source* file is read as a *drawing*, whose *layers* are rendered on *paper* into *pieces*.
//! Packed into an atlas, each piece is a *part* in the catalog. `docs/art.md` has the conventions.

mod atlas;
mod catalog_text;
mod conventions;
mod drawing;
mod fault;
mod grain;
mod icon;
mod layer_trees;
mod ledger;
mod names;
mod noise;
pub mod pack;
mod palette;
mod paper;
mod parallel;
mod pixels;
mod project;
mod render;
mod sheet;
mod sources;
mod words;

pub use atlas::BakedAtlas;
pub use fault::{Fault, Faults};
pub use project::Project;
pub use sheet::SheetOptions;
