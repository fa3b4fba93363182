//! Putting a file in place whole, by way of a temporary one beside it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

const PREFIX: &str = ".parlour-";
const SUFFIX: &str = ".tmp";
const RANDOM_CHARS: usize = 6;

/// Writes `bytes` beside `path`, and moves them into place once they are safely on the disk.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if cfg!(windows) {
        super::windows_names::check(&path.file_name().unwrap_or_default().to_string_lossy())?;
    }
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
    remove_leftovers(folder);
    let temporary = tempfile::Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_CHARS)
        .suffix(SUFFIX)
        .make_in(folder, create_locked)?;
    temporary.as_file().write_all(bytes)?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_all()?;
    // Unlike `persist`, this replaces a file that Windows lets others go on reading.
    let (_file, mut temporary) = temporary.into_parts();
    fs::rename(&temporary, &path).map_err(|error| explained(error, &path))?;
    temporary.disable_cleanup(true);
    // Not every system can sync a folder; the file itself is safe either way.
    let _ = open_folder(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where a spreadsheet holds the file, Windows says only that it may not be replaced. Opening it
/// gives the reason.
fn explained(error: io::Error, path: &Path) -> io::Error {
    let is_vague = cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && path.is_file();
    is_vague.then(|| File::options().write(true).open(path).err()).flatten().unwrap_or(error)
}

#[cfg(not(windows))]
fn open_folder(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

#[cfg(windows)]
fn open_folder(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const BACKUP_SEMANTICS: u32 = 0x0200_0000;
    File::options().write(true).custom_flags(BACKUP_SEMANTICS).open(folder)
}

/// The lock shows other copies that the file is no leftover. If one of them took it for one in the
/// moment before, the error makes `tempfile` try another name.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the temporary files of writes that were interrupted.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_temporary(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_temporary(name: &str) -> bool {
    let parts = name.strip_prefix(PREFIX).and_then(|rest| rest.split_at_checked(RANDOM_CHARS));
    let Some((random, ending)) = parts else { return false };
    let all = |is: fn(&u8) -> bool| random.as_bytes().iter().all(is);
    all(u8::is_ascii_alphanumeric)
        && match ending {
            SUFFIX | "-journal" => true,
            // Version 0.1 gave them no ending, but `.parlour-backup` is somebody's own file.
            "" => !all(u8::is_ascii_lowercase) && !all(u8::is_ascii_digit),
            _ => false,
        }
}
