//! The app, stepped in this process as a window would step it. One binary, to link the engine once.

mod aninomaly;
mod arenas;
mod assists;
mod authoring;
mod comfort;
mod controls;
mod districts;
mod faults;
mod feel;
mod figures;
mod guidance;
mod hero;
mod journal;
mod layout;
mod loosejaw;
mod mutants;
mod player;
mod replays;
mod resume;
mod sound;
mod suspends;
