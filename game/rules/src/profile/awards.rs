//! Things that are earned once and kept. Their ids are in players' saves: never change one.

use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, marker::PhantomData};

/// A kind of thing that is earned once.
pub trait Award: Copy + 'static {
    /// Every one of this kind, in the journal's order.
    const ALL: &'static [Self];

    /// Its name in a save.
    fn id(self) -> &'static str;

    /// The one with this id, if this version knows it.
    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|award| award.id() == id)
    }
}

macro_rules! awards {
    ($(#[$about:meta])* $kind:ident { $($(#[$how:meta])* $award:ident = $id:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $kind {
            $($(#[$how])* $award,)+
        }

        impl Award for $kind {
            const ALL: &'static [Self] = &[$(Self::$award),+];

            fn id(self) -> &'static str {
                match self {
                    $(Self::$award => $id,)+
                }
            }
        }
    };
}

awards! {
    /// A feat of one profile.
    Achievement {
        /// Grew a tier.
        GrowthSpurt = "growth_spurt",
        /// Filled a dozen Field Guide entries.
        CityGourmet = "city_gourmet",
        /// Swallowed a whole building.
        BuildingBanquet = "building_banquet",
        /// Tried every power.
        PowerSampler = "power_sampler",
        /// Found enough clues to open the secret path.
        ClueCollector = "clue_collector",
        /// Ate during each of the four events.
        EventExplorer = "event_explorer",
        /// Set foot in Starfall Quarter.
        SecretFinder = "secret_finder",
        /// Became Enormous.
        EnormousAppetite = "enormous_appetite",
        /// Ate during the night bazaar.
        LanternSupper = "lantern_supper",
        /// Ate during the kite festival.
        KitePicnic = "kite_picnic",
        /// Ate during the water-main repair.
        DetourDinner = "detour_dinner",
        /// Ate during the squall.
        SnackInTheWind = "snack_in_the_wind",
    }
}

awards! {
    /// A feat of anyone who plays on this device.
    Milestone {
        /// A high best score.
        IpadFeast = "ipad_feast",
        /// A visit to Starfall Quarter.
        HiddenCity = "hidden_city",
        /// An Enormous frog.
        BiggestFrog = "biggest_frog",
    }
}

awards! {
    /// A postcard of the city's mystery.
    Clue {
        /// Comes with Flight.
        GoldenCrumb = "golden_crumb",
        /// Comes with the Maintenance Pump Handle.
        SewerStamp = "sewer_stamp",
        /// Comes with Lantern Supper.
        MoonlitReceipt = "moonlit_receipt",
        /// Comes with Kite Picnic.
        SilverKiteThread = "silver_kite_thread",
        /// Comes with Detour Dinner.
        FoldedBlueprint = "folded_blueprint",
        /// Comes with the Cursed Music Box.
        OdditiesLabel = "oddities_label",
        /// Comes with the Crane Operator Toolbox.
        CraneOperatorsMap = "crane_operators_map",
        /// Comes with the last of the six district finds.
        DistrictGlyph = "district_glyph",
        /// Comes with Building Banquet.
        GiantShadow = "giant_shadow",
    }
}

awards! {
    /// A power that a profile has tried.
    Power {
        /// From the Flying Golden Cake.
        Flight = "flight",
        /// From the Rooftop Beehive.
        SpeedBurst = "speed_burst",
        /// From the Cursed Music Box.
        LongTongue = "long_tongue",
        /// From the Maintenance Pump Handle.
        Camouflage = "camouflage",
        /// From the Lily Pad Planter.
        BubbleShield = "bubble_shield",
    }
}

awards! {
    /// Something hidden that a profile has opened.
    Secret {
        /// The star portal to Starfall Quarter.
        StarfallPath = "starfall_path",
    }
}

/// The awards of one kind that have been earned, saved as sorted, unique ids.
///
/// An id that this version does not know counts for nothing, but is saved again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Awards<A> {
    ids: BTreeSet<String>,
    #[serde(skip)]
    kind: PhantomData<A>,
}

impl<A> Default for Awards<A> {
    fn default() -> Self {
        Self { ids: BTreeSet::new(), kind: PhantomData }
    }
}

impl<A: Award> Awards<A> {
    /// Whether this one has been earned.
    pub fn has(&self, award: A) -> bool {
        self.ids.contains(award.id())
    }

    /// Those earned, in the journal's order.
    pub fn iter(&self) -> impl Iterator<Item = A> {
        A::ALL.iter().copied().filter(|&award| self.has(award))
    }

    /// How many have been earned.
    pub fn count(&self) -> usize {
        self.iter().count()
    }

    /// Returns whether the award is new.
    pub(crate) fn grant(&mut self, award: A) -> bool {
        !self.has(award) && self.ids.insert(award.id().into())
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.ids.extend(other.ids.iter().cloned());
    }

    pub(super) fn grant_if(&mut self, earned: bool, award: A) {
        if earned {
            self.grant(award);
        }
    }
}
