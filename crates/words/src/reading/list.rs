//! Reading a grid as words and phrases.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use super::grid::{Grid, Row, SAMPLE_ROWS, most};
use super::header::{Header, Role};
use super::layout::Layout;
use super::markers::{
    bare_number, is_comment, is_counter, items, sounds_like_title, strip_marker, without_emphasis,
};
use super::tidy::{flaw_in_answer, word_count};
use super::titles::{self, Headings};
use super::{Cause, Entry, MAX_ENTRIES, Reading, Report};

/// Which cells of a row are words.
enum Take {
    /// Those in these columns.
    Columns(Vec<u32>),
    /// All that are not counters.
    All,
    /// The whole line, whose commas are a sentence's own.
    Line,
    /// The first that is not a counter. The rest are notes on it.
    First,
    /// The first, though the rest may be words too.
    FirstInDoubt,
}

pub(super) fn read(grid: &Grid, mut report: Report) -> Result<Reading<String>, Cause> {
    let header = Header::find(grid);
    let (start, take) = match &header {
        Some(header) => (header.index + 1, under_header(grid, header, &mut report)),
        None => without_header(grid, &mut report),
    };
    let sample = grid.sample_from(start);
    let (numbered, mut headings) = (counts_up(&sample), Headings::among(&sample));
    let mut list = List { entries: Vec::new(), seen: HashMap::new(), numbered, report };
    let mut told_of_notes = false;
    for row in grid.rows_from(start) {
        let mut cells = row.texts().filter(|text| row.filled() == 1 || !is_counter(text));
        if headings.next_is_one(row) {
            list.report.note(row.line, row.first(), "is taken as a heading");
        } else if header.as_ref().is_some_and(|header| header.is_repeated_by(row)) {
            list.report.note(row.line, &row.quoted(), "repeats the header");
        } else if is_comment(row.first()) {
            list.report.note(row.line, &row.quoted(), "is a comment");
        } else if let Take::Columns(columns) = &take {
            let mut cells = columns.iter().filter_map(|&column| row.get(column)).peekable();
            if cells.peek().is_none() && !row.texts().all(is_counter) {
                list.report.leave_out(row.line, &row.quoted(), "has nothing in the words' column");
            }
            cells.try_for_each(|text| list.add(row.line, text))?;
            let last = header.as_ref().map_or(u32::MAX, |header| header.row.last_column());
            if let Some((_, text)) = row.cells().find(|cell| cell.0 > last) {
                list.report.note(
                    row.line,
                    text,
                    "is in a column without a header, and is not read",
                );
            }
        } else if let (Take::Line, Some(sign)) = (&take, &grid.cuts.punctuation) {
            list.add(row.line, &row.texts().collect::<Vec<_>>().join(&format!("{sign} ")))?;
        } else if let Take::All = take {
            cells.try_for_each(|text| list.add(row.line, text))?;
        } else {
            list.add(row.line, cells.next().unwrap_or(row.first()))?;
            let Some(beside) = cells.next() else { continue };
            if let Take::FirstInDoubt = take {
                let reason =
                    "could be a word or a note on one; head each column of words with \"word\"";
                for text in [beside].into_iter().chain(cells) {
                    list.report.leave_out(row.line, text, reason);
                }
            } else if !std::mem::replace(&mut told_of_notes, true) {
                let reason = "is taken as a note, as is all that stands beside the first column";
                list.report.note(row.line, beside, reason);
            }
        }
        if list.report.left_out.len() > MAX_ENTRIES {
            return Err(Cause::TooManyEntries);
        }
    }
    if !matches!(take, Take::Columns(_) | Take::Line) {
        list.doubt_phrases();
    }
    Ok(Reading { entries: list.entries, report: list.report })
}

fn under_header(grid: &Grid, header: &Header<'_>, report: &mut Report) -> Take {
    let mut columns: Vec<_> = header.columns(Role::Answer).collect();
    if columns.is_empty() {
        columns.extend(header.columns(Role::Word));
    }
    header.account(grid, &columns, report);
    if header.is_wide() { Take::Columns(columns) } else { by_content(grid, header.index + 1) }
}

fn without_header(grid: &Grid, report: &mut Report) -> (usize, Take) {
    let (start, take) = match Layout::guess(grid).filter(|layout| !layout.is_glossary) {
        Some(quiz) => {
            if let Some(row) = grid.rows_from(quiz.start).next() {
                let reason = "is taken as a line of a quiz, of which only the answers are read";
                report.note(row.line, &row.quoted(), reason);
            }
            (quiz.start, Take::Columns(vec![quiz.answer]))
        }
        None => {
            let start = titles::rows_at_top(grid);
            if start == 0 {
                titles::doubt_first(grid, report);
            }
            let above = start.checked_sub(1).and_then(|last| grid.rows_from(last).next());
            let weeks =
                above.is_some_and(|row| row.filled() > 1 && row.texts().all(sounds_like_title));
            (start, if weeks { Take::All } else { by_content(grid, start) })
        }
    };
    for row in grid.rows_from(0).take(start) {
        report.note(row.line, &row.quoted(), "is taken as a title");
    }
    (start, take)
}

/// Tells a table of words from words with notes beside them.
fn by_content(grid: &Grid, start: usize) -> Take {
    let rows: Vec<Vec<&str>> = (grid.sample_from(start).iter())
        .filter(|row| !is_comment(row.first()))
        .map(|row| row.texts().filter(|text| !is_counter(text)).take(64).collect())
        .collect();
    let beside = || rows.iter().flat_map(|cells| cells.iter().skip(1).copied());
    let is_wordlike = |text: &str| text.chars().all(|c| c.is_alphabetic() || "-'’".contains(c));
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let all_numbered = beside().all(|text| strip_marker(text) != text);
    if widest < 2
        || all_numbered
        || rows.len() == 1 && rows[0].iter().all(|text| word_count(text) <= 2)
    {
        return Take::All;
    }
    let is_short = |text: &&str| word_count(strip_marker(text)) <= 2;
    if grid.cuts.are_typed() && widest > 2 && most(rows.iter().flatten(), is_short) {
        return Take::All;
    }
    if grid.cuts.are_typed() && !most(rows.iter().filter_map(|cells| cells.first()), is_short) {
        return Take::Line;
    }
    let distinct = beside().collect::<HashSet<_>>().len() * 10 > beside().count() * 9;
    let ragged = rows.iter().any(|cells| cells.len() != widest);
    match most(beside(), is_wordlike) && distinct {
        true if widest > 2 && ragged && grid.cuts.punctuation.is_some() => Take::All,
        true => Take::FirstInDoubt,
        false => Take::First,
    }
}

/// Whether the rows run `1 apple`, `2 pear`, with no sign after the number.
fn counts_up(rows: &[Row<'_>]) -> bool {
    let number = |row: &Row<'_>| bare_number(row.first()).map(|(number, _)| u64::from(number));
    most(rows.windows(2), |pair| number(&pair[0]).is_some_and(|n| number(&pair[1]) == Some(n + 1)))
}

/// The words so far.
struct List {
    entries: Vec<Entry<String>>,
    /// Each word's place in `entries`, by a hash of its small letters, which spares a second copy.
    seen: HashMap<u32, u32>,
    numbered: bool,
    report: Report,
}

impl List {
    fn add(&mut self, line: u32, cell: &str) -> Result<(), Cause> {
        let cell = bare_number(cell).filter(|_| self.numbered).map_or(cell, |(_, rest)| rest);
        for text in items(cell).map(without_emphasis) {
            if self.entries.len() + self.report.notes.len() > 2 * MAX_ENTRIES {
                return Err(Cause::TooManyEntries);
            }
            if let Some(flaw) = flaw_in_answer(text) {
                self.report.leave_out(line, text, flaw);
            } else if text.ends_with(':') {
                self.report.note(line, text, "is taken as a heading");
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
        if text.contains([',', ';', '/', '(']) {
            self.report.note(line, text, "is read as one phrase");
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

    /// Nothing tells "many hands make light work" from five spellings with only spaces between.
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
        }
    }
}
