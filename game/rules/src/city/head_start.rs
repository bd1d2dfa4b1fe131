//! Beginning a game some way in, for QA's scenes and for a designer's "play from here".

use super::{City, District, Duty, Level, Lot, Motion, PieceId, TargetId};
use crate::profile::{Achievement, Award, Clue, EntryId, Power};
use crate::{Problem, Seconds, Seed, Tick, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The node that a head start is set on.
const NODE: &str = "Start";
/// The Belly is filled from a row of districts this far north of the frog, which it never meets.
const FAR_NORTH: i32 = 10_000;
/// How long that row may be: enough for a full Belly, if one district in four has anything.
const ROW: i32 = 4 * HeadStart::MOST_IN_BELLY as i32;

/// What a game begins with. By default, nothing. A game with a head start has no tutorial.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeadStart {
    /// Powers that are active, each for its whole time.
    pub powers: BTreeSet<Power>,
    /// How many loose things from far away have been swallowed.
    pub belly: u32,
    /// Who is called on the first tick, from ahead of the frog.
    pub pursuer: Option<Duty>,
    /// How long that chase has gone on. An attack, trap or roadblock that is overdue comes at once.
    pub chase_age: Seconds,
    /// Whole days added to the clock.
    pub day: u32,
    /// Whether the Guide is full, every clue and achievement earned, and the secret revealed.
    pub knows_everything: bool,
}

impl HeadStart {
    /// The most that `belly` may be.
    pub const MOST_IN_BELLY: u32 = 10_000;
    /// The most that `day` may be.
    pub const MOST_DAYS: u32 = 10_000;

    /// Whether the game begins as any other does.
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// What makes no sense about it in a level.
    pub fn problems(&self, level: &Level) -> Vec<Problem> {
        let numbers = [
            Problem::if_outside(NODE, "belly", self.belly, 0..=Self::MOST_IN_BELLY),
            Problem::if_outside(NODE, "day", self.day, 0..=Self::MOST_DAYS),
        ];
        let mut problems: Vec<_> = numbers.into_iter().flatten().collect();
        if self.belly > 0 && far_things(level, Seed::default()).next().is_none() {
            let cause = "`belly` is set, and the streets have nothing loose to fill it with";
            problems.push(Problem::new(NODE, cause, "add a snack, or set `belly` to 0"));
        }
        problems.extend(self.chase_problem(level));
        problems
    }

    fn chase_problem(&self, level: &Level) -> Option<Problem> {
        let problem = |cause: &str, fix: &str| Some(Problem::new(NODE, cause, fix));
        let Some(duty) = self.pursuer else {
            return problem(
                "`chase_age` is set, and `pursuer` is not",
                "choose one, or set it to 0",
            )
            .filter(|_| self.chase_age != Seconds(0.0));
        };
        let Some(spec) = level.pursuers.iter().find(|spec| spec.duty == duty) else {
            let cause = format!("`pursuer` is {duty:?}, and nobody in the level has that duty");
            return problem(&cause, "add such a pursuer, or choose another");
        };
        if level.start_area.room.is_some() {
            problem("`pursuer` is set, and nobody is called in a room", "start out of doors")
        } else if self.powers.contains(&Power::Camouflage) {
            problem("`pursuer` is set, and nobody is called to a camouflaged frog", "drop either")
        } else {
            // Any older, and the pursuer would tire as soon as it came.
            let oldest = (spec.stamina.0 - 1.0).max(0.0);
            Problem::if_outside(NODE, "chase_age", self.chase_age.0, 0.0..=oldest)
        }
    }
}

impl City {
    /// The part that decides what stands about the frog, and so comes before that is loaded.
    pub(super) fn skip_ahead(&mut self) {
        let HeadStart { day, knows_everything, .. } = self.level.head_start;
        let days = u64::from(day.min(HeadStart::MOST_DAYS));
        self.state.clock.0 += days * self.level.tuning.clock.day_ticks();
        if knows_everything {
            self.learn(|lore| {
                lore.entries.extend(EntryId::guide());
                Power::ALL.iter().for_each(|&power| _ = lore.powers.grant(power));
                Achievement::ALL.iter().for_each(|&feat| _ = lore.feats.grant(feat));
                Clue::ALL.iter().for_each(|&clue| _ = lore.clues.grant(clue));
            });
            // Nothing has been seen yet, so the secret need not wait for the frog to be far off.
            self.state.secret_revealed = self.level.secret_district(self.state.seed).is_some();
        }
    }

    /// Fills the Belly and gives the powers.
    pub(super) fn equip_frog(&mut self) {
        let count = self.level.head_start.belly.min(HeadStart::MOST_IN_BELLY) as usize;
        let meals: Vec<_> = far_things(&self.level, self.state.seed).take(count).collect();
        for target in meals {
            self.swallow(target, 0.0);
        }
        self.state.frog.recovery = Ticks::ZERO;
        for power in self.level.head_start.powers.clone() {
            self.gain(power);
        }
    }

    /// In a tick, and not before the first, so that the chase is announced like any other.
    pub(super) fn call_first_pursuer(&mut self) {
        let HeadStart { pursuer, chase_age, .. } = self.level.head_start;
        if let Some(duty) = pursuer.filter(|_| self.state.world_time == Tick(1)) {
            self.call(duty, self.frog().heading);
            if let Some(chase) = &mut self.state.chase {
                chase.skip(chase_age.ticks());
            }
        }
    }
}

/// Different targets that belong far away and can be spat out anywhere. A city that ends has no
/// far districts, so there they belong to copies of home, which cannot be reached.
fn far_things(level: &Level, seed: Seed) -> impl Iterator<Item = TargetId> {
    let lots_of = move |district: District| match level.districts {
        Some(_) => level.layout(seed, district, true).lots,
        None => vec![Lot::whole(district, PieceId::HOME)],
    };
    let row = (0..ROW).map(|east| level.start_area.district.moved(east, -FAR_NORTH));
    row.flat_map(lots_of).flat_map(|lot| level.targets_of(lot)).filter(|&id| {
        let is_pursuer =
            id.lot.piece == PieceId::HOME && level.pursuer(Lot::HOME.with(id.index)).is_some();
        let roams_free = level.target(id).is_some_and(|spec| {
            spec.during.is_none() && !matches!(spec.motion, Motion::Shuttle { .. })
        });
        roams_free && !is_pursuer && !level.is_fixed(id)
    })
}
