//! `save.ron`: opening it, watching it, and merging changes into it.

use crate::Warning;
use crate::folder::{Folder, Locked, Revision};
use crate::guarded::{Good, Guarded};
use rules::profile::{Change, Loaded, Save, VERSION};
use std::io;

pub(crate) fn guarded_save() -> Guarded {
    Guarded::new("save".into())
}

pub(crate) struct SaveFile {
    file: Guarded,
    /// What the file last held. If it is damaged during play, this is fresher than any copy.
    known: Option<Save>,
    seen: Option<Revision>,
    /// The file is bad or old, and has yet to be put in safety.
    needs_care: bool,
}

impl SaveFile {
    /// The file and the best save to be had from it. Alters nothing.
    pub fn open(folder: &Folder, notices: &mut Vec<Warning>) -> (Self, Save) {
        let file = guarded_save();
        let seen = folder.revision(&file.name);
        let (good, fault) = file.peek(folder, Save::from_ron);
        notices.extend(file.kept_warnings(folder, Save::from_ron));
        if good.as_ref().is_some_and(|good| good.restored) {
            notices.push(file.restored_warning());
        }
        let needs_care = fault.is_some() || good.as_ref().is_some_and(is_old);
        let known = good.map(|good| good.value.save);
        let save = known.clone().unwrap_or_default();
        (Self { file, known, seen, needs_care }, save)
    }

    pub fn needs_care(&self) -> bool {
        self.needs_care
    }

    /// Makes the next [`Self::news`] read the file even if it looks the same.
    pub fn look_again(&mut self) {
        self.seen = None;
    }

    /// The save, if the file has been written since the last look.
    ///
    /// A bad file is left for the next commit: an editor may be halfway through writing it.
    pub fn news(&mut self, folder: &Folder) -> Option<Save> {
        let revision = folder.revision(&self.file.name);
        if revision == std::mem::replace(&mut self.seen, revision) {
            return None;
        }
        let good = self.file.peek(folder, Save::from_ron).0.filter(|good| !good.restored)?;
        Some(self.known.insert(good.value.save).clone())
    }

    /// Replays changes on whatever the file holds now, and returns the save that results.
    pub fn commit(
        &mut self,
        locked: &Locked,
        changes: &[Change],
        notices: &mut Vec<Warning>,
    ) -> Result<Save, Warning> {
        let previous = self.file.rescue(locked, Save::from_ron, notices)?;
        let old = previous.as_ref().filter(|good| is_old(good));
        if let Some(Good { value: Loaded { version, .. }, bytes, .. }) = old {
            let label = format!("migration-v{version}-to-v{}", version + 1);
            let backup = self.file.back_up(locked, &label, bytes);
            backup.map_err(|error| Warning::cannot_keep(&self.file.name, &error))?;
        }

        let intact = previous.as_ref().is_some_and(|good| !good.restored);
        let on_disk = previous.as_ref().map(|good| &good.value.save);
        let base = if intact { on_disk } else { self.known.as_ref().or(on_disk) };
        let must_mend = old.is_some() || (!intact && base.is_some());
        let mut save = base.cloned().unwrap_or_default();
        save.replay(changes);
        if must_mend || !changes.is_empty() {
            self.file.replace(locked, previous.as_ref(), save.to_ron())?;
            self.known = Some(save.clone());
        }
        self.seen = locked.folder.revision(&self.file.name);
        self.needs_care = false;
        Ok(save)
    }

    /// What it means for this file that the folder cannot be locked.
    pub fn locked_out(&self, error: &io::Error) -> Warning {
        if self.needs_care {
            Warning::cannot_keep(&self.file.name, error)
        } else {
            Warning::failed_write(&self.file.name, error)
        }
    }
}

fn is_old(good: &Good<Loaded>) -> bool {
    good.value.version < VERSION
}
