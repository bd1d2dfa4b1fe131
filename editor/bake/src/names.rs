//! What a file's path says: its atlas and the name of its picture.

use crate::fault::Faults;
use crate::sources::Source;
use std::collections::BTreeMap;
use std::path::Path;

pub struct Name {
    pub atlas: String,
    pub picture: String,
    view: Option<String>,
}

impl Name {
    pub fn of(source: &Source, art: &Path) -> Result<Self, Faults> {
        let path = source.path_in(art);
        let (atlas, rest) = path
            .trim_end_matches(".svg")
            .split_once('/')
            .ok_or_else(|| Faults::one(&source.file, "is in no atlas; move it into a folder"))?;
        let (picture, view) = match rest.split_once('@') {
            Some((picture, view)) => (picture, Some(view.to_owned())),
            None => (rest, None),
        };
        Ok(Self { atlas: atlas.to_owned(), picture: picture.to_owned(), view })
    }
}

/// Files may share a name only as views of one picture in one atlas.
pub fn duplicates(sources: &[Source], art: &Path) -> Faults {
    let mut faults = Faults::default();
    let mut owners = BTreeMap::<String, (Name, &Path)>::new();
    for source in sources {
        let Ok(name) = Name::of(source, art) else {
            continue;
        };
        match owners.get(&name.picture) {
            None => _ = owners.insert(name.picture.clone(), (name, &source.file)),
            Some((owner, _))
                if owner.atlas == name.atlas && owner.view.is_some() && name.view.is_some() => {}
            Some((_, file)) => {
                let cause =
                    format!("duplicate name \"{}\": {} has it", name.picture, file.display());
                faults.add(Faults::one(&source.file, cause));
            }
        }
    }
    faults
}
