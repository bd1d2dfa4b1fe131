//! What a field that names something may be set to. Its `tag` says what kind of thing that is.

use super::TEMPLATES;
use crate::city::{self, scripts::Edible, scripts::Room};
use crate::hero::scripts::Hero;
use crate::shell::Supplies;
use fyrox::core::TypeUuidProvider;
use fyrox::scene::node::Node;
use std::collections::BTreeSet;
use std::path::Path;
use strum_macros::EnumString;

/// The tag of text that is a designer's own, and so is typed.
pub const WORDS: &str = "words";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Link {
    Picture,
    /// A room's scene.
    Room,
    /// A target of the same scene.
    Target,
    /// One of the Field Guide's.
    Entry,
    DistrictFolder,
    DistrictType,
    /// A folder with all of the hero's poses.
    Costume,
}

impl Link {
    /// In order. `nodes` are those of the scene that the field is in.
    pub fn choices<'a>(
        self,
        supplies: &Supplies,
        nodes: impl IntoIterator<Item = &'a Node>,
    ) -> Vec<String> {
        let (files, art) = (&supplies.library.files, &supplies.art);
        let targets =
            nodes.into_iter().filter_map(|node| Some((node, node.try_get_script::<Edible>()?)));
        let scenes_with = |script| files.scenes_with(script).filter(|scene| is_shipped(scene));
        let districts = || scenes_with(city::scripts::DistrictPiece::type_uuid());
        let folder = |path: &Path| path.to_string_lossy().into_owned();
        let choices: BTreeSet<String> = match self {
            Self::Picture => art.names().map(str::to_owned).collect(),
            Self::Room => scenes_with(Room::type_uuid()).collect(),
            Self::Target => targets.map(|(node, _)| node.name_owned()).collect(),
            Self::Entry => {
                let own = targets.map(|(node, edible)| match edible.entry.as_str() {
                    "" => node.name_owned(),
                    entry => entry.to_owned(),
                });
                own.chain(city::entry_names(files)).collect()
            }
            Self::DistrictFolder => districts()
                .filter_map(|scene| Some(folder(Path::new(&scene).parent()?.parent()?)))
                .collect(),
            Self::DistrictType => districts()
                .filter_map(|scene| Some(folder(Path::new(&scene).parent()?.file_name()?.as_ref())))
                .collect(),
            Self::Costume => {
                let has_all = |folder: &&str| {
                    Hero::POSES
                        .iter()
                        .all(|pose| art.picture(&format!("{folder}/{pose}")).is_some())
                };
                let folders = art.names().filter_map(|name| Some(name.rsplit_once('/')?.0));
                folders.filter(has_all).map(str::to_owned).collect()
            }
        };
        choices.into_iter().collect()
    }
}

/// Whether one of the project's scenes is for players, and so may be linked to.
pub fn is_shipped(scene: &str) -> bool {
    ![TEMPLATES, crate::shell::QA_SCENES].iter().any(|folder| scene.starts_with(folder))
}
