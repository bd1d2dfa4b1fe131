//! Tentacles, which a boss or a chanter calls up from the ground after a warning.

use super::physics::upright;
use super::turn::Turn;
use super::{Cell, Event};
use crate::{Seconds, Ticks, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tentacle {
    pub id: u32,
    pub position: Vec2,
    pub size: Vec2,
    pub warning: Ticks,
    pub lash: Ticks,
    /// Since its spot was marked.
    pub age: Ticks,
}

impl Tentacle {
    pub fn has_risen(&self) -> bool {
        self.age >= self.warning
    }
}

/// A tentacle that has yet to be given a place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    pub size: Vec2,
    pub warning: Seconds,
    pub lash: Seconds,
}

impl Turn<'_> {
    /// Marks the floor under the hero, so many tiles to his right, if it reaches that far.
    pub fn mark(&mut self, aside: f32, strike: Strike) {
        let (navigation, player) = (&self.stage.navigation, self.fight.player);
        // One blow must not lead to the next before he has found his feet.
        if !player.blink.is_zero() {
            return;
        }
        let feet = player.body.position;
        // On the very edge of a floor, or over the ooze, there is none straight below him.
        let under = match navigation.spot_under(&player.body).or(navigation.spot_below(feet)) {
            Some(spot) => Vec2::new(feet.x, navigation.cell(spot).foot().y),
            None => player.spot.foot(),
        };
        let position = under + Vec2::new(aside, 0.0);
        if aside != 0.0 && navigation.spot_in(Cell::at(position).shifted(0, -1)).is_none() {
            return;
        }
        self.fight.tentacles.push(Tentacle {
            id: self.dice.id(),
            position,
            size: strike.size,
            warning: strike.warning.ticks(),
            lash: strike.lash.ticks(),
            age: Ticks::ZERO,
        });
        self.events.push(Event::TentacleMarked { at: position });
    }

    /// A tentacle has no mouth, so whoever the hero carries is no shield.
    pub fn lash(&mut self) {
        let hero = upright(self.fight.player.body.position, self.stage.hero.size);
        let mut blow = None;
        self.fight.tentacles.retain_mut(|tentacle| {
            tentacle.age.count_up();
            if tentacle.age == tentacle.warning {
                self.events.push(Event::TentacleRose { at: tentacle.position });
            }
            if tentacle.has_risen() && upright(tentacle.position, tentacle.size).overlaps(hero) {
                blow = Some(tentacle.position);
            }
            tentacle.age.0.saturating_sub(tentacle.warning.0) < tentacle.lash.0
        });
        if let Some(from) = blow {
            self.hurt(from);
        }
    }
}
