//! Everything about a city that changes.

use super::{
    Area, Barrier, Breakdown, Chase, Happening, Level, PortalId, Tally, TargetId, Tier, Tutorial,
    Visit,
};
use crate::profile::{InputTiming, Lore, Power};
use crate::{Random, Seed, Stream, Tick, Ticks, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::f32::consts::TAU;

/// A snapshot of a game. With its level, it is all that a resume needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Steps taken, paused or not.
    pub tick: Tick,
    /// Steps in which the world moved.
    pub world_time: Tick,
    /// Whether the world stands still.
    pub paused: bool,
    /// Whether the player has ended the game.
    pub finished: bool,
    /// Where the camera faces, from 0 to 2π.
    pub camera_heading: f32,
    /// How much speed a struggle asks for.
    pub timing: InputTiming,
    /// Points so far.
    pub score: u32,
    /// The player.
    pub frog: Frog,
    /// Where it is.
    pub area: Area,
    /// The targets of the room, or of the ring of districts, that the frog is in.
    pub targets: BTreeMap<TargetId, TargetState>,
    /// The fate of each target elsewhere that is not as the level has it.
    pub fates: BTreeMap<TargetId, Presence>,
    /// The things that were left lying elsewhere, each at a point of its area.
    pub strays: BTreeMap<Area, Vec<(TargetId, Vec2)>>,
    /// The districts that the frog has been to most lately, and home.
    pub visits: VecDeque<Visit>,
    /// Whether the secret district has taken the place of the one that stood in for it.
    pub secret_revealed: bool,
    /// How much longer the world waits for the frog to come through a portal.
    pub passage: Ticks,
    /// Ticks since the midnight before the game began.
    pub clock: Tick,
    /// The events that have been announced and are not over.
    pub happening: BTreeSet<Happening>,
    /// The time left of each power that is active.
    pub powers: BTreeMap<Power, Ticks>,
    /// The one pursuit.
    pub chase: Option<Chase>,
    /// The one closed road.
    pub barrier: Option<Barrier>,
    /// All that the player has earned, in this game and in those recalled.
    pub lore: Lore,
    /// Progress towards this game's challenges.
    pub tally: Tally,
    /// The tutorial, while it lasts.
    pub tutorial: Option<Tutorial>,
    /// What the districts and the rare events follow from.
    pub seed: Seed,
    /// Oldest first.
    pub belly: Vec<BellyItem>,
    pub(super) next_item: ItemId,
    pub(super) random: Random,
}

impl State {
    pub(super) fn new(level: &Level, seed: Seed) -> Self {
        let frog = Frog {
            position: level.frog_start,
            heading: level.frog_heading,
            growth: level.frog_growth,
            tier: level.tuning.tier_at(level.frog_growth),
            ..Frog::default()
        };
        Self {
            tick: Tick(0),
            world_time: Tick(0),
            paused: false,
            finished: false,
            camera_heading: level.frog_heading.rem_euclid(TAU),
            timing: Default::default(),
            score: 0,
            frog,
            area: level.start_area,
            targets: BTreeMap::new(),
            fates: BTreeMap::new(),
            strays: BTreeMap::new(),
            visits: VecDeque::new(),
            secret_revealed: false,
            passage: Ticks::ZERO,
            clock: Tick(level.tuning.clock.moment(level.tuning.clock.starts_at)),
            happening: BTreeSet::new(),
            powers: BTreeMap::new(),
            chase: None,
            barrier: None,
            lore: Lore::default(),
            tally: Tally::default(),
            tutorial: None,
            seed,
            belly: Vec::new(),
            next_item: ItemId(0),
            random: seed.stream(Stream::Play),
        }
    }

    pub(super) fn is_present(&self, id: TargetId) -> bool {
        self.targets.get(&id).is_some_and(TargetState::is_present)
    }
}

/// The player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frog {
    /// The centre of its body.
    pub position: Vec2,
    /// Where it faces.
    pub heading: f32,
    /// Its size.
    pub tier: Tier,
    /// All the growth that it has digested.
    pub growth: u32,
    /// What it is doing.
    pub activity: Activity,
    /// Time until the tongue is ready.
    pub recovery: Ticks,
    /// Time until it can be hurt again.
    pub invulnerability: Ticks,
    /// Whether the player has put off becoming Enormous.
    pub stays_large: bool,
    /// The portal that it is walking to.
    pub errand: Option<PortalId>,
}

impl Frog {
    /// Turns towards a point, unless it is right underfoot.
    pub(super) fn face(&mut self, point: Vec2) {
        if point != self.position {
            self.heading = (point - self.position).heading();
        }
    }
}

/// What the frog is doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    /// Sitting.
    #[default]
    Idle,
    /// Walking through `waypoints` to `destination`.
    Moving { destination: Vec2, waypoints: VecDeque<Vec2> },
    /// Dragged by its own tongue towards something too big.
    Pulled { target: TargetId, left: Ticks },
    /// Tugging at something that resists.
    Struggling(Struggle),
    /// Tearing at a net. The struggle's target is whoever threw it.
    Netted(Struggle),
    /// Sliding away from a hit, at `speed` units a second.
    KnockedBack { direction: Vec2, speed: f32, left: Ticks },
}

impl Activity {
    /// Whether the frog can neither walk nor shoot.
    pub fn is_busy(&self) -> bool {
        !matches!(self, Self::Idle | Self::Moving { .. })
    }

    /// The tug of war that it is in, with a target or a net.
    pub fn struggle(&self) -> Option<&Struggle> {
        match self {
            Self::Struggling(struggle) | Self::Netted(struggle) => Some(struggle),
            _ => None,
        }
    }

    /// The target that the tongue is stuck to.
    pub fn tongue_on(&self) -> Option<TargetId> {
        match self {
            Self::Pulled { target, .. } | Self::Struggling(Struggle { target, .. }) => {
                Some(*target)
            }
            _ => None,
        }
    }
}

/// A tug of war in progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Struggle {
    /// The other side.
    pub target: TargetId,
    /// Tugs so far.
    pub done: u32,
    /// Tugs that win.
    pub needed: u32,
    /// Time until the target escapes.
    pub left: Ticks,
    /// Time allowed in all.
    pub total: Ticks,
    /// How long a finger has been held since that last counted as a tug.
    pub held: Ticks,
    /// Of the shot that started it.
    pub accuracy: f32,
}

/// Where a target is and what it is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetState {
    /// Whether it is in the world.
    pub presence: Presence,
    /// Where it is, or last was.
    pub position: Vec2,
    /// Where it faces.
    pub heading: f32,
    /// Whether it moved in the world's last tick.
    pub moving: bool,
    /// How much longer it runs from the frog.
    pub fleeing: Ticks,
    /// Whether it is a shop's door that is open.
    pub raised: bool,
    /// The middle of its wandering.
    pub(super) home: Vec2,
    /// Where it is going.
    pub(super) goal: Vec2,
}

impl TargetState {
    /// A target that has just been set down.
    pub(super) fn at(position: Vec2) -> Self {
        Self {
            presence: Presence::Present,
            position,
            heading: 0.0,
            moving: false,
            fleeing: Ticks::ZERO,
            raised: false,
            home: position,
            goal: position,
        }
    }

    /// Whether it is in the world.
    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Whether it is running from a struggle that it won.
    pub fn is_fleeing(&self) -> bool {
        !self.fleeing.is_zero()
    }
}

/// Whether a target is in the world, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// In the world.
    Present,
    /// Swallowed.
    InBelly,
    /// Carried off in a swallowed building, named by its whole target.
    Inside(TargetId),
    /// Digested, and due back at a world time.
    Restocking { due: Tick },
    /// Digested for good.
    Gone,
    /// Not out yet: a pursuer that nobody has called, or the food of an event.
    Waiting,
    /// Left lying in some other place, whose strays list it.
    Strayed,
}

/// Names one swallow. No two in a game are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ItemId(pub u32);

/// Something swallowed and not yet digested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BellyItem {
    /// For the Belly's commands.
    pub id: ItemId,
    /// What it is.
    pub target: TargetId,
    /// How it was caught.
    pub capture: Capture,
    /// What digesting it will give.
    pub breakdown: Breakdown,
}

/// The facts of a catch that count towards its points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capture {
    /// From 0 at the rim to 1 near the centre.
    pub accuracy: f32,
    /// Whether it was taken from a dangerous place.
    pub dangerous: bool,
    /// Whether the frog was being pursued.
    pub chased: bool,
}
