//! One word to find, and the guesses that have been marked against it.

use super::{Mark, Row};
use crate::{Letter, Word};

/// A word and its rows. It takes no more rows once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) answer: Word,
    rows: Vec<Row>,
}

impl Board {
    pub(super) fn new(answer: Word) -> Self {
        Self { answer, rows: Vec::new() }
    }

    /// The word to find. A view shows it only once it is found, or the round is over.
    pub fn answer(&self) -> &Word {
        &self.answer
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether its word has been guessed.
    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(Row::is_solved)
    }

    /// Whether `word` could be its answer, for all that the rows say.
    pub fn fits(&self, word: &Word) -> bool {
        word.len() == self.answer.len() && self.rows.iter().all(|row| row.fits(word))
    }

    /// The best that the first so many `guesses` say of `letter`, for its key. They say nothing
    /// once they have solved the board.
    pub fn known(&self, letter: Letter, guesses: usize) -> Option<Mark> {
        let rows = &self.rows[..guesses.min(self.rows.len())];
        let is_solved = rows.last().is_some_and(Row::is_solved);
        rows.iter().filter_map(|row| row.best_mark(letter)).max().filter(|_| !is_solved)
    }

    pub(super) fn mark(&mut self, guess: &Word) {
        if !self.is_solved() {
            self.rows.push(Row::marked(guess.clone(), &self.answer));
        }
    }
}
