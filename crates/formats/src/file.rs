//! A file, wherever it came from or is going.

/// A name and bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// What messages call it. On a desktop that may be a whole path.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// A file that cannot be used: its name, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct FileError {
    /// What the file is called.
    pub name: String,
    /// What is wrong, worded to follow the name.
    pub cause: String,
}

impl File {
    /// A file called `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// Whether its name ends in a dot and `ending`, in any letter case.
    pub fn has_ending(&self, ending: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, last)| last.eq_ignore_ascii_case(ending))
    }

    /// An error that names this file.
    pub fn error(&self, cause: impl ToString) -> FileError {
        FileError { name: self.name.clone(), cause: cause.to_string() }
    }
}
