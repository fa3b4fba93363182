//! The automatic backups.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::lock::Lock;
use super::{DATABASE, recent};
use crate::db::{Result, garbled, open, snapshot};
use crate::error::Fault;
use crate::{Change, file};

/// How the name of each kind begins.
pub(super) const DAILY: &str = "daily-";
pub(super) const RESCUED: &str = "before-damage-";
const OLD_FORMAT: &str = "format-";

const DAYS_KEPT: usize = 7;

/// Up to this size the day's backup is renewed whenever it is asked for, which takes a few
/// milliseconds. A larger database is backed up once a day, unless that is [`Due::Always`].
const RENEWED: u64 = 2 << 20;

/// Whether what has changed calls for the day's backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    #[default]
    No,
    /// Only play has changed, and its results have [copies](recent) of their own.
    IfQuick,
    Always,
}

impl Due {
    pub(super) fn after(self, change: &Change) -> Self {
        self.max(if change.is_list_or_class() { Self::Always } else { Self::IfQuick })
    }
}

pub(super) fn folder(dir: &Path) -> PathBuf {
    dir.join("backups")
}

pub(super) fn write(path: &Path, db: &Connection) -> Result<()> {
    let bytes = snapshot::to_bytes(db)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(file::replace(path, &bytes)?)
}

/// Keeps the database as it is in an older format, beside any such backup that holds more.
pub(crate) fn before_migration(db: &Connection, dir: &Path, version: u32) -> Result<()> {
    let bytes = snapshot::to_bytes_unmigrated(db)?;
    fs::create_dir_all(folder(dir))?;
    let (mut name, mut number) = (format!("{OLD_FORMAT}{version}.db"), 1);
    loop {
        match file::try_write_backup(&folder(dir).join(name), &bytes) {
            Err(Fault::HoldsMore) => number += 1,
            written => return written,
        }
        name = format!("{OLD_FORMAT}{version}-{number}.db");
    }
}

pub(super) fn todays(dir: &Path, db: &Connection) -> Result<PathBuf> {
    let today: String = db.query_row("SELECT date('now')", [], |row| row.get(0))?;
    Ok(folder(dir).join(format!("{DAILY}{today}.db")))
}

/// Makes today's backup if it is due, and removes the oldest of the daily ones. Whatever they hold
/// that `db` has lost must have been [rescued](super::rescue) first.
pub(super) fn daily(dir: &Path, db: &Connection, due: Due, _: &Lock) -> Result<()> {
    let path = todays(dir, db)?;
    if due != Due::Always && path.exists() && fs::metadata(dir.join(DATABASE))?.len() > RENEWED {
        return Ok(());
    }
    let garbled = garbled::find(db)?;
    if !garbled.is_empty()
        && let Some(Ok(latest)) = newest_first(dir).first().map(|it| open::copy_of_file(it))
        && garbled::any_whole_in(&latest, &garbled)
    {
        return Err(Fault::Damaged("a round cannot be read".to_owned()));
    }
    let backed_up = recent::split_by(dir, db)?.held;
    write(&path, db)?;
    recent::remove(&backed_up);
    let older = newest_first(dir).into_iter().filter(|other| is(DAILY, other) && *other != path);
    older.skip(DAYS_KEPT - 1).try_for_each(|old| Ok(fs::remove_file(old)?))
}

pub(super) fn is(kind: &str, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(kind) && name.ends_with(".db")
}

pub(super) fn newest_first(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(dir)).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries
        .filter(|entry| [DAILY, RESCUED, OLD_FORMAT].iter().any(|kind| is(kind, &entry.path())))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    backups.sort();
    backups.into_iter().rev().map(|(_, path)| path).collect()
}
