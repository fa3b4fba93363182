//! Telling whether the copy of the program that last wrote a round is still running.
//!
//! Each copy holds a lock on a file of its own. The system drops the lock however the copy ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::RUNNING;

/// A file younger than this may belong to a copy that is about to lock it.
const SETTLED: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(crate) struct Copies {
    folder: PathBuf,
    own_name: String,
    own_lock: Option<File>,
}

impl Copies {
    pub(crate) fn new(data_dir: &Path) -> Self {
        let own_name = format!("{}-{:016x}", std::process::id(), fastrand::u64(..));
        Self { folder: data_dir.join(RUNNING), own_name, own_lock: None }
    }

    /// This copy's name, once it has done what it can to show that it is running.
    pub(crate) fn announce(&mut self) -> &str {
        if self.own_lock.is_none() {
            self.sweep();
            self.own_lock = fs::create_dir_all(&self.folder)
                .and_then(|()| File::create(self.folder.join(&self.own_name)))
                .ok()
                .filter(|file| file.try_lock().is_ok());
        }
        &self.own_name
    }

    pub(crate) fn is_another_running(&self, name: &str) -> bool {
        name != self.own_name && is_locked(&self.folder.join(name))
    }

    /// Removes the files of copies that crashed.
    fn sweep(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let age = entry.metadata().and_then(|file| file.modified()).map(|at| at.elapsed());
            let is_a_copys = entry.file_name().to_string_lossy().starts_with(char::is_numeric);
            if is_a_copys
                && matches!(age, Ok(Ok(age)) if age > SETTLED)
                && !is_locked(&entry.path())
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Drop for Copies {
    fn drop(&mut self) {
        if self.own_lock.take().is_some() {
            let _ = fs::remove_file(self.folder.join(&self.own_name));
        }
    }
}
