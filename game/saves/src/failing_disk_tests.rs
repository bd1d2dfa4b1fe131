//! The store on a disk that is full or read-only for a while.

use crate::disk::{Disk, RealDisk};
use crate::{ResumeSlot, Store, Warning};
use rules::profile::{Change, ProfileId, ProfileName};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use tempfile::{TempDir, tempdir};

const VERSION_1: &[u8] = include_bytes!("../../../tests/saves/version-1.ron");

struct FailingDisk {
    failure: ErrorKind,
    mended: AtomicBool,
}

impl Disk for FailingDisk {
    fn fill(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        if self.mended.load(SeqCst) {
            return RealDisk.fill(file, bytes);
        }
        RealDisk.fill(file, &bytes[..bytes.len() / 2])?;
        Err(self.failure.into())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.failure == ErrorKind::StorageFull || self.mended.load(SeqCst) {
            return RealDisk.rename(from, to);
        }
        Err(self.failure.into())
    }
}

fn open(save: &[u8], failure: ErrorKind) -> (TempDir, Arc<FailingDisk>, Store) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.ron"), save).unwrap();
    let disk = Arc::new(FailingDisk { failure, mended: false.into() });
    let store = Store::open_on(folder.path().into(), disk.clone());
    (folder, disk, store)
}

fn join(store: &mut Store) -> ProfileId {
    let id = crate::new_profile_id();
    store.change(Change::CreateProfile(id.clone(), ProfileName::new("Mina").unwrap())).unwrap();
    id
}

fn assert_untouched(folder: &TempDir, save: &[u8]) {
    assert_eq!(fs::read(folder.path().join("save.ron")).unwrap(), save);
}

#[test]
fn a_full_disk_warns_until_the_waiting_changes_are_written() {
    let empty = b"(meta: (version: 3))";
    let (folder, disk, mut store) = open(empty, ErrorKind::StorageFull);
    let id = join(&mut store);
    let slot = ResumeSlot::new(&id, "city");
    store.keep_resume(&slot, 7).unwrap();
    assert!(!store.flush());
    assert!(matches!(store.warnings(), [Warning::DiskFull(_), ..]));
    assert_untouched(&folder, empty);
    store.change(Change::Score(id.clone(), 90)).unwrap();
    assert_eq!(store.resume(&slot), Ok(Some(7)));

    disk.mended.store(true, SeqCst);
    assert!(store.flush());
    assert_eq!(store.warnings(), []);
    let mut reopened = Store::open(folder.path());
    assert_eq!(reopened.save().best_score(&id), 90);
    assert_eq!(reopened.resume(&slot), Ok(Some(7)));
}

#[test]
fn a_read_only_disk_warns_with_file_and_cause() {
    let (_folder, _, mut store) = open(b"(meta: (version: 3))", ErrorKind::ReadOnlyFilesystem);
    assert_eq!(store.warnings(), []);
    join(&mut store);
    assert!(!store.flush());
    assert!(store.warnings()[0].to_string().starts_with("could not write save.ron: read-only"));
}

#[test]
fn saving_is_off_for_as_long_as_a_file_cannot_be_kept() {
    let cases: [(&[u8], _, _); 3] = [
        (b"damaged", ErrorKind::PermissionDenied, 1),
        (b"(meta: (version: 4))", ErrorKind::PermissionDenied, 1),
        (VERSION_1, ErrorKind::StorageFull, 4),
    ];
    for (save, failure, profiles) in cases {
        let (folder, disk, mut store) = open(save, failure);
        assert!(matches!(store.warnings(), [Warning::SavingOff(_)]));
        join(&mut store);
        assert!(!store.flush());
        assert_eq!(store.save().profiles().len(), profiles);
        assert_untouched(&folder, save);

        disk.mended.store(true, SeqCst);
        assert!(store.flush());
        assert!(!store.warnings().iter().any(Warning::is_ongoing));
        assert_eq!(Store::open(folder.path()).save().profiles().len(), profiles);
        let mut files = fs::read_dir(folder.path()).unwrap();
        assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == save));
    }
}
