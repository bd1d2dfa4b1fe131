//! The shape of `data/tuning/hero_feel.ron`, which explains each number.

use rules::Vec2;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    pub camera: CameraFeel,
    pub touch: TouchFeel,
    pub pad_slack: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CameraFeel {
    pub zoom: f32,
    pub lean: f32,
    pub lead: f32,
    pub rise: f32,
    pub survey: f32,
    pub attention: f32,
    pub headroom: f32,
    pub follow: Vec2,
    pub footing: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchFeel {
    pub stick_share: f32,
    pub stick_slack: f32,
    pub stick_run: f32,
    pub stick_reach: f32,
    pub stick_flick: f32,
    pub aim_slack: f32,
}

impl Feel {
    /// The first number that makes no sense.
    pub fn flaw(&self) -> Option<String> {
        let Self { camera, touch, pad_slack } = *self;
        let numbers = [
            ("zoom", camera.zoom, 0.4..=2.0),
            ("lean", camera.lean, 0.0..=8.0),
            ("lead", camera.lead, 0.0..=8.0),
            ("rise", camera.rise, 0.0..=5.0),
            ("survey", camera.survey, 0.0..=8.0),
            ("attention", camera.attention, 0.0..=1.0),
            ("headroom", camera.headroom, 0.0..=8.0),
            ("follow.x", camera.follow.x, 0.5..=60.0),
            ("follow.y", camera.follow.y, 0.5..=60.0),
            ("footing", camera.footing, 0.0..=5.0),
            ("stick_share", touch.stick_share, 0.2..=0.6),
            ("stick_slack", touch.stick_slack, 0.0..=30.0),
            ("stick_run", touch.stick_run, touch.stick_slack + 1.0..=touch.stick_reach),
            ("stick_reach", touch.stick_reach, 20.0..=200.0),
            ("stick_flick", touch.stick_flick, 10.0..=touch.stick_reach),
            ("aim_slack", touch.aim_slack, 1.0..=100.0),
            ("pad_slack", pad_slack, 0.0..=0.8),
        ];
        let (field, value, range) =
            numbers.into_iter().find(|(_, value, range)| !range.contains(value))?;
        Some(format!(
            "`{field}` is {value}; give it a value from {} to {}",
            range.start(),
            range.end()
        ))
    }
}
