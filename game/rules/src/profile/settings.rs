//! What each player may adjust: accessibility and sound.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How much speed the controls ask of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputTiming {
    /// Double-taps and rapid taps at the usual pace.
    #[default]
    Standard,
    /// More time for a double-tap, and fewer taps in a struggle.
    Relaxed,
    /// Holding does the work of tapping.
    HoldAssist,
}

/// One profile's accessibility settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Accessibility {
    /// No shaking, pulsing or decorative movement.
    pub reduce_motion: bool,
    /// Bigger words and buttons.
    pub larger_text: bool,
    /// The pace of the controls.
    pub input_timing: InputTiming,
    /// Multiplies camera turns; within [`Self::CAMERA_SENSITIVITY`].
    pub camera_sensitivity: f32,
    /// The camera swings behind a moving frog.
    pub camera_auto_align: bool,
    /// The device vibrates.
    pub haptics: bool,
    /// The HUD is mirrored.
    pub left_handed: bool,
}

/// A new value for one field of [`Accessibility`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccessibilityChoice {
    /// Sets [`Accessibility::reduce_motion`].
    ReduceMotion(bool),
    /// Sets [`Accessibility::larger_text`].
    LargerText(bool),
    /// Sets [`Accessibility::input_timing`].
    InputTiming(InputTiming),
    /// Sets [`Accessibility::camera_sensitivity`].
    CameraSensitivity(f32),
    /// Sets [`Accessibility::camera_auto_align`].
    CameraAutoAlign(bool),
    /// Sets [`Accessibility::haptics`].
    Haptics(bool),
    /// Sets [`Accessibility::left_handed`].
    LeftHanded(bool),
}

impl Default for Accessibility {
    fn default() -> Self {
        Self {
            reduce_motion: false,
            larger_text: false,
            input_timing: InputTiming::Standard,
            camera_sensitivity: 1.0,
            camera_auto_align: false,
            haptics: false,
            left_handed: false,
        }
    }
}

impl Accessibility {
    /// The ends of the sensitivity slider.
    pub const CAMERA_SENSITIVITY: RangeInclusive<f32> = 0.5..=1.5;

    pub(super) fn with(mut self, choice: AccessibilityChoice) -> Self {
        match choice {
            AccessibilityChoice::ReduceMotion(on) => self.reduce_motion = on,
            AccessibilityChoice::LargerText(on) => self.larger_text = on,
            AccessibilityChoice::InputTiming(timing) => self.input_timing = timing,
            AccessibilityChoice::CameraSensitivity(factor) => self.camera_sensitivity = factor,
            AccessibilityChoice::CameraAutoAlign(on) => self.camera_auto_align = on,
            AccessibilityChoice::Haptics(on) => self.haptics = on,
            AccessibilityChoice::LeftHanded(on) => self.left_handed = on,
        }
        self.sanitised()
    }

    pub(super) fn sanitised(self) -> Self {
        let usual = Self::default().camera_sensitivity;
        Self {
            camera_sensitivity: within(Self::CAMERA_SENSITIVITY, self.camera_sensitivity, usual),
            ..self
        }
    }
}

/// A group of sounds with a slider of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    /// Everything.
    Master,
    /// Music and ambience.
    Music,
    /// The sounds of play and of the interface.
    Effects,
}

/// One profile's sound levels, each within [`Self::LEVELS`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    /// The level of [`Bus::Master`].
    pub master: f32,
    /// The level of [`Bus::Music`].
    pub music: f32,
    /// The level of [`Bus::Effects`].
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, music: 0.45, effects: 0.8 }
    }
}

impl Volumes {
    /// From silent to full.
    pub const LEVELS: RangeInclusive<f32> = 0.0..=1.0;

    /// Where a bus's slider stands.
    pub fn level(self, bus: Bus) -> f32 {
        match bus {
            Bus::Master => self.master,
            Bus::Music => self.music,
            Bus::Effects => self.effects,
        }
    }

    pub(super) fn with(mut self, bus: Bus, level: f32) -> Self {
        match bus {
            Bus::Master => self.master = level,
            Bus::Music => self.music = level,
            Bus::Effects => self.effects = level,
        }
        self.sanitised()
    }

    pub(super) fn sanitised(self) -> Self {
        let level = |bus| within(Self::LEVELS, self.level(bus), Self::default().level(bus));
        Self { master: level(Bus::Master), music: level(Bus::Music), effects: level(Bus::Effects) }
    }
}

fn within(range: RangeInclusive<f32>, value: f32, default: f32) -> f32 {
    if value.is_nan() { default } else { value.clamp(*range.start(), *range.end()) }
}
