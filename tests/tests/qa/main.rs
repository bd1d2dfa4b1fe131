//! The product from outside. Expected values come from the design, never from the program.

mod bad_input;
mod belly;
mod bots;
mod check;
mod editing;
mod field_guide;
mod keyboard;
mod pictures;
mod repeatability;
mod replay;
mod scripts;
mod tongue;
mod touch;
mod window;

/// An operation that puts the Street Donut in a yard, ahead of the frog and well in reach.
const DONUT: &str = r#"Add("data/prefabs/targets/street_donut.rgs", "Street Donut", 0, -200),"#;

/// The same for the Runaway Hot Dog, which takes 7 taps, and here keeps still.
const HOT_DOG: &str = r#"Add("data/prefabs/targets/runaway_hot_dog.rgs", "Hot Dog", 0, -200),
    Set(".", "Wander.speed", "1"),"#;

/// An operation that names a bare spot of a yard, so that input steps can tap it.
const SPOT: &str = r#"Node(Pivot, "Spot", 300, -100),"#;

/// The input steps that ask to end the game.
const END_GAME: &str = r#"Tap("End Game")"#;
