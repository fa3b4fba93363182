//! The file or typed text that a list is read from, and what it comes to.

use std::sync::Arc;

use parlour_formats::File;
use parlour_formats::lists::{Cause, Choices, Doubt, Reading, Role, Table, printable};
use parlour_formats::text::Encoding;

/// The longest text that is offered for editing, and that is read without leaving the frame.
pub(super) const EDITABLE_BYTES: usize = 64 * 1024;
/// How much of a table the preview shows.
const SHOWN_LINES: usize = 4;
const SHOWN_COLUMNS: usize = 40;

/// A file, with what the player has said about it.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) file: Arc<File>,
    pub(super) choices: Choices,
}

/// The top of a table and how it is taken, for the player to check and change.
#[derive(Default)]
pub(super) struct Excerpt {
    pub(super) roles: Vec<Role>,
    /// The cells of each line, the header first if there is one.
    pub(super) lines: Vec<Vec<String>>,
    pub(super) has_header: bool,
    /// The columns that are each a list of their own.
    pub(super) lists: Vec<usize>,
    pub(super) sheets: Vec<String>,
    pub(super) sheet: usize,
    /// The encoding, where there is cause to offer others.
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) doubt: Option<Doubt>,
}

/// What a source came to.
pub(super) struct Opened {
    /// Its text, unless that is too long to edit.
    pub(super) text: Option<String>,
    /// None if it is no table at all.
    pub(super) excerpt: Option<Excerpt>,
    pub(super) reading: Result<Reading, Cause>,
}

impl Source {
    /// Of `earlier` choices, it keeps those that are not about one file.
    pub(super) fn new(file: File, earlier: &Choices) -> Self {
        let (region, wants_quiz) = (earlier.region, earlier.wants_quiz);
        Self { file: Arc::new(file), choices: Choices { region, wants_quiz, ..Choices::default() } }
    }

    /// The same list with its text edited. That has no sheets and needs no decoding.
    pub(super) fn retyped(&self, text: &str) -> Self {
        let choices = Choices { encoding: None, sheet: None, ..self.choices.clone() };
        Self { file: Arc::new(File::new(&self.file.name, text)), choices }
    }

    pub(super) fn open(&mut self) -> Opened {
        let chosen = self.choices.encoding;
        let table = match Table::open(&self.file, &self.choices) {
            Ok(table) => table,
            Err(error) => {
                // Text in the wrong encoding looks like no text at all.
                let encoding = chosen.or(Encoding::for_label(b"utf-8"));
                let may_be_text = error.cause == Cause::Binary || chosen.is_some();
                let excerpt = may_be_text.then(|| Excerpt { encoding, ..Excerpt::default() });
                return Opened { text: Some(String::new()), excerpt, reading: Err(error.cause) };
            }
        };
        // The roles were given to other columns than these.
        if self.choices.roles.take_if(|roles| roles.len() != table.roles().len()).is_some() {
            return self.open();
        }
        let lines = table.lines(table.roles().len().min(SHOWN_COLUMNS)).take(SHOWN_LINES);
        let shortened = |cell: &str| printable(&format!("{cell:.80}"));
        let excerpt = Excerpt {
            roles: table.roles().to_vec(),
            lines: lines.map(|(_, cells)| cells.into_iter().map(shortened).collect()).collect(),
            has_header: table.has_header(),
            lists: table.lists().to_vec(),
            sheets: table.sheets().to_vec(),
            sheet: table.sheet(),
            encoding: chosen.or(table.legacy_encoding()),
            doubt: table.doubt(),
        };
        let reading = table.read().map_err(|error| error.cause);
        Opened { text: table.text(EDITABLE_BYTES), excerpt: Some(excerpt), reading }
    }
}
