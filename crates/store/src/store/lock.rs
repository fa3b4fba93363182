//! The data folder's lock. A copy holds it to open, write, back up, move or close the database, so
//! that the file it has checked is still the one at the path when it acts.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use super::RUNNING;
use crate::db::Result;
use crate::error::Fault;

/// Held until it is dropped, or the program ends in any way.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    pub(super) fn take(dir: &Path, wait: Duration) -> Result<Self> {
        let path = dir.join(RUNNING).join("lock");
        let file = fs::create_dir_all(dir.join(RUNNING))
            // Windows will not lock a file that is open only for appending.
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path))
            // The lock may have been made by another user.
            .or_else(|error| File::open(&path).map_err(|_| error))
            .map_err(|error| match error.kind() {
                ErrorKind::PermissionDenied => Fault::ReadOnly,
                _ => error.into(),
            })?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) if began.elapsed() >= wait => {
                    return Err(Fault::Busy);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a program that is being started shares the descriptor.
        let _ = self.0.unlock();
    }
}
