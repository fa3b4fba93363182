//! Reading and writing whole files safely.

mod replace;
mod windows_names;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub(crate) use self::replace::replace;
use crate::db::history::History;
use crate::db::{self, garbled, open, snapshot};
use crate::error::Fault;
use crate::{Error, store};

const SQLITE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";

/// Reads a file of at most `limit` bytes. A larger one is refused without being read.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {} MB", limit >> 20));
    match fs::metadata(path)? {
        // Windows would say only that permission was denied.
        file if file.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        file if file.len() > limit => return Err(too_large()),
        _ => {}
    }
    // Its latest changes are in its log, and closing its file would release SQLite's locks.
    if is_database_in_use(path)
        && let Ok(bytes) = read_backup(path)
    {
        return Ok(bytes);
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::new();
    if File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Writes a file whole, or leaves the old one as it was. It never replaces a database: word lists
/// share their ending with backups, and with the one in use.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_database_in_use(path) || is_database(path) {
        return Err(io::Error::other("it is a database, which would be lost; choose another name"));
    }
    replace(path, bytes)
}

/// Reads a backup of any size, or a database with its log, for restoring.
pub fn read_backup(path: &Path) -> Result<Vec<u8>, Error> {
    open::copy_of_file(path).and_then(|db| snapshot::to_bytes(&db)).map_err(|fault| fault.at(path))
}

/// Writes a [backup](crate::Storage::backup) whole, or leaves the old file as it was. It replaces
/// neither a database in use nor a backup with data that `bytes` lacks and no player removed.
pub fn write_backup(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    try_write_backup(path, bytes).map_err(|fault| fault.at(path))
}

pub(crate) fn try_write_backup(path: &Path, bytes: &[u8]) -> db::Result<()> {
    if is_database_in_use(path) {
        return Err(Fault::InUse);
    }
    if path.is_file() && holds_more(path, bytes)? {
        return Err(Fault::HoldsMore);
    }
    Ok(replace(path, bytes)?)
}

fn holds_more(old: &Path, new: &[u8]) -> db::Result<bool> {
    let new = snapshot::from_bytes(new)?;
    let seen = History::of(&new)?;
    match open::copy_of_file(old) {
        Ok(old) if garbled::any_whole_in(&old, &garbled::find(&new)?) => Ok(true),
        Ok(old) => Ok(!seen.covers(&History::of(&old)?) && db::lacks_anything(&new, &old)?),
        // Part of a damaged backup may be all that is left of something.
        Err(fault) if fault.is_damage() => {
            Ok(open::history_of_file(old).is_ok_and(|history| !seen.covers(&history)))
        }
        Err(fault) => Err(fault),
    }
}

/// Whether `path` is a data folder's database, a database with a log, or the log of either.
fn is_database_in_use(path: &Path) -> bool {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_log = |ending: &str| ["wal", "shm"].iter().any(|log| ending.eq_ignore_ascii_case(log));
    let owner = name.rsplit_once('-').filter(|(_, ending)| is_log(ending));
    let database = owner.map_or_else(|| path.clone(), |(owner, _)| path.with_file_name(owner));
    open::beside(&database, "-wal").exists() || store::is_live_database(&database)
}

fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_SIGNATURE.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *SQLITE_SIGNATURE
}

/// Why a file could not be read or written, in a player's words.
pub fn cause(error: &io::Error) -> String {
    /// Windows' sharing violation and lock violation.
    const IN_USE: [i32; 2] = [32, 33];
    match error.kind() {
        _ if cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code)) => {
            "another program has it open"
        }
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::PermissionDenied => "permission was denied",
        ErrorKind::IsADirectory => "it is a folder, not a file",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should"
        }
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        _ => return error.to_string(),
    }
    .to_owned()
}
