//! Reading a grid as questions.

use std::collections::HashMap;

use super::grid::{Grid, Row, most};
use super::header::{Header, Role};
use super::markers::{is_comment, is_counter, strip_marker};
use super::tidy::{flaw, flaw_in_answer, word_count};
use super::{Cause, Entry, MAX_ENTRIES, Reading, Report, seconds};

/// What people write in a cell that they mean to leave empty.
const BLANKS: [&str; 9] = ["-", "–", "—", "?", "n/a", "none", "null", "auto", "--"];

/// A question as its file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What the player is told.
    pub tip: String,
    /// Letters said not to be in the answer, run together in the case they came in. May be empty.
    pub absent: String,
    /// The hidden word, phrase or sentence.
    pub answer: String,
    /// The time allowed, if the file gives one.
    pub seconds: Option<u32>,
}

/// Where the parts of a question are.
pub(super) struct Layout {
    /// The first row of questions, among the grid's rows.
    pub(super) start: usize,
    tip: u32,
    absent: Option<u32>,
    pub(super) answer: u32,
    seconds: Option<u32>,
    /// The seconds that a bare number in the time's column counts.
    unit: u32,
    /// The last column that a row should have.
    last: u32,
    /// It could as well be a word list with meanings beside it.
    pub(super) is_glossary: bool,
}

impl Layout {
    fn from_header(header: &Header<'_>) -> Result<Self, Cause> {
        let tip = header.column(&[Role::Tip, Role::Meaning], "tip")?;
        let answer = header.column(&[Role::Answer, Role::Word], "answer")?;
        let in_minutes = header.columns(Role::Seconds).next().is_none();
        let seconds = header.column(&[Role::Seconds, Role::Minutes], "time")?;
        Ok(Self {
            start: header.index + 1,
            tip: tip.ok_or(Cause::NotAQuiz)?,
            absent: header.column(&[Role::Absent], "absent letters")?,
            answer: answer.ok_or(Cause::NotAQuiz)?,
            seconds,
            unit: if in_minutes { 60 } else { 1 },
            last: header.row.last_column(),
            is_glossary: header.columns(Role::Tip).next().is_none() && seconds.is_none(),
        })
    }

    /// With no header the order is tip, absent, answer, seconds, of which two may be missing.
    pub(super) fn guess(grid: &Grid) -> Option<Self> {
        let start =
            grid.rows_from(0).position(|row| row.filled() > 1 && !is_comment(row.first()))?;
        let rows = grid.sample_from(start);
        if !most(&rows, |row| row.filled() > 1) {
            return None;
        }
        let column = |at: u32| rows.iter().filter_map(move |row| row.get(at));
        let is_text =
            |at: u32| most(column(at), |text| !is_counter(text) && !seconds::is_time(text));
        let words = |at: u32| column(at).map(word_count).sum::<usize>();
        let first = rows[0].cells().map(|cell| cell.0).take(4).find(|&at| is_text(at))?;
        let is_time = |at: u32| most(column(at), seconds::is_time);
        let is_absent = column(first + 1).next().is_none()
            || most(&rows, |row| lacks(row.get(first + 2), row.get(first + 1)))
            || is_time(first + 3) && most(column(first + 1), |text| letters(text).is_some());
        let absent = (is_absent && is_text(first + 2)).then_some(first + 1);
        let second = absent.unwrap_or(first) + 1;
        if !is_text(second) {
            return None;
        }
        let seconds = (absent.is_some() || is_time(second + 1)).then_some(second + 1);
        let is_glossary = seconds.is_none() && words(first) <= words(second)
            || words(first) == column(first).count() && !(absent.is_some() && is_time(second + 1));
        let (tip, answer) =
            if is_glossary && absent.is_none() { (second, first) } else { (first, second) };
        let last = seconds.unwrap_or(second);
        Some(Self { start, tip, absent, answer, seconds, unit: 1, last, is_glossary })
    }

    fn question(&self, row: Row<'_>) -> Result<Question, String> {
        let given = |column: Option<u32>| row.get(column?).filter(|text| !is_blank(text));
        let answer = strip_marker(row.get(self.answer).ok_or("has no answer")?);
        let tip = strip_marker(row.get(self.tip).ok_or("has no tip")?);
        if let Some(flaw) = flaw_in_answer(answer) {
            return Err(format!("the answer {flaw}"));
        }
        if let Some(flaw) = flaw(tip) {
            return Err(format!("the tip {flaw}"));
        }
        let absent = given(self.absent).map(|text| {
            letters(text).ok_or_else(|| {
                format!(
                    "the absent letters \"{text:.40}\" are not a list of letters; write them as BCD"
                )
            })
        });
        let seconds = given(self.seconds).map(|text| {
            seconds::parse(text, self.unit).map_err(|why| format!("the time \"{text:.40}\" {why}"))
        });
        Ok(Question {
            tip: tip.to_owned(),
            absent: absent.transpose()?.unwrap_or_default(),
            answer: answer.to_owned(),
            seconds: seconds.transpose()?,
        })
    }

    /// Whether an unquoted separator may have pushed the row's cells along. A time in the last
    /// column shows that none has.
    fn may_have_slipped(&self, row: Row<'_>) -> bool {
        row.last_column() > self.last
            && !(self.seconds == Some(self.last)
                && row.get(self.last).is_some_and(seconds::is_time))
    }
}

fn is_blank(text: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text))
}

/// The letters of `BCD`, `b c d` or `B, C, D`.
fn letters(text: &str) -> Option<String> {
    let parts = || text.split(|c| " ,;/|-.&[]'".contains(c)).filter(|part| !part.is_empty());
    let singly = parts().all(|part| part.chars().count() == 1 || part == "and");
    let letters: String = parts().filter(|&part| !(singly && part == "and")).collect();
    let is_list = (singly || parts().count() == 1) && letters.chars().all(char::is_alphabetic);
    (is_list && flaw(&letters).is_none()).then_some(letters)
}

/// Whether `absent` is blank, or letters of which `answer` has at most one, allowing for a slip.
fn lacks(answer: Option<&str>, absent: Option<&str>) -> bool {
    let Some(answer) = answer.map(str::to_lowercase) else { return false };
    absent.filter(|text| !is_blank(text)).is_none_or(|absent| {
        letters(absent).is_some_and(|letters| {
            let shared = letters.to_lowercase().chars().filter(|&c| answer.contains(c)).count();
            shared == 0 || shared == 1 && letters.chars().count() > 5
        })
    })
}

pub(super) fn is_quiz(grid: &Grid) -> bool {
    match Header::find(grid) {
        Some(header) => match Layout::from_header(&header) {
            Ok(layout) => !layout.is_glossary,
            Err(_) => {
                [Role::Tip, Role::Absent].iter().any(|&role| header.columns(role).count() > 0)
            }
        },
        None => Layout::guess(grid).is_some_and(|layout| !layout.is_glossary),
    }
}

pub(super) fn read(grid: &Grid, mut report: Report) -> Result<Reading<Question>, Cause> {
    if grid.len() == 0 {
        return Err(Cause::Empty);
    }
    let header = Header::find(grid);
    let layout = match &header {
        Some(header) => Layout::from_header(header)?,
        None => Layout::guess(grid).ok_or(Cause::NotAQuiz)?,
    };
    let sample = grid.sample_from(layout.start);
    match &header {
        Some(header) => {
            let used = [Some(layout.tip), layout.absent, Some(layout.answer), layout.seconds];
            header.account(grid, &used.into_iter().flatten().collect::<Vec<_>>(), &mut report);
        }
        None => account_without_header(grid, &layout, &mut report),
    }
    let spare_column = !grid.cut_at_punctuation
        || sample.len() > 1 && sample.iter().all(|row| row.last_column() > layout.last);

    let mut entries = Vec::new();
    let mut seen = HashMap::new();
    let mut told_of_spare = false;
    for row in grid.rows_from(layout.start) {
        if header.as_ref().is_some_and(|header| header.is_repeated_by(row)) {
            report.note(row.line, &row.quoted(), "repeats the header");
            continue;
        }
        if is_comment(row.first()) && (row.filled() == 1 || row.first().starts_with("# ")) {
            report.note(row.line, &row.quoted(), "is a comment");
            continue;
        }
        if !spare_column && layout.may_have_slipped(row) {
            let reason =
                "has too many cells; put quotation marks round any text with a comma or semicolon";
            report.leave_out(row.line, &row.quoted(), reason);
            continue;
        }
        let question = match layout.question(row) {
            Ok(question) => question,
            Err(reason) => {
                report.leave_out(row.line, &row.quoted(), reason);
                continue;
            }
        };
        let key = format!("{}\n{}", question.tip, question.answer).to_lowercase();
        let first = *seen.entry(key).or_insert(row.line);
        if first != row.line {
            report.note(row.line, &question.answer, format!("repeats line {first}"));
            continue;
        }
        let spare = row.cells().find(|cell| cell.0 > layout.last);
        if let Some((_, text)) = spare.filter(|_| !told_of_spare) {
            report.note(row.line, text, "is in a column that is not needed");
            told_of_spare = true;
        }
        let time = layout.seconds.and_then(|column| row.get(column));
        if let Some(time) = time.filter(|time| seconds::is_shifted(time)) {
            report.note(row.line, time, "is read as minutes and seconds, not hours and minutes");
        }
        entries.push(Entry { line: row.line, value: question });
    }
    if entries.len() > MAX_ENTRIES {
        return Err(Cause::TooManyEntries);
    }
    Ok(Reading { entries, report })
}

fn account_without_header(grid: &Grid, layout: &Layout, report: &mut Report) {
    let mut rows = grid.rows_from(0);
    for row in rows.by_ref().take(layout.start) {
        report.note(row.line, &row.quoted(), "is taken as a title");
    }
    if let Some(row) = rows.next().filter(|_| layout.absent.is_none()) {
        let (tip, answer) = (layout.tip + 1, layout.answer + 1);
        let reason = format!(
            "has no header above it, so column {tip} is taken as the tip and column {answer} as the answer"
        );
        report.note(row.line, &row.quoted(), reason);
    }
}
