//! Noticing that the database's file has been emptied, deleted or swapped.
//!
//! SQLite does not: it goes on writing to a file that has lost its name, and it lays a log over
//! whichever file is beside it. A move shows in the files' inodes. A file overwritten in place shows
//! in its `identity` row, read without the log and compared with a note of what it last was.

use std::fs::{self, File, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;

use super::lock::Lock;
use super::{DATABASE, RUNNING};
use crate::db::{Result, open};
use crate::error::Fault;

/// The open file, and how it looked when it was last known to be the one at the path.
#[derive(Debug)]
pub(super) struct Watch {
    /// Closing it releases the program's locks on the file, so it must outlast the connection.
    file: File,
    /// Those of the file, its log and the log's index.
    inodes: [Option<u64>; 3],
    stamp: Option<(u64, SystemTime)>,
}

impl Watch {
    /// Starts watching the file that `db` has just opened.
    pub(super) fn start(dir: &Path, db: &Connection, _: &Lock) -> Result<Self> {
        if !matches!(identity(dir), Ok(Some(_))) {
            // A new schema is only in the log so far.
            db.pragma_update(None, "wal_checkpoint", "PASSIVE")?;
        }
        let file = File::open(dir.join(DATABASE))?;
        let watch = Self { stamp: stamp(&file), inodes: inodes(dir), file };
        note(dir, &identity(dir))?;
        Ok(watch)
    }

    /// Whether there is anything to [`check`](Self::check).
    pub(super) fn has_changed(&self, dir: &Path) -> bool {
        self.is_modified() || inodes(dir) != self.inodes
    }

    /// Whether the open file has been written to since the last check, if only by a checkpoint.
    pub(super) fn is_modified(&self) -> bool {
        stamp(&self.file) != self.stamp
    }

    pub(super) fn is_replaced(&self, dir: &Path) -> bool {
        inodes(dir) != self.inodes || is_swapped(dir)
    }

    /// Fails unless `db` still has the file at the path.
    pub(super) fn check(&mut self, dir: &Path, db: &Connection, _: &Lock) -> Result<()> {
        if inodes(dir) != self.inodes {
            return Err(Fault::Replaced);
        }
        let now = stamp(&self.file);
        if now != self.stamp {
            let identity = identity(dir);
            note(dir, &identity)?;
            if !matches!(identity, Ok(Some(_))) {
                // Pages from before the damage would hide it.
                db.release_memory()?;
                open::check(db)?;
            }
            self.stamp = now;
        }
        Ok(())
    }
}

fn stamp(file: &File) -> Option<(u64, SystemTime)> {
    let file = file.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

fn inodes(dir: &Path) -> [Option<u64>; 3] {
    let path = |suffix| open::beside(&dir.join(DATABASE), suffix);
    ["", "-wal", "-shm"].map(|suffix| fs::metadata(path(suffix)).ok().as_ref().map(inode))
}

#[cfg(unix)]
fn inode(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody move or delete a file that SQLite has open.
#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}

/// Whether the file is surely not the one that the log beside it continues. One that cannot be read
/// gets the benefit of the doubt: after a kill in a checkpoint, only its log makes it whole.
pub(super) fn is_swapped(dir: &Path) -> bool {
    identity(dir).is_ok_and(|now| !follows_note(dir, now.as_ref()))
}

fn follows_note(dir: &Path, now: Option<&Identity>) -> bool {
    let noted = fs::read(note_path(dir)).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let Some::<Identity>((noted_id, noted_changes)) = noted else { return true };
    now.is_some_and(|(id, changes)| *id == noted_id && *changes >= noted_changes)
}

/// Drops the note, which holds only as long as the log does.
pub(super) fn forget(dir: &Path, _: &Lock) {
    let _ = fs::remove_file(note_path(dir));
}

/// A file's random id, and how many changes it has taken.
type Identity = (String, i64);

fn identity(dir: &Path) -> Result<Option<Identity>> {
    let file = open::without_log(&dir.join(DATABASE))?;
    if !file.table_exists(None, "identity")? {
        return Ok(None);
    }
    Ok(Some(file.query_row("SELECT id, changes FROM identity", [], |row| row.try_into())?))
}

/// Brings the note up to date, unless the file has been swapped just now.
fn note(dir: &Path, now: &Result<Option<Identity>>) -> Result<()> {
    match now {
        Ok(now) if !follows_note(dir, now.as_ref()) => return Err(Fault::Replaced),
        // Without the note, a swap is still found by the backups that it lacks.
        Ok(Some(now)) => drop(fs::write(note_path(dir), serde_json::json!(now).to_string())),
        _ => {}
    }
    Ok(())
}

fn note_path(dir: &Path) -> PathBuf {
    dir.join(RUNNING).join("identity")
}
