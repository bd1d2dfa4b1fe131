//! All that the shell says to a player: `data/text/shell.ron`.

use crate::assets::{Phrase, section};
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

// What only designers and QA see.
section!(Workbench { reloaded, bad_save, scenes, record, recorded });

// The controls of a recording that is being watched.
section!(Viewer { seek, status, play, pause, step, step_back, skip, skip_back, slower, faster });

section!(Kit { back, earlier, later });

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

section! { Players {
    title, default_name, none, count, new, rename, delete, delete_title, delete_question,
    delete_for_good,
} }

section!(Naming { title, count, keys: Vec<String>, shift, erase, space, done });

section! { Options {
    title, master, music, effects, sensitivity, auto_align, reduce_motion, larger_text, left_handed,
    haptics, full_scares, aim_assist, replay, replay_question, start_tutorial, timing,
    timings: [(Phrase, Phrase); 3],
} }

section!(Pause { retry, button, title, resume, to_title, leave, end, quit, away });

section!(Postcard { title, new_best, player_best, device_best, to_title, again });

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

section! { Warnings {
    title, unreadable, newer, restored, saving_off, disk_full, write_failed, all_well, dismiss,
} }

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
