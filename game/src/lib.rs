//! Frog City Feast on the Fyrox engine: the plugin, its nodes and scripts, and all that turns
//! touches into the rules' commands and the rules' state into a picture.

pub mod aninomaly;
pub mod assets;
pub mod audio;
pub mod authoring;
mod choices;
pub mod city;
mod fields;
pub mod hero;
pub mod input;
pub mod loosejaw;
pub mod plugin;
pub mod shell;
pub mod stage;

pub use plugin::FrogCityFeast;

/// Property tests that are quick, and the same on every run.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    }
}
