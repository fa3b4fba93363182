//! Which rows and cells of a grid are its words.

use std::collections::HashSet;

use super::grid::{Grid, most};
use super::header::{Header, Role};
use super::layout::Layout;
use super::markers::{is_comment, strip_marker};
use super::tidy::word_count;
use super::{Report, table, titles};

/// Which cells of a row are words.
pub(super) enum Take {
    /// Those in these columns.
    Columns(Vec<u32>),
    /// All that are not counters.
    All,
    /// The whole line, joined again by this, since its commas are a sentence's own.
    Line(String),
    /// The first that is not a counter. The rest are notes on it.
    First,
    /// The first, though the rest may be words too.
    FirstInDoubt,
}

/// The first row of words, and which of its cells to take. All above it is accounted for.
pub(super) fn plan(grid: &Grid, header: Option<&Header<'_>>, report: &mut Report) -> (usize, Take) {
    if let Some(header) = header {
        return (header.index + 1, under_header(grid, header, report));
    }
    let quiz = Layout::guess(grid).filter(|layout| !layout.is_glossary);
    let (start, take) = match quiz {
        Some(quiz) => answers_of(grid, &quiz, report),
        None => under_titles(grid, report),
    };
    titles::account(grid, start, report);
    (start, take)
}

fn under_header(grid: &Grid, header: &Header<'_>, report: &mut Report) -> Take {
    let mut columns: Vec<_> = header.columns(Role::Answer).collect();
    if columns.is_empty() {
        columns.extend(header.columns(Role::Word));
    }
    header.account(grid, &columns, report);
    if header.is_wide() {
        Take::Columns(columns)
    } else {
        by_content(grid, header.index + 1, report)
    }
}

fn answers_of(grid: &Grid, quiz: &Layout, report: &mut Report) -> (usize, Take) {
    if let Some(row) = grid.rows_from(quiz.start).next() {
        let reason = "is taken as a line of a quiz, of which only the answers are read";
        report.note(row.line, &row.quoted(), reason);
    }
    (quiz.start, Take::Columns(vec![quiz.answer]))
}

fn under_titles(grid: &Grid, report: &mut Report) -> (usize, Take) {
    let titles = titles::rows_at_top(grid);
    let start = titles + usize::from(table::has_headings(&grid.sample_from(titles)));
    let Some(above) = start.checked_sub(1).and_then(|last| grid.rows_from(last).next()) else {
        titles::doubt_first(grid, report);
        return (start, by_content(grid, start, report));
    };
    (start, if table::names_lists(above) { Take::All } else { by_content(grid, start, report) })
}

/// Tells a table of words from words with notes beside them.
fn by_content(grid: &Grid, start: usize, report: &mut Report) -> Take {
    let mut sample = grid.sample_from(start);
    sample.retain(|row| !is_comment(row.first()));
    let rows: Vec<Vec<&str>> =
        sample.iter().map(|&row| table::words_of(row).take(64).collect()).collect();
    let beside = || rows.iter().flat_map(|cells| cells.iter().skip(1).copied());
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_short = |text: &&str| word_count(strip_marker(text)) <= 2;
    let are_typed = grid.cuts.are_typed();
    if widest < 2
        || table::are_labelled(&sample)
        || beside().all(|text| strip_marker(text) != text)
        || rows.len() == 1 && rows[0].iter().all(|text| word_count(text) <= 2)
        || are_typed && widest > 2 && most(rows.iter().flatten(), is_short)
    {
        return Take::All;
    }
    if let Some(sign) = grid.cuts.punctuation.as_ref().filter(|_| are_typed)
        && !most(rows.iter().filter_map(|cells| cells.first()), is_short)
    {
        return Take::Line(format!("{sign} "));
    }
    let distinct = beside().collect::<HashSet<_>>().len() * 10 > beside().count() * 9;
    let is_wrapped =
        widest > 2 && grid.cuts.punctuation.is_some() && rows.iter().any(|it| it.len() != widest);
    if !(distinct && most(beside(), table::is_one_word)) {
        Take::First
    } else if is_wrapped {
        Take::All
    } else if table::holds_only_words(&sample) {
        let reason = "is read as a row of words; to play one column alone, head it \"word\"";
        report.note(sample[0].line, &sample[0].quoted(), reason);
        Take::All
    } else {
        Take::FirstInDoubt
    }
}
