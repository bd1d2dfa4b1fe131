//! The lists that a designer picks from in the Inspector. A scene stores a choice by its place in
//! its list, so a new one goes at the end.

use crate::fields::*;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use rules::{city, profile};

macro_rules! choices {
    ($($(#[$about:meta])* $list:ident = $id:literal $(as $rule:path)? {
        $first:ident $(, $choice:ident)* $(,)?
    })*) => {
        pub(crate) fn register_choices(editors: &PropertyEditorDefinitionContainer) {
            $(editors.register_inheritable_enum::<$list, _>();)*
        }

        $(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Visit, TypeUuidProvider)]
        #[derive(AsRefStr, EnumString, VariantNames)]
        #[type_uuid(id = $id)]
        pub enum $list {
            #[default]
            $first,
            $($choice,)*
        }

        choices!(@into $list $($rule)? { $first $($choice)* });
        )*
    };
    (@into $list:ident { $($choice:ident)* }) => {};
    (@into $list:ident $rule:path { $($choice:ident)* }) => {
        impl From<$list> for $rule {
            fn from(choice: $list) -> Self {
                match choice {
                    $($list::$choice => Self::$choice,)*
                }
            }
        }
    };
}

choices! {
    /// The smallest frog that can eat a thing, or go through it.
    Size = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c21" as city::Tier { Small, Growing, Large, Enormous }

    /// What sort of thing a target is. Parts and buildings never come back; the rest restock.
    Sort = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c22" as city::Kind {
        Food, Living, Object, Vehicle, Part, Building,
    }

    /// Something that comes and goes with the city's clock.
    CityEvent = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c23" as city::Happening {
        Meetup, Wind, Market, Kites, Rain, Repair, Bazaar, Oddities, Storm, Spill, Stars,
    }

    Power = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c24" as profile::Power {
        Flight, SpeedBurst, LongTongue, Camouflage, BubbleShield,
    }

    /// Which lost struggles a pursuer answers: food, things or creatures.
    Duty = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c25" as city::Duty { AnimalControl, Security, Watchdog }

    /// How a pursuer finds the frog.
    Sense = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c26" as city::Sense { Tracking, Sight, Scent }

    Weapon = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c27" as city::Weapon { Net, Beam, Lunge }

    TrapKind = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c28" { Snare, Beacon, Sticky }

    /// Why a road is closed.
    Closure = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c29" as city::Purpose { Roadblock, Repair }

    /// What is on the other side of a portal.
    Destination = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c2a" { Room, Back, Starfall, FromStarfall }

    /// What a scene is to a district.
    Purpose = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c2b" { Block, Landmark, Building, Ground, Roads, Plot }
}
