//! A pack as text: for the store, for a file, and for the player to edit.

use std::io;
use std::path::Path;

use parlour_games::GameKind;
use parlour_games::hangman::{absent_letters, seconds_for};
use parlour_words::export::{quiz_csv, words_csv};
use parlour_words::reading::Question as Written;

use super::{Document, EDITABLE_BYTES, Pack, Question};

/// Without it, Excel takes a CSV file for Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Pack {
    /// As CSV with a header.
    pub(super) fn to_csv(&self) -> String {
        match self.game {
            GameKind::TimedHangman => quiz_csv(self.questions.iter().map(in_full)),
            _ => words_csv(self.words.iter().map(String::as_str)),
        }
    }

    /// Its text for a player to edit, unless that is past [`EDITABLE_BYTES`].
    pub fn editable_text(&self) -> Option<String> {
        // An entry takes two bytes at the least, so a very long pack need not be written out.
        let text = (self.len() <= EDITABLE_BYTES / 2).then(|| self.to_text());
        text.filter(|text| text.len() <= EDITABLE_BYTES)
    }

    /// The plainest text that reads back as this pack.
    pub fn to_text(&self) -> String {
        if self.game == GameKind::TimedHangman {
            return quiz_csv(self.questions.iter().map(in_short));
        }
        let lines = self.words.join("\n") + "\n";
        // Bare lines will not do where the first looks like a title, or most have commas.
        let read = Document::from_text("list", &lines).and_then(|document| document.words());
        if read.is_ok_and(|read| read.values().eq(self.words())) { lines } else { self.to_csv() }
    }

    /// Writes it whole or not at all: as CSV for a spreadsheet, or under another ending as plain
    /// text.
    pub fn export(&self, path: &Path) -> io::Result<()> {
        let is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        let text =
            if is_csv { BYTE_ORDER_MARK.to_owned() + &self.to_csv() } else { self.to_text() };
        parlour_store::file::write(path, text.as_bytes())
    }
}

fn in_full(Question { tip, absent, answer, seconds }: &Question) -> Written {
    Written {
        tip: tip.clone(),
        absent: absent.to_string(),
        answer: answer.to_string(),
        seconds: Some(*seconds),
    }
}

/// Less what would be worked out again, so that it follows an answer that is edited.
fn in_short(question: &Question) -> Written {
    let mut written = in_full(question);
    if question.absent == absent_letters(&question.answer, &[]) {
        written.absent.clear();
    }
    written.seconds.take_if(|seconds| *seconds == seconds_for(&question.answer));
    written
}
