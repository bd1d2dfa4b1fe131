//! Keeping and fetching games in progress.

use crate::folder::Folder;
use crate::guarded::Guarded;
use crate::ledger::lock;
use crate::resume_file::{ResumeJob, Snapshot, parse};
use crate::{FileError, ResumeSlot, Store, Warning};
use rules::profile::Refusal;
use serde::{Serialize, de::DeserializeOwned};
use std::sync::{Arc, Mutex};

impl Store {
    /// Has a game written soon, in place of any earlier one. Even the serialising is done later.
    pub fn keep_resume<T>(&mut self, slot: &ResumeSlot, game: T) -> Result<(), Refusal>
    where
        T: Serialize + Send + 'static,
    {
        if self.save().profile(&slot.profile).is_none() {
            return Err(Refusal::NoSuchProfile(slot.profile.clone()));
        }
        self.order(slot, ResumeJob::Keep(Box::new(Mutex::new(game))));
        Ok(())
    }

    /// Forgets a game that has ended.
    pub fn discard_resume(&mut self, slot: &ResumeSlot) {
        self.order(slot, ResumeJob::Discard);
    }

    /// The game kept last, written yet or not. It reads the disk, so it is not for every frame.
    ///
    /// A bad file is kept aside with a warning, and the one before it is used. An error means that
    /// there was a game, but none that can be read.
    pub fn resume<T: DeserializeOwned>(
        &mut self,
        slot: &ResumeSlot,
    ) -> Result<Option<T>, FileError> {
        if self.save().profile(&slot.profile).is_none() {
            return Ok(None);
        }
        let file = slot.file();
        let waiting = lock(&self.ledger).resumes.get(slot).cloned();
        match (waiting.as_deref(), &self.folder) {
            (Some(ResumeJob::Keep(snapshot)), _) => copy_of(snapshot.as_ref(), &file).map(Some),
            (Some(ResumeJob::Discard), _) | (None, None) => Ok(None),
            (None, Some(folder)) => {
                let mut notices = Vec::new();
                let game = load(folder, &file, &mut notices);
                lock(&self.ledger).add_notices(notices);
                self.poll();
                game
            }
        }
    }

    fn order(&mut self, slot: &ResumeSlot, job: ResumeJob) {
        lock(&self.ledger).resumes.insert(slot.clone(), Arc::new(job));
    }
}

/// Goes through text, so that the result is just what the file will give.
fn copy_of<T: DeserializeOwned>(snapshot: &dyn Snapshot, file: &Guarded) -> Result<T, FileError> {
    let text = snapshot.to_ron().map_err(|error| FileError::new(&file.name, error))?;
    parse(text.as_bytes()).map_err(|error| FileError::new(&file.name, error))
}

fn load<T: DeserializeOwned>(
    folder: &Folder,
    file: &Guarded,
    notices: &mut Vec<Warning>,
) -> Result<Option<T>, FileError> {
    let (good, fault) = file.peek(folder, parse::<T>);
    if fault.is_some()
        && let Ok(locked) = folder.lock()
    {
        // If the file cannot be moved now, the next write to its slot tries again, and warns.
        file.rescue(&locked, parse::<T>, notices).ok();
    }
    match (good, fault) {
        (Some(good), _) => {
            notices.extend(good.restored.then(|| file.restored_warning()));
            Ok(Some(good.value))
        }
        (None, Some(fault)) => Err(FileError::new(&file.name, fault)),
        (None, None) => Ok(None),
    }
}
