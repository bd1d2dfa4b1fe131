//! The HUD, the Belly and the end of a game.

mod belly;
mod ending;
mod hud;
mod portraits;

pub use belly::BellyView;
pub use hud::Hud;
pub use portraits::Portraits;

use super::CityPlay;
use crate::shell::kit::Screen;
use rules::Game;
use rules::city::Tier;

/// A screen over the city. The world waits under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Belly,
    /// Asks what to do with a Belly that is not empty, before the game ends.
    Leftovers,
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen) {
    match play.overlay {
        _ if play.city().finished() => {}
        None => {
            let room = hud::top_bar(play, screen);
            hud::messages(play, screen, room);
        }
        Some(Overlay::Belly) => {
            screen.begin_overlay();
            let room = hud::top_bar(play, screen);
            belly::lay_out(play, screen, room);
        }
        Some(Overlay::Leftovers) => ending::leftovers(play, screen),
    }
}

pub fn frog_icon(tier: Tier) -> String {
    format!("icon/frog-{}", tier.index())
}
