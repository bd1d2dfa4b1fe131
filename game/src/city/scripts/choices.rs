//! The lists that the city's scripts offer in the Inspector. A new choice goes at the end.

use crate::choices::choices;
use crate::fields::*;
use rules::{city, profile};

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

    /// Who is after the frog when a game starts.
    Chaser = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c2c" { Nobody, AnimalControl, Security, Watchdog }

    /// How a pursuer finds the frog.
    Sense = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c26" as city::Sense { Tracking, Sight, Scent }

    Weapon = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c27" as city::Weapon { Net, Beam, Lunge }

    TrapKind = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c28" { Snare, Beacon, Sticky }

    /// Why a road is closed.
    Closure = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c29" as city::Purpose { Roadblock, Repair }

    /// What is on the other side of a portal.
    Destination = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c2a" { Room, Back, Starfall, FromStarfall, Loosejaw, Aninomaly, MostImportantPerson }

    /// What a scene is to a district.
    Purpose = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c2b" { Block, Landmark, Building, Ground, Roads, Plot }
}
