//! What Loosejaw's events sound and feel like.

use crate::audio::{Ambience, Effect, Music, Soundscape};
use crate::shell::{Outbox, Pulse};
use rules::loosejaw::Event;

pub const SOUNDSCAPE: Soundscape =
    Soundscape { music: Music::Workshop, ambience: Some(Ambience::Harbour) };
pub const SHOWROOM: Soundscape = Soundscape { music: Music::Showroom, ambience: None };

const NAILS: [Effect; 7] = [
    Effect::Nail1,
    Effect::Nail2,
    Effect::Nail3,
    Effect::Nail4,
    Effect::Nail5,
    Effect::Nail6,
    Effect::Nail7,
];
const CHAINS: [Effect; 5] =
    [Effect::Chain2, Effect::Chain3, Effect::Chain4, Effect::Chain5, Effect::Chain6];

/// The fanfare for a chain's nth piece, as it appears.
pub fn fanfare(chain: u32) -> Option<Effect> {
    (chain as usize).checked_sub(2).map(|place| CHAINS[place.min(CHAINS.len() - 1)])
}

pub fn answer(event: &Event, outbox: &mut Outbox) {
    let (sound, pulse) = match *event {
        Event::Dropped(_) => (Effect::BeltStep, None),
        Event::Crushed(_) => (Effect::CushionCrush, Some(Pulse::Light)),
        Event::Hammer { out: true } => (Effect::HammerOut, None),
        Event::Hammer { out: false } => (Effect::HammerAway, None),
        Event::Selected { count, .. } => {
            (NAILS[usize::from(count).clamp(1, NAILS.len()) - 1], Some(Pulse::Light))
        }
        Event::Unselected(_) => (Effect::NailPulled, None),
        Event::Built { .. } => (Effect::Assemble, Some(Pulse::Heavy)),
        Event::Blocked { .. } => (Effect::BeltBlocked, Some(Pulse::Heavy)),
        Event::Swept { .. } => (Effect::Sweep, None),
        Event::Refused(_) => (Effect::PlankStuck, None),
        _ => return,
    };
    outbox.play(sound, pulse);
}
