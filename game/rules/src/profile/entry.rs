//! The entries of the Field Guide. Their ids are in players' saves: never change one.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A kind of thing that can be discovered: one of the Guide's 49, or a bonus find.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntryId(String);

impl EntryId {
    /// The id of a target's Field Guide name: `Tenant's Cat` gives `tenants_cat`.
    ///
    /// Every name has one, so a target that a designer adds is a bonus find with no code.
    pub fn from_name(name: &str) -> Self {
        // Apostrophes and the accent of "Café" vanish, however they were typed.
        let plain = name.to_lowercase().replace('é', "e").replace(['\'', '’', '\u{301}'], "");
        let words = plain.split(|letter: char| !letter.is_alphanumeric());
        Self(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_"))
    }

    /// The 49 entries, in the Guide's order.
    pub fn guide() -> impl Iterator<Item = Self> {
        GUIDE.iter().map(|&id| Self(id.into()))
    }

    /// Whether this lies outside the 49, and so counts towards no achievement.
    pub fn is_bonus(&self) -> bool {
        !GUIDE.contains(&self.as_str())
    }

    /// The id as saved.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub(super) const WHOLE_BUILDINGS: [&str; 5] =
    ["moonlight_market", "oddities_shop", "leap_cafe", "canal_apartments", "generated_building"];

pub(super) const DISTRICT_FINDS: [&str; 6] = [
    "downtown_find",
    "neighborhood_find",
    "industrial_find",
    "waterfront_find",
    "shopping_find",
    "park_find",
];

const GUIDE: [&str; 49] = [
    // Loose things.
    "street_donut",
    "market_apple",
    "runaway_hot_dog",
    "loose_phone",
    "park_chair",
    "flying_golden_cake",
    "delivery_van",
    "market_vendor",
    "lobby_lamp",
    "tenants_cat",
    "stockroom_coffee_tin",
    "hallway_vacuum",
    "balcony_laundry_basket",
    "rooftop_beehive",
    "cursed_music_box",
    "sewer_valve_wheel",
    "abandoned_signal_lamp",
    "maintenance_pump_handle",
    "lily_pad_planter",
    "crane_operator_toolbox",
    // The core's buildings, each after its three parts.
    "market_sign",
    "market_door",
    "market_counter",
    "moonlight_market",
    "shop_shutter",
    "curio_shelf",
    "shop_banner",
    "oddities_shop",
    "sidewalk_menu_board",
    "rear_espresso_counter",
    "front_awning",
    "leap_cafe",
    "address_plaque",
    "lobby_bench",
    "entry_canopy",
    "canal_apartments",
    // Pursuers.
    "animal_control_officer",
    "security_guard",
    "watchdog",
    // Generated districts.
    "downtown_find",
    "neighborhood_find",
    "industrial_find",
    "waterfront_find",
    "shopping_find",
    "park_find",
    "district_sign",
    "district_awning",
    "district_fixture",
    "generated_building",
];
