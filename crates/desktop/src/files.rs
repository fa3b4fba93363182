//! Files on a disk.

use std::path::PathBuf;

use parlour_play::{File, FileError, StoreError};
use parlour_store::file;
use parlour_ui::kit::FileHandle;

/// The file at a path, which need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskFile(pub PathBuf);

impl DiskFile {
    fn error(&self, cause: &std::io::Error) -> FileError {
        FileError { name: self.0.display().to_string(), cause: file::cause(cause) }
    }
}

impl FileHandle for DiskFile {
    fn name(&self) -> String {
        self.0.file_name().unwrap_or(self.0.as_os_str()).display().to_string()
    }

    fn read(&self, limit: u64) -> Result<File, FileError> {
        let bytes = file::read(&self.0, limit).map_err(|cause| self.error(&cause))?;
        Ok(File::new(self.0.display().to_string(), bytes))
    }

    fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        file::write(&self.0, bytes).map_err(|cause| self.error(&cause))
    }

    fn read_backup(&self) -> Result<File, StoreError> {
        Ok(File::new(self.0.display().to_string(), file::read_backup(&self.0)?))
    }

    fn write_backup(&self, bytes: &[u8]) -> Result<(), StoreError> {
        file::write_backup(&self.0, bytes)
    }
}
