//! Which column of a quiz holds what.

use super::grid::{Grid, most};
use super::header::{Header, Role};
use super::markers::{is_comment, is_counter};
use super::tidy::{flaw, word_count};
use super::{Cause, seconds, table};

/// What people write in a cell that they mean to leave empty.
const BLANKS: [&str; 9] = ["-", "–", "—", "?", "n/a", "none", "null", "auto", "--"];

/// A column of numbers mostly below this is more likely weeks or levels than seconds.
const LEAST_LIKELY_SECONDS: u32 = 10;

/// Where the parts of a question are.
pub(super) struct Layout {
    /// The first row of questions, among the grid's rows.
    pub(super) start: usize,
    pub(super) tip: u32,
    pub(super) absent: Option<u32>,
    pub(super) answer: u32,
    pub(super) seconds: Option<u32>,
    /// The seconds that a bare number in the time's column counts.
    pub(super) unit: u32,
    /// The last column that a row should have.
    pub(super) last: u32,
    /// It could as well be a word list with meanings beside it.
    pub(super) is_glossary: bool,
}

impl Layout {
    pub(super) fn from_header(header: &Header<'_>) -> Result<Self, Cause> {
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
        let top = grid.rows_from(0).position(|row| row.filled() > 1 && !is_comment(row.first()))?;
        let sample = grid.sample_from(top);
        let (headings, rows) = sample.split_at(usize::from(table::has_headings(&sample)));
        let start = top + headings.len();
        if !most(rows, |row| row.filled() > 1)
            || headings.iter().any(|&row| table::names_lists(row))
            || table::holds_only_words(rows)
        {
            return None;
        }
        let column = |at: u32| rows.iter().filter_map(move |row| row.get(at));
        let is_text = |at| most(column(at), |text| !is_counter(text) && !seconds::is_time(text));
        let is_time = |at| most(column(at), is_likely_time);
        let paired = || rows.iter().filter(|row| row.filled() > 1);
        let words = |at| paired().filter_map(|row| row.get(at)).map(word_count).sum::<usize>();
        let first = rows[0].cells().map(|cell| cell.0).take(4).find(|&at| is_text(at))?;
        let (second, third) = (first + 1, first + 2);
        let mut layout = Self {
            start,
            tip: first,
            absent: None,
            answer: second,
            seconds: None,
            unit: 1,
            last: second,
            is_glossary: false,
        };
        let is_spelt_out = |at| most(column(at), is_spelt_out);
        let has_absent = column(second).next().is_none()
            || most(rows, |row| lacks(row.get(third), row.get(second)))
            || is_time(third + 1) && most(column(second), |text| letters(text).is_some());
        let are_short = |at| most(column(at), |text| word_count(text) <= 2);
        if is_text(second) && is_spelt_out(third) && !most(column(second), is_not_a_word) {
            (layout.absent, layout.seconds) = (Some(third), Some(third + 1));
        } else if has_absent && is_text(third) {
            (layout.absent, layout.answer, layout.seconds) = (Some(second), third, Some(third + 1));
            // In a table of plain words, those in one column often share no letter with the next.
            layout.is_glossary = !is_time(third + 1)
                && (words(first) < words(third) && words(first) == paired().count()
                    || column(second).next().is_some()
                        && !most(column(second), is_not_a_word)
                        && are_short(first));
        } else if !is_text(second) || grid.cuts.are_typed() && is_text(third) {
            return None;
        } else if is_time(third) {
            layout.seconds = Some(third);
        } else {
            let are_phrases = grid.cuts.are_typed() && !are_short(second);
            layout.is_glossary = words(first) <= words(second) || are_phrases;
            if words(first) < words(second) {
                (layout.tip, layout.answer) = (second, first);
            }
        }
        layout.last = layout.seconds.unwrap_or(second);
        Some(layout)
    }
}

fn is_likely_time(text: &str) -> bool {
    seconds::parse(text, 1).is_ok_and(|seconds| seconds >= LEAST_LIKELY_SECONDS)
}

/// Whether `text` is plainly letters one by one: parted by signs, or nearly all consonants.
fn is_spelt_out(text: &str) -> bool {
    letters(text).is_some_and(|letters| {
        let vowels = letters.chars().filter(|c| "AEIOUYaeiouy".contains(*c)).count();
        letters.is_ascii()
            && letters.len() > 2
            && (letters.len() < text.len() || vowels * 6 <= letters.len() && is_not_a_word(text))
    })
}

/// Whether `text` is blank, in capitals or without a vowel, as a list of letters is.
fn is_not_a_word(text: &str) -> bool {
    is_blank(text)
        || !text.contains(char::is_lowercase)
        || !text.contains(|c| "aeiou".contains(c))
        || letters(text).is_some_and(|letters| letters.len() < text.len())
}

pub(super) fn is_blank(text: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text))
}

/// The letters of `BCD`, `b c d` or `B, C, D`.
pub(super) fn letters(text: &str) -> Option<String> {
    let parts = || text.split(|c| " ,;/|-.&[]'".contains(c)).filter(|part| !part.is_empty());
    let singly = parts().all(|part| part.chars().count() == 1 || part == "and");
    let letters: String = parts().filter(|&part| !(singly && part == "and")).collect();
    let is_list = (singly || parts().count() == 1) && letters.chars().all(char::is_alphabetic);
    (is_list && flaw(&letters).is_none()).then_some(letters)
}

/// Whether `absent` is blank, or letters of which `answer` has at most one, allowing for a slip.
pub(super) fn lacks(answer: Option<&str>, absent: Option<&str>) -> bool {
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
