//! What the store has to tell the player.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::Error;

/// Something that the player should be told once.
#[derive(Debug)]
pub enum Notice {
    /// The database was damaged. It has been moved, and a new one started.
    SetAside {
        /// Where it is now.
        moved_to: PathBuf,
        /// A backup of all that could be saved.
        backup: Option<PathBuf>,
    },
    /// The database was emptied, deleted or swapped for another, and lacks play that it held.
    Replaced {
        /// Where it belongs.
        path: PathBuf,
        /// A backup of all that could be saved.
        backup: Option<PathBuf>,
    },
    /// Something stored could not be read, and was shown as if it were not there.
    Unreadable(Error),
}

impl Notice {
    /// The backup to offer, which [`Storage::restore_offered`](crate::Storage::restore_offered)
    /// brings back.
    pub fn backup(&self) -> Option<&Path> {
        match self {
            Self::SetAside { backup, .. } | Self::Replaced { backup, .. } => backup.as_deref(),
            Self::Unreadable(_) => None,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside { moved_to, .. } => write!(
                f,
                "The database was damaged. It has been kept as {}, and a new one started.",
                moved_to.display()
            ),
            Self::Replaced { path, .. } => write!(
                f,
                "The database was damaged: {} has been emptied, deleted or replaced.",
                path.display()
            ),
            Self::Unreadable(error) => write!(f, "Some stored data could not be read. {error}."),
        }?;
        match self.backup() {
            Some(backup) => write!(f, " The latest backup is {}.", backup.display()),
            None => Ok(()),
        }
    }
}
