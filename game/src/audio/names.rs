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
    Workshop,
    Showroom,
    Forest,
    Campfire,
    Fanfare,
    Rooftops,
    Docks,
    Temple,
    Cthulhu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ambience {
    Day,
    DeepWoods,
    Dusk,
    Harbour,
    Indoors,
    Night,
    Rain,
    Wind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Achievement,
    Assemble,
    Back,
    Bark,
    Beacon,
    Belch,
    BellyClose,
    BellyOpen,
    BeltBlocked,
    BeltStep,
    BeltWarning,
    Bounce,
    BubblePop,
    Bullseye,
    Button,
    CageShut,
    Camera,
    Chain2,
    Chain3,
    Chain4,
    Chain5,
    Chain6,
    Challenge,
    Checkpoint,
    Cheer,
    Clue,
    Creak,
    Croak,
    CthulhuRoar,
    CushionCrush,
    CushionLand,
    Deflect,
    Digest,
    DigestAll,
    Discovery,
    District,
    DoorOpen,
    Escaped,
    Festival,
    Flap,
    Footsteps,
    GameEnd,
    Growl,
    Growth,
    GuideOpen,
    HammerAway,
    HammerOut,
    Headline,
    HeroFall,
    HeroHurt,
    HeroJump,
    HeroLand,
    HeroReturn,
    Honk,
    Hop,
    HopHeavy,
    Hurt,
    Jimothy,
    Key,
    Landing,
    LedgeCrumble,
    Lesson,
    Lunge,
    MarshmallowBack,
    MarshmallowToss,
    MonsterBurp,
    MonsterDigest,
    MonsterGulp,
    MonsterHit,
    MonsterKill,
    MonsterWake,
    Move,
    Munch,
    Nail1,
    Nail2,
    Nail3,
    Nail4,
    Nail5,
    Nail6,
    Nail7,
    NailPulled,
    NetThrow,
    NetTorn,
    NetWarning,
    Netted,
    NewBest,
    OozeSplash,
    Page,
    PartOff,
    Pause,
    PencilScratch,
    PickUp,
    PlankLand,
    PlankLift,
    PlankSlide,
    PlankStuck,
    PowerOff,
    PowerOn,
    Radio,
    RankUp,
    Redirect,
    Refused,
    Restock,
    Resume,
    Roadblock,
    RoadblockBroken,
    RoadblockHit,
    RoomEnter,
    RoomLeave,
    RoundFailed,
    RoundPassed,
    Rustle,
    ScareFull,
    ScareGentle,
    Showroom,
    Shutter,
    Siren,
    Slider,
    Snare,
    Sniff,
    Spit,
    Stamp,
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
    Sweep,
    SwitchOff,
    SwitchOn,
    TakeOff,
    TentacleOmen,
    TentacleSlam,
    ThrowAdult,
    ThrowChild,
    ThrowHeavy,
    Thunder,
    Tongue,
    TongueMiss,
    TongueWall,
    TooBig,
    TorchFlash,
    TorchWarning,
    TrapSet,
    TruckArrive,
    TruckLeave,
    Tug,
    WardenBadge,
    Warning,
    Whistle,
}

pub(super) fn path(folder: &str, name: impl Into<&'static str>) -> String {
    format!("data/audio/{folder}/{}.ogg", name.into())
}

impl Effect {
    /// Whether it plays to its end, however many other effects want its voice.
    pub(super) fn is_a_fanfare(self) -> bool {
        use Effect::{Chain2, Chain3, Chain4, Chain5, Chain6, Growth, RankUp, Showroom};
        matches!(self, Growth | Chain2 | Chain3 | Chain4 | Chain5 | Chain6 | RankUp | Showroom)
            || matches!(self, Self::RoundPassed | Self::WardenBadge)
            || matches!(self, Self::Cheer | Self::CthulhuRoar | Self::Headline)
            || matches!(self, Self::SwallowBuilding | Self::Belch)
    }

    /// Whether it is heard so often that it needs varying, and has no tune to keep to.
    pub(super) fn is_frequent(self) -> bool {
        use Effect::{Flap, Hop, HopHeavy, Swallow, SwallowBig, Tongue, TongueMiss};
        matches!(self, Flap | Hop | HopHeavy | Swallow | SwallowBig | Tongue | TongueMiss)
            || matches!(self, Self::PlankLand | Self::PlankLift | Self::PlankSlide)
            || matches!(self, Self::HeroJump | Self::HeroLand | Self::MonsterDigest)
    }
}
