//! Brute force by the game's own rules: every guess at every turn, with no bounds.

use std::collections::HashMap;

use parlour_games::Word;
use parlour_games::wordle::{GUESSES, Row, check_hard_mode};

use crate::wordle::{Lists, Mode};

/// Words lost, then guesses made, over all the answers.
pub(super) type Score = (u64, u64);

/// A bit for each place in the lists.
type Set = u128;

pub(super) fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..(Set::BITS - set.leading_zeros()) as usize).filter(move |word| set >> word & 1 == 1)
}

fn set_of<T>(items: &[T], keep: impl Fn(&T) -> bool) -> Set {
    items.iter().rev().fold(0, |set, item| set << 1 | Set::from(keep(item)))
}

pub(super) fn allows(mode: Mode, rows: &[Row], word: &Word) -> bool {
    match mode {
        Mode::Normal => true,
        Mode::Hard => check_hard_mode(rows, word).is_ok(),
        Mode::Ultra => rows.iter().all(|row| Row::marked(row.word.clone(), word) == *row),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) answers: Set,
    pub(super) allowed: Set,
    pub(super) left: usize,
}

pub(super) struct Reference {
    /// By guess, then by answer: the answers that give the same row, and the guesses that it allows.
    rows: Vec<Vec<(Set, Set)>>,
    known: HashMap<State, Score>,
}

impl Reference {
    pub(super) fn new(lists: &Lists, mode: Mode) -> Self {
        let rows_of = |guess: &Word| {
            let rows: Vec<_> =
                lists.answers().iter().map(|a| [Row::marked(guess.clone(), a)]).collect();
            let allowed = |row: &[Row; 1]| set_of(lists.guesses(), |word| allows(mode, row, word));
            rows.iter().map(|row| (set_of(&rows, |other| other == row), allowed(row))).collect()
        };
        Self { rows: lists.guesses().iter().map(rows_of).collect(), known: HashMap::new() }
    }

    pub(super) fn start(&self) -> State {
        let (answers, allowed) = (set_of(&self.rows[0], |_| true), set_of(&self.rows, |_| true));
        State { answers, allowed, left: GUESSES }
    }

    pub(super) fn after(&self, state: State, guess: usize, answer: usize) -> State {
        let (answers, allowed) = self.rows[guess][answer];
        State {
            answers: state.answers & answers,
            allowed: state.allowed & allowed,
            left: state.left - 1,
        }
    }

    pub(super) fn score_of(&mut self, state: State, guess: usize) -> Score {
        let (mut lost, mut made) = (0, state.answers.count_ones().into());
        let mut unfound = state.answers & !(1 << guess);
        while unfound != 0 {
            let next = self.after(state, guess, unfound.trailing_zeros() as usize);
            let rest = self.score(next);
            (lost, made, unfound) = (lost + rest.0, made + rest.1, unfound & !next.answers);
        }
        (lost, made)
    }

    pub(super) fn score(&mut self, state: State) -> Score {
        match (state.answers.count_ones(), state.left) {
            (count, 0) => return (count.into(), 0),
            (1, _) => return (0, 1),
            (2, 2..) => return (0, 1 + 2),
            _ => {}
        }
        if let Some(&score) = self.known.get(&state) {
            return score;
        }
        let best = members(state.allowed).map(|guess| self.score_of(state, guess)).min().unwrap();
        self.known.insert(state, best);
        best
    }
}
