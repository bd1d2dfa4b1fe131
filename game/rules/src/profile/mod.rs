//! Players, their settings and their lasting progress: the contents of the save.
//!
//! A [`Save`] is altered only by a [`Change`]. A change says what happened, not what the result
//! should be, so it can be replayed on a save that another copy of the game wrote meanwhile.

mod awards;
mod change;
mod entry;
mod identity;
mod lore;
mod repair;
mod roster;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod text;

pub use awards::{Achievement, Award, Awards, Clue, Milestone, Power, Secret};
pub use change::{Change, Refusal};
pub use entry::EntryId;
pub use identity::{NameError, ProfileId, ProfileName};
pub use lore::{CLUES_FOR_SECRET_PATH, ENTRIES_FOR_GOURMET, EVENT_GOALS, Lore};
pub use repair::SCORE_FOR_FEAST;
pub use roster::Profile;
pub use save::Save;
pub use settings::{Accessibility, AccessibilityChoice, Bus, InputTiming, Volumes};
pub use text::{LoadError, Loaded, VERSION, version_of};
