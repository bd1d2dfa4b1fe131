//! What a bot expects to hurt, and when.

use crate::hero::physics::upright;
use crate::hero::{Hero, MonsterDoing};
use crate::time::per_tick;
use crate::{Rect, Seconds, Vec2};
use std::ops::Range;

/// How many ticks ahead a monster's charge is reckoned with.
const FORESIGHT: f32 = 36.0;

/// A box that will hurt for a while, grown so that the hero is a point at his feet.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    zone: Rect,
    /// How far it can come along its floor in a tick.
    stride: f32,
    /// In ticks from now.
    during: Range<f32>,
    /// The berth to give it.
    margin: f32,
    /// How bad a touch is.
    weight: f32,
}

impl Danger {
    pub fn all(game: &Hero) -> Vec<Self> {
        let (stage, hero) = (&game.stage, game.hero());
        let zone = |feet: Vec2, size: Vec2| {
            upright(feet + Vec2::new(0.0, stage.hero.size.y), size + stage.hero.size)
        };
        let ticks = |time: Seconds| time.ticks().0 as f32;
        let monsters = game.monsters().zip(&game.arena().monsters).filter_map(|(view, monster)| {
            let from = match view.doing {
                MonsterDoing::Absent | MonsterDoing::Dead => return None,
                MonsterDoing::Eating { remaining, .. } => ticks(remaining),
                _ => 0.0,
            };
            let speed = if monster.kind.walks() { monster.kind.speed } else { 0.0 };
            Some(Self {
                zone: zone(view.position, monster.kind.size),
                stride: per_tick(speed * stage.hero.run_speed),
                during: from..f32::INFINITY,
                margin: 0.8,
                weight: if hero.carried.is_some() { 0.5 } else { 1.0 },
            })
        });
        let tentacles = game.tentacles().map(|tentacle| {
            let (warning, lash) = (ticks(tentacle.warning), ticks(tentacle.lash));
            let from = match tentacle.has_risen {
                true => -lash * tentacle.progress,
                false => warning * (1.0 - tentacle.progress),
            };
            let zone = zone(tentacle.position, tentacle.size);
            Self { zone, stride: 0.0, during: from - 20.0..from + lash, margin: 0.4, weight: 2.0 }
        });
        monsters.chain(tentacles).collect()
    }

    /// How bad it is to have his feet here, so many ticks from now.
    pub fn at(&self, feet: Vec2, tick: f32) -> f32 {
        if !self.during.contains(&tick) {
            return 0.0;
        }
        let gap = feet - self.zone.nearest(feet);
        let charge = self.stride * (tick - self.during.start).min(FORESIGHT);
        let distance = (gap.x.abs() - charge).max(gap.y.abs() * 2.0).max(-self.margin);
        self.weight * (1.0 - distance / self.margin).max(0.0)
    }
}
