use crate::assets::{BadInput, Files};
use crate::stage::LensTuning;
use rules::Seconds;
use rules::city::Tuning;
use serde::Deserialize;

const RULES: &str = "data/tuning/city.ron";
const VIEW: &str = "data/tuning/city_view.ron";

/// The numbers that all the city's levels share.
pub struct Kit {
    pub tuning: Tuning,
    pub view: ViewTuning,
}

impl Kit {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        Ok(Self { tuning: Self::rules(files)?, view: files.read_ron(VIEW)? })
    }

    pub(super) fn rules(files: &Files) -> Result<Tuning, BadInput> {
        files.read_with(RULES, Tuning::parse)
    }
}

/// How the city is seen and steered: `data/tuning/city_view.ron`. None of it is a rule.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ViewTuning {
    pub lens: LensTuning,
    pub follow_rate: f32,
    pub radians_per_pixel: f32,
    pub align_after: Seconds,
    pub align_rate: f32,
    pub key_turn_rate: f32,
    pub key_step: f32,
    pub near_target: f32,
    pub same_spot: f32,
    pub tap_rest: Seconds,
    pub longest_rest: Seconds,
    pub status: Seconds,
    pub reward: Seconds,
    pub banner: Seconds,
    pub banner_backlog: usize,
    pub hurried_banner: Seconds,
    pub help: Seconds,
    pub power_turn: Seconds,
    pub exit_grace: Seconds,
    pub hurt_shake: Shake,
    pub building_shake: Shake,
    pub most_effects: usize,
    pub most_touch_cues: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shake {
    pub size: f32,
    pub lasts: Seconds,
}
