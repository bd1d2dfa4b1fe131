//! The scripts that make a campaign out of arenas.

use crate::choices::choices;
use crate::fields::*;
use fyrox::script::ScriptTrait;
use rules::Seconds;
use rules::hero::{Par, PersonKind};

choices! {
    /// The sky, the dress of the tiles, and the music.
    Setting = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e20" { Rooftops, Docks, Temple }

    /// A kind of volunteer.
    Fan = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e21" as PersonKind { Child, Adult, Heavy }
}

/// The arenas under this node are a chapter, played from first to last. The node's name is its title.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e01")]
#[visit(optional)]
pub struct Chapter {
    /// Its picture at the comic stand.
    #[reflect(tag = "picture")]
    pub cover: InheritableVariable<String>,
}

impl Default for Chapter {
    fn default() -> Self {
        Self { cover: "splash/chapter-1".to_owned().into() }
    }
}

impl ScriptTrait for Chapter {}

/// All that is under this node is one fight: a tile map, a hero, and what furnishes it.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e02")]
#[visit(optional)]
pub struct Arena {
    /// What players' records know it by. Changing it loses theirs.
    #[reflect(tag = "words")]
    pub id: InheritableVariable<String>,
    /// What players call it.
    #[reflect(tag = "words")]
    pub title: InheritableVariable<String>,
    /// The sky, the dress of the tiles, and the music.
    pub setting: InheritableVariable<Setting>,
    /// The time that wins a medal, in seconds.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 5.0, tag = "seconds")]
    pub par_seconds: InheritableVariable<f32>,
    /// The most falls that win a medal.
    #[reflect(min_value = 0.0, max_value = 99.0, step = 1.0, tag = "falls")]
    pub par_falls: InheritableVariable<u32>,
    /// The most volunteers eaten that win a medal.
    #[reflect(min_value = 0.0, max_value = 999.0, step = 1.0, tag = "fans")]
    pub par_sacrifices: InheritableVariable<u32>,
    /// Whether it shows a new player what to try next.
    pub teaches: InheritableVariable<bool>,
    /// A line on what is new here, shown after the title. It may be empty.
    #[reflect(tag = "words")]
    pub tip: InheritableVariable<String>,
}

impl Default for Arena {
    fn default() -> Self {
        Self {
            id: Default::default(),
            title: "New Arena".to_owned().into(),
            setting: Default::default(),
            par_seconds: 60.0.into(),
            par_falls: 0.into(),
            par_sacrifices: 12.into(),
            teaches: false.into(),
            tip: Default::default(),
        }
    }
}

impl ScriptTrait for Arena {}

impl Arena {
    pub fn par(&self) -> Par {
        Par {
            seconds: Seconds(*self.par_seconds),
            falls: *self.par_falls,
            sacrifices: *self.par_sacrifices,
        }
    }
}

/// The scenery at and under this node is drawn on the stone: windows, signs and carvings.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8f01")]
#[visit(optional)]
pub struct Facade {}

impl ScriptTrait for Facade {}

/// A boss moves here after a wound. He takes the roosts in turn.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e03")]
#[visit(optional)]
pub struct Roost {}

impl ScriptTrait for Roost {}
