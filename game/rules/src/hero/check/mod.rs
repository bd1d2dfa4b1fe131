//! Finds what is wrong with a level before anyone plays it.

mod limits;
mod ways;

pub(super) use limits::Limited;

use super::stage::Stage;
use super::{Arena, Cell, Level, Monster, Navigation, PersonKind, Tile, Tiles, Tuning};
use crate::{Problem, Vec2};
use std::collections::BTreeSet;

const CAMPAIGN: &str = "Campaign";

impl Level {
    /// Everything that a designer should fix.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.tuning.problems();
        problems.extend(self.hero.out_of_range("Hero"));
        problems.extend(self.people.out_of_range("People"));
        problems.extend(match self.arenas.len().checked_sub(1) {
            Some(last) => Problem::if_outside(CAMPAIGN, "first", self.first, 0..=last),
            None => Some(Problem::new(CAMPAIGN, "there are no arenas", "add one")),
        });
        let mut ids = BTreeSet::new();
        for (index, arena) in self.arenas.iter().enumerate() {
            if !ids.insert(&arena.id) {
                let cause = format!("another arena has the `id` {:?}", arena.id);
                problems.push(Problem::new(&arena.name, cause, "give each its own"));
            }
            problems.extend(self.arena_problems(index));
        }
        problems
    }

    /// The hero's ways about one arena, however unsound that is.
    pub fn hero_navigation(&self, index: usize) -> Navigation {
        Stage::new(self, index).hero_navigation().clone()
    }

    /// What is wrong with one arena. Its ways are judged only once its parts are sound.
    pub fn arena_problems(&self, index: usize) -> Vec<Problem> {
        let Some(arena) = self.arenas.get(index) else { return Vec::new() };
        let mut problems = arena.number_problems();
        problems.extend(arena.count_problems());
        if problems.is_empty() {
            problems = arena.place_problems();
        }
        if problems.is_empty() { Stage::new(self, index).way_problems() } else { problems }
    }
}

impl Tuning {
    pub(super) fn problems(&self) -> Vec<Problem> {
        self.out_of_range("Tuning")
    }
}

impl Arena {
    fn number_problems(&self) -> Vec<Problem> {
        let Tiles { origin, width, height, .. } = self.tiles;
        let mut problems = self.par.out_of_range(&self.name);
        problems.extend(Problem::if_outside(&self.name, "chapter", self.chapter, 1..=u8::MAX));
        if self.id.trim().is_empty() {
            problems.push(Problem::new(&self.name, "it has no `id`", "give it one"));
        }
        if width.min(height) == 0 {
            problems.push(Problem::new(&self.name, "it has no tiles", "paint some ground"));
        } else if width.max(height) > Tiles::LONGEST_SIDE {
            let cause = format!("its tiles span {width} by {height}");
            let fix = format!("erase strays, to keep within {} each way", Tiles::LONGEST_SIDE);
            problems.push(Problem::new(&self.name, cause, fix));
        }
        let near = -Tiles::FARTHEST_ORIGIN..=Tiles::FARTHEST_ORIGIN;
        if !near.contains(&origin.x) || !near.contains(&origin.y) {
            let cause = format!("its tiles start at ({}, {})", origin.x, origin.y);
            let fix = format!("paint them within {} of the origin", near.end());
            problems.push(Problem::new(&self.name, cause, fix));
        }
        for monster in &self.monsters {
            problems.extend(monster.kind.out_of_range(&monster.name));
        }
        for span in self.one_way_drops.iter().chain(&self.ledges) {
            let widths = 1..=Tiles::LONGEST_SIDE;
            problems.extend(Problem::if_outside(&span.name, "width", span.width.into(), widths));
        }
        problems
    }

    fn count_problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (sort, count, least, most) in [
            ("checkpoint", self.checkpoints.len(), 1, Self::MOST_THINGS),
            ("door", self.door.iter().len(), 1, 1),
            ("monster", self.monsters.len(), 1, Self::MOST_THINGS),
            ("drop point", self.drop_points.len(), 0, Self::MOST_DROP_POINTS),
            ("one-way drop", self.one_way_drops.len(), 0, Self::MOST_THINGS),
            ("ledge", self.ledges.len(), 0, Self::MOST_THINGS),
            ("roost", self.roosts.len(), 0, Self::MOST_THINGS),
        ] {
            if count < least {
                problems.push(Problem::new(&self.name, format!("it has no {sort}"), "add one"));
            } else if count > most {
                let cause = format!("it has {count} {sort}s");
                problems.push(Problem::new(&self.name, cause, format!("keep at most {most}")));
            }
        }
        for kind in PersonKind::ALL {
            if !self.drop_points.iter().any(|drop| drop.kind == kind) {
                let cause = format!("no drop point has the kind `{}`", kind.id());
                problems.push(Problem::new(&self.name, cause, "add one"));
            }
        }
        for monster in self.monsters.iter().filter(|monster| !self.is_ever_summoned(monster)) {
            let cause = "the fight is over before it is summoned";
            problems.push(Problem::new(&monster.name, cause, "lower `summoned_after`"));
        }
        problems
    }

    fn is_ever_summoned(&self, monster: &Monster) -> bool {
        let (after, others) = (monster.summoned_after, self.monsters.iter());
        if self.has_boss() {
            others
                .filter(|other| other.kind.boss.is_some())
                .any(|boss| after == 0 || (boss.summoned_after == 0 && boss.kind.hits > after))
        } else {
            others.filter(|other| other.summoned_after < after).count() >= after.into()
        }
    }

    fn place_problems(&self) -> Vec<Problem> {
        let area = self.tiles.play_area();
        let problem = |(name, &mut position): (&String, &mut Vec2)| {
            if !area.contains(position) {
                let cause = format!("it is outside the arena, at ({}, {})", position.x, position.y);
                return Some(Problem::new(name, cause, "move it among the tiles"));
            }
            let is_buried = self.tiles.get(Cell::at(position - Vec2::new(0.0, 0.5))) == Tile::Stone;
            is_buried.then(|| Problem::new(name, "it is inside stone", "move it into the open"))
        };
        self.clone().things().filter_map(problem).collect()
    }
}
