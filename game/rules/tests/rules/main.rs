//! The rules, tried through their public face. One binary, so that they build quickly.

mod assists;
mod belly;
mod buildings;
mod carry_over;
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
