//! Why a whole file cannot be read.

use std::io;

use super::{MAX_BYTES, printable};

const MAX_MEGABYTES: u64 = MAX_BYTES >> 20;

/// A file that gave nothing: its name and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct ReadError {
    name: String,
    /// What is wrong with it.
    pub cause: Cause,
}

impl ReadError {
    pub(super) fn new(name: &str, cause: Cause) -> Self {
        Self { name: printable(name), cause }
    }
}

/// What is wrong with a file, worded for the player.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// Nothing has that name.
    #[error("there is no such file")]
    Missing,
    /// It is a folder.
    #[error("this is a folder; choose a file in it")]
    Folder,
    /// The system would not hand it over.
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    /// It is past [`MAX_BYTES`].
    #[error("it is too large: the limit is {MAX_MEGABYTES} MB; split it into smaller files")]
    TooLarge,
    /// It is a spreadsheet that unpacks past [`MAX_BYTES`].
    #[error("it is too large once unpacked: the limit is {MAX_MEGABYTES} MB; save it as CSV")]
    UnpacksTooLarge,
    /// It has more than a million entries.
    #[error("it has too many entries: the limit is a million; split it into smaller files")]
    TooManyEntries,
    /// It is some other kind of file, which is named.
    #[error("this is {0}, not a word list; use plain text, CSV, .xlsx or .ods, or paste the words")]
    OtherKind(&'static str),
    /// It is text in an old encoding that cannot be told from its neighbours.
    #[error("its letters are in an old encoding that could be read several ways; save it as UTF-8")]
    UnknownEncoding,
    /// It is a spreadsheet that cannot be opened.
    #[error("the spreadsheet is damaged ({0}); save it again, or as CSV")]
    Damaged(String),
    /// It has no entry, good or bad.
    #[error("there are no words in it")]
    Empty,
    /// It was wanted as a quiz and has no column of tips or none of answers.
    #[error("a quiz needs a tip and an answer on each line; head the columns tip and answer")]
    NotAQuiz,
    /// Two columns claim to hold the same thing.
    #[error("line {line} has two columns for the {column}; rename or remove one")]
    TwoColumns {
        /// The header's line.
        line: u32,
        /// What both hold.
        column: &'static str,
    },
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error),
        }
    }
}
