//! What the cells of a table say about its columns, where no heading does.

use std::collections::HashSet;

use super::Role::{self, Absent, Clue, Seconds, Word};
use super::cell::{has_letters, is_blank, is_in, is_sentence, letters, word_count};
use super::grid::{Cut, Grid, Line, SAMPLE_COLUMNS, most};
use super::markers::{is_marked, strip_marker};
use super::seconds::{self, is_time};
use super::titles::{is_comment, is_heading, is_label, names_list};

/// A column of numbers mostly below this is more likely weeks or levels than seconds.
const LEAST_LIKELY_SECONDS: u32 = 10;

/// The role of each column that has one. Roles that are not sure are only what a preview offers.
pub(super) struct Roles {
    pub(super) columns: Vec<(usize, Role)>,
    pub(super) is_sure: bool,
}

impl Roles {
    pub(super) fn words(columns: &[usize], is_sure: bool) -> Self {
        Self { columns: columns.iter().map(|&at| (at, Word)).collect(), is_sure }
    }

    pub(super) fn in_order(first: usize, roles: &[Role], is_sure: bool) -> Self {
        Self { columns: (first..).zip(roles.iter().copied()).collect(), is_sure }
    }
}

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

    fn pairs(&self, one: usize, other: usize) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.lines.iter().filter_map(move |line| line.get(one).zip(line.get(other)))
    }

    /// Whether a column holds more than numbers, bullets, ticks, times or labels such as "Week 1".
    pub(super) fn is_text(&self, at: usize) -> bool {
        most(self.column(at), |text| {
            let is_marker = text.trim_matches(['(', ')', '.']).chars().count() == 1;
            let is_spare = is_label(text) || is_heading(text) || is_in("true false", text);
            has_letters(text) && !(is_marker || is_spare || is_time(text))
        })
    }

    /// The columns that hold text. Those past the ones looked at are taken to.
    pub(super) fn text_columns(&self) -> Vec<usize> {
        let all = 0..self.grid.width;
        let text: Vec<_> =
            all.clone().filter(|&at| at >= SAMPLE_COLUMNS || self.is_text(at)).collect();
        if text.is_empty() { all.collect() } else { text }
    }

    /// Where a quiz `is_wanted`, two columns are in a quiz's order if the second is the shorter.
    pub(super) fn roles(&self, is_wanted: bool) -> Roles {
        let (text, is_paired) = (self.text_columns(), self.grid.cut == Cut::Pairs);
        match (text.first().and_then(|&tip| self.quiz(tip, &text)), &text[..]) {
            (Some(quiz), _) => quiz,
            (_, &[tip, answer]) if is_wanted && !is_paired && self.is_shorter(answer, tip) => {
                Roles { columns: vec![(tip, Clue), (answer, Word)], is_sure: true }
            }
            _ => self.words_alone(&text).unwrap_or_else(|| self.words_and_clues(&text)),
        }
    }

    /// Tip, absent letters, answer and seconds, of which the letters or the seconds may be missing.
    fn quiz(&self, tip: usize, text: &[usize]) -> Option<Roles> {
        let (second, third) = (tip + 1, tip + 2);
        let is_likely = |seconds| seconds >= LEAST_LIKELY_SECONDS;
        let has_times =
            |at| most(self.column(at), |it| seconds::parse(it, 1.0).is_ok_and(is_likely));
        let (has_tips, is_timed) = (most(self.column(tip), is_sentence), has_times(tip + 3));
        let are_six = most(self.column(second), |text| text.chars().count() == 6);
        let may_be_absent = if self.column(second).all(is_blank) {
            has_tips || is_timed || self.grid.fields == tip + 4 && !self.is_shorter(tip, third)
        } else {
            (is_timed || has_tips && are_six) && self.are_lacking(second, third)
                || is_timed && self.are_capitals(second)
        };
        let is_second = self.are_absent(second, third);
        if !is_second && text.contains(&second) && self.are_absent(third, second) {
            Some(Roles::in_order(tip, &[Clue, Word, Absent, Seconds], true))
        } else if (is_second || may_be_absent) && text.contains(&third) {
            Some(Roles::in_order(tip, &[Clue, Absent, Word, Seconds], true))
        } else if text.contains(&second) && has_times(third) {
            // With the longer text second, it could be a word, its meaning and a score.
            Some(Roles::in_order(tip, &[Clue, Word, Seconds], !self.is_shorter(tip, second)))
        } else {
            None
        }
    }

    /// Whether a column holds letters that the answers lack. Words often share no letter either,
    /// so it must also look unlike words.
    fn are_absent(&self, absent: usize, answer: usize) -> bool {
        let is_no_word = |text: &str| {
            text.contains([' ', ','])
                || text.is_ascii() && !text.contains(|c| "aeiouyAEIOUY".contains(c))
        };
        let stands_out = self.are_capitals(absent) && !self.are_capitals(answer);
        // With no tips beside them, one or two letters are a gender or a part of speech.
        let may_be_letters = most(self.column(absent), |text| text.chars().count() > 2)
            || most(&self.lines, |line| line.texts().any(is_sentence));
        may_be_letters
            && (stands_out || most(self.column(absent), is_no_word))
            && self.are_lacking(absent, answer)
    }

    /// A file's own letters may be wrong now and then, which the game reports.
    fn are_lacking(&self, absent: usize, answer: usize) -> bool {
        !most(self.pairs(absent, answer), |(absent, answer)| {
            let answer = answer.to_lowercase();
            letters(absent).is_none_or(|it| it.to_lowercase().contains(|c| answer.contains(c)))
        })
    }

    /// Every cell as a word to play, if that may be so.
    fn words_alone(&self, text: &[usize]) -> Option<Roles> {
        let words = |line: &Line<'a>| {
            line.cells().filter(|cell| text.binary_search(&cell.0).is_ok()).map(|cell| cell.1)
        };
        let is_numbered = |line: &Line<'a>| {
            let numbers = line.texts().filter(|text| !has_letters(text) || is_marked(text));
            numbers.count() == words(line).count() && !line.texts().last().is_some_and(is_time)
        };
        let all = || self.lines.iter().flat_map(words);
        let wide = self.lines.iter().filter(|line| words(line).count() > 1).count();
        let is_typed = self.grid.cut == Cut::Typed;
        let is_run_on = self.lines.len() == 1 || text.len() > 2 && (is_typed || wide == 1);
        let is_sure = if wide == 0 {
            true
        } else if matches!(self.grid.cut, Cut::Pairs | Cut::Questions) || all().any(is_sentence) {
            return None;
        } else if most(&self.lines, |line| is_heading(line.first()) || is_label(line.first())) {
            // `Pets: cat, dog` has the form of `big: large, huge`.
            most(&self.lines, |line| names_list(line.first()))
        } else if is_run_on || self.lines.iter().all(is_numbered) {
            true
        } else if text.len() > 2 && !text.iter().take(SAMPLE_COLUMNS).any(|&at| self.repeats(at)) {
            // A grid of spellings has the form of a list in three languages.
            false
        } else {
            return None;
        };
        Some(Roles::words(text, is_sure))
    }

    /// The words are sure where every other column holds sentences, or repeats as topics do.
    fn words_and_clues(&self, text: &[usize]) -> Roles {
        let (first, second) = (text[0], text[1]);
        // Further cells on a few lines come from commas in their clues.
        let is_full = |&at: &usize| at <= second || most(&self.lines, |it| it.get(at).is_some());
        let is_clue =
            |&at: &usize| most(self.column(at), is_sentence) || at > first && self.repeats(at);
        let full = text.iter().copied().take(SAMPLE_COLUMNS).filter(is_full);
        let (mut clues, words): (Vec<_>, Vec<_>) = full.partition(is_clue);
        clues.sort_by_key(|&at| self.repeats(at));
        let asks = |at| most(self.column(at), |text| text.ends_with('?'));
        let is_asked = |line: &Line<'_>| line.filled() > 1 || line.first().ends_with('?');
        let (word, clue, is_sure) = match (&words[..], &clues[..]) {
            // With other lines between them, they could be a list of things to say.
            _ if self.grid.cut == Cut::Questions => {
                (second, first, self.lines.iter().all(is_asked))
            }
            (&[word], &[clue, ..]) => (word, clue, word <= second || asks(word - 1)),
            _ if words.len() + clues.len() > 2 => (first, second, false),
            _ if asks(first) && !asks(second) => (second, first, true),
            _ => (first, second, self.grid.cut == Cut::Pairs || self.is_shorter(first, second)),
        };
        Roles { columns: vec![(clue, Clue), (word, Word)], is_sure }
    }

    fn are_capitals(&self, at: usize) -> bool {
        most(self.column(at), |text| has_letters(text) && !text.contains(char::is_lowercase))
    }

    fn repeats(&self, at: usize) -> bool {
        let cells = self.column(at).count();
        cells > 1 && self.column(at).collect::<HashSet<_>>().len() * 2 <= cells
    }

    /// Whether the cells of one column mostly have fewer words than those beside them in `other`.
    fn is_shorter(&self, one: usize, other: usize) -> bool {
        let length = |text| word_count(strip_marker(text));
        most(self.pairs(one, other), |(one, other)| length(one) < length(other))
    }
}
