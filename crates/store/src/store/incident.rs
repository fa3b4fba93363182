//! A loss of data: the files that are kept from it, and whether the player has been told.
//!
//! It is recorded before anything is moved, and stays until its notice has been shown, so that
//! neither a kill nor a closing window keeps it from the player.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{DATABASE, RUNNING, backups};
use crate::Notice;
use crate::db::{Result, open};

const UNTOLD: &str = "untold-";

/// Its number is in the name of each of its files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Incident {
    dir: PathBuf,
    number: u32,
}

impl Incident {
    pub(super) fn record(dir: &Path, _: &Lock) -> Self {
        let mut incident = Self { dir: dir.to_owned(), number: 1 };
        while incident.has_files() {
            incident.number += 1;
        }
        // A disk that has no room even for this must not stop the rescue.
        let _ = File::create(incident.marker());
        incident
    }

    /// Those that no copy has finished telling, the earliest first.
    pub(super) fn untold(dir: &Path) -> Vec<Self> {
        let entries = fs::read_dir(dir.join(RUNNING)).into_iter().flatten().flatten();
        let mut numbers: Vec<u32> = entries
            .filter_map(|entry| entry.file_name().to_str()?.strip_prefix(UNTOLD)?.parse().ok())
            .collect();
        numbers.sort_unstable();
        numbers.into_iter().map(|number| Self { dir: dir.to_owned(), number }).collect()
    }

    pub(super) fn mark_told(&self) {
        let _ = fs::remove_file(self.marker());
    }

    pub(super) fn notice(&self) -> Notice {
        let backup = Some(self.backup()).filter(|backup| backup.exists());
        if self.has_damaged_file() {
            Notice::SetAside { moved_to: self.damaged(), backup }
        } else {
            Notice::Replaced { path: self.dir.join(DATABASE), backup }
        }
    }

    /// Moves out of the way the database's files that have these suffixes.
    pub(super) fn set_aside(&self, suffixes: &[&str], _: &Lock) -> Result<()> {
        for suffix in suffixes {
            let from = open::beside(&self.dir.join(DATABASE), suffix);
            if from.exists() {
                fs::rename(from, open::beside(&self.damaged(), suffix))?;
            }
        }
        Ok(())
    }

    /// Where what could be rescued is kept.
    pub(super) fn backup(&self) -> PathBuf {
        backups::folder(&self.dir).join(format!("{}{}.db", backups::RESCUED, self.number))
    }

    pub(super) fn has_damaged_file(&self) -> bool {
        self.damaged().exists()
    }

    fn damaged(&self) -> PathBuf {
        self.dir.join(format!("damaged-{}.db", self.number))
    }

    fn marker(&self) -> PathBuf {
        self.dir.join(RUNNING).join(format!("{UNTOLD}{}", self.number))
    }

    fn has_files(&self) -> bool {
        let log = open::beside(&self.damaged(), "-wal");
        [self.damaged(), log, self.backup(), self.marker()].iter().any(|path| path.exists())
    }
}
