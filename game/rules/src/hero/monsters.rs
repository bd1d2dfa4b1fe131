//! How monsters sleep, hunt and pass the time.

use super::physics::Body;
use super::tentacles::Strike;
use super::turn::Turn;
use super::walker::{Gait, Goal, Walker};
use super::{BossKind, Event, PersonKind};
use crate::{Ticks, Vec2};
use serde::{Deserialize, Serialize};

/// A monster in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Beast {
    pub walker: Walker,
    pub vigour: f32,
    pub wounds: u8,
    pub mood: Mood,
    /// How long until the mood changes by itself, if it does.
    pub timer: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Mood {
    Absent,
    Emerging,
    Asleep,
    Hungry,
    /// With the meal's whole length.
    Eating(Meal, Ticks),
    Reeling,
    /// With the strikes that have been made.
    Attacking(u8),
    Sinking,
    Dead,
}

/// Someone inside a monster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Meal {
    pub kind: PersonKind,
    pub look: u8,
}

impl Beast {
    pub fn position(&self) -> Vec2 {
        self.walker.body.position
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.mood, Mood::Absent | Mood::Dead)
    }

    pub fn is_eating(&self) -> bool {
        matches!(self.mood, Mood::Eating(..))
    }

    pub fn turn(&mut self, mood: Mood, lasting: Ticks) {
        (self.mood, self.timer) = (mood, lasting);
    }
}

impl Turn<'_> {
    /// Puts every monster to bed, whole but for the wounds that a boss keeps.
    pub fn place_monsters(&mut self) {
        let (stage, kept) = (self.stage, self.kept_wounds());
        self.fight.beasts.clear();
        for monster in &stage.arena.monsters {
            let wounds = monster.kind.boss.map_or(0, |_| kept.min(monster.kind.hits - 1));
            let mut walker = Walker::new(Body::at(stage.roost(monster, wounds)));
            walker.face(self.fight.player.body.position.x);
            let is_due = [0, kept].contains(&monster.summoned_after);
            let mood = if is_due { Mood::Asleep } else { Mood::Absent };
            let vigour = self.roll_vigour();
            self.fight.beasts.push(Beast { walker, vigour, wounds, mood, timer: Ticks::ZERO });
        }
    }

    pub fn wake(&mut self) {
        if self.fight.is_awake || self.fight.is_cleared {
            return;
        }
        self.fight.is_awake = true;
        self.events.push(Event::Woke);
        for index in 0..self.fight.beasts.len() {
            if self.fight.beasts[index].mood == Mood::Asleep {
                self.rouse(index);
            }
        }
    }

    pub fn move_monsters(&mut self) {
        for (index, monster) in self.stage.arena.monsters.iter().enumerate() {
            if monster.kind.walks() {
                self.prowl(index);
            }
            let beast = &mut self.fight.beasts[index];
            let is_on_watch = monster.kind.territory.is_some()
                && beast.mood == Mood::Hungry
                && beast.walker.gait == Gait::Free
                && beast.walker.body.velocity == Vec2::ZERO;
            if is_on_watch || (!monster.kind.walks() && beast.is_present()) {
                beast.walker.face(self.fight.player.body.position.x);
            }
            beast.timer.count_down();
            if beast.timer.is_zero() {
                self.change_mood(index);
            }
        }
    }

    fn emerge(&mut self, monster: usize) {
        let (stage, beast) = (self.stage, &mut self.fight.beasts[monster]);
        beast.walker.body = Body::at(stage.roost(&stage.arena.monsters[monster], beast.wounds));
        beast.turn(Mood::Emerging, stage.tuning.monsters.emerge.ticks());
        self.events.push(Event::Emerged { at: beast.position(), monster });
    }

    /// Brings out the monsters that were waiting for so many kills, or wounds to a boss.
    pub fn summon(&mut self, progress: u8) {
        for (index, monster) in self.stage.arena.monsters.iter().enumerate() {
            if monster.summoned_after == progress && self.fight.beasts[index].mood == Mood::Absent {
                self.emerge(index);
            }
        }
    }

    fn change_mood(&mut self, index: usize) {
        let is_boss = self.stage.arena.monsters[index].kind.boss.is_some();
        let beast = &self.fight.beasts[index];
        match beast.mood {
            Mood::Eating(..) => {
                self.events.push(Event::Digested { at: beast.position(), monster: index });
                self.rouse(index);
            }
            Mood::Reeling if is_boss => self.leave_roost(index),
            Mood::Hungry if is_boss => self.rouse(index),
            Mood::Emerging | Mood::Reeling => self.rouse(index),
            Mood::Attacking(struck) => self.strike(index, struck),
            Mood::Sinking => self.emerge(index),
            Mood::Hungry => self.chant(index),
            Mood::Absent | Mood::Asleep | Mood::Dead => {}
        }
    }

    fn rouse(&mut self, index: usize) {
        let kind = &self.stage.arena.monsters[index].kind;
        let beast = &mut self.fight.beasts[index];
        match (kind.boss, kind.chant) {
            (Some(boss), _) => self.begin_volley(index, &boss),
            (None, Some(chant)) => beast.turn(Mood::Hungry, chant.interval.ticks()),
            (None, None) => beast.mood = Mood::Hungry,
        }
    }

    fn chant(&mut self, index: usize) {
        let Some(chant) = self.stage.arena.monsters[index].kind.chant else { return };
        self.fight.beasts[index].timer = chant.interval.ticks();
        if !self.fight.player.is_on_perch {
            let BossKind { tentacle, lash, .. } = BossKind::default();
            self.mark(0.0, Strike { size: tentacle, warning: chant.warning, lash });
        }
    }

    fn prowl(&mut self, index: usize) {
        let (stage, player) = (self.stage, self.fight.player);
        let (monster, navigation) = (&stage.arena.monsters[index], &stage.navigation);
        let beast = &mut self.fight.beasts[index];
        let is_trespassing = |territory| player.spot.foot().distance(monster.position) <= territory;
        // They go home rather than wait under the perch, where he must land.
        let is_hunting = !player.is_on_perch && monster.kind.territory.is_none_or(is_trespassing);
        let goal = match beast.mood {
            Mood::Hungry if is_hunting => player.goal(stage),
            Mood::Hungry => navigation
                .spot_below(monster.position)
                .map(|spot| Goal { spot, x: monster.position.x }),
            _ => None,
        };
        beast.walker.step(navigation, stage.monster_pace(&monster.kind, beast.vigour), goal);
        if stage.physics().terrain.is_sunk(beast.position())
            && let Some(shore) = navigation.spot_near(beast.position())
        {
            self.events.push(Event::Splash { at: beast.position() });
            beast.walker = Walker::new(Body::standing(navigation.cell(shore)));
        }
    }
}
