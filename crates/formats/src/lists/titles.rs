//! Telling a list's titles and comments from its words.

use super::cell::{has_letters, is_formula_error, is_in, word_count};
use super::grid::{Line, most};
use super::markers::{is_digit, is_marked, strip_marker};

/// The most lines that a title takes.
pub(super) const TITLE_LINES: usize = 3;
/// What a list calls itself, and what it is numbered by.
const LIST_NAMES: &str = "spellings words vocabulary vocab homework";
const UNITS: &str = "spelling word list week year grade class unit lesson term exported";

pub(super) fn is_comment(text: &str) -> bool {
    let after_hash = text.strip_prefix('#').filter(|_| !is_formula_error(text));
    text.starts_with("//") || after_hash.is_some_and(|rest| !rest.starts_with(is_digit))
}

/// Whether `text` is marked as a heading: `Fruit:` or `[FRUIT]`.
pub(super) fn is_heading(text: &str) -> bool {
    text.ends_with(':') || text.starts_with('[') && text.ends_with(']')
}

/// Whether `text` only numbers a list, as "Week 3" and "Class 4B spellings" do.
pub(super) fn is_label(text: &str) -> bool {
    text.contains(is_digit) && words(text).next().is_some() && words(text).all(is_title_word)
}

/// Whether `text` may be a title, as "Challenge words" may. So may "Famous last words", so the
/// lines round it must bear that out. "Leap year" and "shopping list" may not.
pub(super) fn may_be_title(text: &str) -> bool {
    words(text).filter(|word| is_title_word(word)).count() + usize::from(text.contains(is_digit))
        > 1
        || word_count(text) > 1 && words(text).any(|word| is_in(LIST_NAMES, word))
}

/// Whether `text` names a list, as what stands before the colon of `Week 3: because` does.
pub(super) fn names_list(text: &str) -> bool {
    word_count(text) <= 4 && may_be_title(text) || is_in(LIST_NAMES, text.trim_end_matches(':'))
}

/// The label and the rest of `Week 3: because`.
pub(super) fn split_label(text: &str) -> Option<(&str, &str)> {
    text.split_once(": ").filter(|(label, _)| names_list(label))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1)
}

fn is_title_word(word: &str) -> bool {
    is_in(LIST_NAMES, word) || is_in(UNITS, word)
}

/// What most of a list's lines are like. A title is a line that is unlike them.
pub(super) struct Style {
    /// They have a number or a bullet.
    pub(super) is_marked: bool,
    pub(super) has_single_words: bool,
    is_single_spaced: bool,
}

impl Style {
    pub(super) fn of(lines: &[Line<'_>]) -> Self {
        let has_mark = |line: &Line<'_>| is_marked(line.first());
        let body = &lines[lines.iter().take(TITLE_LINES + 1).position(has_mark).unwrap_or(0)..];
        Self {
            is_marked: most(body, has_mark) && body.len() >= lines.len().min(2),
            has_single_words: !most(lines, |line| word_count(strip_marker(line.first())) > 1),
            is_single_spaced: most(lines, |line| !line.has_gap_before()),
        }
    }

    /// Whether a `line` of one cell is a title. It `is_above` the list if no entry has come yet.
    pub(super) fn is_title(&self, line: Line<'_>, is_above: bool) -> bool {
        let text = line.first();
        let gaps_tell = self.is_single_spaced && self.has_single_words;
        let is_unlike = if is_above {
            self.is_marked
                || line.is_underlined()
                || gaps_tell && line.has_gap_after() && word_count(text) > 2
                || self.has_single_words && may_be_title(text)
        } else {
            (self.is_marked || gaps_tell && line.has_gap_before()) && may_be_title(text)
        };
        (is_unlike || is_label(text)) && !is_marked(text) && has_letters(text)
    }
}
