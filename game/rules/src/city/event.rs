//! What the rules tell the picture, the sound and the HUD.

use super::{TargetId, Tier};
use crate::Vec2;
use serde::{Deserialize, Serialize};

/// Something that happened during a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The frog set off for `to`, which is `redirected` if it is not the point asked for.
    MoveAccepted { to: Vec2, redirected: bool },
    /// The tongue flew as far as `tip`. `target` is what it was aimed at, reached or not.
    TongueShot { tip: Vec2, outcome: ShotOutcome, target: Option<TargetId> },
    /// A target went into the Belly.
    Swallow { target: TargetId, accuracy: f32 },
    /// A target began to resist; `taps` tugs will win.
    StruggleStarted { target: TargetId, taps: u32 },
    /// A tug counted.
    Tug { target: TargetId, done: u32, needed: u32 },
    /// A struggle that needed `taps` tugs ended.
    Struggle { target: TargetId, taps: u32, won: bool },
    /// An item became `points` and `growth`. The other fields are what those were worked out from.
    Digest {
        target: TargetId,
        base: u32,
        tier: Tier,
        accuracy: f32,
        rare: bool,
        dangerous: bool,
        chased: bool,
        points: u32,
        growth: u32,
    },
    /// The frog reached a tier. There is one of these for each tier crossed.
    Grow { tier: Tier },
    /// The frog was moved to where it fits and can get out.
    Displaced { from: Vec2, to: Vec2 },
    /// An item went back into the world.
    Spat { target: TargetId, at: Vec2 },
    /// A digested target reappeared.
    Restocked { target: TargetId, at: Vec2 },
    /// A hazard hit the frog; `points` is what was really lost.
    Hurt { by: TargetId, points: u32 },
    /// A command did not do what was asked.
    Refused(Refusal),
    /// The game is over.
    Ended { score: u32 },
}

/// What came of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotOutcome {
    /// Nothing was there.
    Miss,
    /// The tongue fell short.
    OutOfRange,
    /// The tongue hit a solid.
    Blocked,
    /// The target is held by a part that must go first.
    Locked,
    /// The target is too big, and the frog is pulled to it.
    Pull,
    /// The target resists.
    Struggle,
    /// The target is swallowed.
    Swallow,
}

/// Why a command did not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The frog must first grow to `needs`.
    TooBig { target: TargetId, needs: Tier },
    /// The point is beyond the tongue.
    OutOfRange,
    /// A solid is in the tongue's way.
    Blocked,
    /// The tongue is not ready yet.
    Recovering,
    /// The frog is struggling, pulled or knocked back.
    Busy,
    /// The world is paused.
    Paused,
    /// The part `first` must go before `target`.
    PartFirst { target: TargetId, first: TargetId },
    /// Something is in the way of the place where the item would land.
    NoRoomToSpit,
    /// A building goes back only on its own plot, and that is beyond the tongue.
    NotOnItsPlot,
    /// A part cannot go back while its building is eaten.
    BuildingGone,
    /// The Belly holds no such item.
    NoSuchItem,
    /// The command holds an infinity or a NaN.
    NotANumber,
}
