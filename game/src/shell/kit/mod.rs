//! The widget kit. A screen is described afresh from the game's state, as plain data; the router
//! finds its controls there, and the [`Presenter`] turns it into Fyrox's widgets.

mod album;
mod atlases;
mod clippings;
mod controls;
mod layout;
mod page;
mod presenter;
mod screen;
mod sheet;
mod typeface;
mod widgets;

pub use controls::{Button, Tone};
pub use layout::Cut;
pub use presenter::Presenter;
pub use screen::{Align, Control, Handling, Highlights, Label, Layer, List, Screen, Slide};
pub use typeface::Typeface;
pub use widgets::Text;
