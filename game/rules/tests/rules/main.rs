//! The rules, tried through their public face. One binary, so that they build quickly.

mod belly;
mod buildings;
mod check;
mod expert;
mod files;
mod formulas;
mod invariants;
mod levels;
mod movement;
mod play;
mod random;
mod routes;
mod tongue;
