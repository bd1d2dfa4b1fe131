//! Scripts that go beside a `Monster`, and give it another way to fight.

use crate::fields::*;
use crate::shell::reading::small;
use crate::stage::nodes::vec2;
use fyrox::script::ScriptTrait;
use rules::Seconds;
use rules::hero::{BossKind, Chant};

/// This monster keeps to the place where it is put, until the hero comes near.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e30")]
#[visit(optional)]
pub struct Guard {
    /// It hunts while the hero stands within this many tiles of its post, and then goes back.
    #[reflect(min_value = 1.0, max_value = 40.0, step = 0.5, tag = "tiles")]
    pub territory: InheritableVariable<f32>,
}

impl Default for Guard {
    fn default() -> Self {
        Self { territory: 5.0.into() }
    }
}

impl ScriptTrait for Guard {}

/// This monster calls a tentacle up under the hero, wherever he is, while its mouth is empty.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e31")]
#[visit(optional)]
pub struct Chanter {
    /// The time before each call, in seconds. A meal starts it again.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, tag = "seconds")]
    pub interval: InheritableVariable<f32>,
    /// How long a spot is marked before its tentacle rises, in seconds.
    #[reflect(min_value = 0.3, max_value = 5.0, step = 0.1, tag = "seconds")]
    pub warning: InheritableVariable<f32>,
}

impl Default for Chanter {
    fn default() -> Self {
        let Chant { interval, warning } = Chant::default();
        Self { interval: interval.0.into(), warning: warning.0.into() }
    }
}

impl ScriptTrait for Chanter {}

impl Chanter {
    pub(super) fn chant(&self) -> Chant {
        Chant { interval: Seconds(*self.interval), warning: Seconds(*self.warning) }
    }
}

/// Makes this monster a boss, whose mouth stays shut until a volley of tentacles is over.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e0c")]
#[visit(optional)]
pub struct Boss {
    /// The strikes in a volley. Every second wound adds one.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, tag = "strikes")]
    pub strikes: InheritableVariable<u32>,
    /// The time between the strikes of a volley.
    #[reflect(min_value = 0.3, max_value = 10.0, step = 0.1, tag = "seconds")]
    pub interval: InheritableVariable<f32>,
    /// How long a spot is marked before its tentacle rises, in seconds.
    #[reflect(min_value = 0.3, max_value = 5.0, step = 0.1, tag = "seconds")]
    pub warning: InheritableVariable<f32>,
    /// How long a tentacle stays up, in seconds.
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.1, tag = "seconds")]
    pub lash: InheritableVariable<f32>,
    /// The box in which a tentacle hurts, in tiles.
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1, tag = "tiles")]
    pub tentacle: InheritableVariable<Vector2<f32>>,
    /// How long his mouth stays open, in seconds.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, tag = "seconds")]
    pub hunger: InheritableVariable<f32>,
}

impl Default for Boss {
    fn default() -> Self {
        let kind = BossKind::default();
        Self {
            strikes: u32::from(kind.strikes).into(),
            interval: kind.interval.0.into(),
            warning: kind.warning.0.into(),
            lash: kind.lash.0.into(),
            tentacle: Vector2::new(kind.tentacle.x, kind.tentacle.y).into(),
            hunger: kind.hunger.0.into(),
        }
    }
}

impl ScriptTrait for Boss {}

impl Boss {
    pub(super) fn kind(&self) -> BossKind {
        BossKind {
            strikes: small(*self.strikes),
            interval: Seconds(*self.interval),
            warning: Seconds(*self.warning),
            lash: Seconds(*self.lash),
            tentacle: vec2(*self.tentacle),
            hunger: Seconds(*self.hunger),
        }
    }
}
