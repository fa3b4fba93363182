//! Reading a grid as words and phrases.

use std::collections::HashMap;
use std::hash::BuildHasher;

use super::grid::{Grid, Row, SAMPLE_ROWS, most};
use super::header::Header;
use super::markers::{after_label, bare_number, is_comment, is_counter, items, undressed};
use super::take::{self, Take};
use super::tidy::{flaw_in_answer, word_count};
use super::titles::Headings;
use super::{Cause, Entry, MAX_ENTRIES, Reading, Report, table};

/// Signs that may as well part two words, or a word from a note on it.
const PHRASE_SIGNS: [char; 4] = [',', ';', '/', '('];
const PHRASE: &str = "is read as one phrase";
const HEADING: &str = "is taken as a heading";

pub(super) fn read(grid: &Grid, mut report: Report) -> Result<Reading<String>, Cause> {
    let header = Header::find(grid);
    let (start, take) = take::plan(grid, header.as_ref(), &mut report);
    let sample = grid.sample_from(start);
    let mut headings = Headings::among(&sample);
    let mut list = List { numbered: counts_up(&sample), report, ..List::default() };
    let last_column = header.as_ref().map_or(u32::MAX, |header| header.row.last_column());
    for row in grid.rows_from(start) {
        if headings.next_is_one(row) {
            list.report.note(row.line, row.first(), HEADING);
        } else if header.as_ref().is_some_and(|header| header.is_repeated_by(row)) {
            list.report.note(row.line, &row.quoted(), "repeats the header");
        } else if is_comment(row.first()) {
            list.report.note(row.line, &row.quoted(), "is a comment");
        } else {
            match &take {
                Take::Columns(columns) => list.add_columns(row, columns, last_column),
                Take::All => list.add_all(row),
                Take::Line(joint) => {
                    list.add(row.line, &row.texts().collect::<Vec<_>>().join(joint))
                }
                Take::First => list.add_first(row, false),
                Take::FirstInDoubt => list.add_first(row, true),
            }?;
        }
        if list.report.left_out.len() > MAX_ENTRIES {
            return Err(Cause::TooManyEntries);
        }
    }
    if !matches!(take, Take::Columns(_) | Take::Line(_)) {
        list.doubt_phrases();
    }
    Ok(Reading { entries: list.entries, report: list.report })
}

/// Whether the rows run `1 apple`, `2 pear`, with no sign after the number, or `A. apple`, `B. pear`.
fn counts_up(rows: &[Row<'_>]) -> bool {
    let number = |row: &Row<'_>| bare_number(row.first()).map(|(number, _)| u64::from(number));
    most(rows.windows(2), |pair| number(&pair[0]).is_some_and(|n| number(&pair[1]) == Some(n + 1)))
}

/// The words so far.
#[derive(Default)]
struct List {
    entries: Vec<Entry<String>>,
    /// Each word's place in `entries`, by a hash of its small letters, which spares a second copy.
    seen: HashMap<u32, u32>,
    numbered: bool,
    /// Whether a note has said that what stands beside the words is not read.
    told_of_notes: bool,
    report: Report,
}

impl List {
    /// `last` is the last column that has a header.
    fn add_columns(&mut self, row: Row<'_>, columns: &[u32], last: u32) -> Result<(), Cause> {
        let mut cells = columns.iter().filter_map(|&column| row.get(column)).peekable();
        if cells.peek().is_none() && !row.texts().all(is_counter) {
            self.report.leave_out(row.line, &row.quoted(), "has nothing in the words' column");
        }
        if let Some((_, text)) = row.cells().find(|cell| cell.0 > last) {
            self.report.note(row.line, text, "is in a column without a header, and is not read");
        }
        cells.try_for_each(|text| self.add(row.line, text))
    }

    fn add_all(&mut self, row: Row<'_>) -> Result<(), Cause> {
        if table::has_label(row) {
            self.report.note(row.line, row.first(), HEADING);
        }
        if let Some(figure) = row.texts().skip(1).last().filter(|text| is_counter(text)) {
            self.tell_of_notes(
                row.line,
                figure,
                "is taken as a note, as is any number after a word",
            );
        }
        table::words_of(row).try_for_each(|text| self.add(row.line, text))
    }

    fn add_first(&mut self, row: Row<'_>, is_in_doubt: bool) -> Result<(), Cause> {
        let mut cells = row.texts().filter(|text| row.filled() == 1 || !is_counter(text));
        self.add(row.line, cells.next().unwrap_or(row.first()))?;
        if is_in_doubt {
            let reason =
                "could be a word or a note on one; head each column of words with \"word\"";
            cells.for_each(|text| self.report.leave_out(row.line, text, reason));
        } else if let Some(beside) = cells.next() {
            let reason = "is taken as a note, as is all that stands beside the first column";
            self.tell_of_notes(row.line, beside, reason);
        }
        Ok(())
    }

    fn tell_of_notes(&mut self, line: u32, text: &str, reason: &str) {
        if !std::mem::replace(&mut self.told_of_notes, true) {
            self.report.note(line, text, reason);
        }
    }

    fn add(&mut self, line: u32, cell: &str) -> Result<(), Cause> {
        let mut cell = bare_number(cell).filter(|_| self.numbered).map_or(cell, |(_, rest)| rest);
        if let Some((label, rest)) = after_label(cell) {
            self.report.note(line, label, HEADING);
            cell = rest;
        }
        for text in items(cell).map(undressed) {
            if self.entries.len() + self.report.notes.len() > 2 * MAX_ENTRIES {
                return Err(Cause::TooManyEntries);
            }
            if let Some(flaw) = flaw_in_answer(text) {
                self.report.leave_out(line, text, flaw);
            } else if text.ends_with(':') {
                self.report.note(line, text, HEADING);
            } else {
                self.keep(line, text);
            }
            if self.entries.len().max(self.report.left_out.len()) > MAX_ENTRIES {
                return Err(Cause::TooManyEntries);
            }
        }
        Ok(())
    }

    fn keep(&mut self, line: u32, text: &str) {
        if let Some(first) = self.meet(text) {
            return self.report.note(line, text, format!("repeats line {first}"));
        }
        if text.contains(PHRASE_SIGNS) {
            self.report.note(line, text, PHRASE);
        }
        self.entries.push(Entry { line, value: text.to_owned() });
    }

    /// The line where `text` stood before. If there is none, it must be the next entry.
    fn meet(&mut self, text: &str) -> Option<u32> {
        let small = text.to_lowercase();
        let mut key = self.seen.hasher().hash_one(&small) as u32;
        while let Some(&place) = self.seen.get(&key) {
            let earlier = &self.entries[place as usize];
            if earlier.value.to_lowercase() == small {
                return Some(earlier.line);
            }
            // Nothing is ever removed, so a word that met a clash takes the same path each time.
            key = key.wrapping_add(1);
        }
        self.seen.insert(key, self.entries.len() as u32);
        None
    }

    /// Nothing tells "many hands make light work" from five spellings with only spaces between, or
    /// from "test on Friday" under them.
    fn doubt_phrases(&mut self) {
        let is_bare = |entry: &&Entry<String>| {
            entry.value.contains(' ') && !entry.value.contains([',', ';', '.', '!', '?', '(', '/'])
        };
        let sample = self.entries.iter().take(SAMPLE_ROWS);
        if most(sample.clone(), |entry| is_bare(&entry))
            && let Some(Entry { line, value }) = sample.clone().find(is_bare)
        {
            let reason = "is read as one phrase; for separate words, put commas between them";
            self.report.note(*line, value, reason);
        } else if most(sample.clone(), |entry| !entry.value.contains(' ')) {
            for Entry { line, value } in sample.filter(|entry| word_count(&entry.value) > 2) {
                if !value.contains(PHRASE_SIGNS) {
                    self.report.note(*line, value, PHRASE);
                }
            }
        }
    }
}
