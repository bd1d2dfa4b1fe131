//! All that the shell says to a player: `data/text/shell.ron`.

use crate::assets::Phrase;
use crate::shell::Supplies;
use serde::Deserialize;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub kit: Kit,
    pub title: Title,
    pub players: Players,
    pub naming: Naming,
    pub options: Options,
    pub pause: Pause,
    pub postcard: Postcard,
    pub credits: Credits,
    pub warnings: Warnings,
    pub workbench: Workbench,
    pub viewer: Viewer,
}

/// What only designers and QA see.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workbench {
    pub reloaded: Phrase,
    pub bad_save: Phrase,
    pub scenes: Phrase,
    pub record: Phrase,
    pub recorded: Phrase,
}

/// The controls of a recording that is being watched.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Viewer {
    pub seek: Phrase,
    pub status: Phrase,
    pub play: Phrase,
    pub pause: Phrase,
    pub step: Phrase,
    pub step_back: Phrase,
    pub skip: Phrase,
    pub skip_back: Phrase,
    pub slower: Phrase,
    pub faster: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub back: Phrase,
    pub earlier: Phrase,
    pub later: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub welcome: Phrase,
    pub best: Phrase,
    pub carry_on: Phrase,
    pub start: Phrase,
    pub quit: Phrase,
    /// Each one's name, and a line about it.
    pub side_games: [(Phrase, Phrase); 3],
    pub start_over: Phrase,
    pub start_over_question: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Players {
    pub title: Phrase,
    pub default_name: Phrase,
    pub none: Phrase,
    pub count: Phrase,
    pub new: Phrase,
    pub rename: Phrase,
    pub delete: Phrase,
    pub delete_title: Phrase,
    pub delete_question: Phrase,
    pub delete_for_good: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Naming {
    pub title: Phrase,
    pub count: Phrase,
    pub keys: Vec<String>,
    pub shift: Phrase,
    pub erase: Phrase,
    pub space: Phrase,
    pub done: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub title: Phrase,
    pub master: Phrase,
    pub music: Phrase,
    pub effects: Phrase,
    pub sensitivity: Phrase,
    pub auto_align: Phrase,
    pub reduce_motion: Phrase,
    pub larger_text: Phrase,
    pub left_handed: Phrase,
    pub haptics: Phrase,
    pub full_scares: Phrase,
    pub aim_assist: Phrase,
    pub replay: Phrase,
    pub replay_question: Phrase,
    pub start_tutorial: Phrase,
    pub timing: Phrase,
    pub timings: [(Phrase, Phrase); 3],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pause {
    pub retry: Phrase,
    pub button: Phrase,
    pub title: Phrase,
    pub resume: Phrase,
    pub to_title: Phrase,
    pub leave: Phrase,
    pub quit: Phrase,
    pub away: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Postcard {
    pub title: Phrase,
    pub new_best: Phrase,
    pub player_best: Phrase,
    pub device_best: Phrase,
    pub to_title: Phrase,
    pub again: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Credits {
    pub button: Phrase,
    pub title: Phrase,
    pub page: Phrase,
    pub paragraphs: Vec<String>,
    pub licences: Vec<String>,
    /// The licences are too long to wrap every frame.
    #[serde(skip)]
    wrapped: RefCell<Wrapped>,
}

#[derive(Debug, Default)]
struct Wrapped {
    size: f32,
    width: f32,
    lines: Rc<Vec<String>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warnings {
    pub title: Phrase,
    pub unreadable: Phrase,
    pub newer: Phrase,
    pub restored: Phrase,
    pub saving_off: Phrase,
    pub disk_full: Phrase,
    pub write_failed: Phrase,
    pub all_well: Phrase,
    pub dismiss: Phrase,
}

impl Credits {
    /// The credits and then each licence file, as lines of at most `width`.
    pub fn lines(&self, supplies: &Supplies, size: f32, width: f32) -> Rc<Vec<String>> {
        let mut wrapped = self.wrapped.borrow_mut();
        if (wrapped.size, wrapped.width) != (size, width) {
            let licences =
                self.licences.iter().map(|path| match supplies.library.files.read(path) {
                    Ok(bytes) => String::from_utf8_lossy(&bytes).replace('\r', ""),
                    Err(error) => error.to_string(),
                });
            let text =
                self.paragraphs.iter().cloned().chain(licences).collect::<Vec<_>>().join("\n\n");
            let paragraphs = text
                .split("\n\n")
                .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
            let lines =
                paragraphs.filter(|paragraph| !paragraph.is_empty()).flat_map(|paragraph| {
                    supplies
                        .typeface
                        .wrap(&paragraph, size, width)
                        .into_iter()
                        .chain([String::new()])
                });
            *wrapped = Wrapped { size, width, lines: Rc::new(lines.collect()) };
        }
        wrapped.lines.clone()
    }
}
