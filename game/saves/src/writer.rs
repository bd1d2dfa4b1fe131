//! The background thread that brings the disk up to date with the ledger.

use crate::Warning;
use crate::folder::{Folder, Locked};
use crate::ledger::{Ledger, lock};
use crate::resume_file;
use crate::save_file::SaveFile;
use rules::profile::{Change, Save};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

/// The pause between rounds. Everything that changes within one costs a single write.
const BEAT: Duration = Duration::from_millis(250);
/// How long a flush waits for a disk that does not answer.
const FLUSH_PATIENCE: Duration = Duration::from_secs(5);

/// A running writer, which stops when this is dropped.
pub(crate) struct WriterHandle {
    flushes: Sender<Sender<()>>,
}

impl WriterHandle {
    /// Has a round done at once, and waits for it.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        if self.flushes.send(done).is_ok() {
            wait.recv_timeout(FLUSH_PATIENCE).ok();
        }
    }
}

pub(crate) struct Writer {
    pub folder: Folder,
    pub file: SaveFile,
    pub ledger: Arc<Mutex<Ledger>>,
}

impl Writer {
    /// Deals with a bad or old save first, so that its warnings are there from the start.
    pub fn start(mut self) -> io::Result<WriterHandle> {
        self.round();
        let (flushes, requests) = mpsc::channel();
        thread::Builder::new().name("saves".into()).spawn(move || self.run(&requests))?;
        Ok(WriterHandle { flushes })
    }

    fn run(mut self, flushes: &Receiver<Sender<()>>) {
        loop {
            match flushes.recv_timeout(BEAT) {
                Ok(done) => {
                    self.file.look_again();
                    self.round();
                    done.send(()).ok();
                }
                Err(RecvTimeoutError::Timeout) => self.round(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn round(&mut self) {
        if let Some(save) = self.file.news(&self.folder) {
            lock(&self.ledger).news = Some(save);
        }
        let folder = self.folder.clone();
        let failures = match self.has_work().then(|| folder.lock()) {
            None => Vec::new(),
            Some(Ok(locked)) => self.write(&locked),
            Some(Err(error)) => vec![self.file.locked_out(&error)],
        };
        lock(&self.ledger).failures = failures;
    }

    fn has_work(&self) -> bool {
        let ledger = lock(&self.ledger);
        self.file.needs_care() || !ledger.changes.is_empty() || !ledger.resumes.is_empty()
    }

    /// Does all that can be done, and returns what could not.
    fn write(&mut self, locked: &Locked) -> Vec<Warning> {
        // Taken together, so that no resume file runs ahead of the profile that it belongs to.
        let (changes, resumes) = {
            let ledger = lock(&self.ledger);
            (ledger.changes.clone(), ledger.resumes.clone())
        };
        let mut notices = Vec::new();
        let committed = self.commit(locked, &changes, &mut notices);
        let mut failures = Vec::from_iter(committed.as_ref().err().cloned());

        for (slot, job) in resumes {
            let deleted =
                committed.as_ref().is_ok_and(|save| save.profile(&slot.profile).is_none());
            let outcome = if deleted { Ok(()) } else { job.carry_out(locked, &slot, &mut notices) };
            match outcome {
                Ok(()) => lock(&self.ledger).finish(&slot, &job),
                Err(failure) => failures.push(failure),
            }
        }
        lock(&self.ledger).add_notices(notices);
        failures
    }

    fn commit(
        &mut self,
        locked: &Locked,
        changes: &[Change],
        notices: &mut Vec<Warning>,
    ) -> Result<Save, Warning> {
        let save = self.file.commit(locked, changes, notices)?;
        for change in changes {
            if let Change::Delete(profile) = change {
                // One that is left behind is harmless, since its id never comes back.
                resume_file::remove_all(locked, profile).ok();
            }
        }
        let news = Some(save.clone());
        let mut ledger = lock(&self.ledger);
        ledger.changes.drain(..changes.len());
        ledger.news = news;
        Ok(save)
    }
}
