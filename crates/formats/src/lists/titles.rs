//! Telling a list's titles from its words, where no colon or bracket marks them.

use super::cell::{has_letters, word_count};
use super::grid::{Grid, Line, most};
use super::markers::{is_digit, is_marked, is_title, strip_marker};

/// The most lines that a title takes.
pub(super) const TITLE_LINES: usize = 3;

/// What most of a list's lines are like.
pub(super) struct Style {
    /// They have a number or a bullet.
    pub(super) is_marked: bool,
    pub(super) has_single_words: bool,
    is_single_spaced: bool,
    is_quiz: bool,
    underlined: Option<u32>,
}

impl Style {
    /// The style of the lines after the `skipped`.
    pub(super) fn of(grid: &Grid, skipped: usize, is_quiz: bool) -> Self {
        let lines = grid.sample(skipped);
        let has_mark = |line: &Line<'_>| is_marked(line.first());
        let first_marked = lines.iter().take(TITLE_LINES + 1).position(has_mark);
        let body = &lines[first_marked.unwrap_or(0)..];
        Self {
            is_marked: most(body, has_mark) && body.len() >= lines.len().min(2),
            has_single_words: !most(&lines, |line| word_count(strip_marker(line.first())) > 1),
            is_single_spaced: most(&lines, |line| !line.has_gap_before()),
            is_quiz,
            underlined: grid.underlined,
        }
    }

    /// Whether `line` differs in kind from the list that it `is_above`, or else reads like a title
    /// and stands out.
    pub(super) fn is_title(&self, line: Line<'_>, is_above: bool) -> bool {
        let text = line.first();
        let gaps_tell = self.is_single_spaced && self.has_single_words;
        let differs = self.is_quiz
            || self.is_marked
            || self.underlined == Some(line.number)
            || gaps_tell && line.has_gap_after() && word_count(text) > 2;
        let stands_out = self.is_marked
            || gaps_tell && (line.has_gap_before() || text.ends_with(is_digit))
            || is_above && (self.has_single_words || line.has_gap_after());
        line.filled() == 1
            && (is_above && differs || stands_out && is_title(text))
            && !is_marked(text)
            && has_letters(text)
    }
}
