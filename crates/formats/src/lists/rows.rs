//! From a grid and its mapping to rows, accounting for every line.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::BuildHasher;

use super::cell::{flaw, flaw_in_word, has_letters, is_blank, is_in, letters, word_count};
use super::grid::{Cut, Grid, Line, SAMPLE_COLUMNS, most};
use super::headings::Heading;
use super::mapping::Mapping;
use super::markers::{bare_number, is_marked, items, strip_decoration, strip_marker};
use super::titles::{Style, TITLE_LINES, is_comment, is_heading, split_label};
use super::{Cause, Entry, MAX_CHARS, MAX_ROWS, Reading, Report, Role, Row, seconds};

const HEADING: &str = "is taken as a heading";
const SLIPPED: &str =
    "has too many cells; put quotation marks round any text with a comma or semicolon";

pub(super) fn read(grid: &Grid, mapping: &Mapping) -> Result<Reading, Cause> {
    let start = mapping.header.map_or(0, |header| header + 1);
    let header = mapping.header.and_then(|header| grid.lines().nth(header));
    let last_used = mapping.roles.iter().rposition(|&role| role != Role::Unused);
    let last_headed = header.and_then(|line| line.cells().last()).map(|(column, _)| column);
    let mut reader = Reader {
        grid,
        mapping,
        header,
        style: Style::of(&grid.sample(start)),
        counts_up: counts_up(&grid.sample(start)),
        has_options: mapping.roles.contains(&Role::Option),
        last_column: last_used.max(last_headed).unwrap_or(0),
        noted: [false; SAMPLE_COLUMNS],
        seen: HashMap::with_capacity(grid.lines().len()),
        entries: Vec::with_capacity(grid.lines().len()),
        report: Report::default(),
    };
    for (place, line) in grid.lines().enumerate() {
        let is_above = place < TITLE_LINES && header.is_none() && reader.entries.is_empty();
        if place + 1 < start {
            reader.note(line, "is above the headings, so it is taken as a title");
        } else if place + 1 == start {
            reader.note_header(line);
        } else if mapping.has_titles
            && line.filled() == 1
            && (is_above && mapping.is_quiz && has_letters(line.first())
                || reader.style.is_title(line, is_above))
        {
            reader.note(line, HEADING);
        } else if line.filled() == 1 && reader.is_answer_key(line.first()) {
            return Err(Cause::AnswerKey);
        } else if line.filled() == 1 && reader.is_aside(line.first()) {
            reader.leave_out(line, "is a sentence among numbered words; number it to play it");
        } else {
            reader.add_line(line)?;
        }
    }
    let Reader { entries, report, .. } = reader;
    Ok(Reading { entries, report, is_quiz: mapping.is_quiz, ..Reading::default() })
}

/// Whether the lines run `1 apple`, `2 pear`, with no sign after the number, or `A. apple`, `B. pear`.
fn counts_up(lines: &[Line<'_>]) -> bool {
    let number = |line: Line<'_>| bare_number(line.first()).map(|(number, _)| number);
    most(lines.windows(2), |pair| number(pair[0]).is_some_and(|n| number(pair[1]) == Some(n + 1)))
}

/// The place, from 0, that the last letter or digit of `text` stands for.
fn option_key(text: &str) -> Option<u8> {
    let last = text.bytes().last()?.to_ascii_lowercase();
    last.checked_sub(if last.is_ascii_digit() { b'1' } else { b'a' })
}

struct Reader<'a> {
    grid: &'a Grid,
    mapping: &'a Mapping,
    header: Option<Line<'a>>,
    style: Style,
    counts_up: bool,
    has_options: bool,
    /// The last column that a line should have.
    last_column: usize,
    /// The unused columns that a note has named.
    noted: [bool; SAMPLE_COLUMNS],
    /// Each row's place in `entries`, by a hash of its small letters, which spares a second copy.
    seen: HashMap<u64, u32>,
    entries: Vec<Entry>,
    report: Report,
}

impl<'a> Reader<'a> {
    fn note(&mut self, line: Line<'_>, reason: &str) {
        self.report.note(line.number, &line.quoted(), reason);
    }

    fn leave_out(&mut self, line: Line<'_>, reason: &str) {
        self.report.leave_out(line.number, &line.quoted(), reason);
    }

    fn is_answer_key(&self, text: &str) -> bool {
        let follows_question = self.entries.last().is_some_and(|it| it.row.word.ends_with('?'));
        follows_question && is_in("answers solutions", text.trim_end_matches(':'))
    }

    fn is_aside(&self, text: &str) -> bool {
        let is_list = self.style.is_marked && self.style.has_single_words && !self.mapping.is_quiz;
        is_list && !is_marked(text) && word_count(text) > 2 && text.ends_with(['.', '!'])
    }

    fn note_header(&mut self, line: Line<'_>) {
        let played = self.mapping.cells(line, Role::Word).count();
        let kinds = || line.texts().map(Heading::of);
        let is_plain =
            kinds().all(|it| it.is_some()) && kinds().any(|it| it == Some(Heading::Word));
        if self.mapping.lists.len() > 1 && played > 1 {
            self.note(line, "heads several lists; choose a column to play one alone");
        } else if line.filled() == 1 || !is_plain {
            self.note(line, HEADING);
        }
        self.note_unused(line);
    }

    fn note_unused(&mut self, line: Line<'_>) {
        for (column, text) in line.cells().take_while(|cell| cell.0 < SAMPLE_COLUMNS) {
            if self.mapping.roles[column] == Role::Unused && !self.noted[column] {
                let reason = format!("is in column {}, which is not used", column + 1);
                self.report.note(line.number, text, reason);
                self.noted[column] = true;
            }
        }
    }

    fn add_line(&mut self, line: Line<'a>) -> Result<(), Cause> {
        let mapping = self.mapping;
        let mut words = mapping.cells(line, Role::Word).peekable();
        let is_same = |(a, b): (&str, &str)| a.eq_ignore_ascii_case(b);
        let repeats = |header: Line<'_>| {
            header.filled() == line.filled() && line.texts().zip(header.texts()).all(is_same)
        };
        // "# of legs on a cat" is a question.
        if is_comment(line.first()) && !(mapping.is_quiz && words.peek().is_some()) {
            self.note(line, "is a comment");
        } else if line.filled() == 1 && is_heading(line.first()) {
            self.note(line, HEADING);
        } else if line.filled() > 1 && self.header.is_some_and(repeats) {
            self.note(line, "repeats the headings");
        } else if words.peek().is_some() {
            match self.beside_word(line) {
                Ok(row) => words.try_for_each(|cell| self.add_cell(line, cell, &row))?,
                Err(reason) => self.leave_out(line, &reason),
            }
        } else if line.texts().any(has_letters) {
            self.leave_out(line, "has nothing in the words' column");
        }
        Ok(())
    }

    /// All that a line says of its word.
    fn beside_word(&mut self, line: Line<'a>) -> Result<Row, String> {
        let cell = |role| self.mapping.cells(line, role).next().filter(|text| !is_blank(text));
        let in_seconds = cell(Role::Seconds).map(|text| (text, 1.0));
        let time = in_seconds.or(cell(Role::Minutes).map(|text| (text, 60.0)));
        let [mut clue, mut meaning, absent] =
            [Role::Clue, Role::Meaning, Role::Absent].map(|role| cell(role).map(str::to_owned));

        // A comma in a clue that is not quoted makes more cells. Those that follow the word are the
        // rest of the clue. Those before it push it along, unless a time in its place says not.
        let extra = line.cells().filter(|cell| self.grid.is_ragged && cell.0 > self.last_column);
        let extra: String = extra.flat_map(|(_, text)| [", ", text]).collect();
        match (self.mapping.roles[self.last_column], clue.as_mut(), meaning.as_mut()) {
            _ if extra.is_empty() => self.note_unused(line),
            (Role::Clue, Some(text), _) | (Role::Meaning, _, Some(text)) => *text += &extra,
            _ if !self.mapping.is_quiz => self.note_unused(line),
            _ if time.is_some_and(|(text, _)| seconds::is_time(text)) => self.note_unused(line),
            _ => return Err(SLIPPED.to_owned()),
        }
        let not_letters =
            |text| format!("the absent letters \"{text:.40}\" are not a list of letters");
        Ok(Row {
            word: String::new(),
            clue: self.fit_to_show(line, clue)?,
            meaning: self.fit_to_show(line, meaning)?,
            absent: absent
                .map(|text| letters(&text).ok_or_else(|| not_letters(text)))
                .transpose()?,
            seconds: time.map(|(text, unit)| self.seconds(line, text, unit)).transpose()?,
        })
    }

    /// A faulty clue spoils a question, but not a list's word.
    fn fit_to_show(
        &mut self,
        line: Line<'_>,
        clue: Option<String>,
    ) -> Result<Option<String>, String> {
        let Some(clue) = clue else { return Ok(None) };
        match flaw(&clue) {
            None if self.style.is_marked && clue == line.first() => {
                Ok(Some(strip_marker(&clue).into()))
            }
            None => Ok(Some(clue)),
            Some(flaw) if self.mapping.is_quiz => Err(format!("the clue {flaw}")),
            Some(flaw) => {
                self.report.note(line.number, &clue, format!("is not shown: it {flaw}"));
                Ok(None)
            }
        }
    }

    fn seconds(&mut self, line: Line<'_>, text: &str, unit: f64) -> Result<u32, String> {
        let time =
            seconds::parse(text, unit).map_err(|why| format!("the time \"{text:.40}\" {why}"))?;
        // This is what a spreadsheet makes of a typed 0:45.
        if let (2, minutes, 0) = (text.matches(':').count(), time / 60, time % 60) {
            let reason = format!("is read as {minutes} min; for seconds, write {minutes}");
            self.report.note(line.number, text, reason);
        }
        Ok(time)
    }

    /// What `cell` stands for: in a multiple-choice question, `B` or `2` is the second option.
    fn answer(&self, line: Line<'a>, cell: &'a str) -> Option<&'a str> {
        let options = || self.mapping.cells(line, Role::Option);
        let Some(key) = option_key(cell).filter(|_| cell.len() == 1 && self.has_options) else {
            return Some(
                bare_number(cell).filter(|_| self.counts_up).map_or(cell, |(_, rest)| rest),
            );
        };
        let is_named = |&(column, heading): &(usize, &str)| {
            self.mapping.roles[column] == Role::Option && option_key(heading) == Some(key)
        };
        let named = || line.get(self.header?.cells().take(SAMPLE_COLUMNS).find(is_named)?.0);
        options().find(|&option| option == cell).or_else(named)
    }

    fn add_cell(&mut self, line: Line<'a>, cell: &'a str, beside: &Row) -> Result<(), Cause> {
        // Nearly all of a long list's cells need none of what follows.
        let is_plain = cell.len() <= MAX_CHARS && cell.bytes().all(|it| it.is_ascii_alphabetic());
        if is_plain && !self.has_options {
            return self.keep(line.number, Row { word: cell.to_owned(), ..beside.clone() });
        }
        let Some(mut cell) = self.answer(line, cell) else {
            self.leave_out(line, "has an answer that names none of its options");
            return Ok(());
        };
        if let Some((label, rest)) = split_label(cell).filter(|_| !self.mapping.is_quiz) {
            self.report.note(line.number, label, HEADING);
            cell = rest;
        }
        // In `big: large, huge`, the label was chosen as the word.
        if self.grid.cut == Cut::Typed && line.filled() > 1 && cell == line.first() {
            cell = cell.trim_end_matches(':');
        }
        for word in items(cell).map(strip_decoration) {
            match flaw_in_word(word) {
                Some(flaw) => self.report.leave_out(line.number, word, flaw),
                None if word.ends_with(':') => self.report.note(line.number, word, HEADING),
                None => self.keep(line.number, Row { word: word.to_owned(), ..beside.clone() })?,
            }
            self.check_size()?;
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), Cause> {
        let remarks = self.report.left_out.len().max(self.report.notes.len() / 2);
        if self.entries.len().max(remarks) > MAX_ROWS { Err(Cause::TooManyEntries) } else { Ok(()) }
    }

    fn keep(&mut self, line: u32, row: Row) -> Result<(), Cause> {
        let place = self.entries.len() as u32;
        let first = *self.seen.entry(self.seen.hasher().hash_one(key(&row))).or_insert(place);
        if let Some(earlier) =
            self.entries.get(first as usize).filter(|it| key(&it.row) == key(&row))
        {
            self.report.note(line, &row.word, format!("repeats line {}", earlier.line));
        } else {
            // It may as well be several words, or a word and a note on it.
            let is_long = word_count(&row.word) > 2 && (self.style.has_single_words || place == 0);
            if !self.mapping.is_quiz && (is_long || row.word.contains([',', ';', '/', '('])) {
                self.report.note(line, &row.word, "is read as one phrase");
            }
            self.entries.push(Entry { line, row });
        }
        self.check_size()
    }
}

/// What two rows that are the same but for letter case have in common.
fn key(row: &Row) -> [Option<Cow<'_, str>>; 3] {
    [Some(&row.word), row.clue.as_ref(), row.meaning.as_ref()].map(|text| Some(small(text?)))
}

fn small(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_uppercase) { text.to_lowercase().into() } else { text.into() }
}
