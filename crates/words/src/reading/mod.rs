//! Reading word lists and quizzes as people bring them.
//!
//! A file becomes text or sheets, then a grid of tidy cells, then entries. Whatever does not become
//! an entry is accounted for in the [`Report`], with its line.
//!
//! ```
//! use parlour_words::reading::Document;
//!
//! let list = Document::from_text("pasted", "Week 3:\n1. because\n2. friend\n3. 42\n")?.words()?;
//! assert_eq!(list.values().collect::<Vec<_>>(), ["because", "friend"]);
//! assert_eq!(list.report.left_out[0].line, 4);
//! # Ok::<(), parlour_words::reading::ReadError>(())
//! ```

mod decode;
mod error;
mod grid;
mod header;
mod layout;
mod list;
mod markers;
mod ods_size;
mod pairs;
mod quiz;
mod report;
mod seconds;
mod split;
mod table;
mod take;
#[cfg(test)]
mod tests;
mod tidy;
mod titles;
mod workbook;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::{Cause, ReadError};
use grid::Grid;
pub use quiz::Question;
pub use report::{Entry, Reading, Remark, Report, printable};

/// The most bytes in a file, and in a spreadsheet once it is unpacked.
pub const MAX_BYTES: u64 = 32 * 1024 * 1024;
/// The most words or questions in a file.
const MAX_ENTRIES: usize = 1_000_000;
/// The most characters in a word, a phrase or a tip.
pub const MAX_CHARS: usize = 200;
/// The longest text that a [`Document`] holds on to, for a player to edit.
pub const EDITABLE_BYTES: usize = 64 * 1024;

/// A file or pasted text, cut into cells and ready to be read as a word list or as a quiz.
#[derive(Debug)]
pub struct Document {
    name: String,
    grid: Grid,
    editable: Option<String>,
    /// What is known to be passed over before any entry is read: a workbook's other sheets.
    report: Report,
}

impl Document {
    /// Opens a text file, an `.xlsx` or an `.ods`. Its content decides which, not its name.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let name = path.display().to_string();
        let bytes = read_within_limit(path).map_err(|cause| ReadError::new(&name, cause))?;
        Self::from_bytes(&name, &bytes)
    }

    /// Takes the content of a file. Messages call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        let failed = |cause| ReadError::new(name, cause);
        if bytes.len() as u64 > MAX_BYTES {
            return Err(failed(Cause::TooLarge));
        }
        if workbook::is_zip(bytes) {
            let (grid, report) = workbook::read(bytes).map_err(failed)?;
            let editable = grid.to_text(EDITABLE_BYTES);
            return Ok(Self { name: name.to_owned(), grid, editable, report });
        }
        Self::from_decoded(name, &decode::text(bytes).map_err(failed)?)
    }

    /// Takes typed or pasted text. Messages call it `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self, ReadError> {
        if text.len() as u64 > MAX_BYTES {
            return Err(ReadError::new(name, Cause::TooLarge));
        }
        Self::from_decoded(name, text)
    }

    /// Takes what [`crate::export`] wrote, which may have grown past the limit on a file.
    pub fn from_export(name: &str, csv: &str) -> Result<Self, ReadError> {
        let grid = split::cut(csv, ",", 1).map_err(|cause| ReadError::new(name, cause))?;
        Ok(Self { name: name.to_owned(), grid, editable: None, report: Report::default() })
    }

    fn from_decoded(name: &str, text: &str) -> Result<Self, ReadError> {
        let one_to_a_line =
            Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("db"));
        let grid = split::grid(text, one_to_a_line).map_err(|cause| ReadError::new(name, cause))?;
        let editable = (text.len() <= EDITABLE_BYTES).then(|| split::plain_line_ends(text).into());
        Ok(Self { name: name.to_owned(), grid, editable, report: Report::default() })
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, line for line, unless that is past [`EDITABLE_BYTES`]. A sheet's cells have tabs
    /// between them.
    pub fn editable_text(&self) -> Option<&str> {
        self.editable.as_deref()
    }

    /// Whether it has tips and answers, and so is more a quiz than a word list.
    pub fn is_quiz(&self) -> bool {
        layout::is_quiz(&self.grid)
    }

    /// Reads it as words and phrases. A quiz gives its answers.
    pub fn words(&self) -> Result<Reading<String>, ReadError> {
        self.finish(list::read(&self.grid, self.report.clone()))
    }

    /// Reads it as questions.
    pub fn quiz(&self) -> Result<Reading<Question>, ReadError> {
        self.finish(quiz::read(&self.grid, self.report.clone()))
    }

    fn finish<T>(&self, read: Result<Reading<T>, Cause>) -> Result<Reading<T>, ReadError> {
        let mut reading = read.map_err(|cause| ReadError::new(&self.name, cause))?;
        if reading.entries.is_empty() && reading.report.left_out.is_empty() {
            return Err(ReadError::new(&self.name, Cause::Empty));
        }
        reading.report.sort();
        Ok(reading)
    }
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, Cause> {
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    // A pipe has no size, so the limit holds while reading too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
