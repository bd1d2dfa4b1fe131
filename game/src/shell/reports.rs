//! Handing a bug over as one file: the recording that the game always keeps.

use super::app::recording_of;
use super::{App, log};
use crate::FrogCityFeast;
use crate::assets::BadInput;
use std::fs;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

/// The folder for recordings, beside the save.
pub const REPORTS: &str = "recordings";

impl App {
    /// Where recordings are written. At first it is the system's temporary folder.
    pub fn keep_reports_in(&mut self, folder: PathBuf) {
        self.reports = folder;
    }

    /// Writes the recording of the game being played, or else of the last, and says where.
    pub fn report_bug(&mut self) {
        let outcome = self.write_report("bug");
        self.news.push(log::recording(self.now(), &outcome));
        let words = &self.supplies.words.workbench;
        self.announce(match outcome {
            Ok(file) => {
                words.recorded.with(&[("file", &file.file_name().unwrap_or_default().display())])
            }
            Err(error) => error.to_string(),
        });
    }

    /// Does some work. If that panics, the recording is written before the panic goes on.
    pub fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|panic| {
            // If a script panicked, the plugin still has the game.
            let mut plugins = self.engine.plugins_mut().iter_mut();
            let lent = plugins.find_map(|plugin| plugin.cast_mut::<FrogCityFeast>()?.play.take());
            self.play = self.play.take().or(lent);
            match self.write_report("crash") {
                Ok(file) => eprintln!("The game so far is in {}", file.display()),
                Err(error) => eprintln!("warning: {error}"),
            }
            resume_unwind(panic)
        })
    }

    /// It never replaces a file.
    pub fn write_report(&mut self, kind: &str) -> Result<PathBuf, BadInput> {
        let folder = &self.reports;
        let last = || self.last_run.as_ref()?.recording.clone();
        let text = self.play().and_then(recording_of).or_else(last);
        let text = text.unwrap_or_else(|| Err("no game has been played yet".to_owned()));
        let text =
            text.map_err(|cause| BadInput::new(folder, format!("nothing is written: {cause}")))?;
        let file = (1..)
            .map(|number| folder.join(format!("{kind}-{number}.ron")))
            .find(|file| !file.exists());
        let file = file.unwrap_or_default();
        fs::create_dir_all(folder)
            .and_then(|()| fs::File::create_new(&file)?.write_all(text.as_bytes()))
            .map_err(|error| BadInput::new(&file, format!("it cannot be written: {error}")))?;
        Ok(file)
    }
}
