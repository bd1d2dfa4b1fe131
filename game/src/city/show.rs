use super::cast::Cast;
use super::effects::Effects;
use super::lash::{Lash, LashTiming};
use super::reading::Wings;
use super::scripts::Room;
use super::words::picture_of;
use crate::audio::Effect;
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Art, Mark, Pool};
use fyrox::core::color::Color;
use rules::city::{
    Access, Activity, BuildingId, City, Event, Kind, PortalId, Struggle, TargetId, TargetSpec,
};
use rules::profile::EntryId;
use rules::{Game, TICKS_PER_SECOND, Vec2};
use std::rc::Rc;
use std::sync::Arc;

/// What the city's scripts share, beside the rules' state: the news, and what they add to the picture.
pub struct Show {
    /// What happened since the scripts last ran. They do not run while the picture is frozen.
    pub events: Vec<Event>,
    /// Whether the world is paused, or is fading out behind a frog that has left it.
    pub frozen: bool,
    /// Whether the player has asked for Reduce motion.
    pub calm: bool,
    pub wings: Rc<Wings>,
    pub cast: Cast,
    pub art: Arc<Art>,
    pub camera_heading: f32,
    pub lash: Option<Lash>,
    /// Where the frog's tongue starts.
    pub mouth: Anchor,
    pub effects: Effects,
    pub marks: Vec<Mark>,
    /// The light away from any lamp, and the lamps.
    pub ambient: Color,
    pub pools: Vec<Pool>,
    pub sounds: Vec<Effect>,
    /// Where each car was one tick ago, and where it is now.
    pub cars: [Vec<Vec2>; 2],
}

impl Show {
    pub fn new(wings: Rc<Wings>, cast: Cast, art: Arc<Art>, effects: Effects) -> Self {
        Self {
            events: Vec::new(),
            frozen: false,
            calm: false,
            wings,
            cast,
            art,
            camera_heading: 0.0,
            lash: None,
            mouth: Anchor::default(),
            effects,
            marks: Vec::new(),
            ambient: Color::WHITE,
            pools: Vec::new(),
            sounds: Vec::new(),
            cars: Default::default(),
        }
    }

    /// Takes away what the scripts drew, for them to draw it again, and plays the tongue on.
    pub fn begin_tick(&mut self, city: &City) {
        self.marks.clear();
        self.pools.clear();
        self.cars.swap(0, 1);
        self.cars[1].clear();
        self.effects.tick();
        let home = self.wings.template(rules::city::PieceId::HOME);
        let timing = home.map(|home| home.roles.lash).unwrap_or_default();
        let timing = LashTiming { is_instant: self.calm, ..timing };
        self.lash = Lash::next(self.lash, timing, city, &self.events);
    }

    /// Moves all that it remembers, because the rules now measure from another district.
    pub fn shift(&mut self, by: Vec2) {
        self.effects.shift(by);
        self.mouth.at += by;
        let tip = self.lash.iter_mut().map(|lash| &mut lash.tip);
        tip.chain(self.cars.iter_mut().flatten()).for_each(|at| *at += by);
    }

    /// The catch that reaches the mouth on this tick.
    pub fn mouthful<'a>(&self, city: &'a City) -> Option<&'a TargetSpec> {
        let lash = self.lash.filter(|lash| lash.caught && lash.is_home() && !self.frozen)?;
        city.level().target(lash.touching?)
    }

    /// The room that the frog is in.
    pub fn room(&self, city: &City) -> Option<&Room> {
        self.wings.template(city.state().area.room?)?.room.as_ref()
    }

    /// The clock for movement that only decorates. Reduce motion stops it.
    pub fn idle_seconds(&self, city: &City) -> f32 {
        if self.calm { 0.0 } else { world_seconds(city) }
    }

    /// Whether a building's lid is off: the frog or its tongue is in it, or it is at the door.
    pub fn is_open(&self, city: &City, building: BuildingId) -> bool {
        let frog = city.frog().position;
        let mut doors =
            self.wings.template(building.lot.piece).into_iter().flat_map(|it| &it.roles.doorsteps);
        let at_door = doors.any(|door| {
            door.building == building.index
                && (city.origin(building.lot) + door.at).distance(frog)
                    < door.radius + city.frog_tuning().radius
        });
        let reaching_in =
            self.lash.and_then(|lash| city.target(lash.touching?)).is_some_and(|(spec, state)| {
                spec.kind != Kind::Building && city.building_at(state.position) == Some(building)
            });
        at_door || reaching_in || city.building_at(frog) == Some(building)
    }

    /// The picture that stands for a target. A building is known by more than its name board.
    pub fn portrait(&self, city: &City, target: TargetId) -> String {
        let building = city.level().target(target).filter(|spec| spec.kind == Kind::Building);
        building
            .map(|spec| picture_of("portrait", EntryId::from_name(&spec.name).as_str()))
            .filter(|name| self.art.picture(name).is_some())
            .unwrap_or_else(|| self.wings.portrait(target).to_owned())
    }

    /// Whether a player can see a target to aim at it.
    pub fn can_be_picked(&self, city: &City, target: TargetId) -> bool {
        let Some((spec, state)) = city.target(target).filter(|_| city.is_selectable(target)) else {
            return false;
        };
        let inside = city.building_at(state.position);
        match spec.kind {
            Kind::Building => city.building_at(city.frog().position) != inside,
            _ if self.overhangs_the_frog(city, target) => false,
            _ => inside.is_none_or(|building| self.is_open(city, building)),
        }
    }

    /// Whether a target is the awning of the building that the frog is in, and so covers its floor.
    pub fn overhangs_the_frog(&self, city: &City, target: TargetId) -> bool {
        city.target(target).is_some_and(|(spec, state)| {
            spec.kind == Kind::Part
                && self.wings.is_lifted(target)
                && city.building_at(state.position).is_none()
                && spec.building.is_some_and(|own| {
                    city.building_at(city.frog().position) == Some(target.lot.with(own))
                })
        })
    }

    /// Whether a player can see a portal to tap it.
    pub fn can_be_entered(&self, city: &City, portal: PortalId) -> bool {
        let building = city.level().portal(portal).and_then(|spec| spec.building);
        city.access(portal) != Access::Hidden
            && building.is_none_or(|building| self.is_open(city, portal.lot.with(building)))
    }
}

/// The world's clock, in seconds. It wraps once an hour, before `f32` grows too coarse.
pub fn world_seconds(city: &City) -> f32 {
    const HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;
    (city.state().world_time.0 % HOUR) as f32 * TICK_SECONDS
}

/// How far away a target is, as a share of the tongue's range.
pub fn stretch_to(city: &City, target: TargetId) -> f32 {
    let place = city.target(target).map(|(_, state)| state.position);
    place.map_or(f32::MAX, |place| place.distance(city.frog().position) / city.tongue_range())
}

/// The tug of war with a target, as against one with a net.
pub fn struggle(city: &City) -> Option<&Struggle> {
    match &city.frog().activity {
        Activity::Struggling(struggle) => Some(struggle),
        _ => None,
    }
}
