//! The file or typed text that a list is read from, and what it comes to.

use std::sync::Arc;

use parlour_formats::File;
use parlour_formats::lists::{
    Ambiguity, Cause, Choices, ListTable, ReadError, Reading, Role, is_packed, printable,
};
use parlour_formats::text::Encoding;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Background, Data, Replies, Search, Task};

/// The longest text that is offered for editing, and that is read without leaving the frame.
pub const EDITABLE_BYTES: usize = 64 * 1024;
/// How much of a table the preview shows.
const SHOWN_LINES: usize = 4;
const SHOWN_COLUMNS: usize = 40;

/// A file, with what the player has said about it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    /// A clone shares it.
    #[serde(serialize_with = "File::serialize", deserialize_with = "shared")]
    pub file: Arc<File>,
    /// How it is to be read.
    pub choices: Choices,
}

fn shared<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<File>, D::Error> {
    File::deserialize(from).map(Arc::new)
}

/// The top of a table and how it is taken, for the player to check and change.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Excerpt {
    /// What each column holds.
    pub roles: Vec<Role>,
    /// The cells of each line, the header first if there is one.
    pub lines: Vec<Vec<String>>,
    /// Whether the first line is a header.
    pub has_header: bool,
    /// The columns that are each a list of their own.
    pub lists: Vec<usize>,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// The place of the one that is open.
    pub sheet: usize,
    /// The encoding, where there is cause to offer others.
    pub encoding: Option<&'static Encoding>,
    /// What the player has yet to answer.
    pub doubt: Option<Ambiguity>,
}

/// What a source came to.
#[derive(Debug, Serialize, Deserialize)]
pub struct Opened {
    /// The choices, less any that do not fit the file.
    pub choices: Choices,
    /// Its text, unless that is too long to edit.
    pub text: Option<String>,
    /// None if it is no table at all.
    pub excerpt: Option<Excerpt>,
    /// Its rows.
    pub reading: Result<Reading, Unread>,
}

/// Why a source gave no rows.
#[derive(Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{cause}")]
pub struct Unread {
    cause: String,
    /// Whether the player can settle it by answering the excerpt's doubt.
    pub is_in_doubt: bool,
    /// Whether it is full of control codes, as text in the wrong encoding may be too.
    pub is_binary: bool,
}

impl From<ReadError> for Unread {
    fn from(ReadError { cause, .. }: ReadError) -> Self {
        let (is_in_doubt, is_binary) =
            (matches!(cause, Cause::Ambiguity(_)), cause == Cause::Binary);
        Self { cause: cause.to_string(), is_in_doubt, is_binary }
    }
}

impl Source {
    /// Of `earlier` choices, it keeps those that are not about one file.
    pub fn new(file: File, earlier: &Choices) -> Self {
        let (region, wants_quiz) = (earlier.region, earlier.wants_quiz);
        Self { file: Arc::new(file), choices: Choices { region, wants_quiz, ..Choices::default() } }
    }

    /// The same list with its text edited. That has no sheets and needs no decoding.
    pub fn retyped(&self, text: &str) -> Self {
        let choices = Choices { encoding: None, sheet: None, ..self.choices.clone() };
        Self { file: Arc::new(File::new(&self.file.name, text)), choices }
    }

    /// Opens it here and now, if it is text of at most [`EDITABLE_BYTES`]. Any other is for
    /// [`Background::read_list`].
    pub fn open_if_short(&self) -> Option<Opened> {
        let is_short = self.file.bytes.len() <= EDITABLE_BYTES && !is_packed(&self.file);
        is_short.then(|| self.clone().open_with(ListTable::open_text))
    }

    fn open_with(mut self, open: fn(&File, &Choices) -> Result<ListTable, ReadError>) -> Opened {
        let chosen = self.choices.encoding;
        let table = match open(&self.file, &self.choices) {
            Ok(table) => table,
            Err(error) => {
                // Text in the wrong encoding looks like no text at all.
                let encoding = chosen.or(Encoding::for_label(b"utf-8"));
                let may_be_text = error.cause == Cause::Binary || chosen.is_some();
                let excerpt = may_be_text.then(|| Excerpt { encoding, ..Excerpt::default() });
                let (text, reading) = (Some(String::new()), Err(error.into()));
                return Opened { choices: self.choices, text, excerpt, reading };
            }
        };
        // The roles were given to other columns than these.
        if self.choices.roles.take_if(|roles| roles.len() != table.roles().len()).is_some() {
            return self.open_with(open);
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
        let (text, reading) = (table.text(EDITABLE_BYTES), table.read().map_err(Unread::from));
        Opened { choices: self.choices, text, excerpt: Some(excerpt), reading }
    }
}

impl Search for Source {
    const NAME: &str = "word-list";
    type Reply = Opened;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Opened>) {
        replies.send(self.open_with(ListTable::open));
    }
}

impl Background {
    /// Fetches a source of any kind and length, opens it on a worker, and hands both to `finish`.
    pub fn read_list<T: Send + 'static, E: Send + 'static>(
        &self,
        fetch: impl FnOnce() -> Result<Source, E> + Send + 'static,
        finish: impl Fn(Source, Opened) -> T + Send + 'static,
    ) -> Task<Result<T, E>> {
        let background = self.clone();
        self.start_replying(move |replies| match fetch() {
            Err(cause) => replies.send(Err(cause)),
            Ok(source) => {
                let search = source.clone();
                let finish = move |opened| Some(Ok(finish(source.clone(), opened)));
                background.search(search, replies.taking(finish), Arc::default());
            }
        })
    }
}
