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
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Back,
    BellyClose,
    BellyOpen,
    Bullseye,
    Button,
    Camera,
    Croak,
    Digest,
    DigestAll,
    GameEnd,
    Growth,
    Hop,
    HopHeavy,
    Hurt,
    Key,
    Move,
    NewBest,
    Page,
    PartOff,
    Pause,
    Redirect,
    Refused,
    Restock,
    Resume,
    Slider,
    Spit,
    Start,
    StruggleLost,
    StruggleStart,
    StruggleWon,
    Swallow,
    SwallowBig,
    SwallowBuilding,
    SwallowRare,
    SwitchOff,
    SwitchOn,
    Tongue,
    TongueMiss,
    TongueWall,
    TooBig,
    Tug,
    Warning,
}

pub(super) fn path(folder: &str, name: impl Into<&'static str>) -> String {
    format!("data/audio/{folder}/{}.ogg", name.into())
}
