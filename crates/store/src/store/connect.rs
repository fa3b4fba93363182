//! Opening the data folder's database, after moving aside whatever is wrong there.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::lock::Lock;
use super::rescue::Loss;
use super::watch::{self, Watch};
use super::{DATABASE, backups};
use crate::db::{Result, open};
use crate::{Database, file};

/// Opens the file, waiting up to `wait` for another program, and starts a new one if it is damaged
/// or gone.
pub(super) fn connect(
    dir: &Path,
    wait: Duration,
    loss: &mut Loss,
    lock: &Lock,
) -> Result<(Database, Watch)> {
    let keep_old_format = |db: &Connection, version| backups::before_migration(db, dir, version);
    let attempt = |loss: &mut Loss| {
        clear_stale_files(dir, loss, lock)?;
        open::on_disk(&dir.join(DATABASE), wait, keep_old_format)
    };
    let db = match attempt(loss) {
        Err(fault) if fault.is_damage() => {
            set_aside(dir, loss, lock)?;
            attempt(loss)
        }
        opened => opened,
    }?;
    // Closing writes to the file, which only `close` does, once it has checked whose it is.
    open::leave_log_on_close(&db, true)?;
    let watch = Watch::start(dir, &db, lock)?;
    Ok((Database::new(db)?, watch))
}

/// Closes a database that is still the one at the path. The last copy to do so folds in the log.
pub(super) fn close(dir: &Path, database: Database, lock: &Lock) {
    let _ = open::leave_log_on_close(database.connection(), false);
    drop(database);
    if !open::beside(&dir.join(DATABASE), "-wal").exists() {
        watch::forget(dir, lock);
    }
}

pub(super) fn set_aside(dir: &Path, loss: &mut Loss, lock: &Lock) -> Result<()> {
    // A second damaged file must not take the place of the first.
    loss.incident.take_if(|earlier| earlier.has_damaged_file());
    loss.set_aside(dir, &["", "-wal", "-shm", "-journal"], lock)
}

/// Parts the file from a log that was written for another, which would spoil it. An emptied file is
/// removed, so that the new one has an inode that no running copy takes for its own.
fn clear_stale_files(dir: &Path, loss: &mut Loss, lock: &Lock) -> Result<()> {
    let path = |suffix| open::beside(&dir.join(DATABASE), suffix);
    let size = |suffix| match fs::metadata(path(suffix)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => file.map(|file| Some(file.len())),
    };
    let (is_gone, log) = (size("")?.unwrap_or(0) == 0 && !path("").is_dir(), size("-wal")?);
    if !is_gone && log.is_some() && !watch::is_swapped(dir) {
        return Ok(());
    }
    loss.is_certain |= is_gone;
    if log.is_some_and(|bytes| bytes > 0) {
        loss.set_aside(dir, &["-wal"], lock)?;
    }
    for suffix in ["-wal", "-shm"].into_iter().chain(is_gone.then_some("")) {
        if path(suffix).exists() {
            fs::remove_file(path(suffix))?;
        }
    }
    if !is_gone && log.is_some() {
        // Copies that have not noticed the swap still hold locks on this inode.
        let _ = fs::read(path("")).and_then(|bytes| file::replace(&path(""), &bytes));
    }
    watch::forget(dir, lock);
    Ok(())
}
