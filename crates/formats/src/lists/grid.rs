//! Lines of tidy cells, packed into one string so that a million of them stay small.

use std::ops::Range;

use super::cell::push_tidy;
use super::{Cause, MAX_BYTES, MAX_ROWS};

/// How many lines are looked at to find a header or to tell what a column holds.
pub(super) const SAMPLE_LINES: usize = 200;
/// How many columns are looked at for the same.
pub(super) const SAMPLE_COLUMNS: usize = 64;
/// A million questions, each with a spare column or two.
const MAX_CELLS: usize = 6 * (MAX_ROWS + SAMPLE_LINES);

/// How the lines were cut into cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cut {
    /// At cells' borders, or at signs as programs write them.
    #[default]
    Table,
    /// At signs with a space after them, as people type them.
    Typed,
    /// At a sign that pairs two things, as in `cat - a pet`.
    Pairs,
    /// After each question, whose answer is the second cell.
    Questions,
}

/// The cells that hold something. Empty cells and empty lines take no room.
#[derive(Debug, Default)]
pub(super) struct Grid {
    text: String,
    /// Each cell's column, and where it ends in `text`.
    cells: Vec<(u32, u32)>,
    /// Each line's number, and its first cell.
    lines: Vec<(u32, u32)>,
    pub(super) width: usize,
    pub(super) cut: Cut,
    /// How many cells the first line of CSV has, empty ones too.
    pub(super) fields: usize,
    /// Whether some lines have more, as a comma in a clue would give them.
    pub(super) is_ragged: bool,
    /// The first line that has a rule of dashes under it.
    underlined: Option<u32>,
}

impl Grid {
    /// Adds a cell, after those of earlier lines and columns.
    pub(super) fn push(&mut self, line: u32, column: usize, raw: &str) -> Result<(), Cause> {
        let start = self.text.len();
        push_tidy(&mut self.text, raw);
        let text = &self.text[start..];
        if text.is_empty() || is_rule(text) {
            if text.starts_with(['-', '=']) {
                self.underlined.get_or_insert(line.saturating_sub(1));
            }
            self.text.truncate(start);
            return Ok(());
        }
        if self.lines.last().is_none_or(|last| last.0 != line) {
            self.lines.push((line, self.cells.len() as u32));
        }
        self.cells.push((column as u32, self.text.len() as u32));
        self.width = self.width.max(column.saturating_add(1));
        if self.lines.len().max(self.width) > MAX_ROWS + SAMPLE_LINES {
            return Err(Cause::TooManyEntries);
        }
        Self::check_size([&*self])
    }

    /// Refuses grids that are too large between them.
    pub(super) fn check_size<'a>(grids: impl IntoIterator<Item = &'a Self>) -> Result<(), Cause> {
        let add = |(cells, bytes), grid: &Self| (cells + grid.cells.len(), bytes + grid.text.len());
        match grids.into_iter().fold((0, 0), add) {
            (cells, _) if cells > MAX_CELLS => Err(Cause::TooManyEntries),
            // Text at most triples on its way to UTF-8; only a workbook's repeats can go further.
            (_, bytes) if bytes > 3 * MAX_BYTES => Err(Cause::UnpacksTooLarge),
            _ => Ok(()),
        }
    }

    pub(super) fn lines(&self) -> impl ExactSizeIterator<Item = Line<'_>> {
        self.lines.iter().enumerate().map(|(index, &(number, _))| Line {
            grid: self,
            number,
            index,
        })
    }

    /// The first few lines, after `skipped`.
    pub(super) fn sample(&self, skipped: usize) -> Vec<Line<'_>> {
        self.lines().skip(skipped).take(SAMPLE_LINES).collect()
    }

    /// Each line in its place, with tabs between its cells, if that takes at most `limit` bytes.
    pub(super) fn to_text(&self, limit: usize) -> Option<String> {
        let (mut text, mut number) = (String::new(), 1);
        for line in self.lines() {
            let (mut breaks, mut column) = (line.number.saturating_sub(number) as usize, 0);
            for (at, cell) in line.cells() {
                let tabs = at.saturating_sub(column);
                if (text.len() + tabs + cell.len()).saturating_add(breaks) > limit {
                    return None;
                }
                text.extend(["\n".repeat(breaks).as_str(), "\t".repeat(tabs).as_str(), cell]);
                (breaks, column) = (0, at);
            }
            number = line.number;
        }
        Some(text)
    }
}

/// A line drawn with dashes, or the fence round a block of Markdown.
pub(super) fn is_rule(text: &str) -> bool {
    text.starts_with("```") || text.len() >= 3 && text.chars().all(|c| "-=_*~:+| ".contains(c))
}

/// A line with at least one cell.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    grid: &'a Grid,
    pub(super) number: u32,
    index: usize,
}

impl<'a> Line<'a> {
    /// Each cell that holds something, with its column.
    pub(super) fn cells(self) -> impl Iterator<Item = (usize, &'a str)> {
        let Grid { text, cells, .. } = self.grid;
        self.span().map(|index| {
            let start = index.checked_sub(1).map_or(0, |before| cells[before].1);
            (cells[index].0 as usize, &text[start as usize..cells[index].1 as usize])
        })
    }

    pub(super) fn texts(self) -> impl Iterator<Item = &'a str> {
        self.cells().map(|(_, text)| text)
    }

    pub(super) fn get(self, column: usize) -> Option<&'a str> {
        self.cells().find(|cell| cell.0 >= column).filter(|cell| cell.0 == column).map(|c| c.1)
    }

    pub(super) fn first(self) -> &'a str {
        self.texts().next().unwrap_or_default()
    }

    /// How many of its cells hold something.
    pub(super) fn filled(self) -> usize {
        self.span().len()
    }

    /// Whether an empty line parts it from the line before.
    pub(super) fn has_gap_before(self) -> bool {
        self.index.checked_sub(1).is_some_and(|before| self.has_gap_to(before))
    }

    pub(super) fn has_gap_after(self) -> bool {
        self.has_gap_to(self.index + 1)
    }

    /// Whether it was cut at a sign that pairs two things.
    pub(super) fn is_pair(self) -> bool {
        self.grid.cut == Cut::Pairs && self.filled() == 2
    }

    pub(super) fn is_underlined(self) -> bool {
        self.grid.underlined == Some(self.number)
    }

    fn has_gap_to(self, index: usize) -> bool {
        self.grid.lines.get(index).is_some_and(|other| other.0.abs_diff(self.number) > 1)
    }

    /// Its places among the grid's cells.
    fn span(self) -> Range<usize> {
        let Grid { cells, lines, .. } = self.grid;
        let end = lines.get(self.index + 1).map_or(cells.len(), |next| next.1 as usize);
        lines[self.index].1 as usize..end
    }

    /// The line as a remark quotes it.
    pub(super) fn quoted(self) -> String {
        self.texts().take(8).collect::<Vec<_>>().join(", ")
    }
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
