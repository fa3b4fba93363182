//! Why a file gives no list.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, printable};

const MAX_MEGABYTES: usize = MAX_BYTES >> 20;

/// A file that gave nothing: its name and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", printable(name), printable(&cause.to_string()))]
pub struct ReadError {
    /// What the file is called.
    pub name: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a file, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// It can be read in more than one way.
    #[error(transparent)]
    Ambiguity(#[from] Ambiguity),
    /// It is past [`MAX_BYTES`].
    #[error("it is too large: the limit is {MAX_MEGABYTES} MB; split it into smaller files")]
    TooLarge,
    /// It unpacks past [`MAX_BYTES`].
    #[error("it is too large once unpacked: the limit is {MAX_MEGABYTES} MB; save it as CSV")]
    UnpacksTooLarge,
    /// It is past [`MAX_ROWS`](super::MAX_ROWS).
    #[error("it has too many entries: the limit is a million; split it into smaller files")]
    TooManyEntries,
    /// It is some other kind of file, which is named.
    #[error(
        "this is {0}, not a word list; use text, CSV, .xlsx, .ods or .docx, or paste the words"
    )]
    OtherKind(&'static str),
    /// It is full of control codes, as text in the wrong encoding may be too.
    #[error("this is a binary file, which does not read as text")]
    Binary,
    /// Its structure is broken.
    #[error("it is damaged ({0}); save it again, or as CSV")]
    Damaged(String),
    /// It has no entry, good or bad.
    #[error("there are no words in it")]
    Empty,
    /// Its questions come first, and then a key.
    #[error("its answers stand apart from its questions; put each answer under its question")]
    AnswerKey,
    /// The chosen column or sheet is not there.
    #[error("it has no {kind} \"{wanted}\"; it has {present}")]
    NotFound {
        /// "column" or "sheet".
        kind: &'static str,
        /// What was asked for.
        wanted: String,
        /// Those that it has.
        present: String,
    },
}

impl Cause {
    pub(super) fn damaged(error: impl Display) -> Self {
        Self::Damaged(format!("{:.120}", error.to_string()))
    }
}

/// A question that the file leaves open, and that [`Choices`](super::Choices) can answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Ambiguity {
    /// Several sheets, which are listed, could be the list.
    #[error("it has several sheets: {0}")]
    Sheet(String),
    /// A line could be an entry or a header.
    #[error("line {line}, \"{text:.60}\", could be a header or something to play")]
    Header {
        /// Its number, from 1.
        line: u32,
        /// What stands there.
        text: String,
    },
    /// Nothing says which of the columns, which are listed, holds the words.
    #[error("it is not clear which column holds the words: {0}")]
    Columns(String),
}

/// The first few of `names`, as `1 "Week 1", 2 "Week 2"`. Each comes with its place from 0.
pub(super) fn numbered<'a>(names: impl Iterator<Item = (usize, &'a str)>) -> String {
    let names = names.take(12).map(|(at, name)| format!("{} \"{name:.40}\"", at + 1));
    names.collect::<Vec<_>>().join(", ")
}

/// The place from 0 of the column or sheet that is `wanted`, by its name or by a number from 1.
pub(super) fn place_of<'a>(
    kind: &'static str,
    wanted: &str,
    count: usize,
    mut names: impl Iterator<Item = (usize, &'a str)>,
    present: &str,
) -> Result<usize, Cause> {
    let number = wanted.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
    let named = names.find(|(_, name)| name.to_lowercase() == wanted.trim().to_lowercase());
    let missing = || Cause::NotFound { kind, wanted: wanted.into(), present: present.into() };
    named.map(|(at, _)| at).or(number.map(|number| number - 1)).ok_or_else(missing)
}
