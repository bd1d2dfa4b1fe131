//! A bot that walks east for ever, for measuring what a long journey costs.

use super::errand::{Errand, Progress};
use super::{BEAT, PATIENCE};
use crate::city::{City, Command, District, Kind};
use crate::{Bot, Game, Random, Seed, Stream, Tick};

/// Eats a part of a building in each district on its way, so that each is changed for good.
#[derive(Clone, Debug)]
pub struct Rambler {
    random: Random,
    /// The last district that it set out for.
    goal: Option<District>,
    /// What it is about, and when it will give that up.
    errand: Option<(Errand, Tick)>,
}

impl Rambler {
    /// A bot whose aim wobbles as the seed says.
    pub fn new(seed: Seed) -> Self {
        Self { random: seed.stream(Stream::Bot), goal: None, errand: None }
    }

    fn next_errand(&mut self, city: &City) -> Errand {
        let here = self.goal.unwrap_or(city.state().area.district);
        let has_arrived = matches!(self.errand, Some((Errand::Visit(_), _)));
        let parts = city
            .present_targets()
            .filter(|(id, spec, _)| id.lot.district == here && spec.kind == Kind::Part);
        let mut meals = parts.map(|(id, ..)| Errand::Eat(id)).filter(|_| has_arrived);
        let meal = meals.find(|meal| meal.is_possible(city));
        meal.unwrap_or_else(|| Errand::Visit(*self.goal.insert(here.moved(1, 0))))
    }
}

impl Bot<City> for Rambler {
    fn commands(&mut self, city: &City) -> Option<Vec<Command>> {
        city.level().districts.as_ref().filter(|_| !city.finished())?;
        let (now, frog) = (city.tick(), city.frog());
        let command = match self.errand {
            _ if !now.0.is_multiple_of(BEAT) => None,
            _ if frog.activity.is_busy() => Some(Command::Tug),
            _ if !city.state().belly.is_empty() => Some(Command::DigestAll),
            Some((errand, deadline))
                if now <= deadline && matches!(errand.progress(city), Progress::Going) =>
            {
                errand.command(city, &mut self.random)
            }
            _ => {
                self.errand = Some((self.next_errand(city), now + PATIENCE.ticks()));
                None
            }
        };
        Some(command.into_iter().collect())
    }
}
