//! Rows of tidy cells, packed into one string so that a million of them stay small.

use super::tidy::push_tidy;
use super::{Cause, MAX_BYTES, MAX_ENTRIES};

/// How many rows are looked at to find a header or to tell what a column holds.
pub(super) const SAMPLE_ROWS: usize = 200;
/// The limit on entries, with room for a header and titles.
const MAX_ROWS: usize = MAX_ENTRIES + SAMPLE_ROWS;
/// A million questions, each with a spare column or two.
const MAX_CELLS: usize = 6 * MAX_ROWS;

/// The cells that hold something. Empty cells and empty rows take no room.
#[derive(Debug, Default)]
pub(super) struct Grid {
    text: String,
    cells: Vec<Span>,
    rows: Vec<RowStart>,
    pub(super) cuts: Cuts,
    /// The first line that is ruled with dashes, as under a title.
    pub(super) first_rule: Option<u32>,
}

/// How text was cut into cells. A spreadsheet has no cuts.
#[derive(Debug, Default)]
pub(super) struct Cuts {
    /// What it was cut at, if that is a sign that writers also use inside a sentence.
    pub(super) punctuation: Option<String>,
    /// Whether some cut had a space after it, and whether some cut had none.
    pub(super) spaced: bool,
    pub(super) tight: bool,
}

impl Cuts {
    /// Whether it was written as people type lists, and as spreadsheets never export them.
    pub(super) fn are_typed(&self) -> bool {
        self.punctuation.is_some() && self.spaced && !self.tight
    }
}

#[derive(Clone, Copy, Debug)]
struct Span {
    column: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug)]
struct RowStart {
    line: u32,
    cell: u32,
}

impl Grid {
    /// Adds a cell. Lines must not go down, nor columns within a line.
    pub(super) fn push(&mut self, line: u32, column: u32, raw: &str) -> Result<(), Cause> {
        let start = self.text.len();
        push_tidy(&mut self.text, raw);
        if self.text.len() == start || is_rule(&self.text[start..]) {
            if self.text[start..].starts_with(['-', '=']) && column == 0 {
                self.first_rule.get_or_insert(line);
            }
            self.text.truncate(start);
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(RowStart { line, cell: self.cells.len() as u32 });
        }
        self.cells.push(Span { column, end: self.text.len() as u32 });
        let in_row = self.rows.last().map_or(0, |row| self.cells.len() - row.cell as usize);
        if self.rows.len() > MAX_ROWS || in_row > MAX_ENTRIES || self.cells.len() > MAX_CELLS {
            return Err(Cause::TooManyEntries);
        }
        // Text at most triples on its way to UTF-8; only a spreadsheet's repeats can go further.
        if self.text.len() as u64 > 3 * MAX_BYTES {
            return Err(Cause::UnpacksTooLarge);
        }
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// The rows from the `first`, counted from 0.
    pub(super) fn rows_from(&self, first: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        (first..self.rows.len()).map(|index| {
            let RowStart { line, cell } = self.rows[index];
            let end = self.rows.get(index + 1).map_or(self.cells.len(), |next| next.cell as usize);
            Row { grid: self, line, first: cell as usize, end }
        })
    }

    /// Each row on its own line with tabs between its columns, if that takes at most `limit` bytes.
    pub(super) fn to_text(&self, limit: usize) -> Option<String> {
        let (mut text, mut line) = (String::new(), 1);
        for row in self.rows_from(0) {
            let (mut breaks, mut column) = (row.line.saturating_sub(line) as usize, 0);
            for (at, cell) in row.cells() {
                let tabs = at.saturating_sub(column) as usize;
                if text.len() + breaks + tabs + cell.len() > limit {
                    return None;
                }
                text.extend(["\n".repeat(breaks).as_str(), "\t".repeat(tabs).as_str(), cell]);
                (breaks, column) = (0, at);
            }
            line = row.line;
        }
        Some(text)
    }

    /// The first few rows from the `first`.
    pub(super) fn sample_from(&self, first: usize) -> Vec<Row<'_>> {
        self.rows_from(first).take(SAMPLE_ROWS).collect()
    }
}

/// A line drawn with dashes, or the fence round a block of Markdown.
fn is_rule(text: &str) -> bool {
    text.starts_with("```") || text.len() >= 3 && text.chars().all(|c| "-=_*~:+| ".contains(c))
}

/// A row with at least one cell.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    grid: &'a Grid,
    pub(super) line: u32,
    first: usize,
    end: usize,
}

impl<'a> Row<'a> {
    /// Each cell that holds something, with its column.
    pub(super) fn cells(self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        let Grid { text, cells, .. } = self.grid;
        (self.first..self.end).map(|index| {
            let start = index.checked_sub(1).map_or(0, |before| cells[before].end);
            (cells[index].column, &text[start as usize..cells[index].end as usize])
        })
    }

    pub(super) fn texts(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().map(|(_, text)| text)
    }

    pub(super) fn get(self, column: u32) -> Option<&'a str> {
        self.cells().take_while(|cell| cell.0 <= column).find(|cell| cell.0 == column).map(|c| c.1)
    }

    pub(super) fn first(self) -> &'a str {
        self.texts().next().unwrap_or_default()
    }

    pub(super) fn filled(self) -> usize {
        self.end - self.first
    }

    pub(super) fn last_column(self) -> u32 {
        self.grid.cells[self.end - 1].column
    }

    /// The row as a remark quotes it.
    pub(super) fn quoted(self) -> String {
        self.texts().take(8).collect::<Vec<_>>().join(", ")
    }
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
