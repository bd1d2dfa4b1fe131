//! How the districts beyond home follow from a seed and a coordinate, and from nothing else.

use super::{District, Level, Lot, PieceId};
use crate::{Random, Seed, Stream};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// The pieces that districts are assembled from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DistrictPlan {
    /// The ordinary types.
    pub kinds: Vec<DistrictKind>,
    /// The type that the clues reveal, in one place only.
    pub secret: Option<DistrictKind>,
    /// Blocks full of food, one of which takes the building's lot in a rare district.
    pub plots: Vec<PieceId>,
}

/// One type of district. It has one piece from each list, and blocks on the lots left over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DistrictKind {
    /// Its folder's name, as in QA's log.
    pub id: String,
    /// Streets, which mark the lots.
    pub roads: Vec<PieceId>,
    /// Ground and street dressing.
    pub grounds: Vec<PieceId>,
    /// Blocks with a building that can be entered and eaten.
    pub buildings: Vec<PieceId>,
    /// Blocks that the type is known by.
    pub landmarks: Vec<PieceId>,
    /// Scenery.
    pub blocks: Vec<PieceId>,
}

/// What stands in one district.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout<'a> {
    /// Its type. Home has none.
    pub kind: Option<&'a DistrictKind>,
    /// Whether a plot has the building's lot.
    pub has_plot: bool,
    /// Its pieces.
    pub lots: Vec<Lot>,
}

/// What a draw is for. Each has a generator of its own.
#[derive(Clone, Copy)]
enum Draw {
    Kinds,
    Secret,
    Plot,
    Lots,
}

fn chance(seed: Seed, draw: Draw, place: District) -> Random {
    seed.stream_at(Stream::Districts, [draw as i64, place.x.into(), place.y.into()])
}

impl Level {
    /// The coordinate that is kept for the secret district, revealed or not.
    pub fn secret_district(&self, seed: Seed) -> Option<District> {
        self.districts.as_ref()?.secret.as_ref()?;
        let (nearest, farthest) = self.tuning.districts.secret_steps;
        let is_far = |place: &District| place.steps_to(District::HOME) >= nearest.into();
        let places: Vec<_> = District::HOME.around(farthest.into()).filter(is_far).collect();
        places.choose(&mut chance(seed, Draw::Secret, District::HOME)).copied()
    }

    /// What stands in a district. Until it is `revealed`, the secret one is an ordinary one.
    pub fn layout(&self, seed: Seed, district: District, revealed: bool) -> Layout<'_> {
        let Some(plan) = self.districts.as_ref().filter(|_| district != District::HOME) else {
            let lots = (district == District::HOME).then_some(Lot::HOME);
            return Layout { kind: None, has_plot: false, lots: lots.into_iter().collect() };
        };
        let is_secret = self.secret_district(seed) == Some(district);
        let secret = plan.secret.as_ref().filter(|_| is_secret && revealed);
        let kind = secret.or_else(|| plan.kind_at(seed, district));
        let has_plot = !is_secret && !plan.plots.is_empty() && self.has_plot(seed, district);
        let lots = kind.map(|kind| {
            let centrepieces = if has_plot { &plan.plots } else { &kind.buildings };
            self.assemble(kind, centrepieces, district, &mut chance(seed, Draw::Lots, district))
        });
        Layout { kind, has_plot, lots: lots.unwrap_or_default() }
    }

    /// A group's last two rows and columns never have its plot, so a ring holds at most one.
    fn has_plot(&self, seed: Seed, district: District) -> bool {
        let sides: [u8; 2] = self.tuning.districts.plot_group.into();
        let [across, down] = sides.map(|side| i32::from(side.max(1)));
        // Each column of groups is a row out of step with the last, so that every street has its share.
        let district =
            District { y: district.y.wrapping_add(district.x.div_euclid(across)), ..district };
        let group = District { x: district.x.div_euclid(across), y: district.y.div_euclid(down) };
        let mut random = chance(seed, Draw::Plot, group);
        let chosen = [across, down].map(|side| random.gen_range(0..(side - 2).max(1)));
        chosen == [district.x.rem_euclid(across), district.y.rem_euclid(down)]
    }

    fn assemble(
        &self,
        kind: &DistrictKind,
        centrepieces: &[PieceId],
        district: District,
        random: &mut Random,
    ) -> Vec<Lot> {
        let roads = kind.roads.choose(random).copied();
        let mut places =
            roads.and_then(|id| self.piece(id)).map(|roads| roads.lots.clone()).unwrap_or_default();
        places.shuffle(random);
        let [ground, centrepiece, landmark] =
            [&kind.grounds, centrepieces, &kind.landmarks].map(|list| list.choose(random).copied());
        // Every block is used once before any is used twice.
        let mut blocks = kind.blocks.clone();
        blocks.shuffle(random);
        let fillings = centrepiece.into_iter().chain(landmark).chain(blocks.into_iter().cycle());
        let filled = fillings.zip(places).map(|(piece, at)| Lot {
            district,
            piece,
            at: (at.x as i16, at.y as i16),
        });
        let under = ground.into_iter().chain(roads).map(|piece| Lot::whole(district, piece));
        under.chain(filled).collect()
    }
}

impl DistrictPlan {
    /// With nine or more types no two in a ring are alike, and every type is within a short walk.
    fn kind_at(&self, seed: Seed, district: District) -> Option<&DistrictKind> {
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        kinds.shuffle(&mut chance(seed, Draw::Kinds, District::HOME));
        let place = i64::from(district.x) + 3 * i64::from(district.y);
        kinds.get(place.checked_rem_euclid(kinds.len() as i64)? as usize).copied()
    }
}
