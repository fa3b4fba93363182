//! Finding the line that names the columns, and the roles that it gives them.

use super::Role;
use super::cell::{has_capital, has_letters, is_in, is_sentence, word_count};
use super::grid::{Line, SAMPLE_COLUMNS, most};
use super::headings::{Heading, language_in};
use super::markers::is_digit;
use super::seconds::is_time;
use super::shape::{Roles, Sample};
use super::titles::{Style, is_comment, is_heading, may_be_title};

/// How far down a header may be.
pub(super) const SEARCHED_LINES: usize = 20;

/// The header's place among the first `lines` of a grid, and whether it is sure to be one. Only
/// titles stand above it.
pub(super) fn find(lines: &[Line<'_>]) -> Option<(usize, bool)> {
    // Among words without clues, `answer - a reply` heads nothing.
    let has_few_clues = !most(lines, |line| line.filled() > 1);
    let judged = |index: usize| {
        let (line, above) = (lines[index], &lines[..index]);
        let is_title = |it: &Line<'_>| {
            it.filled() < line.filled()
                || is_comment(it.first())
                || it.texts().any(|it| it.contains(':') || may_be_title(it) || !has_letters(it))
        };
        let is_top = (line.has_gap_before() || above.iter().all(is_title))
            && !(has_few_clues && line.is_pair());
        let is_first = above.iter().all(|it| it.filled() == 1);
        Some((index, heads_table(line, &lines[index + 1..], is_first).filter(|_| is_top)?))
    };
    (0..lines.len().min(SEARCHED_LINES)).find_map(judged).or_else(|| heads_list(lines))
}

/// Whether `line` surely heads the columns `below` it, if it may.
fn heads_table(line: Line<'_>, below: &[Line<'_>], is_first: bool) -> Option<bool> {
    let (headings, filled) = (Headings::of(line), line.filled().min(SAMPLE_COLUMNS));
    let known = filled - headings.with(None).len();
    let (is_known, names_part) = (2 * known > filled, headings.has(&[Heading::Word, Heading::Tip]));
    let is_short = line.texts().all(|text| word_count(text) <= 3 || Heading::of(text).is_some());
    let cells = || below.iter().flat_map(|line| line.texts().take(SAMPLE_COLUMNS));
    if filled < 2 || line.texts().any(is_time) || !(is_short || is_known && names_part) {
        return None;
    }
    let stands_out = is_first
        && below.len() > 1
        && line.texts().all(|text| has_capital(text) && word_count(text) == 1)
        && !cells().any(has_capital);
    if names_part && (is_known || !below.is_empty()) {
        // "Answer" and "word" could as well begin a table of nothing but words.
        let is_all_words = filled > known.max(2)
            && cells().all(|text| word_count(text) == 1 && has_letters(text))
            && most(below, |it| it.filled() == filled);
        Some(stands_out || !is_all_words)
    } else if is_known {
        // "Monday" and "French" are words to spell too, and then more such follow.
        let is_like = |next: &Line<'_>| Headings::of(*next).0 == headings.0;
        let names_side = headings.has(&[Heading::List, Heading::Subject, Heading::Stock]);
        let is_header = names_side && !below.first().is_none_or(is_like);
        (stands_out || is_header && !is_heading(line.first())).then_some(true)
    } else if stands_out {
        Some(known > 0 || cells().any(is_sentence))
    } else {
        let names_language = line.texts().any(|it| has_capital(it) && language_in(it).is_some());
        (names_language && is_first && !below.is_empty()).then_some(false)
    }
}

/// The header of a single column. "spelling" is a word to spell, and "Spelling" may be one.
fn heads_list(lines: &[Line<'_>]) -> Option<(usize, bool)> {
    let is_above = |text| may_be_title(text) || is_comment(text) || is_heading(text);
    let index = lines.iter().take(SEARCHED_LINES).position(|line| !is_above(line.first()))?;
    let text = Some(lines[index]).filter(|line| line.filled() == 1)?.first();
    let is_capitalised = has_capital(text) && text.contains(char::is_lowercase);
    let stands_out = has_capital(text) && !most(&lines[index + 1..], |it| has_capital(it.first()));
    let top = lines[0];
    if is_in("word", text) {
        Some((index, true))
    } else if is_in("words wordlist spellings vocab", text) {
        Some((index, is_capitalised))
    } else if is_in("vocabulary", text) && has_capital(text) {
        Some((index, stands_out))
    } else if stands_out && Heading::of(text) == Some(Heading::Word) {
        Some((index, false))
    } else {
        // "Famous last words" above other sayings.
        let is_apart = top.filled() == 1 && top.has_gap_after() && may_be_title(top.first());
        let is_marked = is_comment(top.first()) || is_heading(top.first());
        (is_apart && !is_marked && !Style::of(lines).is_title(top, true)).then_some((0, false))
    }
}

/// A header's columns, each with what its heading says if that is known.
#[derive(Default)]
pub(super) struct Headings(Vec<(usize, Option<Heading>)>);

impl Headings {
    pub(super) fn of(header: Line<'_>) -> Self {
        let cells = || header.cells().take(SAMPLE_COLUMNS);
        Self(cells().map(|(at, text)| (at, Heading::of(text))).collect())
    }

    pub(super) fn with(&self, kind: impl Into<Option<Heading>>) -> Vec<usize> {
        let kind = kind.into();
        self.0.iter().filter(|it| it.1 == kind).map(|it| it.0).collect()
    }

    pub(super) fn has(&self, kinds: &[Heading]) -> bool {
        self.0.iter().any(|it| it.1.is_some_and(|kind| kinds.contains(&kind)))
    }

    /// The lists that stand side by side, unless a column is headed as the words.
    pub(super) fn lists(&self) -> Vec<usize> {
        if self.has(&[Heading::Word]) { vec![] } else { self.with(Heading::List) }
    }

    /// The roles that the headings give, if they tell where the words are.
    pub(super) fn roles(&self, header: Line<'_>, sample: &Sample<'_>) -> Option<Roles> {
        let has_clues = self.has(&[Heading::Tip, Heading::Clue, Heading::Meaning]);
        let (mut subjects, mut unknown) = (self.with(Heading::Subject), self.with(None));
        unknown.retain(|&at| sample.is_text(at));
        let (word, is_sure) = match (&self.with(Heading::Word)[..], subjects.first()) {
            _ if !self.lists().is_empty() => return Some(Roles::words(&self.lists(), true)),
            (&[word, ref others @ ..], _) => (Some(word), others.is_empty()),
            // In `Noun, Gender, English`, the one known heading is not that of the words.
            (_, Some(&first)) => match unknown.iter().rfind(|&&at| at < first) {
                Some(&before) => (Some(before), false),
                None => (Some(subjects.remove(0)), true),
            },
            _ if has_clues => {
                unknown.extend(self.with(Heading::Stock).iter().filter(|&&at| sample.is_text(at)));
                (unknown.first().copied(), unknown.len() == 1)
            }
            _ => return None,
        };
        let mut options = self.with(Heading::Option);
        if header.texts().any(|text| text.eq_ignore_ascii_case("b")) {
            let is_letter = |at: &usize| header.get(*at).is_some_and(|text| text.len() == 1);
            options.extend(self.with(Heading::Stock).into_iter().filter(is_letter));
        }
        // Answers such as B or 2 name an option, which must be there and be counted from one.
        let answers = || word.into_iter().flat_map(|at| sample.column(at));
        let are_keys = self.0.len() > 3 && most(answers(), |text| text.len() == 1);
        let is_sure =
            is_sure && !(are_keys && (options.is_empty() || answers().any(|it| it == "0")));

        let mut columns: Vec<_> = options.into_iter().map(|at| (at, Role::Option)).collect();
        let mut absent = [self.with(Heading::Absent), self.with(Heading::Letters)].concat();
        absent.retain(|&at| !most(sample.column(at), |text| text.chars().all(is_digit)));
        let clues = [self.with(Heading::Tip), self.with(Heading::Clue), subjects].concat();
        let mut give = |role, at: &[usize]| columns.extend(at.first().map(|&at| (at, role)));
        give(Role::Word, word.as_slice());
        give(Role::Clue, &clues);
        if has_clues {
            give(Role::Meaning, &self.with(Heading::Meaning));
            give(Role::Absent, &absent);
            give(Role::Seconds, &self.with(Heading::Seconds));
            give(Role::Minutes, &self.with(Heading::Minutes));
        }
        Some(Roles { columns, is_sure })
    }
}
