use super::{Chaser, Draft, Enlist, Power, Site};
use crate::fields::*;
use crate::stage::nodes::vec2;
use fyrox::script::ScriptTrait;
use rules::Seconds;
use rules::city::{Duty, HeadStart};

/// The ground that the frog may walk on, centred on this node. A level has one.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c01")]
#[visit(optional)]
pub struct Bounds {
    /// The width and depth of the ground that the frog may walk on.
    #[reflect(min_value = 200.0, max_value = 20000.0, step = 10.0, tag = "units")]
    pub size: InheritableVariable<Vector2<f32>>,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { size: Vector2::new(3520.0, 2720.0).into() }
    }
}

impl ScriptTrait for Bounds {}

impl Enlist for Bounds {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Bounds", draft.bounds.is_some());
        draft.bounds = site.area(Some(vec2(*self.size)));
    }
}

/// A place where a digested thing may come back. The free one farthest from the frog is used.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c02")]
pub struct RestockPoint {}

impl ScriptTrait for RestockPoint {}

impl Enlist for RestockPoint {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.piece.restock_points.push(site.place.at);
    }
}

/// The game starts in another state than a new player's, for trying things out.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c43")]
#[visit(optional)]
pub struct Start {
    /// The frog's growth: 100 is Growing, 500 Large and 1700 Enormous.
    #[reflect(min_value = 0.0, max_value = 100000.0, tag = "growth")]
    pub growth: InheritableVariable<u32>,
    /// The time of day. 0 is midnight, and 0.5 is noon.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01, tag = "of a day")]
    pub clock: InheritableVariable<f32>,
    /// Districts east and south of home, in an endless city. The frog keeps its place in the
    /// district.
    #[reflect(min_value = -1000000.0, max_value = 1000000.0, step = 1.0, tag = "districts")]
    pub district: InheritableVariable<Vector2<f32>>,
    /// Whole days added to the clock. Some city events come only on some days.
    #[reflect(min_value = 0.0, max_value = 10000.0, tag = "days")]
    pub day: InheritableVariable<u32>,
    /// Powers that are active, each for its whole time.
    pub powers: InheritableVariable<Vec<Power>>,
    /// How many loose things from far away are in the Belly.
    #[reflect(min_value = 0.0, max_value = 10000.0, tag = "things")]
    pub belly: InheritableVariable<u32>,
    /// Who is called at once, from ahead of the frog.
    pub pursuer: InheritableVariable<Chaser>,
    /// How long that chase has gone on. An attack, trap or roadblock that is overdue comes at once.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.5, tag = "seconds")]
    pub chase_age: InheritableVariable<f32>,
    /// The Guide is full, every clue and achievement is earned, and the secret is revealed.
    pub knows_everything: InheritableVariable<bool>,
}

impl Default for Start {
    fn default() -> Self {
        Self {
            growth: 0.into(),
            clock: 0.23.into(),
            district: Default::default(),
            day: 0.into(),
            powers: Vec::new().into(),
            belly: 0.into(),
            pursuer: Chaser::Nobody.into(),
            chase_age: 0.0.into(),
            knows_everything: false.into(),
        }
    }
}

impl ScriptTrait for Start {}

impl Start {
    pub fn head_start(&self) -> HeadStart {
        HeadStart {
            powers: self.powers.iter().map(|&power| power.into()).collect(),
            belly: *self.belly,
            pursuer: match *self.pursuer {
                Chaser::Nobody => None,
                Chaser::AnimalControl => Some(Duty::AnimalControl),
                Chaser::Security => Some(Duty::Security),
                Chaser::Watchdog => Some(Duty::Watchdog),
            },
            chase_age: Seconds(*self.chase_age),
            day: *self.day,
            knows_everything: *self.knows_everything,
        }
    }

    pub fn district(&self) -> rules::city::District {
        rules::city::District {
            x: self.district.x.round() as i32,
            y: self.district.y.round() as i32,
        }
    }
}

impl Enlist for Start {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Start", draft.start.is_some());
        draft.start = Some(self.clone());
    }
}
