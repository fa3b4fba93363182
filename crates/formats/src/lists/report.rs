//! The account of all that did not become a row.

use serde::{Deserialize, Serialize};

/// How much of a long line a remark quotes.
const QUOTED_CHARS: usize = 60;

/// Everything in a file that did not become a row as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// What was probably meant to be played and cannot be.
    pub left_out: Vec<Remark>,
    /// What cost nothing: a title, a repeat, a spare column.
    pub notes: Vec<Remark>,
}

/// One thing to tell the player about one line. Both texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The line or row, from 1.
    pub line: u32,
    /// What stood there, shortened if it was long.
    pub text: String,
    /// What was done with it and why.
    pub reason: String,
}

impl Remark {
    fn new(line: u32, text: &str, reason: &str) -> Self {
        let text = match text.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => printable(&text[..end]) + "…",
            None => printable(text),
        };
        Self { line, text, reason: printable(reason) }
    }
}

impl Report {
    /// Records a loss.
    pub fn leave_out(&mut self, line: u32, text: &str, reason: impl AsRef<str>) {
        self.left_out.push(Remark::new(line, text, reason.as_ref()));
    }

    /// Records something that lost no entry.
    pub fn note(&mut self, line: u32, text: &str, reason: impl AsRef<str>) {
        self.notes.push(Remark::new(line, text, reason.as_ref()));
    }

    /// Puts the remarks in the order of the file.
    pub fn sort(&mut self) {
        self.left_out.sort_by_key(|remark| remark.line);
        self.notes.sort_by_key(|remark| remark.line);
    }
}

/// `text` with every character that would steer a terminal spelled out, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control_code(c) {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Control codes, and the overrides that reverse the text after them.
pub(super) fn is_control_code(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
