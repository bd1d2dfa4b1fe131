//! What Aninomaly sounds and feels like. Every animal makes the same sounds at the same moments.

use super::acting::{capture, feeding};
use crate::audio::{Ambience, Effect, Music, Soundscape};
use crate::shell::{Outbox, Pulse};
use rules::Game;
use rules::aninomaly::{Aninomaly, Call, Event, Phase, Reaction};

pub const CAMPFIRE: Soundscape =
    Soundscape { music: Music::Campfire, ambience: Some(Ambience::Dusk) };

pub fn soundscape(phase: Phase, darkness: f32) -> Soundscape {
    match phase {
        Phase::Brief | Phase::Endless | Phase::Debrief | Phase::Ending => CAMPFIRE,
        _ if darkness < 0.5 => Soundscape { music: Music::Forest, ambience: Some(Ambience::Dusk) },
        _ => Soundscape { music: Music::Forest, ambience: Some(Ambience::DeepWoods) },
    }
}

pub fn answer(event: &Event, game: &Aninomaly, full_scares: bool, outbox: &mut Outbox) {
    let is_the_guest =
        game.sighting().is_some_and(|it| game.level().handbook(it.species).is_none());
    let (sound, pulse) = match *event {
        Event::Entered(Phase::Arriving) if is_the_guest => (Effect::Jimothy, None),
        Event::Entered(Phase::Arriving) => (Effect::Rustle, None),
        Event::Entered(Phase::DeathCard | Phase::Brief | Phase::Endless) => {
            (Effect::PencilScratch, None)
        }
        Event::Entered(Phase::Ending) => (Effect::WardenBadge, Some(Pulse::Heavy)),
        Event::Offered(_) => (Effect::MarshmallowToss, Some(Pulse::Light)),
        Event::Called(Call::Capture) => (Effect::TruckArrive, Some(Pulse::Light)),
        Event::Called(Call::CarryOn) => (Effect::Footsteps, Some(Pulse::Light)),
        Event::RoundEnded { passed: true, .. } => (Effect::RoundPassed, None),
        Event::RoundEnded { passed: false, .. } => (Effect::RoundFailed, None),
        Event::Died if full_scares => (Effect::ScareFull, Some(Pulse::Heavy)),
        Event::Died => (Effect::ScareGentle, Some(Pulse::Light)),
        Event::Refused(_) => (Effect::Back, None),
        _ => return,
    };
    outbox.play(sound, pulse);
}

/// The sounds that fall due as a phase goes from `before` to where it is.
pub fn cues(game: &Aninomaly, before: f32) -> impl Iterator<Item = Effect> {
    let cues: &[(f32, Effect)] = match (game.phase(), game.sighting().and_then(|it| it.reaction)) {
        (Phase::Feeding, Some(Reaction::Eats)) => {
            &[(feeding::LANDS, Effect::Sniff), (feeding::IN_THE_MOUTH, Effect::Munch)]
        }
        (Phase::Feeding, _) => {
            &[(feeding::LANDS, Effect::Sniff), (feeding::PICKED_UP, Effect::MarshmallowBack)]
        }
        (Phase::Truck, _) => {
            &[(capture::CAGE_SHUTS, Effect::CageShut), (capture::TRUCK_LEAVES, Effect::TruckLeave)]
        }
        (Phase::Debrief, _) => &[(1.0, Effect::Stamp)],
        _ => &[],
    };
    cues.iter()
        .filter(move |(due, _)| before < *due && *due <= game.progress())
        .map(|&(_, sound)| sound)
}
