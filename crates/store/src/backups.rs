//! Backups, and setting a damaged database aside.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::db::{Result, open};
use crate::{DATABASE, file};

const FOLDER: &str = "backups";
const DAILY: &str = "daily-";
const DAYS_KEPT: usize = 7;

/// Up to this size the day's backup is renewed whenever it is asked for, which takes a few
/// milliseconds. A larger database is backed up once a day.
const RENEWED: u64 = 2 << 20;

/// Writes a compact copy of `db` to `path`, leaving any old file there whole if that fails.
pub(crate) fn write(db: &Connection, path: &Path) -> Result<()> {
    file::replace_with(path, |scratch| {
        // As bytes, since a path need not be UTF-8.
        let name = std::path::absolute(scratch.path())?.into_os_string().into_encoded_bytes();
        db.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        Ok(())
    })
}

fn write_in_folder(db: &Connection, data_dir: &Path, name: &str) -> Result<()> {
    fs::create_dir_all(data_dir.join(FOLDER))?;
    write(db, &data_dir.join(FOLDER).join(name))
}

/// Keeps the database as it was in an older format. These are never removed.
pub(crate) fn before_migration(db: &Connection, data_dir: &Path, version: u32) -> Result<()> {
    write_in_folder(db, data_dir, &format!("format-{version}.db"))
}

/// Makes today's backup if it is due, and removes the oldest of the daily ones.
pub(crate) fn daily(db: &Connection, data_dir: &Path) -> Result<()> {
    let today: String = db.query_row("SELECT date('now')", [], |row| row.get(0))?;
    let name = format!("{DAILY}{today}.db");
    let path = data_dir.join(FOLDER).join(&name);
    if path.exists() && fs::metadata(data_dir.join(DATABASE))?.len() > RENEWED {
        return Ok(());
    }
    write_in_folder(db, data_dir, &name)?;
    let older =
        newest_first(data_dir).into_iter().filter(|other| is_daily(other) && *other != path);
    older.skip(DAYS_KEPT - 1).try_for_each(|old| Ok(fs::remove_file(old)?))
}

fn is_daily(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DAILY))
}

fn newest_first(data_dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_dir.join(FOLDER)).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "db"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    backups.sort();
    backups.into_iter().rev().map(|(_, path)| path).collect()
}

/// The first of `stem-1.db`, `stem-2.db` and so on that is not in `folder`.
fn unused(folder: &Path, stem: &str) -> PathBuf {
    let numbered = (1..).map(|number: u32| folder.join(format!("{stem}-{number}.db")));
    numbered.into_iter().find(|path| !path.exists()).unwrap_or_default()
}

/// Moves the database and its log out of the way, and says where to.
pub(crate) fn set_aside(data_dir: &Path) -> Result<PathBuf> {
    let (from, to) = (data_dir.join(DATABASE), unused(data_dir, "damaged"));
    // The log goes first: a new database must never find the old one's.
    for suffix in ["-wal", "-shm", "-journal", ""] {
        if open::beside(&from, suffix).exists() {
            fs::rename(open::beside(&from, suffix), open::beside(&to, suffix))?;
        }
    }
    Ok(to)
}

/// The newest sound backup, renamed so that backups of the new, empty database never replace it.
pub(crate) fn rescue(data_dir: &Path) -> Option<PathBuf> {
    let sound = newest_first(data_dir).into_iter().find(|path| open::copy_of_file(path).is_ok())?;
    let kept = unused(&data_dir.join(FOLDER), "before-damage");
    Some(if is_daily(&sound) && fs::rename(&sound, &kept).is_ok() { kept } else { sound })
}
