//! Making sense of a table in which no column has a known name.

use super::grid::{Row, most};
use super::layout::lacks;
use super::markers::{
    after_label, is_comment, is_counter, is_in, is_label, sounds_like_title, strip_marker,
};
use super::tidy::word_count;
use crate::dictionary;

const CALENDAR: &str = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed \
    thu thur thurs fri sat sun january february march april may june july august september october \
    november december";
/// Words that name a list alone, and words that do so with one other, as in "Red group".
const LEVELS: &str = "easy medium hard";
const GROUPS: &str = "group set level day test phase stage";
/// What flash cards and spreadsheets call columns that nobody has named.
const STOCK_NAMES: &str = "q a front back column";
/// What heads the columns of a table to be learnt. Each is also a word to spell.
const SUBJECTS: &str = "country countries capital capitals city state county continent language \
    name element symbol singular plural present past opposite synonym antonym english french \
    german spanish italian greek russian latin welsh";

/// Whether each cell of `row` names a list that stands under it: "Week 1", "Monday", "Group A".
pub(super) fn names_lists(row: Row<'_>) -> bool {
    let names_list = |text: &str| {
        let is_group = word_count(text) == 2 && text.split(' ').any(|word| is_in(GROUPS, word));
        is_group || sounds_like_title(text) || is_in(CALENDAR, text) || is_in(LEVELS, text)
    };
    row.filled() > 1 && row.texts().all(names_list)
}

/// Whether the first of `rows` heads the columns: it differs in kind from all below it.
pub(super) fn has_headings(rows: &[Row<'_>]) -> bool {
    let Some((first, below)) = rows.split_first().filter(|(first, _)| first.filled() > 1) else {
        return false;
    };
    let is_stock =
        |text: &str| is_in(STOCK_NAMES, text.trim_end_matches(|c: char| !c.is_alphabetic()));
    let has_capital = |text: &str| text.starts_with(char::is_uppercase);
    let alone_in_capitals = below.len() > 1
        && first.texts().all(|text| has_capital(text) && word_count(text) == 1)
        && !cells(below).any(has_capital);
    let names_subjects = first.texts().all(|text| has_capital(text) && is_in(SUBJECTS, text))
        && !cells(below).any(|text| is_in(SUBJECTS, text));
    !below.is_empty()
        && !is_calendar(rows)
        && (names_lists(*first)
            || first.texts().all(is_stock)
            || alone_in_capitals
            || names_subjects)
}

/// Whether the first of `rows` is written as headings are, though nothing tells it from the rest.
pub(super) fn may_have_headings(rows: &[Row<'_>]) -> bool {
    let is_name = |text: &str| {
        text.starts_with(char::is_uppercase)
            && word_count(text) <= 2
            && text.split(' ').all(is_one_word)
    };
    rows.len() > 2
        && rows[0].filled() > 1
        && rows[0].texts().all(is_name)
        && !is_calendar(rows)
        && !are_labelled(rows)
}

/// Whether every cell is a word to play, with no column of tips, letters or times.
pub(super) fn holds_only_words(rows: &[Row<'_>]) -> bool {
    let is_bare = |row: Row<'_>| {
        is_comment(row.first())
            || words_of(row).all(|text| is_one_word(strip_marker(text)))
                && !row.texts().last().is_some_and(is_counter)
    };
    let is_numbered = |row: Row<'_>| {
        let numbers = row.texts().filter(|&text| is_counter(text) || strip_marker(text) != text);
        numbers.count() == words_of(row).count()
    };
    // Two columns could as well be tips and answers.
    let are_no_pairs = rows.len() == 1
        || rows.iter().any(|&row| words_of(row).count() > 2)
        || rows.iter().copied().all(is_numbered);
    is_calendar(rows)
        || are_labelled(rows)
        || are_no_pairs && rows.iter().copied().all(is_bare) && !has_absent_letters(rows)
}

/// Whether the rows are words after a label: `Week 1,cat,dog` or `Week 1: cat, dog`.
pub(super) fn are_labelled(rows: &[Row<'_>]) -> bool {
    most(rows, |&row| {
        let first = after_label(row.first()).map(|(_, word)| word);
        has_label(row) || first.is_some_and(is_one_word) && row.texts().skip(1).all(is_one_word)
    })
}

/// The cells of `row` less its counters, and less a label such as "Week 1" before several words.
pub(super) fn words_of(row: Row<'_>) -> impl Iterator<Item = &str> + Clone {
    let words = row.texts().skip(usize::from(has_label(row)));
    words.filter(move |text| row.filled() == 1 || !is_counter(text))
}

/// Whether the first cell is a label. Without a figure, "shopping list" may be a phrase to play.
pub(super) fn has_label(row: Row<'_>) -> bool {
    let first = row.first();
    row.filled() > 2
        && is_label(first)
        && (word_count(first) == 1 || first.ends_with(|c: char| c.is_ascii_digit()))
        && row.texts().skip(1).all(is_one_word)
}

pub(super) fn is_one_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() || "-'’".contains(c))
}

fn cells<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.texts())
}

/// The days of the week are things to spell, too.
fn is_calendar(rows: &[Row<'_>]) -> bool {
    most(cells(rows), |text| is_in(CALENDAR, text))
}

/// Whether the second column is letters that the third lacks, and not words that happen to be.
fn has_absent_letters(rows: &[Row<'_>]) -> bool {
    most(rows, |row| {
        row.get(1).is_some_and(|text| !dictionary::counts(text) && lacks(row.get(2), Some(text)))
    })
}
