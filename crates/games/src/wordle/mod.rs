//! Wordle: find a word in six guesses, each of which is marked letter by letter.

mod board;
mod clash;
mod evasion;
mod mark;
mod setup;
#[cfg(test)]
mod tests;
mod variant;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::board::Board;
pub use self::clash::{Clash, clashes};
pub use self::evasion::evade;
pub use self::mark::{Copies, Mark, Row};
pub use self::setup::{Origin, Setup};
pub use self::variant::Variant;
use crate::ranking::Figures;
use crate::{Alphabet, Game, GameKind, Letter, Outcome, Round, Seat, Turn, Word};

/// How many guesses a player has for one word.
pub const GUESSES: usize = 6;
/// How long an answer can be.
pub const LENGTHS: RangeInclusive<usize> = 4..=8;
/// The length of the classic game, and of the daily word.
pub const USUAL_LENGTH: usize = 5;

/// A guess. The host has already found it in the list of allowed words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The word guessed.
    Guess(Word),
    /// The same, against a word that dodges it.
    Evaded {
        /// The word guessed.
        guess: Word,
        /// What the answer has become, which must fit every earlier mark.
        answer: Word,
    },
}

/// Why a setup or a guess is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The answer's length is outside [`LENGTHS`].
    #[error("A Wordle word has {min} to {max} letters, not {0}.", min = LENGTHS.start(), max = LENGTHS.end())]
    AnswerLength(usize),
    /// The guess is shorter than the answer, whose length this is.
    #[error("Not enough letters: the word has {0}.")]
    TooShort(usize),
    /// The guess is longer than the answer, whose length this is.
    #[error("Too many letters: the word has {0}.")]
    TooLong(usize),
    /// The guess breaks a rule of hard mode.
    #[error("Hard mode: {0}.")]
    Hard(Clash),
    /// In ultra hard, the guess cannot be the answer.
    #[error("Ultra hard: {0}.")]
    Ultra(Clash),
    /// There is not one word for each of this many boards.
    #[error("The round needs a different word for each board, {0} in all, and all of one length.")]
    Boards(usize),
    /// The answer changed where it may not, or to a word that contradicts a mark.
    #[error("The word cannot change to {0}.")]
    Changed(Word),
}

/// A position: the guesses so far, and each board with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    alphabet: Alphabet,
    variant: Variant,
    hard: bool,
    guesses: Vec<Word>,
    /// At least one.
    boards: Vec<Board>,
}

impl Wordle {
    /// The number of letters in an answer.
    pub fn length(&self) -> usize {
        self.answer().len()
    }

    /// The letters that it is played with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How it is played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether the rules of hard mode hold, as they do in ultra hard too.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The guesses so far.
    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// A board for each word to find.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The first board's guesses, with their marks.
    pub fn rows(&self) -> &[Row] {
        self.boards[0].rows()
    }

    /// The first board's word, as it is now. A view shows it only once the round is over.
    pub fn answer(&self) -> &Word {
        self.boards[0].answer()
    }

    /// The best that the boards still to solve say of `letter`.
    pub fn known(&self, letter: Letter) -> Option<Mark> {
        self.boards.iter().filter_map(|board| board.known(letter, self.guesses.len())).max()
    }

    /// Whether `guess` is as long as the answer.
    pub fn check_length(&self, guess: &Word) -> Result<(), Refusal> {
        match guess.len().cmp(&self.length()) {
            std::cmp::Ordering::Less => Err(Refusal::TooShort(self.length())),
            std::cmp::Ordering::Greater => Err(Refusal::TooLong(self.length())),
            std::cmp::Ordering::Equal => Ok(()),
        }
    }
}

/// Whether hard mode allows `guess` after `rows`: greens stay in place, and every revealed letter
/// is used again, copies counted.
pub fn check_hard_mode(rows: &[Row], guess: &Word) -> Result<(), Refusal> {
    let broken = clashes(rows, guess).into_iter().find(Clash::breaks_hard_mode);
    broken.map_or(Ok(()), |clash| Err(Refusal::Hard(clash)))
}

impl Game for Wordle {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        let Setup { answer, variant, .. } = setup;
        if !LENGTHS.contains(&answer.len()) {
            return Err(Refusal::AnswerLength(answer.len()));
        }
        let answers: Vec<&Word> = [answer].into_iter().chain(&setup.others).collect();
        let different: BTreeSet<_> = answers.iter().filter(|it| it.len() == answer.len()).collect();
        if [answers.len(), different.len()] != [variant.boards(); 2] {
            return Err(Refusal::Boards(variant.boards()));
        }
        Ok(Self {
            alphabet: setup.alphabet.clone(),
            variant: *variant,
            hard: *variant == Variant::Ultra || (setup.hard && variant.is_classic()),
            guesses: Vec::new(),
            boards: answers.into_iter().cloned().map(Board::new).collect(),
        })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        let (Move::Guess(guess) | Move::Evaded { guess, .. }) = &turn.mv;
        self.check_length(guess)?;
        if self.variant == Variant::Ultra {
            let first = clashes(self.rows(), guess).into_iter().next();
            first.map_or(Ok(()), |clash| Err(Refusal::Ultra(clash)))?;
        } else if self.hard {
            check_hard_mode(self.rows(), guess)?;
        }
        if let Move::Evaded { answer, .. } = &turn.mv {
            if self.variant != Variant::Evasive || !self.boards[0].fits(answer) {
                return Err(Refusal::Changed(answer.clone()));
            }
            self.boards[0].answer = answer.clone();
        }
        self.boards.iter_mut().for_each(|board| board.mark(guess));
        self.guesses.push(guess.clone());
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.boards.iter().all(Board::is_solved) {
            Some(Outcome::Won(Seat::FIRST))
        } else {
            (self.guesses.len() == self.variant.guesses()).then_some(Outcome::Lost)
        }
    }

    fn kind(&self) -> GameKind {
        GameKind::Wordle
    }

    fn figures(round: &Round<Self>, _: Seat) -> Figures {
        Figures::of(round.position().guesses.len())
    }
}
