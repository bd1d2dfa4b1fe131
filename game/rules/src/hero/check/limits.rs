//! The range of every number. The check reports from this table, and play clamps by it.

use crate::Problem;
use crate::hero::terrain::Terrain;
use crate::hero::{Arena, Cell, HeroKind, MonsterKind, Par, People, Tiles, Tuning};
use crate::{Rect, Vec2};
use std::ops::RangeInclusive;

/// Is shown each number with its name and its range, and may change it.
type Visitor<'a> = &'a mut dyn FnMut(&str, &mut f32, RangeInclusive<f32>);

/// Something whose numbers have ranges.
pub(in crate::hero) trait Limited: Copy {
    fn visit(&mut self, visit: Visitor);

    /// With every number at its nearest limit, and NaN at the lower.
    fn limited(mut self) -> Self {
        self.visit(&mut |_, value, range| *value = value.max(*range.start()).min(*range.end()));
        self
    }

    fn out_of_range(mut self, node: &str) -> Vec<Problem> {
        let mut problems = Vec::new();
        self.visit(&mut |field, value, range| {
            problems.extend(Problem::if_outside(node, field, *value, range));
        });
        problems
    }
}

fn visit_count(visit: Visitor, field: &str, count: &mut u8, range: RangeInclusive<f32>) {
    let mut value = f32::from(*count);
    visit(field, &mut value, range);
    *count = value as u8;
}

impl Limited for HeroKind {
    fn visit(&mut self, visit: Visitor) {
        // Navigation counts on a body that fits a gap one tile wide and two high, and no lower.
        visit("size.x", &mut self.size.x, 0.4..=0.95);
        visit("size.y", &mut self.size.y, 1.05..=1.95);
        visit("run_speed", &mut self.run_speed, 3.0..=12.0);
        visit("jump_height", &mut self.jump_height, 1.0..=6.0);
        visit("jump_time", &mut self.jump_time.0, 0.25..=0.8);
        visit("ledge_grace", &mut self.ledge_grace.0, 0.0..=0.3);
        visit("jump_buffer", &mut self.jump_buffer.0, 0.0..=0.3);
        visit("reload", &mut self.reload.0, 0.05..=2.0);
        visit_count(visit, "hearts", &mut self.hearts, 1.0..=9.0);
    }
}

impl Limited for People {
    fn visit(&mut self, visit: Visitor) {
        let Self { child, adult, heavy } = self;
        for (kind, build) in [("child", child), ("adult", adult), ("heavy", heavy)] {
            visit(&format!("{kind}.throw_speed"), &mut build.throw_speed, 5.0..=40.0);
            visit(&format!("{kind}.digestion"), &mut build.digestion.0, 0.2..=20.0);
            visit(&format!("{kind}.speed"), &mut build.speed, 0.2..=1.5);
        }
    }
}

impl Limited for MonsterKind {
    fn visit(&mut self, visit: Visitor) {
        visit("speed", &mut self.speed, 0.1..=2.0);
        visit("size.x", &mut self.size.x, 0.5..=10.0);
        visit("size.y", &mut self.size.y, 0.5..=10.0);
        visit_count(visit, "hits", &mut self.hits, 1.0..=20.0);
        visit("digestion", &mut self.digestion, 0.25..=5.0);
        if let Some(territory) = &mut self.territory {
            visit("territory", territory, 1.0..=40.0);
        }
        if let Some(chant) = &mut self.chant {
            visit("interval", &mut chant.interval.0, 1.0..=30.0);
            visit("warning", &mut chant.warning.0, 0.3..=5.0);
        }
        if let Some(boss) = &mut self.boss {
            visit_count(visit, "strikes", &mut boss.strikes, 1.0..=20.0);
            visit("interval", &mut boss.interval.0, 0.3..=10.0);
            visit("warning", &mut boss.warning.0, 0.3..=5.0);
            visit("lash", &mut boss.lash.0, 0.1..=3.0);
            visit("tentacle.x", &mut boss.tentacle.x, 0.2..=3.0);
            visit("tentacle.y", &mut boss.tentacle.y, 0.5..=10.0);
            visit("hunger", &mut boss.hunger.0, 1.0..=30.0);
        }
    }
}

impl Limited for Par {
    fn visit(&mut self, visit: Visitor) {
        visit("par_seconds", &mut self.seconds.0, 1.0..=3600.0);
    }
}

impl Limited for Tuning {
    fn visit(&mut self, visit: Visitor) {
        let Self { motion, throwing, harm, people, monsters, arena } = self;
        visit("motion.ground_response", &mut motion.ground_response.0, 0.01..=0.3);
        visit("motion.air_response", &mut motion.air_response.0, 0.01..=0.5);
        visit("motion.fall_gravity", &mut motion.fall_gravity, 1.0..=3.0);
        visit("motion.release_gravity", &mut motion.release_gravity, 1.0..=6.0);
        visit("motion.fall_speed", &mut motion.fall_speed, 10.0..=50.0);
        visit("motion.corner_correction", &mut motion.corner_correction, 0.0..=0.45);
        visit("motion.speed_variety", &mut motion.speed_variety, 0.0..=0.3);
        visit("throwing.gravity", &mut throwing.gravity, 15.0..=80.0);
        visit("throwing.radius", &mut throwing.radius, 0.0..=1.0);
        visit("throwing.buffer", &mut throwing.buffer.0, 0.0..=1.0);
        visit("throwing.unaimed_lift", &mut throwing.unaimed_lift, 0.0..=80.0);
        visit("throwing.reach", &mut throwing.reach, 0.6..=3.0);
        visit("throwing.swap_reach", &mut throwing.swap_reach, 1.0..=20.0);
        visit("throwing.assist_pace", &mut throwing.assist_pace, 0.1..=1.0);
        visit("harm.blink", &mut harm.blink.0, 0.3..=5.0);
        visit("harm.knockback.x", &mut harm.knockback.x, 0.0..=20.0);
        visit("harm.knockback.y", &mut harm.knockback.y, 0.0..=20.0);
        visit("harm.stagger", &mut harm.stagger.0, 0.05..=1.0);
        visit("harm.respawn", &mut harm.respawn.0, 0.05..=3.0);
        visit("harm.stranded", &mut harm.stranded.0, 0.5..=10.0);
        visit("people.restock", &mut people.restock.0, 0.1..=10.0);
        visit("people.rain_speed", &mut people.rain_speed, 2.0..=30.0);
        visit("people.rescue", &mut people.rescue.0, 0.5..=10.0);
        visit("people.recall", &mut people.recall.0, 0.5..=10.0);
        visit("people.daze", &mut people.daze.0, 0.0..=5.0);
        visit("people.hop", &mut people.hop.0, 0.0..=1.0);
        visit("people.spacing", &mut people.spacing, 0.0..=2.0);
        visit("people.hurry", &mut people.hurry, 1.0..=2.0);
        visit("people.bounce.x", &mut people.bounce.x, 0.0..=20.0);
        visit("people.bounce.y", &mut people.bounce.y, 0.0..=20.0);
        visit("monsters.crouch", &mut monsters.crouch.0, 0.0..=2.0);
        visit("monsters.recover", &mut monsters.recover.0, 0.0..=2.0);
        visit("monsters.reel", &mut monsters.reel.0, 0.05..=5.0);
        visit("monsters.emerge", &mut monsters.emerge.0, 0.05..=5.0);
        visit("monsters.tentacle_spacing", &mut monsters.tentacle_spacing, 2.0..=10.0);
        visit("monsters.wave_step", &mut monsters.wave_step.0, 0.0..=1.0);
        visit("arena.ledge_holds", &mut arena.ledge_holds.0, 0.5..=10.0);
        visit("arena.ledge_returns", &mut arena.ledge_returns.0, 0.5..=10.0);
        visit("arena.touch", &mut arena.touch, 0.6..=2.0);
        visit("arena.burp_interval", &mut arena.burp_interval.0, 0.0..=1.0);
        visit("arena.burp.x", &mut arena.burp.x, 0.0..=20.0);
        visit("arena.burp.y", &mut arena.burp.y, 0.0..=30.0);
        visit("arena.card_guard", &mut arena.card_guard.0, 0.0..=5.0);
    }
}

impl Tiles {
    /// Where things may be: the grid, and some sky above it.
    pub(super) fn play_area(&self) -> Rect {
        let Rect { min, max } = self.bounds();
        Rect { min: min - Vec2::new(0.0, Terrain::SKY as f32), max }
    }

    fn within_limits(&self) -> Self {
        let near = |value: i32| value.clamp(-Self::FARTHEST_ORIGIN, Self::FARTHEST_ORIGIN);
        let [width, height] = [self.width, self.height].map(|side| side.min(Self::LONGEST_SIDE));
        let row = |y| (0..width as i32).map(move |x| self.get(self.origin.shifted(x, y)));
        Self {
            origin: Cell::new(near(self.origin.x), near(self.origin.y)),
            width,
            height,
            cells: (0..height as i32).flat_map(row).collect(),
        }
    }
}

impl Arena {
    pub(in crate::hero) fn within_limits(&self) -> Self {
        let mut arena = Self { tiles: self.tiles.within_limits(), ..self.clone() };
        arena.drop_points.truncate(Self::MOST_DROP_POINTS);
        arena.checkpoints.truncate(Self::MOST_THINGS);
        arena.monsters.truncate(Self::MOST_THINGS);
        arena.one_way_drops.truncate(Self::MOST_THINGS);
        arena.ledges.truncate(Self::MOST_THINGS);
        arena.roosts.truncate(Self::MOST_THINGS);
        for monster in &mut arena.monsters {
            monster.kind = monster.kind.limited();
        }
        let area = arena.tiles.play_area();
        for (_, position) in arena.things() {
            *position = area.nearest(*position);
        }
        arena
    }

    /// The name and the position of every thing.
    pub(super) fn things(&mut self) -> impl Iterator<Item = (&String, &mut Vec2)> {
        let markers = self.checkpoints.iter_mut().chain(&mut self.door).chain(&mut self.roosts);
        let spans = self.one_way_drops.iter_mut().chain(&mut self.ledges);
        markers
            .map(|marker| (&marker.name, &mut marker.position))
            .chain(spans.map(|span| (&span.name, &mut span.position)))
            .chain(self.drop_points.iter_mut().map(|drop| (&drop.name, &mut drop.position)))
            .chain(self.monsters.iter_mut().map(|monster| (&monster.name, &mut monster.position)))
    }
}
