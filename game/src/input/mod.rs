//! One router for fingers, mouse, keys and gamepad. What comes in is an [`Input`], from a window, an input
//! file or a bot alike. What goes out is a [`Gesture`].

mod focus;
mod key;
mod router;

pub use key::Key;
pub use router::{InputTuning, Router};

use crate::shell::Action;
use rules::Vec2;

/// Something that can be held down on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pointer {
    Finger(u64),
    /// The left button, which does what one finger does.
    Mouse,
    /// The right button, which does what a second finger does.
    MouseRight,
}

/// One of a gamepad's two. Its buttons arrive as keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Stick {
    Left,
    Right,
}

/// A pointer that is down on the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub pointer: Pointer,
    pub landed_at: Vec2,
    pub at: Vec2,
}

/// Points are in reference pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Down(Pointer, Vec2),
    Move(Pointer, Vec2),
    Up(Pointer),
    /// The system took the touch away. It must do nothing.
    Cancel(Pointer),
    KeyDown(Key),
    /// A gamepad's button, as the key that does the same job. A `KeyUp` lets it go.
    ButtonDown(Key),
    KeyUp(Key),
    /// A character was typed.
    Text(char),
    /// Notches of a mouse wheel, toward the end of a list.
    Wheel(i32),
    /// Where a stick is now, from -1 to 1 each way, with +y toward the player.
    Tilt(Stick, Vec2),
    /// The game lost the screen or the focus.
    Suspend,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A control was used.
    Act(Action),
    /// A pointer landed on the world. Every one gives this, whatever it turns out to be.
    Touch(Vec2),
    /// A lone pointer lifted from the world.
    Tap(Vec2),
    /// A pointer landed where another had just tapped.
    DoubleTap(Vec2),
    /// Under an assist, a slow second tap or a hold: a double tap if it is on a target.
    Reach(Vec2),
    /// A second finger moved this far to the right.
    Turn(f32),
    /// On a screen that takes drags, the first pointer landed on the world,
    Grab(Vec2),
    /// moved,
    Drag(Vec2),
    /// and lifted. One that is cancelled gives nothing.
    Drop(Vec2),
    /// On a screen that follows every finger, one landed,
    Land(Contact),
    /// or lifted. [`Router::contacts`] has those that are down, so none can be left held.
    Lift(Contact),
    /// Notches of a mouse wheel over the world, toward the player.
    Scroll(i32),
    /// A key that no control took.
    Key(Key),
}
