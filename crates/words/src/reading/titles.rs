//! Telling a list's titles and headings from its words.

use super::grid::{Grid, Row, most};
use super::markers::{is_comment, is_counter, sounds_like_title, strip_marker};
use super::tidy::word_count;
use super::{Report, table};

/// The most lines that a title takes.
const TITLE_ROWS: usize = 3;
/// Fewer words than this make no pattern for the first line to differ from.
const PATTERN_ROWS: usize = 3;

/// How many rows at the top are a title: they differ in kind from the list under them.
pub(super) fn rows_at_top(grid: &Grid) -> usize {
    let rows = grid.sample_from(0);
    let is_title = |index: usize| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let Some(next) = below.first() else { return false };
        let single_words = are_single_words(below);
        let set_apart = next.line > row.line + 1;
        let is_underlined = index == 0 && grid.first_rule == Some(row.line + 1);
        let marked_below = below.len() > 1
            && below.last().is_some_and(is_marked)
            && (below.iter().skip(TITLE_ROWS - 1 - index))
                .all(|row| is_marked(row) || sounds_like_title(row.first()));
        !is_marked(row)
            && (is_comment(row.first())
                || row.filled() == 1 && (row.first().ends_with(':') || is_underlined)
                || marked_below && (word_count(row.first()) > 1 || below.iter().all(is_marked))
                || sounds_like_title(row.first()) && (single_words || set_apart)
                || word_count(row.first()) > 2 && single_words && set_apart && are_close(below))
    };
    (0..rows.len().min(TITLE_ROWS)).take_while(|&index| is_title(index)).count()
}

/// Notes the rows above `start` as titles, and the row at `start` if it may be a table's headings.
pub(super) fn account(grid: &Grid, start: usize, report: &mut Report) {
    let rows = grid.sample_from(start);
    let has_headings = grid.rows_from(0).take(start).any(|row| row.filled() > 1);
    if !has_headings && table::may_have_headings(&rows) {
        let reason = "is played; if it is a header, start it with #";
        report.note(rows[0].line, &rows[0].quoted(), reason);
    }
    for row in grid.rows_from(0).take(start) {
        let reason = if row.filled() > 1 { "is taken as headings" } else { "is taken as a title" };
        report.note(row.line, &row.quoted(), reason);
    }
}

/// Notes a first line that may be a title, but may as well be a name or a word before a stray gap.
pub(super) fn doubt_first(grid: &Grid, report: &mut Report) {
    let rows = grid.sample_from(0);
    let Some((first, below)) = rows.split_first().filter(|rows| rows.1.len() >= PATTERN_ROWS)
    else {
        return;
    };
    let has_capital = |row: &Row<'_>| row.first().starts_with(char::is_uppercase);
    let set_apart = below[0].line > first.line + 1 && are_close(below);
    let alone_in_capitals = has_capital(first) && !below.iter().any(has_capital);
    if first.filled() == 1 && !is_marked(first) && (set_apart || alone_in_capitals) {
        let reason = "is read as a word; if it is a title, end it with a colon";
        report.note(first.line, first.first(), reason);
    }
}

/// Finds the headings further down a list, such as "Challenge words" or "Week 2".
pub(super) struct Headings {
    are_marked: bool,
    gaps_tell: bool,
    last_line: u32,
}

impl Headings {
    pub(super) fn among(sample: &[Row<'_>]) -> Self {
        let single_spaced = most(sample.windows(2), are_close);
        Self {
            are_marked: most(sample, is_marked),
            gaps_tell: single_spaced && are_single_words(sample),
            last_line: u32::MAX,
        }
    }

    /// Whether the next row is one. It must stand out, since "shopping list" is also a phrase.
    pub(super) fn next_is_one(&mut self, row: Row<'_>) -> bool {
        let after_gap = row.line.saturating_sub(self.last_line) > 1;
        self.last_line = row.line;
        (self.are_marked || self.gaps_tell && after_gap)
            && row.filled() == 1
            && !is_marked(&row)
            && sounds_like_title(row.first())
    }
}

fn is_marked(row: &Row<'_>) -> bool {
    strip_marker(row.first()) != row.first() || row.filled() > 1 && is_counter(row.first())
}

fn are_single_words(rows: &[Row<'_>]) -> bool {
    most(rows, |row| word_count(strip_marker(row.first())) == 1)
}

/// Whether no empty line parts them.
fn are_close(rows: &[Row<'_>]) -> bool {
    rows.windows(2).all(|pair| pair[1].line == pair[0].line + 1)
}
