//! The folders that are always offered: the player's own, and the drives.

use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::UserDirs;

use super::typed;
use parlour_ui::kit::icons;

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
    if let Some(user) = UserDirs::new() {
        for (icon, name, folder) in [
            (icons::HOUSE, "Home folder", Some(user.home_dir())),
            (icons::DESKTOP, "Desktop", user.desktop_dir()),
            (icons::FILE_TEXT, "Documents", user.document_dir()),
            (icons::DOWNLOAD_SIMPLE, "Downloads", user.download_dir()),
        ] {
            offer(icon, name, folder.map_or_else(|| user.home_dir().join(name), Path::to_owned));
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
