//! A building, a room or a piece of a district is no level, but each can be played alone.

use super::wings::copy_tree;
use crate::assets::{BadInput, Scenes};
use crate::city::scripts::{Bounds, Building, DistrictPiece, Frog, Portal, Room};
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::script::ScriptTrait;
use rules::Vec2;
use rules::city::{Area, District, Leads, Level, PieceId, Tier};
use std::path::Path;
use std::rc::Rc;

/// The island that lends its frog, its calendar and its pursuers to such a scene.
const PLOT: &str = "scenes/city/plot.rgs";
/// A district is tried out so far from that island that it is not met,
const FAR_AWAY: District = District { x: 100, y: 100 };
/// and from this point on its road.
const ROADSIDE: Vec2 = Vec2::new(0.0, 420.0);

/// The room that the island's portal leads to.
pub(super) const FIRST_ROOM: PieceId = PieceId(1);

/// Where the frog starts.
pub(super) enum Setting {
    Home,
    /// Beside a building, on the island.
    Building,
    Room,
    District,
}

pub(super) fn has<S: ScriptTrait>(scene: &Scene) -> bool {
    scene.graph.linear_iter().any(|node| node.has_script::<S>())
}

/// The home scene of the level in which the scene at `path` is played.
pub(super) fn set(scenes: &Scenes, path: &Path) -> Result<(Rc<Scene>, Setting), BadInput> {
    let scene = scenes.get(path)?;
    let setting = match Setting::of(&scene) {
        Some(Setting::Home) => return Ok((scene, Setting::Home)),
        Some(setting) => setting,
        None => {
            let cause = "this is the wrong kind of scene: a level has a Frog and Bounds, or is a Building, a Room or a DistrictPiece; start from a template";
            return Err(BadInput::new(path, cause));
        }
    };
    let mut plot = scenes.library.scene(Path::new(PLOT))?;
    // The island's one portal is there only to lead to a room.
    for node in plot.graph.linear_iter_mut() {
        if let Some(portal) = node.try_get_script_mut::<Portal>() {
            portal.room.set_value_silent(path.to_string_lossy().into_owned());
            node.set_enabled(matches!(setting, Setting::Room));
        }
    }
    if let Setting::Building = setting {
        let island = plot.graph.get_root();
        copy_tree(&scene.graph, scene.graph.get_root(), &mut plot.graph, island, |_| true);
    }
    Ok((Rc::new(plot), setting))
}

/// Whether a scene is a level of the city, or a part of one that can be played alone.
pub fn is_playable(scene: &Scene) -> bool {
    Setting::of(scene).is_some()
}

impl Setting {
    fn of(scene: &Scene) -> Option<Self> {
        match () {
            _ if has::<Bounds>(scene) => Some(Self::Home),
            _ if has::<Room>(scene) => Some(Self::Room),
            _ if has::<DistrictPiece>(scene) => Some(Self::District),
            _ if has::<Building>(scene) => Some(Self::Building),
            // The frog's own prefab is its root, and is no level.
            _ if scene.graph[scene.graph.get_root()].has_script::<Frog>() => None,
            _ => has::<Frog>(scene).then_some(Self::Home),
        }
    }

    pub fn start_in(&self, level: &mut Level) {
        match self {
            Self::Home | Self::Building => {}
            Self::Room => {
                let room = FIRST_ROOM;
                let targets = level.piece(room).into_iter().flat_map(|room| &room.targets);
                let tier = targets.map(|target| target.tier).max().unwrap_or_default();
                level.frog_growth =
                    level.frog_growth.max(level.tuning.tiers[tier.min(Tier::Large)].growth);
                let portals = level.piece(room).into_iter().flat_map(|room| &room.portals);
                let way_out = portals
                    .filter(|portal| portal.leads == Leads::Back)
                    .map(|portal| portal.landing)
                    .next();
                if let Some(landing) = way_out {
                    (level.start_area, level.frog_start) =
                        (Area { room: Some(room), ..Area::HOME }, landing);
                }
            }
            Self::District => {
                (level.start_area, level.frog_start) = (Area::outdoors(FAR_AWAY), ROADSIDE);
                level.tuning.districts.plot_group = (1, 1);
            }
        }
    }
}
