//! The synthesiser: a source, through filters, under an envelope.
//!
//! It uses `libm` and seeded noise, so that the samples depend on the score alone.

mod curve;
pub mod filter;
pub mod room;
mod source;
mod voice;

pub use curve::ease;
pub use voice::play;
