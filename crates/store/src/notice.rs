//! What the store has to tell the player.

use std::fmt;
use std::path::PathBuf;

use crate::Error;

/// Something that the player should be told once.
#[derive(Debug)]
pub enum Notice {
    /// The database was damaged. It has been moved, and a new one started.
    SetAside {
        /// Where it is now.
        moved_to: PathBuf,
        /// The latest sound automatic backup, to offer for restoring.
        backup: Option<PathBuf>,
    },
    /// Something stored could not be read, and was shown as if it were not there.
    Unreadable(Error),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside { moved_to, .. } => write!(
                f,
                "The database was damaged. It has been kept as {}, and a new one started.",
                moved_to.display()
            ),
            Self::Unreadable(error) => write!(f, "Some stored data could not be read. {error}."),
        }
    }
}
