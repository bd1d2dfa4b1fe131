//! The game's side of saving.

use crate::disk::{Disk, RealDisk};
use crate::folder::Folder;
use crate::ledger::{Ledger, lock};
use crate::save_file::{SaveFile, guarded_save};
use crate::writer::{Writer, WriterHandle};
use crate::{FileError, Warning};
use rules::profile::{Change, Refusal, Save};
use serde::Serialize;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// The save and the games in progress, in memory and, soon after each change, on disk.
pub struct Store {
    save: Save,
    warnings: Vec<Warning>,
    pub(crate) ledger: Arc<Mutex<Ledger>>,
    pub(crate) folder: Option<Folder>,
    writer: Option<WriterHandle>,
}

/// The save's sections and a `warnings` list, side by side, for printing as JSON.
#[derive(Debug, Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    save: &'a Save,
    warnings: &'a [Warning],
}

impl Store {
    /// Loads `save.ron` from a folder, which need not exist. Any trouble becomes a warning.
    ///
    /// Nothing is written unless the save is old, unreadable or newer.
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        Self::open_on(folder.into(), Arc::new(RealDisk))
    }

    /// An empty store that never touches a file.
    pub fn in_memory() -> Self {
        Self {
            save: Save::default(),
            warnings: Vec::new(),
            ledger: Arc::default(),
            folder: None,
            writer: None,
        }
    }

    pub(crate) fn open_on(path: PathBuf, disk: Arc<dyn Disk>) -> Self {
        let folder = Folder::new(path, disk);
        let mut ledger = Ledger::default();
        let (file, save) = SaveFile::open(&folder, &mut ledger.notices);
        let ledger = Arc::new(Mutex::new(ledger));
        let writer = Writer { folder: folder.clone(), file, ledger: ledger.clone() }.start();
        if let Err(error) = &writer {
            let failure = FileError::new(&guarded_save().name, error);
            lock(&ledger).failures = vec![Warning::SavingOff(failure)];
        }
        let mut store =
            Self { save, warnings: Vec::new(), ledger, folder: Some(folder), writer: writer.ok() };
        store.poll();
        store
    }

    /// The save, with every change made so far.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// What the player should be told, as of the last poll or flush. Ongoing trouble comes first.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The save and its warnings.
    pub fn report(&self) -> Report<'_> {
        Report { save: &self.save, warnings: &self.warnings }
    }

    /// Makes a change at once and has it written soon. Returns whether anything was new.
    ///
    /// It never waits for the disk, and a change that brings nothing new costs no write.
    pub fn change(&mut self, change: Change) -> Result<bool, Refusal> {
        let new = self.save.apply(&change)?;
        let mut ledger = lock(&self.ledger);
        if let Change::Delete(profile) = &change {
            ledger.resumes.retain(|slot, _| slot.profile != *profile);
        }
        if new && self.writer.is_some() {
            ledger.changes.push(change);
        }
        Ok(new)
    }

    /// Takes in the results of writing, and what other copies wrote. Call it every frame.
    ///
    /// Returns whether the save or the warnings now differ.
    pub fn poll(&mut self) -> bool {
        let mut ledger = lock(&self.ledger);
        let warnings = [ledger.failures.as_slice(), &ledger.notices].concat();
        let mut differs = warnings != self.warnings;
        self.warnings = warnings;

        if let Some(mut save) = ledger.news.take() {
            save.replay(&ledger.changes);
            // Someone choosing a profile in another window must not swap the player in this one.
            let stay = self.save.current().map(|player| Change::SelectProfile(player.id.clone()));
            save.replay(&stay);
            differs |= save != self.save;
            self.save = save;
        }
        differs
    }

    /// Writes now, waits, and polls. Returns whether nothing is left to write.
    ///
    /// It makes one attempt, and gives up on a hung disk or a hung copy within seconds.
    pub fn flush(&mut self) -> bool {
        let Some(writer) = &self.writer else {
            return self.folder.is_none();
        };
        writer.flush();
        self.poll();
        let ledger = lock(&self.ledger);
        ledger.changes.is_empty() && ledger.resumes.is_empty()
    }

    /// Ends the warnings about the past, for good. The kept files stay, under other names.
    pub fn dismiss_warnings(&mut self) -> Result<(), FileError> {
        if let Some(folder) = &self.folder {
            let file = guarded_save();
            file.dismiss_kept(folder).map_err(|error| FileError::new(&file.name, error))?;
        }
        lock(&self.ledger).notices.clear();
        self.poll();
        Ok(())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
