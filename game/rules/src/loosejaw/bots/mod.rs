//! Programs that play. The two sort alike, so the gap between them is the worth of a chain.

mod chains;
mod sorting;

use super::joinery::Finish;
use super::{Command, Loosejaw, Piece};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, TICKS_PER_SECOND, Tick, Ticks};
use rand::seq::IteratorRandom;
use std::collections::VecDeque;

/// Three actions a second.
const SHORTEST_PAUSE: Ticks = Ticks(TICKS_PER_SECOND / 3);

/// Saves up wood, and builds it in planned chains.
#[derive(Clone, Debug)]
pub struct Expert(Hands);

/// Builds whatever it can, as soon as it can.
#[derive(Clone, Debug)]
pub struct Hasty(Hands);

impl Expert {
    /// One that acts three times a second.
    pub fn new(seed: Seed) -> Self {
        Self(Hands::new(seed))
    }

    /// The same, with a longer pause between actions.
    pub fn pausing(self, pause: Seconds) -> Self {
        Self(self.0.pausing(pause))
    }
}

impl Hasty {
    /// One that acts three times a second.
    pub fn new(seed: Seed) -> Self {
        Self(Hands::new(seed))
    }

    /// The same, with a longer pause between actions.
    pub fn pausing(self, pause: Seconds) -> Self {
        Self(self.0.pausing(pause))
    }
}

impl Bot<Loosejaw> for Expert {
    fn commands(&mut self, game: &Loosejaw) -> Option<Vec<Command>> {
        self.0.act(game, |hands| {
            if game.state.hammer_out {
                // A blocked belt is about to end the chain anyway, and would charge for it.
                let is_in_the_way = game.is_blocked() && game.state.chain > 0;
                return build(chains::best_opening(game).filter(|_| !is_in_the_way));
            }
            let tidying = sorting::best_slide(game, &mut hands.random);
            if tidying.is_none() && chains::is_ripe(game, hands.pause) {
                return vec![Command::TakeHammer];
            }
            tidying.map_or_else(|| fetch_wood(game), |slide| vec![slide])
        })
    }
}

impl Bot<Loosejaw> for Hasty {
    fn commands(&mut self, game: &Loosejaw) -> Option<Vec<Command>> {
        self.0.act(game, |hands| {
            let kits = game.state.board.kits(game.level.furniture_size(), Finish::Any);
            let kit = kits.choose(&mut hands.random);
            if game.state.hammer_out {
                return build(kit);
            }
            if kit.is_some() {
                return vec![Command::TakeHammer];
            }
            let tidying = sorting::best_slide(game, &mut hands.random);
            tidying.map_or_else(|| fetch_wood(game), |slide| vec![slide])
        })
    }
}

/// Carries out a plan at a human pace.
#[derive(Clone, Debug)]
struct Hands {
    pause: Ticks,
    free_at: Tick,
    plan: VecDeque<Command>,
    random: Random,
}

impl Hands {
    fn new(seed: Seed) -> Self {
        let random = seed.stream(Stream::Bot);
        Self { pause: SHORTEST_PAUSE, free_at: Tick::default(), plan: VecDeque::new(), random }
    }

    fn pausing(self, pause: Seconds) -> Self {
        Self { pause: pause.ticks().max(SHORTEST_PAUSE), ..self }
    }

    fn act(
        &mut self,
        game: &Loosejaw,
        think: impl FnOnce(&mut Self) -> Vec<Command>,
    ) -> Option<Vec<Command>> {
        if game.finished() {
            return None;
        }
        if game.tick() < self.free_at {
            return Some(Vec::new());
        }
        self.free_at = game.tick() + self.pause;
        if matches!(self.plan.front(), Some(&Command::Select(piece)) if !game.can_select(piece)) {
            self.plan.clear();
        }
        if self.plan.is_empty() {
            self.plan = match (game.hint(), game.state.selected.first()) {
                (Some(hint), _) => [hint].into(),
                // The belt has spoilt a kit, or the game was taken over in the middle of one.
                (None, Some(&first)) => [Command::Select(first)].into(),
                (None, None) => think(self).into(),
            };
        }
        Some(self.plan.pop_front().into_iter().collect())
    }
}

fn build(kit: Option<Vec<Piece>>) -> Vec<Command> {
    match kit {
        Some(kit) => kit.iter().map(|piece| Command::Select(piece.id)).collect(),
        None => vec![Command::PutHammerAway],
    }
}

/// Steps the belt, or does what has to be done first.
///
/// A way out may be untidy, so it is one plan with the use made of it, or sorting would undo it.
fn fetch_wood(game: &Loosejaw) -> Vec<Command> {
    let Some(mut plan) = game.way_out() else { return vec![Command::Advance] };
    let mut after = game.clone();
    for &slide in &plan {
        after.obey(slide).ok();
    }
    plan.push(if after.is_blocked() { Command::TakeHammer } else { Command::Advance });
    plan
}
