//! Ledges, checkpoints and the door, and the burps that go with its opening.

use super::crowd::Source;
use super::stage::Stage;
use super::state::Fight;
use super::terrain::Ledges;
use super::turn::Turn;
use super::{Event, Marker};
use crate::{Ticks, Vec2};

impl Fight {
    /// The ledges that bear the hero now.
    pub fn firm_ledges(&self, stage: &Stage) -> Ledges {
        let gone = Ticks(1)..=stage.tuning.arena.ledge_returns.ticks();
        let ledges = self.ledges.iter().take(stage.arena.ledges.len()).enumerate();
        ledges
            .filter(|(_, left)| !gone.contains(left))
            .fold(Ledges::NONE, |firm, (index, _)| firm.with(index))
    }

    pub fn is_leaving(&self, stage: &Stage) -> bool {
        self.is_cleared && stage.arena.door.as_ref().is_some_and(|door| self.touches(door, stage))
    }

    fn touches(&self, marker: &Marker, stage: &Stage) -> bool {
        let offset = self.player.body.position - marker.position;
        !self.player.is_fallen()
            && offset.x.abs() <= stage.tuning.arena.touch
            && offset.y.abs() <= stage.hero.size.y
    }
}

impl Turn<'_> {
    /// Once cracked, a ledge goes whether or not he stays, so hopping on it gains nothing.
    pub fn wear_ledges(&mut self) {
        let (stage, body) = (self.stage, self.fight.player.body);
        let (holds, returns) =
            (stage.tuning.arena.ledge_holds.ticks(), stage.tuning.arena.ledge_returns.ticks());
        for (index, (left, ledge)) in
            self.fight.ledges.iter_mut().zip(&stage.arena.ledges).enumerate()
        {
            let at = ledge.position;
            let is_this =
                |cell| stage.physics().terrain.ledges(cell).meets(Ledges::NONE.with(index));
            if !left.is_zero() {
                left.count_down();
                if *left == returns {
                    self.events.push(Event::LedgeFell { at });
                } else if left.is_zero() {
                    self.events.push(Event::LedgeReturned { at });
                }
            } else if body.is_grounded && stage.physics().underfoot(body.position).any(is_this) {
                *left = Ticks(holds.0 + returns.0);
                self.events.push(Event::LedgeCracked { at });
            }
        }
    }

    pub fn touch_checkpoints(&mut self) {
        let checkpoints = &self.stage.arena.checkpoints;
        let touched = checkpoints.iter().position(|marker| self.fight.touches(marker, self.stage));
        if let Some(index) = touched.filter(|&index| index != self.fight.checkpoint) {
            self.fight.checkpoint = index;
            self.events.push(Event::Checkpoint { at: checkpoints[index].position });
        }
    }

    pub fn open_door(&mut self) {
        if !self.fight.is_cleared && !self.fight.beasts.iter().any(|beast| beast.is_present()) {
            self.fight.is_cleared = true;
            self.fight.tentacles.clear();
            self.events.push(Event::Cleared { name: self.stage.arena.name.clone() });
        }
    }

    pub fn burp(&mut self) {
        self.fight.next_burp.count_down();
        if !self.fight.is_cleared || !self.fight.next_burp.is_zero() {
            return;
        }
        let Some((monster, meal)) = self.fight.eaten.pop() else { return };
        let stage = self.stage;
        let Some((beast, eater)) = self.fight.beasts.iter().zip(&stage.arena.monsters).nth(monster)
        else {
            return;
        };
        let tuning = &stage.tuning.arena;
        let at = beast.position() - Vec2::new(0.0, eater.kind.size.y / 2.0);
        let way = (self.fight.player.body.position.x - at.x).clamp(-tuning.burp.x, tuning.burp.x);
        let person = self.recruit(meal.kind, at, Source::Burp);
        person.look = meal.look;
        let velocity = Vec2::new(way, -tuning.burp.y) * person.vigour;
        self.fight.next_burp = tuning.burp_interval.ticks();
        self.events.push(Event::Burp { at, person: meal.kind });
        self.tumble(self.fight.people.len() - 1, at, velocity);
    }
}
