//! What the games tell a designer about a level, with no window: its problems, its overlays and how
//! the expert fares in it. The editor's panels and QA's commands both ask here.

mod examiner;
mod findings;
pub mod labels;
mod links;
mod sketch;
mod trial;

pub use examiner::Examiner;
pub use findings::Finding;
pub use links::{Link, WORDS, is_shipped};
pub use sketch::{Figure, Layer, Sketch};
pub use trial::Verdict;

pub(crate) use findings::Sources;
pub(crate) use trial::{clock_time, play_out};

/// The scenes here are only to be copied, so nothing leads to them.
pub const TEMPLATES: &str = "scenes/templates/";
