//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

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

/// Writes a file whole, or leaves the old one as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |scratch| scratch.as_file().write_all(bytes))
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
