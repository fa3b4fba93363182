//! Word lists and quizzes, as people bring them.
//!
//! Bytes become text, text or a sheet becomes a grid, and each column of the grid gets a [`Role`].
//! Where the file does not settle that, the result is an [`Ambiguity`], which [`Choices`] can answer.
//! Whatever does not become a [`Row`] is in the [`Report`], with its line.
//!
//! ```
//! use parlour_formats::File;
//! use parlour_formats::lists::{Choices, read};
//!
//! let file = File::new("pasted", "Week 3:\n1. because\n2. friend\n3. 42\n");
//! let list = read(&file, &Choices::default())?;
//! assert_eq!(list.words().collect::<Vec<_>>(), ["because", "friend"]);
//! assert_eq!(list.report.left_out[0].line, 4);
//! # Ok::<(), parlour_formats::lists::ReadError>(())
//! ```

mod cell;
mod declared;
mod error;
pub mod export;
mod grid;
mod header;
mod headings;
mod mapping;
mod markers;
mod office;
mod report;
mod rows;
mod seconds;
mod shape;
mod source;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod xml;

use parlour_games::Language;
use serde::{Deserialize, Serialize};

pub use error::{Ambiguity, Cause, ReadError};
pub use mapping::Role;
pub use report::{Remark, Report, printable};
pub use source::is_packed;
pub use table::ListTable;

use crate::File;
use crate::text::{Encoding, Region};

/// The most bytes in a file, and in a workbook or document once it is unpacked.
pub const MAX_BYTES: usize = 32 * 1024 * 1024;
/// The most rows in a list.
pub const MAX_ROWS: usize = 1_000_000;
/// The most characters in a word, a clue or a meaning.
pub const MAX_CHARS: usize = 200;

/// What the user has said about a file. All that is left open is taken from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Where the file was likeliest saved, which tells old encodings apart.
    pub region: Option<Region>,
    /// The text's encoding.
    pub encoding: Option<&'static Encoding>,
    /// A workbook's sheet: its name, or its number from 1.
    pub sheet: Option<String>,
    /// Whether a header stands above the entries.
    pub header: Option<bool>,
    /// The columns of words, each a heading or a number from 1; or `all`.
    pub word_columns: Vec<String>,
    /// The column of clues: a heading, a number from 1, or `none`.
    pub clue_column: Option<String>,
    /// What every column holds, from the first.
    pub roles: Option<Vec<Role>>,
    /// Whether it is brought as a quiz, whose columns are a tip and then its answer.
    pub wants_quiz: bool,
}

/// One word of a list, with all that the file says of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// The word, phrase or sentence to guess.
    pub word: String,
    /// A tip, a question, a translation or a sentence that uses the word.
    pub clue: Option<String>,
    /// Its definition.
    pub meaning: Option<String>,
    /// Letters said not to be in the word, run together in the case that they came in.
    pub absent: Option<String>,
    /// The time allowed.
    pub seconds: Option<u32>,
}

/// A row, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BareEntry", into = "BareEntry")]
pub struct Entry {
    /// Its line in a text or its row in a sheet, from 1.
    pub line: u32,
    /// What was read there.
    pub row: Row,
}

/// An entry without its fields' names, which would be most of a long list's text.
type BareEntry = (u32, String, Option<String>, Option<String>, Option<String>, Option<u32>);

impl From<BareEntry> for Entry {
    fn from((line, word, clue, meaning, absent, seconds): BareEntry) -> Self {
        Self { line, row: Row { word, clue, meaning, absent, seconds } }
    }
}

impl From<Entry> for BareEntry {
    fn from(Entry { line, row }: Entry) -> Self {
        (line, row.word, row.clue, row.meaning, row.absent, row.seconds)
    }
}

/// What a file came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The rows, in the file's order. No two are the same but for letter case.
    pub entries: Vec<Entry>,
    /// What was left out or passed over.
    pub report: Report,
    /// Whether it is written as questions and answers, more than as words with notes on them.
    pub is_quiz: bool,
    /// The words' language, where the file names it.
    pub language: Option<Language>,
    /// Whether it is a spell-checker's list, which has CAT but leaves CATS to its rules.
    pub has_stems_only: bool,
    /// The encoding that it was read in, where that was not Unicode.
    pub legacy_encoding: Option<&'static Encoding>,
}

impl Reading {
    /// Each row's word.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| entry.row.word.as_str())
    }
}

/// Reads a text file, an `.xlsx`, an `.ods` or a `.docx`. Its content decides which.
pub fn read(file: &File, choices: &Choices) -> Result<Reading, ReadError> {
    ListTable::open(file, choices)?.read()
}
