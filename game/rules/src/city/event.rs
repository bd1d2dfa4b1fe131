//! What the rules tell the picture, the sound and the HUD.

use super::{
    Area, BarrierId, Challenge, ChaseEvent, District, Happening, Lesson, PortalId, TargetId, Tier,
};
use crate::Vec2;
use crate::profile::{Achievement, Clue, Power};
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
    /// A hazard or a pursuer hit the frog; `points` is what was really lost.
    Hurt { by: TargetId, points: u32 },
    /// A command did not do what was asked.
    Refused(Refusal),
    /// The game is over.
    Ended { score: u32 },
    /// The frog went through a portal, and is in another place.
    Travelled { through: PortalId, from: Area, to: Area },
    /// The frog has come to a side game, and the city should wait.
    Visit(crate::SideGame),
    /// The frog crossed a border, and `shift` was added to every position.
    Crossed { into: District, shift: Vec2 },
    /// A power began, or was topped up.
    PowerGained(Power),
    /// A power ran out, or a shield burst.
    PowerEnded(Power),
    /// An event began or ended.
    Happening { what: Happening, active: bool },
    /// A shop's door was raised or lowered.
    Shop { door: TargetId, open: bool },
    /// A road was closed or opened again.
    Barrier { barrier: BarrierId, up: bool },
    /// The tongue struck a roadblock, which can take `left` more.
    BarrierHit { barrier: BarrierId, left: u32 },
    /// Something happened in a chase.
    Chase { pursuer: TargetId, what: ChaseEvent },
    /// The player swallowed the first of a Field Guide entry.
    Discovered(TargetId),
    /// The player earned an achievement.
    Achieved(Achievement),
    /// The player found a clue.
    ClueFound(Clue),
    /// A challenge was completed.
    ChallengeMet(Challenge),
    /// The tutorial moved on to a lesson, or with `None` ended.
    Lesson(Option<Lesson>),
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
    /// A pursuer turned the tongue aside.
    Deflected,
    /// The tongue struck a roadblock.
    Battered,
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
    /// The frog is struggling, netted, pulled or knocked back.
    Busy,
    /// The world is paused, or the frog is passing through a portal.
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
    /// A room's target goes back only in that room.
    NotInItsRoom,
    /// The item goes back only to its own place, and that is in another district or outside.
    NotNearItsPlace,
    /// Too many things have been left here already.
    TooCluttered,
    /// There is no such portal here, or it is hidden.
    NoSuchPortal,
    /// The frog must first grow to `needs` to use the portal.
    TooSmallToEnter { needs: Tier },
    /// An Enormous frog fits in no room.
    TooBigToEnter,
    /// The frog cannot get to the portal.
    NoWayThere,
    /// The tutorial has not come to that yet.
    NotYet,
}
