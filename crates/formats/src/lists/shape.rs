//! What the cells of a table say about its columns, where no heading does.

use std::collections::HashSet;

use super::Role;
use super::cell::{has_letters, is_blank, is_in, letters, word_count};
use super::grid::{Grid, Line, SAMPLE_COLUMNS, Separator, most};
use super::markers::{
    is_comment, is_digit, is_heading, is_marked, is_title, split_label, strip_marker,
};
use super::seconds::{self, is_time};

/// A column of numbers mostly below this is more likely weeks or levels than seconds.
const LEAST_LIKELY_SECONDS: u32 = 10;
/// How many absent letters a quiz usually gives.
const ABSENT_LETTERS: usize = 6;

/// The first lines of a table's body, without its titles and comments.
pub(super) struct Sample<'a> {
    grid: &'a Grid,
    lines: Vec<Line<'a>>,
}

impl<'a> Sample<'a> {
    pub(super) fn of(grid: &'a Grid, skipped: usize) -> Self {
        let mut lines = grid.sample(skipped);
        lines.retain(|it| !(is_comment(it.first()) || it.filled() == 1 && is_heading(it.first())));
        if !most(&lines, |line| line.filled() == 1) {
            lines.drain(..lines.iter().take_while(|line| line.filled() == 1).count());
        }
        Self { grid, lines }
    }

    pub(super) fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter_map(move |line| line.get(at))
    }

    /// Whether a column holds more than numbers, bullets, ticks, times or labels such as "Week 1".
    pub(super) fn is_text(&self, at: usize) -> bool {
        most(self.column(at), |text| {
            let is_marker = text.trim_matches(['(', ')', '.']).chars().count() == 1;
            let is_label = text.ends_with(is_digit) && is_title(text) || is_heading(text);
            has_letters(text)
                && !(is_marker || is_label || is_time(text) || is_in("true false", text))
        })
    }

    /// The columns that hold text. Those past the ones looked at are taken to.
    pub(super) fn text_columns(&self) -> Vec<usize> {
        let columns = 0..self.grid.width;
        let text: Vec<_> =
            columns.clone().filter(|&at| at >= SAMPLE_COLUMNS || self.is_text(at)).collect();
        if text.is_empty() { columns.collect() } else { text }
    }

    /// The role of each column that has one, and whether that is sure.
    pub(super) fn roles(&self) -> (Vec<(usize, Role)>, bool) {
        let text = self.text_columns();
        if let Some(quiz) = self.quiz(&text) {
            quiz
        } else if text.len() < 2 || self.is_all_words(&text) {
            (text.iter().map(|&at| (at, Role::Word)).collect(), true)
        } else {
            // Further cells on a few lines come from commas in their clues.
            let is_full =
                |&at: &usize| at <= text[1] || most(&self.lines, |it| it.get(at).is_some());
            let full: Vec<_> = text.iter().copied().take(SAMPLE_COLUMNS).filter(is_full).collect();
            let (word, clue, is_sure) = self.word_and_clue(&full);
            (vec![(clue, Role::Clue), (word, Role::Word)], is_sure)
        }
    }

    /// Of two or more columns of text, the words are in the one that holds neither sentences nor
    /// repeats, as topics and parts of speech do.
    fn word_and_clue(&self, text: &[usize]) -> (usize, usize, bool) {
        let is_clue = |&at: &usize| most(self.column(at), is_sentence) || self.repeats(at);
        let (mut clues, words): (Vec<usize>, Vec<usize>) = text.iter().copied().partition(is_clue);
        clues.sort_by_key(|&at| self.repeats(at));
        let (first, second) = (text[0], text[1]);
        let asks = |at| most(self.column(at), |text| text.ends_with('?'));
        let is_defined = self.is_shorter(second, first) && self.column(first).any(is_sentence);
        match (&words[..], &clues[..]) {
            (&[word], &[clue, ..]) => (word, clue, word <= second || asks(word - 1)),
            (&[word, other, ..], _) if text.len() > 2 => {
                (word, *clues.first().unwrap_or(&other), false)
            }
            _ if text.len() > 2 => (second, first, false),
            _ if asks(first) || self.repeats(first) => (second, first, true),
            _ if self.grid.separator == Separator::Pair => (first, second, true),
            _ if is_defined => (second, first, true),
            _ => (first, second, self.is_shorter(first, second)),
        }
    }

    /// Tip, absent letters, answer and seconds, of which the letters or the seconds may be missing.
    fn quiz(&self, text: &[usize]) -> Option<(Vec<(usize, Role)>, bool)> {
        use Role::{Absent, Clue, Seconds, Word};
        let tip = *text.first()?;
        let (second, third) = (tip + 1, tip + 2);
        let are_seconds = |at| most(self.column(at), is_likely_time);
        let has_tips = most(self.column(tip), is_sentence);
        let is_csv = self.grid.separator != Separator::Tab;
        let has_absent = if self.column(second).all(is_blank) {
            are_seconds(tip + 3) || has_tips || is_csv && !self.is_shorter(tip, third)
        } else {
            let are_six = most(self.column(second), |text| text.chars().count() == ABSENT_LETTERS);
            let are_capitals =
                most(self.column(second), |text| text.chars().all(char::is_uppercase));
            are_seconds(tip + 3) && are_capitals
                || self.are_absent(second, third, are_seconds(tip + 3) || has_tips && are_six)
        };
        let has_absent_third =
            self.are_absent(third, second, false) && !self.are_absent(second, third, false);
        let (order, is_sure): (&[Role], _) = if has_absent_third && text.contains(&second) {
            (&[Clue, Word, Absent, Seconds], true)
        } else if has_absent && text.contains(&third) {
            (&[Clue, Absent, Word, Seconds], true)
        } else if text.contains(&second) && are_seconds(third) {
            // With the longer text second, it could be a word, its meaning and a score.
            (&[Clue, Word, Seconds], !self.is_shorter(tip, second))
        } else {
            return None;
        };
        Some(((tip..).zip(order.iter().copied()).collect(), is_sure))
    }

    /// Whether a column holds letters that the answers lack. Words often share no letter either,
    /// so it must also look unlike words, unless the rest of the table `is_quiz` plainly.
    fn are_absent(&self, absent: usize, answer: usize, is_quiz: bool) -> bool {
        let is_capitals = |at| most(self.column(at), |text| !text.contains(char::is_lowercase));
        let is_no_word = |text: &str| {
            let has_vowel = text.contains(|c| "aeiouyAEIOU".contains(c));
            text.is_ascii() && !has_vowel || text.contains([' ', ',']) && letters(text).is_some()
        };
        let stands_out = is_capitals(absent) && !is_capitals(answer);
        // A file's own letters may be wrong now and then, which the game reports.
        let pairs = self.lines.iter().filter_map(|line| line.get(absent).zip(line.get(answer)));
        // With no tips beside them, one or two letters are a gender or a part of speech.
        let may_be_letters = most(self.column(absent), |text| text.chars().count() > 2)
            || most(&self.lines, |line| line.texts().any(is_sentence));
        (is_quiz || may_be_letters && (stands_out || most(self.column(absent), is_no_word)))
            && !most(pairs, |(absent, answer)| !is_lacking(absent, answer))
    }

    /// Whether every cell is a word to play. Two even columns could as well be words and clues.
    fn is_all_words(&self, text: &[usize]) -> bool {
        let words = |line: &Line<'a>| {
            line.cells().filter(|cell| text.binary_search(&cell.0).is_ok()).map(|cell| cell.1)
        };
        let all = || self.lines.iter().flat_map(words);
        let is_typed = self.grid.separator == Separator::Spaced;
        let is_run_on = self.lines.len() == 1 || is_typed && text.len() > 2;
        let are_short =
            all().all(|text| word_count(bare(text)) <= 1) || is_run_on && !all().any(is_sentence);
        let is_labelled =
            |line: &Line<'_>| split_label(line.first()).is_some() || is_title(line.first());
        let is_numbered = |line: &Line<'a>| {
            let numbers = line.texts().filter(|text| !has_letters(text) || is_marked(text));
            numbers.count() == words(line).count() && !line.texts().last().is_some_and(is_time)
        };
        let is_grid =
            text.len() > 2 && !text.iter().take(SAMPLE_COLUMNS).any(|&at| self.repeats(at));
        let is_table = self.lines.iter().any(|line| words(line).count() > 1);
        !is_table
            || self.grid.separator != Separator::Pair
                && (self.lines.iter().all(is_numbered) && !all().any(is_sentence)
                    || are_short && (is_run_on || is_grid || most(&self.lines, is_labelled)))
    }

    fn repeats(&self, at: usize) -> bool {
        let cells = self.column(at).count();
        cells > 1 && self.column(at).collect::<HashSet<_>>().len() * 2 <= cells
    }

    /// Whether the cells of one column mostly have fewer words than those beside them in `other`.
    fn is_shorter(&self, one: usize, other: usize) -> bool {
        let pairs = self.lines.iter().filter_map(|line| line.get(one).zip(line.get(other)));
        most(pairs, |(one, other)| word_count(strip_marker(one)) < word_count(other))
    }
}

/// Whether `text` reads as a question, a sentence or a definition.
pub(super) fn is_sentence(text: &str) -> bool {
    let text = bare(text);
    let starts_with_article = text.split_once(' ').is_some_and(|(first, _)| is_in("a an", first));
    word_count(text) > 2 || text.ends_with('?') || starts_with_article
}

/// `text` without its label, number or bullet.
fn bare(text: &str) -> &str {
    strip_marker(split_label(text).map_or(text, |(_, rest)| rest))
}

fn is_likely_time(text: &str) -> bool {
    seconds::parse(text, 1.0).is_ok_and(|seconds| seconds >= LEAST_LIKELY_SECONDS)
}

/// Whether `absent` is a list of letters of which `answer` has none.
fn is_lacking(absent: &str, answer: &str) -> bool {
    let answer = answer.to_lowercase();
    letters(absent).is_some_and(|letters| !letters.to_lowercase().contains(|c| answer.contains(c)))
}
