//! What a folder holds.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{FileKind, typed};

/// Wider than any number that people put in a name.
const NUMBER_WIDTH: usize = 20;

pub(super) struct Item {
    pub(super) path: PathBuf,
    pub(super) name: String,
    pub(super) is_folder: bool,
    pub(super) changed: Option<SystemTime>,
}

/// The folders in `folder` and then its files of `kind`, less what is hidden.
pub(super) fn items(folder: &Path, kind: FileKind) -> io::Result<Vec<Item>> {
    let shown = fs::read_dir(folder)?.flatten().filter(|entry| !is_hidden(entry));
    let mut items: Vec<_> = shown.filter_map(|entry| item(&entry, kind)).collect();
    items.sort_by_cached_key(|item| (!item.is_folder, sort_key(&item.name)));
    Ok(items)
}

fn item(entry: &DirEntry, kind: FileKind) -> Option<Item> {
    let path = entry.path();
    if entry.file_type().ok()?.is_file() && !kind.matches(&path.to_string_lossy()) {
        return None;
    }
    // This follows a link to what it stands for.
    let facts = path.metadata().ok()?;
    let changed = facts.modified().ok().filter(|_| facts.is_file());
    let is_wanted = facts.is_dir() || facts.is_file() && kind.matches(&path.to_string_lossy());
    is_wanted.then(|| Item { name: typed::name(&path), is_folder: facts.is_dir(), path, changed })
}

/// Office keeps a `~$` file beside each one that it has open.
fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|facts| facts.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    matches!(entry.file_name().as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..])
}

/// Puts "week 9" before "Week 10".
fn sort_key(name: &str) -> Vec<u8> {
    let (small, mut key) = (name.to_lowercase(), Vec::new());
    for run in small.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + NUMBER_WIDTH.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
