//! A boss: volleys of tentacles, an open mouth after each, and a new roost after each wound.

use super::monsters::Mood;
use super::stage::Stage;
use super::tentacles::Strike;
use super::turn::Turn;
use super::{BossKind, Event, Monster};
use crate::{Seconds, Vec2};

/// Where a strike's tentacles rise. Each wound adds the next pattern to a boss's volleys.
#[derive(Clone, Copy)]
enum Pattern {
    /// Under the hero, so he must move.
    Under,
    /// Also where he is running to, so he must stop or turn.
    Ahead,
    /// All along his floor, so he must find a gap.
    Row,
    /// On both sides of him, so he must keep still.
    Cage,
    /// One after another, from the boss's side through him, so he must give ground.
    Wave,
}

impl Pattern {
    const ALL: [Self; 5] = [Self::Under, Self::Ahead, Self::Row, Self::Cage, Self::Wave];

    /// A volley opens with the newest, so that each round begins with news.
    fn of(wounds: u8, struck: u8) -> Self {
        let known = Self::ALL.len().min(usize::from(wounds) + 1);
        Self::ALL[(usize::from(wounds) + usize::from(struck)) % known]
    }
}

impl Stage {
    /// Where a monster belongs after so many wounds.
    pub fn roost(&self, monster: &Monster, wounds: u8) -> Vec2 {
        let roosts = &self.arena.roosts;
        let turn = (usize::from(wounds) % (roosts.len() + 1)).checked_sub(1);
        turn.filter(|_| monster.kind.boss.is_some())
            .map_or(monster.position, |turn| roosts[turn].position)
    }
}

impl Turn<'_> {
    /// A fall takes a boss back only as far as his last summons.
    pub fn kept_wounds(&self) -> u8 {
        let monsters = &self.stage.arena.monsters;
        let bosses =
            self.fight.beasts.iter().zip(monsters).filter(|(_, it)| it.kind.boss.is_some());
        let wounds = bosses.map(|(beast, _)| beast.wounds).max().unwrap_or(0);
        let summonses = monsters.iter().map(|monster| monster.summoned_after);
        summonses.filter(|&after| after <= wounds).max().unwrap_or(0)
    }

    pub fn begin_volley(&mut self, monster: usize, boss: &BossKind) {
        let beast = &mut self.fight.beasts[monster];
        beast.turn(Mood::Attacking(0), boss.interval.ticks());
        self.events.push(Event::Roar { at: beast.position(), monster });
    }

    pub fn strike(&mut self, monster: usize, struck: u8) {
        let Some(boss) = self.stage.arena.monsters[monster].kind.boss else { return };
        let beast = &mut self.fight.beasts[monster];
        if self.fight.player.is_on_perch {
            beast.timer = boss.interval.ticks();
        } else if struck >= boss.strikes + beast.wounds / 2 {
            beast.turn(Mood::Hungry, boss.hunger.ticks());
            self.events.push(Event::Hungry { at: beast.position(), monster });
        } else {
            let (pattern, from) = (Pattern::of(beast.wounds, struck), beast.position());
            let overrun = self.mark_pattern(pattern, from, &boss);
            let until_next = Seconds(boss.interval.0 + overrun.0).ticks();
            self.fight.beasts[monster].turn(Mood::Attacking(struck + 1), until_next);
        }
    }

    pub fn leave_roost(&mut self, monster: usize) {
        let beast = &mut self.fight.beasts[monster];
        beast.turn(Mood::Sinking, self.stage.tuning.monsters.emerge.ticks());
        self.events.push(Event::Sank { at: beast.position(), monster });
    }

    pub fn banish_helpers(&mut self) {
        for (index, monster) in self.stage.arena.monsters.iter().enumerate() {
            if monster.summoned_after > 0 && self.fight.beasts[index].is_present() {
                self.kill(index);
            }
        }
    }

    /// Gives how much later than the first tentacle the last one rises.
    fn mark_pattern(&mut self, pattern: Pattern, from: Vec2, boss: &BossKind) -> Seconds {
        let (tuning, hero) = (&self.stage.tuning.monsters, self.fight.player.body);
        let lead = hero.velocity.x * boss.warning.0 / tuning.tentacle_spacing;
        let away = (hero.position.x - from.x).signum();
        // In the spacings of a row.
        let (places, delay) = match pattern {
            Pattern::Ahead if lead.abs() >= 1.0 => (vec![0.0, lead], 0.0),
            Pattern::Under | Pattern::Ahead => (vec![0.0], 0.0),
            Pattern::Row => (vec![0.0, -2.0, -1.0, 1.0, 2.0], 0.0),
            Pattern::Cage => (vec![-1.0, -0.6, 0.6, 1.0], 0.0),
            Pattern::Wave => {
                ([-1.2, -0.8, -0.4, 0.0, 0.4].map(|place| place * away).into(), tuning.wave_step.0)
            }
        };
        let mut overrun = 0.0;
        for (place, turn) in places.into_iter().zip(0_u8..) {
            overrun = delay * f32::from(turn);
            let warning = Seconds(boss.warning.0 + overrun);
            let strike = Strike { size: boss.tentacle, warning, lash: boss.lash };
            self.mark(place * tuning.tentacle_spacing, strike);
        }
        Seconds(overrun)
    }
}
