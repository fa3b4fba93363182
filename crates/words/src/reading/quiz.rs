//! Reading a grid as questions.

use std::collections::HashMap;

use super::grid::{Grid, Row, most};
use super::header::Header;
use super::layout::{Layout, is_blank, letters};
use super::markers::{is_comment, strip_marker};
use super::tidy::{flaw, flaw_in_answer};
use super::{Cause, Entry, MAX_ENTRIES, Reading, Report, seconds, titles};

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

impl Layout {
    /// `marked` says that the rows start with a number or a bullet.
    fn question(&self, row: Row<'_>, marked: bool) -> Result<Question, String> {
        let given = |column: Option<u32>| row.get(column?).filter(|text| !is_blank(text));
        let text = |column| {
            let is_marked = marked && column == self.tip.min(self.answer);
            row.get(column).map(|text| if is_marked { strip_marker(text) } else { text })
        };
        let answer = text(self.answer).ok_or("has no answer")?;
        let tip = text(self.tip).ok_or("has no tip")?;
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
    let spare_column = grid.cuts.punctuation.is_none()
        || !grid.cuts.spaced
            && sample.len() > 1
            && sample.iter().all(|row| row.last_column() > layout.last);
    let marked = most(&sample, |row| strip_marker(row.first()) != row.first());

    let mut entries = Vec::new();
    let mut seen = HashMap::new();
    let mut told_of_spare = false;
    for row in grid.rows_from(layout.start) {
        if header.as_ref().is_some_and(|header| header.is_repeated_by(row)) {
            report.note(row.line, &row.quoted(), "repeats the header");
            continue;
        }
        let question = layout.question(row, marked);
        if is_comment(row.first()) && question.is_err() {
            report.note(row.line, &row.quoted(), "is a comment");
            continue;
        }
        if !spare_column && layout.may_have_slipped(row) {
            let reason =
                "has too many cells; put quotation marks round any text with a comma or semicolon";
            report.leave_out(row.line, &row.quoted(), reason);
            continue;
        }
        let question = match question {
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
    titles::account(grid, layout.start, report);
    if let Some(row) =
        grid.rows_from(layout.start).next().filter(|_| layout.answer != layout.tip + 2)
    {
        let (tip, answer) = (layout.tip + 1, layout.answer + 1);
        let reason = format!(
            "has no known header above it, so column {tip} is taken as the tip and column {answer} as the answer"
        );
        report.note(row.line, &row.quoted(), reason);
    }
}
