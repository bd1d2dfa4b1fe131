//! The HUD, and all that opens over the city.

mod banners;
mod belly;
mod cautions;
mod chips;
mod coach;
mod digestion;
mod ending;
mod guide;
mod hud;
mod map;
mod messages;
mod pages;
mod signpost;

pub use banners::Banners;
pub use belly::BellyView;
pub use cautions::{Caution, Meal};
pub use coach::Coach;
pub use ending::summary;
pub use guide::Guide;
pub use hud::Hud;
pub use map::Chart;
pub use pages::Tab;
pub use signpost::Signpost;

use super::{CityPlay, Show};
use crate::shell::kit::Screen;
use rules::city::{City, District, Tier};
use rules::{Game, Rect};

const GAP: f32 = 12.0;

/// A screen over the city. The world waits under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Belly,
    /// Asks before a meal that cannot be undone.
    Caution(Caution, Meal),
    Guide,
    Map,
    /// Asks what to do with a Belly that is not empty, before the game ends.
    Leftovers,
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen) {
    let under_the_bar = |screen: &mut Screen, lay_out: fn(&CityPlay, &mut Screen, Rect)| {
        screen.begin_overlay();
        let (room, _) = hud::top_bar(play, screen);
        lay_out(play, screen, room);
    };
    match play.overlay {
        _ if play.city().finished() => {}
        None => {
            if play.darkness() > 0.0 {
                screen.wash(play.veil, play.darkness());
            }
            if play.hud.flush() > 0.0 {
                screen.wash("coral", 0.3 * play.hud.flush());
            }
            let (room, _) = hud::top_bar(play, screen);
            chips::lay_out(play, screen, room);
            play.banners.lay_out(screen, room);
            messages::lay_out(play, screen, room);
        }
        Some(Overlay::Belly) => {
            screen.begin_overlay();
            let (room, counters) = hud::top_bar(play, screen);
            belly::lay_out(play, screen, room);
            play.belly.digestion.lay_out(play, screen, room.centre(), counters);
        }
        Some(Overlay::Guide) => under_the_bar(screen, guide::lay_out),
        Some(Overlay::Map) => under_the_bar(screen, map::lay_out),
        Some(Overlay::Caution(..)) => under_the_bar(screen, cautions::lay_out),
        Some(Overlay::Leftovers) => ending::leftovers(play, screen),
    }
}

pub fn frog_icon(tier: Tier) -> String {
    format!("icon/frog-{}", tier.index())
}

/// The name and the icon of a district. Home's name is `home`.
fn district_badge(city: &City, show: &Show, home: &str, district: District) -> (String, String) {
    let Some(kind) = city.layout(district).kind else {
        return (home.to_owned(), "district/home".into());
    };
    let name = kind.grounds.first().map_or(kind.id.as_str(), |&ground| show.wings.title(ground));
    let icon =
        Some(format!("district/{}", kind.id)).filter(|icon| show.art.picture(icon).is_some());
    (name.to_owned(), icon.unwrap_or_else(|| "icon/building".into()))
}
