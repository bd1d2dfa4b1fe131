//! When the showroom opens, and what a finished game does for the player's records.

use crate::audio::Effect;
use crate::shell::{Opening, Pilot};
use crate::stage::motion::TICK_SECONDS;
use rules::loosejaw::{Loosejaw, Mode, Points, Rank};
use rules::profile::{Change, ProfileId, Save};
use rules::{Game, Setup};

/// The last piece of furniture has this long to itself.
const LINGER_SECONDS: f32 = 1.8;

#[derive(Default)]
pub struct Ending {
    /// The seconds for which it has shown. Below 0 it is yet to.
    pub age: Option<f32>,
    /// A bot's run stops on its last tick, so its showroom has to be there at once.
    is_watched: bool,
    /// Whether the workshop's menu started the game, and so can start the next.
    pub is_from_the_menu: bool,
    is_recorded: bool,
    pub best: Option<Points>,
    pub is_best: bool,
    pub rank: Option<Rank>,
    /// The rank above that, and how much of its standing the player has.
    pub next_rank: Option<(Rank, f32)>,
}

impl Ending {
    pub fn new(opening: &Opening, is_watched: bool) -> Self {
        let is_from_the_menu =
            opening.setup != Setup::OfScene && !matches!(opening.pilot, Pilot::Trial);
        Self { is_watched, is_from_the_menu, ..Self::default() }
    }

    pub fn is_showing(&self) -> bool {
        self.age.is_some_and(|age| age >= 0.0)
    }

    pub fn fills_the_window(&self, game: &Loosejaw) -> bool {
        game.level().mode != Mode::Tutorial
    }

    /// Gives a fanfare when the showroom opens.
    pub fn tick(&mut self, game: &Loosejaw) -> Option<Effect> {
        let was_showing = self.is_showing();
        self.age = match self.age {
            Some(age) => Some(age + TICK_SECONDS),
            None if !game.finished() => None,
            None if !self.is_watched => Some(60.0),
            None => Some(if game.is_complete() && self.fills_the_window(game) {
                -LINGER_SECONDS
            } else {
                0.0
            }),
        };
        let fanfare =
            if self.promotion(game).is_some() { Effect::RankUp } else { Effect::Showroom };
        (self.is_showing() && !was_showing && game.is_complete()).then_some(fanfare)
    }

    /// The change that a finished game makes, once. Skipping the lesson counts as learning it.
    pub fn records(&mut self, game: &Loosejaw, save: &Save, player: &ProfileId) -> Option<Change> {
        let (mode, score) = (game.level().mode, game.state().score);
        if !game.finished() {
            return None;
        }
        let records = save.loosejaw(player);
        self.best = records.best(mode);
        if std::mem::replace(&mut self.is_recorded, true) {
            self.rank = matches!(mode, Mode::Career(_)).then(|| game.level().tuning.rank(&records));
            self.next_rank = self.rank.and_then(|rank| {
                let needed = game.level().tuning.next_rank_at(rank)?;
                Some((Rank(rank.0 + 1), records.standing().0 as f32 / needed.0.max(1) as f32))
            });
            return None;
        }
        self.is_best = game.is_complete() && Some(score) > self.best;
        (game.is_complete() || mode == Mode::Tutorial)
            .then(|| Change::LoosejawGame(player.clone(), mode, score))
    }

    pub fn promotion(&self, game: &Loosejaw) -> Option<Rank> {
        self.rank
            .filter(|rank| matches!(game.level().mode, Mode::Career(before) if rank.0 > before.0))
    }
}
