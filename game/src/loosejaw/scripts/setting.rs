//! The scripts whose fields make the level.

use crate::choices::choices;
use crate::fields::*;
use crate::shell::reading::small;
use fyrox::script::ScriptTrait;
use rules::Seconds;
use rules::loosejaw::{Mode, Options, Stock, Wood};

choices! {
    /// How the belt moves: by the clock, on request, or as the lesson asks.
    Pace = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f20" { Timed, Practice, Lesson }

    /// What a piece is made of.
    Timber = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f21" { Oak, Walnut, Cherry, Birch, Teak, Ebony, Cushion }
}

/// How this scene is played when it is opened by itself. The workshop's menu overrides it.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f01")]
#[visit(optional)]
pub struct Workshop {
    /// How the belt moves.
    pub pace: InheritableVariable<Pace>,
    /// The kinds of wood.
    #[reflect(min_value = 4.0, max_value = 6.0, step = 1.0, tag = "woods")]
    pub colours: InheritableVariable<u32>,
    /// Which of the belt's five steps is used.
    #[reflect(min_value = 1.0, max_value = 5.0, step = 1.0, tag = "steps")]
    pub speed: InheritableVariable<u32>,
    /// The pieces in a piece of furniture.
    #[reflect(min_value = 3.0, max_value = 7.0, step = 1.0, tag = "pieces")]
    pub furniture_size: InheritableVariable<u32>,
    /// How soon long planks come, in halves: 2 is the usual.
    #[reflect(min_value = 1.0, max_value = 4.0, step = 1.0, tag = "halves")]
    pub scaling: InheritableVariable<u32>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            pace: Pace::Timed.into(),
            colours: 4.into(),
            speed: 2.into(),
            furniture_size: 5.into(),
            scaling: 2.into(),
        }
    }
}

impl ScriptTrait for Workshop {}

impl Workshop {
    pub fn mode(&self) -> Mode {
        let options = Options {
            colours: small(*self.colours),
            speed: small(*self.speed),
            furniture_size: small(*self.furniture_size),
            scaling: small(*self.scaling),
        };
        match *self.pace {
            Pace::Timed => Mode::Custom(options),
            Pace::Practice => Mode::Practice(options),
            Pace::Lesson => Mode::Tutorial,
        }
    }
}

/// This Ground is the room for the board, and its picture backs each cell. Cells are square, as large
/// as fit, and start from the top right corner.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f02")]
#[visit(optional)]
pub struct Board {
    /// Cells across.
    #[reflect(min_value = 5.0, max_value = 16.0, step = 1.0, tag = "cells")]
    pub columns: InheritableVariable<u32>,
    /// Cells up.
    #[reflect(min_value = 4.0, max_value = 16.0, step = 1.0, tag = "cells")]
    pub rows: InheritableVariable<u32>,
    /// The rows of wood at the start, unless the scene has Planks on the board.
    #[reflect(min_value = 0.0, max_value = 15.0, step = 1.0, tag = "cells")]
    pub filled_rows: InheritableVariable<u32>,
}

impl Default for Board {
    fn default() -> Self {
        Self { columns: 10.into(), rows: 9.into(), filled_rows: 3.into() }
    }
}

impl ScriptTrait for Board {}

/// This Ground is the belt's band. It runs to the board's right side, and each step drops one piece.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f03")]
#[visit(optional)]
pub struct ConveyorBelt {
    /// Seconds from step to step at speed 1.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1, tag = "seconds")]
    pub slowest: InheritableVariable<f32>,
    /// Seconds from step to step at speed 2.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1, tag = "seconds")]
    pub slow: InheritableVariable<f32>,
    /// Seconds from step to step at speed 3.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1, tag = "seconds")]
    pub brisk: InheritableVariable<f32>,
    /// Seconds from step to step at speed 4.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1, tag = "seconds")]
    pub fast: InheritableVariable<f32>,
    /// Seconds from step to step at speed 5.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1, tag = "seconds")]
    pub fastest: InheritableVariable<f32>,
    /// The width of the red zone, in the board's top right corner.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 1.0, tag = "cells")]
    pub red_columns: InheritableVariable<u32>,
    /// The height of the red zone.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 1.0, tag = "cells")]
    pub red_rows: InheritableVariable<u32>,
}

impl Default for ConveyorBelt {
    fn default() -> Self {
        Self {
            slowest: 4.0.into(),
            slow: 3.0.into(),
            brisk: 2.2.into(),
            fast: 1.6.into(),
            fastest: 1.1.into(),
            red_columns: 3.into(),
            red_rows: 2.into(),
        }
    }
}

impl ScriptTrait for ConveyorBelt {}

impl ConveyorBelt {
    pub fn steps(&self) -> [Seconds; 5] {
        [*self.slowest, *self.slow, *self.brisk, *self.fast, *self.fastest].map(Seconds)
    }
}

/// A piece that is on the board at the start, or above the belt and so among the first to come. The
/// node's own picture is only for the editor.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f04")]
#[visit(optional)]
pub struct Plank {
    /// What it is made of.
    pub timber: InheritableVariable<Timber>,
    /// How long it is. A cushion is always 1.
    #[reflect(min_value = 1.0, max_value = 3.0, step = 1.0, tag = "cells")]
    pub length: InheritableVariable<u32>,
}

impl Default for Plank {
    fn default() -> Self {
        Self { timber: Timber::Oak.into(), length: 1.into() }
    }
}

impl ScriptTrait for Plank {}

impl Plank {
    pub fn stock(&self) -> Stock {
        let wood = Wood::ALL.get(*self.timber as usize);
        wood.map_or(Stock::Upholstery, |&wood| Stock::Wood { wood, length: small(*self.length) })
    }
}
