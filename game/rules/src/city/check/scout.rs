//! A frog that is put down anywhere, at any size, to ask the rules themselves what it can reach.

use crate::city::world::Survey;
use crate::city::{
    Area, City, District, Level, Lot, PieceId, Presence, Readiness, State, TargetId, TargetState,
    Tier,
};
use crate::{Rect, Seed, Shape, Vec2};

pub(super) struct Scout {
    pub city: City,
    lots: Vec<Lot>,
}

impl Scout {
    /// One that is nowhere yet. This is the only copy of the level that a check makes.
    pub fn new(level: &Level, seed: Seed) -> Self {
        let state = State::new(level, seed);
        let survey = Survey::over(level, &state, Vec::new(), Rect::default());
        let city = City { level: level.clone(), state, survey, events: Vec::new() };
        Self { city, lots: Vec::new() }
    }

    /// Goes to a district, among its neighbours.
    pub fn visit_district(&mut self, district: District, revealed: bool) {
        let City { level, state, .. } = &mut self.city;
        (state.area, state.secret_revealed) = (Area::outdoors(district), revealed);
        self.lots = Survey::lots(level, state);
        self.set_out();
    }

    /// Goes to one piece, with nothing else about it.
    pub fn visit_alone(&mut self, piece: PieceId) {
        self.lots = vec![Lot::whole(District::HOME, piece)];
        self.city.state.area = self.city.level.area_of(self.lots[0]);
        self.set_out();
    }

    /// Puts every target but the pursuers in its place, the food of events too.
    pub fn set_out(&mut self) {
        let city = &self.city;
        let ids = self.lots.iter().flat_map(|&lot| city.level.targets_of(lot));
        let ids = ids.filter(|&id| city.level.pursuer(id).is_none());
        self.city.state.targets =
            ids.map(|id| (id, TargetState::at(city.own_position(id)))).collect();
    }

    /// Raises every shop's door.
    pub fn open_shops(&mut self) {
        for (&id, target) in &mut self.city.state.targets {
            target.raised = self.city.level.target(id).is_some_and(|it| it.opens_for.is_some());
        }
    }

    /// Takes a size, and stands in the streets among the solids as they now are.
    pub fn stand_as(&mut self, tier: Tier) {
        let City { level, state, survey, .. } = &mut self.city;
        state.frog.tier = tier;
        let window = Survey::window_about(level, state, Vec2::ZERO);
        *survey = Survey::over(level, state, self.lots.clone(), window);
        let centre = window.centre();
        self.city.state.frog.position = self.city.nearest_open_ground(centre).unwrap_or(centre);
    }

    /// The solids that stand about it, found without the cost of preparing routes.
    pub fn solids(&self) -> Vec<Shape> {
        let City { level, state, .. } = &self.city;
        let window = Survey::window_about(level, state, Vec2::ZERO);
        Survey::walls(level, state, &self.lots, window).iter().map(|wall| wall.shape).collect()
    }

    /// The nearest place to a point that it can walk to.
    pub fn nearest_place(&self, point: Vec2) -> Vec2 {
        let (navigator, frog) = (self.city.navigator(), self.city.frog().position);
        navigator.nearest_in(&navigator.region(frog), point).unwrap_or(frog)
    }

    /// Whether a target may be eaten now, and it can walk to a clear shot at it.
    pub fn can_eat(&self, id: TargetId) -> bool {
        self.city.readiness(id) == Readiness::Edible && self.city.vantages(id).next().is_some()
    }

    /// Takes a target away. Its solids go at the next [`Self::stand_as`].
    pub fn eat(&mut self, id: TargetId) {
        self.city.set_presence(id, Presence::Gone);
    }
}
