//! The product from outside. Expected values come from the design, never from the program.

mod aninomaly;
mod bad_input;
mod belly;
mod bots;
mod check;
mod clock;
mod designing;
mod editing;
mod endless;
mod endurance;
mod field_guide;
mod fixtures;
mod hero;
mod keyboard;
mod limits;
mod loosejaw;
mod pictures;
mod players;
mod problems;
mod repeatability;
mod replay;
mod resume;
mod rooms;
mod saves;
mod scripts;
mod tablet;
mod threats;
mod tongue;
mod touch;
mod tutorial;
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

/// The input steps from a game to the title.
const TO_TITLE: &str = r#"Tap("Pause"), Tap("Save and go to title"), Wait(30)"#;

/// The part of a name that picks out a city's resume file, and not its last good copy.
const RESUME_FILE: &str = "-city.ron";

/// The id of the player with this name, in what `profiles` prints.
#[track_caller]
fn player<'a>(report: &'a serde_json::Value, name: &str) -> &'a str {
    let found = report["profiles"].as_object().unwrap().iter().find(|(_, other)| *other == name);
    found.unwrap_or_else(|| panic!("nobody is named {name:?} in {report}")).0
}

/// The expert's whole game on the core, which several tests read.
fn experts_game() -> &'static tests::Log {
    static LOG: std::sync::OnceLock<tests::Log> = std::sync::OnceLock::new();
    let args = ["run", tests::CORE, "--seed", "1", "--bot", "expert"];
    LOG.get_or_init(|| tests::Desk::default().game(&args).succeeds().log())
}
