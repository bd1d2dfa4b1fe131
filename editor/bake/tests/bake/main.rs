//! Bakes small projects with the real binary, and looks at what comes out.

mod atlases;
mod freshness;
mod packing;
mod paper;
mod refusals;
mod sheets;
mod studio;
