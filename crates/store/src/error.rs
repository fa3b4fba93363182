//! What can go wrong with a database.

use std::io;
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

/// A database or a backup that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct Error {
    path: PathBuf,
    fault: Fault,
}

/// A change that does not fit what another copy of the program has stored meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Another copy of Parlour changed this first.")]
pub struct Conflict;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(
        "it was written by a newer version of Parlour (format {0}; this one reads up to {max}), \
         and has been left untouched. Update Parlour to open it",
        max = crate::SCHEMA_VERSION
    )]
    Newer(u32),
    #[error("it is not a Parlour backup or database")]
    Foreign,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is the database in use; choose another file")]
    InUse,
    #[error(
        "it is a backup with play that is missing here, and has been left as it was. Restore it \
         first, or choose another name"
    )]
    HoldsMore,
    #[error("it has been emptied, deleted or replaced")]
    Replaced,
    #[error("another copy of Parlour changed it first")]
    Conflict,
    #[error("the disk is full")]
    Full,
    #[error("another program has it locked")]
    Busy,
    #[error("it or its folder is read-only")]
    ReadOnly,
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Sql(rusqlite::Error),
    #[error("{}", crate::file::cause(.0))]
    Io(#[from] io::Error),
}

impl Fault {
    pub(crate) fn at(self, path: impl Into<PathBuf>) -> Error {
        Error { path: path.into(), fault: self }
    }

    /// Whether the file's content is at fault, rather than the disk or the moment.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Foreign)
    }

    /// Whether SQLite found nothing wrong, but a value was not what its column should hold.
    pub(crate) fn is_unreadable_value(&self) -> bool {
        matches!(self, Self::Sql(error) if error.sqlite_error().is_none())
    }

    /// Whether the open file is of no more use.
    pub(crate) fn is_loss(&self) -> bool {
        self.is_damage() || matches!(self, Self::Replaced)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        // On a disk that is full from the start, the first thing to fail is making the log's index.
        if error
            .sqlite_error()
            .is_some_and(|it| it.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE)
        {
            return Self::Full;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            _ => Self::Sql(error),
        }
    }
}

impl From<parlour_formats::FileError> for Error {
    fn from(error: parlour_formats::FileError) -> Self {
        Fault::Refused(error.cause).at(error.name)
    }
}

impl Error {
    /// The same message, for a second action that fails for the same reason.
    pub(crate) fn again(&self) -> Self {
        Fault::Io(io::Error::other(self.fault.to_string())).at(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_room_for_the_logs_index_is_a_full_disk() {
        let error =
            rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_IOERR_SHMSIZE), None);
        assert_eq!(Fault::from(error).to_string(), "the disk is full");
    }
}
