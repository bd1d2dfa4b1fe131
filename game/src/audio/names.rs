//! Every sound. Each variant is a file in `data/audio/`, named in kebab case.

use strum_macros::{EnumIter, IntoStaticStr};

/// What plays under the effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Soundscape {
    pub music: Music,
    pub ambience: Option<Ambience>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Music {
    Menu,
    Day,
    Night,
    Pursuit,
    Epilogue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ambience {
    Day,
    Indoors,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Achievement,
    Back,
    Bark,
    Beacon,
    BellyClose,
    BellyOpen,
    BubblePop,
    Bullseye,
    Button,
    Camera,
    Challenge,
    Clue,
    Creak,
    Croak,
    Deflect,
    Digest,
    DigestAll,
    Discovery,
    District,
    Escaped,
    Festival,
    GameEnd,
    Growl,
    Growth,
    GuideOpen,
    Honk,
    Hop,
    HopHeavy,
    Hurt,
    Key,
    Landing,
    Lesson,
    Lunge,
    Move,
    NetThrow,
    NetTorn,
    NetWarning,
    Netted,
    NewBest,
    Page,
    PartOff,
    Pause,
    PowerOff,
    PowerOn,
    Radio,
    Redirect,
    Refused,
    Restock,
    Resume,
    Roadblock,
    RoadblockBroken,
    RoadblockHit,
    RoomEnter,
    RoomLeave,
    Shutter,
    Siren,
    Slider,
    Snare,
    Spit,
    StarFall,
    StarPortal,
    Start,
    Sticky,
    StruggleLost,
    StruggleStart,
    StruggleWon,
    Swallow,
    SwallowBig,
    SwallowBuilding,
    SwallowRare,
    SwitchOff,
    SwitchOn,
    TakeOff,
    Thunder,
    Tongue,
    TongueMiss,
    TongueWall,
    TooBig,
    TorchFlash,
    TorchWarning,
    TrapSet,
    Tug,
    Warning,
    Whistle,
}

pub(super) fn path(folder: &str, name: impl Into<&'static str>) -> String {
    format!("data/audio/{folder}/{}.ogg", name.into())
}
