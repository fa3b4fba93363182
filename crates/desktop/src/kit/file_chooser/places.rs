//! The folders that are always offered: the player's own, and the drives.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::typed;
use crate::kit::icons;

/// Each with its key in the freedesktop list of a user's folders, which holds translated names.
const USUAL: [(&str, &str, &str); 3] = [
    (icons::DESKTOP, "Desktop", "XDG_DESKTOP_DIR"),
    (icons::FILE_TEXT, "Documents", "XDG_DOCUMENTS_DIR"),
    (icons::DOWNLOAD_SIMPLE, "Downloads", "XDG_DOWNLOAD_DIR"),
];

pub(super) struct Place {
    pub(super) icon: &'static str,
    pub(super) name: String,
    pub(super) path: PathBuf,
}

/// The working folder, unless a launcher has left that at the root.
pub(super) fn first_folder() -> PathBuf {
    let working = env::current_dir().ok().filter(|folder| folder.parent().is_some());
    working.or_else(env::home_dir).unwrap_or_else(|| std::path::MAIN_SEPARATOR_STR.into())
}

/// Those that exist.
pub(super) fn all() -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    let mut offer = |icon, name: &str, path: PathBuf| {
        if path.is_dir() && places.iter().all(|place| place.path != path) {
            places.push(Place { icon, name: name.to_owned(), path });
        }
    };
    if let Some(home) = env::home_dir() {
        offer(icons::HOUSE, "Home folder", home.clone());
        let config = env::var_os("XDG_CONFIG_HOME").map_or(home.join(".config"), PathBuf::from);
        let list = fs::read_to_string(config.join("user-dirs.dirs")).unwrap_or_default();
        for (icon, name, key) in USUAL {
            let usual = || in_one_drive(name).unwrap_or(home.join(name));
            offer(icon, name, listed(&list, key, &home).unwrap_or_else(usual));
        }
    }
    let first = first_folder();
    offer(icons::FOLDER, &typed::name(&first), first);
    for drive in drives() {
        offer(icons::HARD_DRIVE, &typed::name(&drive), drive);
    }
    if cfg!(unix) {
        offer(icons::HARD_DRIVES, "Computer", "/".into());
    }
    places
}

/// The folder on a line such as `XDG_DESKTOP_DIR="$HOME/Bureau"`.
fn listed(list: &str, key: &str, home: &Path) -> Option<PathBuf> {
    let value = list.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    let path = Path::new(value.trim().trim_matches('"'));
    Some(home.join(path.strip_prefix("$HOME").unwrap_or(path)))
}

/// Windows moves a user's folders there once they are backed up.
fn in_one_drive(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(env::var_os("OneDrive")?).join(name)).filter(|folder| folder.is_dir())
}

/// Where drives and memory sticks may be.
fn drives() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('C'..='Z').map(|letter| format!("{letter}:\\").into()).collect();
    }
    let user = env::var("USER").unwrap_or_default();
    let mounts = ["/Volumes".to_owned(), format!("/media/{user}"), format!("/run/media/{user}")];
    let entries = mounts.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut drives: Vec<_> = entries.map(|entry| entry.path()).collect();
    drives.sort();
    drives
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translated_and_moved_folders_are_found() {
        let list = "# A comment\nXDG_DESKTOP_DIR=\"$HOME/Bureau\"\nXDG_DOWNLOAD_DIR=\"/data/in\"\n";
        let found = |key| listed(list, key, Path::new("/home/me"));
        assert_eq!(found("XDG_DESKTOP_DIR"), Some("/home/me/Bureau".into()));
        assert_eq!(found("XDG_DOWNLOAD_DIR"), Some("/data/in".into()));
        assert_eq!(found("XDG_DOCUMENTS_DIR"), None);
    }
}
