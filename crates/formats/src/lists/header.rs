//! Finding the line that names the columns.

use super::Role;
use super::cell::{has_letters, is_in, word_count};
use super::grid::{Line, SAMPLE_COLUMNS, most};
use super::headings::{Heading, language_in};
use super::markers::{is_comment, is_heading, is_title};
use super::seconds::is_time;

/// How far down a header may be.
pub(super) const SEARCHED_LINES: usize = 20;

/// A line that is or may be the header.
#[derive(Clone, Copy)]
pub(super) struct Found {
    /// Its place among the lines.
    pub(super) index: usize,
    pub(super) is_sure: bool,
}

/// The header among the first `lines` of a grid. Only titles stand above it.
pub(super) fn find(lines: &[Line<'_>]) -> Option<Found> {
    let judged = |index: usize| {
        let (line, above) = (lines[index], &lines[..index]);
        let may_be_title = |it: &Line<'_>| {
            it.filled() < line.filled()
                || is_comment(it.first())
                || it.texts().any(|text| text.contains(':') || is_title(text) || !has_letters(text))
        };
        let is_top = line.has_gap_before() || above.iter().all(may_be_title);
        let is_first = above.iter().all(|it| it.filled() == 1);
        let is_sure = heads_table(line, &lines[index + 1..], is_first).filter(|_| is_top)?;
        Some(Found { index, is_sure })
    };
    (0..lines.len().min(SEARCHED_LINES)).find_map(judged).or_else(|| heads_list(lines))
}

/// Whether `line` surely heads the columns `below` it, if it may.
fn heads_table(line: Line<'_>, below: &[Line<'_>], is_first: bool) -> Option<bool> {
    let kinds = |line: Line<'_>| -> Vec<_> {
        line.texts().take(SAMPLE_COLUMNS).filter_map(Heading::of).collect()
    };
    let (named, filled) = (kinds(line), line.filled().min(SAMPLE_COLUMNS));
    let has = |kind| named.contains(&kind);
    let is_short = |text: &str| word_count(text) <= 3 || Heading::of(text).is_some();
    let cells = || below.iter().flat_map(|line| line.texts().take(SAMPLE_COLUMNS));
    let has_capital = |text: &str| text.starts_with(char::is_uppercase);
    let is_alone_in_capitals = is_first
        && below.len() > 1
        && line.texts().all(|text| has_capital(text) && word_count(text) == 1)
        && !cells().any(has_capital);
    // "Monday" and "French" are words to spell too, and then more such follow.
    let is_followed_by_like = below.first().is_none_or(|&next| {
        kinds(next).len() == next.filled() && kinds(next).first() == named.first()
    });
    let names_part = has(Heading::Is(Role::Word)) || has(Heading::Tip);
    // "Answer" and "word" could as well begin a table of nothing but words.
    let is_all_words = filled > named.len().max(2)
        && cells().all(|text| word_count(text) == 1 && has_letters(text))
        && most(below, |it| it.filled() == filled);
    if filled < 2 || line.texts().any(is_time) {
        None
    } else if is_alone_in_capitals {
        Some(true)
    } else if named.len() * 2 > filled && names_part {
        Some(!is_all_words)
    } else if !line.texts().all(is_short) {
        None
    } else if named.len() * 2 > filled {
        let names_side = has(Heading::List) || has(Heading::Subject) || has(Heading::Stock);
        (names_side && !is_followed_by_like && !is_heading(line.first())).then_some(true)
    } else if names_part {
        (!below.is_empty()).then_some(!is_all_words)
    } else {
        let names_language =
            line.texts().any(|text| has_capital(text) && language_in(text).is_some());
        (names_language && is_first && !below.is_empty()).then_some(false)
    }
}

/// The header of a single column. "Spelling" is a word to spell, unless a capital sets it apart.
fn heads_list(lines: &[Line<'_>]) -> Option<Found> {
    let is_above = |text| is_title(text) || is_comment(text) || is_heading(text);
    let index = lines.iter().take(SEARCHED_LINES).position(|line| !is_above(line.first()))?;
    let text = Some(lines[index]).filter(|line| line.filled() == 1)?.first();
    let has_capital = |line: &Line<'_>| line.first().starts_with(char::is_uppercase);
    let stands_out = has_capital(&lines[index]) && !most(&lines[index + 1..], has_capital);
    let names_list = is_in("words wordlist spellings vocab", text);
    let is_sure = is_in("word", text)
        || names_list && has_capital(&lines[index]) && text.contains(char::is_lowercase);
    let may_be = names_list || stands_out && Heading::of(text) == Some(Heading::Is(Role::Word));
    (is_sure || may_be).then_some(Found { index, is_sure })
}
