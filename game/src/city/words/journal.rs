//! The names and descriptions of all that can be found, earned or taught: `data/text/journal.ron`.

use crate::assets::Phrase;
use rules::city::Challenge;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// A name and a hint.
    pub entries: Glossary,
    pub powers: Glossary,
    pub challenges: Glossary,
    /// Achievements and milestones.
    pub awards: Glossary,
    /// A name and a caption.
    pub clues: Glossary,
    /// A hint for each, until it is found.
    pub clue_hints: BTreeMap<String, Phrase>,
    /// A name, and what is said when it begins.
    pub events: Glossary,
    /// The lessons and the help, by their pictures' names.
    pub cards: Glossary,
}

/// A title and a line for each of some ids. An id that it lacks stands for its own title.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Glossary(BTreeMap<String, (Phrase, Phrase)>);

impl Glossary {
    pub fn title<'a>(&'a self, id: &'a str) -> &'a str {
        self.0.get(id).map_or(id, |(title, _)| title.text())
    }

    /// Each id with its title.
    pub fn titles(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(id, (title, _))| (id.as_str(), title.text()))
    }

    pub fn line(&self, id: &str) -> &str {
        self.0.get(id).map_or("", |(_, line)| line.text())
    }
}

pub fn challenge_id(challenge: Challenge) -> &'static str {
    match challenge {
        Challenge::SharpAim => "sharp_aim",
        Challenge::HoldOn => "hold_on",
        Challenge::CityTour => "city_tour",
    }
}

/// The picture in a folder that is named for an id.
pub fn picture_of(folder: &str, id: &str) -> String {
    format!("{folder}/{}", id.replace('_', "-"))
}
