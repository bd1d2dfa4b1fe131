//! What Most Important Person's events sound and feel like.

use super::scripts::Setting;
use crate::audio::{Effect, Music, Soundscape};
use crate::shell::{Outbox, Pulse};
use rules::hero::{Event, Hero, PersonKind, Phase};

pub const FANFARE: Soundscape = Soundscape { music: Music::Fanfare, ambience: None };

pub fn soundscape(game: &Hero, setting: Setting) -> Soundscape {
    let music = match setting {
        _ if matches!(game.phase(), Phase::Ending | Phase::Finished) => Music::Fanfare,
        _ if game.arena().has_boss() => Music::Cthulhu,
        Setting::Rooftops => Music::Rooftops,
        Setting::Docks => Music::Docks,
        Setting::Temple => Music::Temple,
    };
    Soundscape { music, ambience: None }
}

pub fn answer(event: &Event, outbox: &mut Outbox) {
    let (sound, pulse) = match *event {
        Event::Jump { .. } => (Effect::HeroJump, None),
        Event::Land { .. } => (Effect::HeroLand, None),
        Event::PickUp { .. } => (Effect::PickUp, None),
        Event::Throw { person: PersonKind::Child, .. } => (Effect::ThrowChild, Some(Pulse::Light)),
        Event::Throw { person: PersonKind::Adult, .. } => (Effect::ThrowAdult, Some(Pulse::Light)),
        Event::Throw { person: PersonKind::Heavy, .. } => (Effect::ThrowHeavy, Some(Pulse::Light)),
        Event::NobodyToThrow | Event::NobodyToSwap => (Effect::Back, None),
        Event::Thud { .. } => (Effect::Bounce, None),
        Event::Splash { .. } => (Effect::OozeSplash, None),
        Event::Woke | Event::Emerged { .. } | Event::Hungry { .. } => (Effect::MonsterWake, None),
        Event::Eat { .. } => (Effect::MonsterGulp, None),
        Event::Digested { .. } => (Effect::MonsterDigest, None),
        Event::Hit { .. } => (Effect::MonsterHit, Some(Pulse::Light)),
        Event::Kill { .. } => (Effect::MonsterKill, Some(Pulse::Heavy)),
        Event::Hurt { .. } => (Effect::HeroHurt, Some(Pulse::Heavy)),
        Event::Fell { .. } => (Effect::HeroFall, None),
        Event::Respawn { .. } | Event::PutBack { .. } => (Effect::HeroReturn, None),
        Event::Checkpoint { .. } | Event::ArenaEntered { .. } => (Effect::Checkpoint, None),
        Event::LedgeCracked { .. } => (Effect::LedgeCrumble, Some(Pulse::Light)),
        Event::Roar { .. } => (Effect::CthulhuRoar, Some(Pulse::Heavy)),
        Event::TentacleMarked { .. } => (Effect::TentacleOmen, None),
        Event::TentacleRose { .. } => (Effect::TentacleSlam, None),
        Event::Cleared { .. } => {
            outbox.sounds.push(Effect::DoorOpen);
            (Effect::Cheer, None)
        }
        Event::Burp { .. } => (Effect::MonsterBurp, None),
        Event::ArenaFinished { .. } => (Effect::Headline, None),
        Event::Ending => (Effect::Cheer, None),
        _ => return,
    };
    outbox.play(sound, pulse);
}
