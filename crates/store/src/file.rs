//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

const SQLITE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";

/// Reads a file of at most `limit` bytes. A larger one is refused without being read.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {} MB", limit >> 20));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Writes a file whole, or leaves the old one as it was. It never replaces a database: word lists
/// share their ending with backups, and with the one in use.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_database(path) {
        return Err(io::Error::other("it is a database, which would be lost; choose another name"));
    }
    replace_with(path, |scratch| scratch.as_file().write_all(bytes))
}

fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_SIGNATURE.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *SQLITE_SIGNATURE
}

/// Has `fill` write a new file beside `path`, and puts it in place once it is safely on the disk.
pub(crate) fn replace_with<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&NamedTempFile) -> Result<(), E>,
) -> Result<(), E> {
    // Through a link, it is the file that is replaced and not the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => Err(io::Error::from(ErrorKind::IsADirectory)),
        Some(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    }?;
    let folder = path.parent().unwrap_or(&path);
    let scratch = tempfile::Builder::new()
        .prefix(".parlour-")
        .make_in(folder, |scratch| File::create_new(scratch))?;
    fill(&scratch)?;
    if let Some(old) = old {
        scratch.as_file().set_permissions(old.permissions())?;
    }
    scratch.as_file().sync_all()?;
    scratch.persist(&path).map_err(io::Error::from)?;
    // Not every system can sync a folder; the file itself is safe either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Why a file could not be read or written, in a player's words.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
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
