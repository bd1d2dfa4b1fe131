//! The things that the expert sets out to do, and the touches that each takes.

use super::traffic;
use crate::city::{Access, Activity, City, Command, District, PortalId, Readiness, TargetId};
use crate::{Game, Random, Vec2};
use rand::Rng;
use std::f32::consts::TAU;

/// How far off centre its aim may be, as a share of the hit radius.
const UNSTEADINESS: f32 = 0.45;
/// It has looked round a district once it is this near to the crossroads.
const LOOKOUT: f32 = 400.0;
/// It plans no approach to a place this near to the edge of the ground whose routes are known.
const FRINGE: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Errand {
    Eat(TargetId),
    /// Lose a struggle on purpose, to call a pursuer.
    Provoke(TargetId),
    Enter(PortalId),
    Visit(District),
}

pub(super) enum Progress {
    Going,
    /// It cannot be done just now.
    Barred,
    Done,
}

impl Errand {
    pub fn progress(self, city: &City) -> Progress {
        let is_done = match self {
            Self::Eat(id) => !city.is_present(id),
            Self::Provoke(_) => city.state().chase.is_some(),
            Self::Enter(id) => city.state().area != city.level().area_of(id.lot),
            Self::Visit(district) => {
                city.state().area.district == district && city.frog().position.length() <= LOOKOUT
            }
        };
        match is_done {
            true => Progress::Done,
            false if city.frog().activity.is_busy() || self.is_possible(city) => Progress::Going,
            false => Progress::Barred,
        }
    }

    /// Whether nothing that can be seen from here rules it out.
    pub fn is_possible(self, city: &City) -> bool {
        match self {
            Self::Eat(id) | Self::Provoke(id) => {
                city.is_selectable(id)
                    && city.readiness(id) == Readiness::Edible
                    && (is_far(city, self.place(city)) || city.vantages(id).next().is_some())
            }
            Self::Enter(id) => {
                let (landing, navigator) = (self.place(city), city.navigator());
                let is_walkable =
                    || navigator.region(landing) == navigator.region(city.frog().position);
                city.access(id) == Access::Open
                    && (is_far(city, landing) || city.is_flying() || is_walkable())
            }
            Self::Visit(_) => city.state().area.room.is_none(),
        }
    }

    /// Where it leads.
    pub fn place(self, city: &City) -> Vec2 {
        let place = match self {
            Self::Eat(id) | Self::Provoke(id) => city.target(id).map(|(_, state)| state.position),
            Self::Enter(id) => city.landing_of(id),
            Self::Visit(district) => Some(city.state().area.district.offset_to(district)),
        };
        place.unwrap_or(city.frog().position)
    }

    /// The next touch, if one is needed now.
    pub fn command(self, city: &City, random: &mut Random) -> Option<Command> {
        let is_walking = matches!(city.frog().activity, Activity::Moving { .. });
        match self {
            Self::Enter(id) => (city.frog().errand != Some(id)).then_some(Command::Enter(id)),
            Self::Eat(id) | Self::Provoke(id) if !is_far(city, self.place(city)) => {
                hunt(city, id, random)
            }
            _ => (!is_walking).then(|| Command::MoveTo(self.place(city))),
        }
    }
}

pub(super) fn walk_to(city: &City, place: Vec2) -> Option<Command> {
    let is_on_its_way = matches!(
        city.frog().activity,
        Activity::Moving { destination, .. } if destination == place
    );
    (!is_on_its_way).then_some(Command::MoveTo(place))
}

fn is_far(city: &City, place: Vec2) -> bool {
    let window = city.survey.window;
    window != city.extent() && !window.grown(-FRINGE).contains(place)
}

/// Shoots if it can from here, or else walks to where it can.
fn hunt(city: &City, quarry: TargetId, random: &mut Random) -> Option<Command> {
    let (frog, (_, target)) = (city.frog(), city.target(quarry)?);
    let off_the_road = city.vantages(quarry).find(|&place| !traffic::is_on_road(city, place));
    let place = off_the_road.or_else(|| city.vantages(quarry).next())?;
    if place != frog.position {
        return walk_to(city, place);
    }
    let wobble =
        Vec2::from_heading(random.gen_range(0.0..TAU)) * random.gen_range(0.0..UNSTEADINESS);
    let aims = [target.position + wobble * city.hit_radius(quarry), target.position];
    let is_true = |&aim: &Vec2| {
        city.target_at(aim) == Some(quarry) && aim.distance(place) <= city.tongue_range()
    };
    aims.into_iter().find(is_true).filter(|_| frog.recovery.is_zero()).map(Command::Shoot)
}
