//! What the game's thread and the writer share.

use crate::resume_file::ResumeJob;
use crate::{ResumeSlot, Warning};
use rules::profile::{Change, Save};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Work to do and news of work done. Nobody touches the disk while holding it.
///
/// Work stays here until it is safely on disk, which is all that retrying takes.
#[derive(Default)]
pub(crate) struct Ledger {
    /// Changes that the file lacks, oldest first.
    pub changes: Vec<Change>,
    /// The latest wish for each slot, where its file has yet to follow.
    pub resumes: BTreeMap<ResumeSlot, Arc<ResumeJob>>,
    /// What the file holds, if the store has not seen it yet.
    pub news: Option<Save>,
    /// Warnings about the past.
    pub notices: Vec<Warning>,
    /// Why the last round of writing failed.
    pub failures: Vec<Warning>,
}

impl Ledger {
    pub fn add_notices(&mut self, notices: Vec<Warning>) {
        for notice in notices {
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
    }

    /// Strikes a job off, unless a later one has taken its place.
    pub fn finish(&mut self, slot: &ResumeSlot, job: &Arc<ResumeJob>) {
        if self.resumes.get(slot).is_some_and(|latest| Arc::ptr_eq(latest, job)) {
            self.resumes.remove(slot);
        }
    }
}

/// Locks even after a panic on another thread: that must not take the game down with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
