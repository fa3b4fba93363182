//! Wordle: find a word in six guesses, each of which is marked letter by letter.

mod mark;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::mark::{Copies, Mark, Row};
use crate::hangman::{Glyph, Phrase, Secret};
use crate::ranking::Figures;
use crate::{Alphabet, Game, GameKind, Letter, Outcome, Round, Seat, Turn, Word};

/// How many guesses a player has.
pub const GUESSES: usize = 6;
/// How long an answer can be.
pub const LENGTHS: RangeInclusive<usize> = 4..=8;
/// The length of the classic game, and of the daily word.
pub const USUAL_LENGTH: usize = 5;

/// What was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The word to find.
    pub answer: Word,
    /// The letters that it is played with.
    #[serde(default, skip_serializing_if = "Alphabet::is_default")]
    pub alphabet: Alphabet,
    /// Whether every guess must use all that has been revealed.
    pub hard: bool,
    /// The word list that it came from, if it is not from the built-in list.
    #[serde(default, rename = "pack", skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

impl Setup {
    /// A round with an English word from no list.
    pub fn new(answer: Word, hard: bool) -> Self {
        Self { answer, alphabet: Alphabet::english(), hard, origin: None }
    }

    /// What the player is told of the answer from the start.
    pub fn clue(&self) -> Option<&str> {
        self.origin.as_ref()?.clue.as_deref()
    }

    /// The capital for each of the answer's tiles, with the accents that its list gives it.
    pub fn spelling(&self) -> Vec<String> {
        let written = self.origin.as_ref().and_then(|origin| origin.spelling.clone());
        let written = written.map(|written| Secret::new(written, self.alphabet.clone()));
        match written.filter(|written| written.letters().eq(self.answer.iter().copied())) {
            Some(written) => written
                .glyphs()
                .filter(|glyph| glyph.letter.is_some())
                .map(Glyph::capital)
                .collect(),
            None => self.answer.iter().map(Letter::to_string).collect(),
        }
    }
}

/// A player's word list, as a round remembers it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// What it is called.
    pub name: String,
    /// Its words of the answer's length, so that the round can go on without the file. A list with
    /// too many for that has none here.
    pub words: Vec<Word>,
    /// The answer as the list writes it, where that takes more than small a to z.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Phrase>,
    /// What it tells the player of the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// What it says that the answer means, for the end of the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
}

/// A guess. The host has already found it in the list of allowed words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The word guessed.
    Guess(Word),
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
    /// In hard mode, a green letter was moved or left out.
    #[error("Hard mode: letter {place} must be {letter}.")]
    GreenMoved {
        /// Its place, from one.
        place: usize,
        /// The letter that belongs there.
        letter: Letter,
    },
    /// In hard mode, a revealed letter was left out.
    #[error("Hard mode: the guess needs {0}.")]
    LetterMissing(Copies),
}

/// A position: the answer and the rows so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    answer: Word,
    alphabet: Alphabet,
    hard: bool,
    rows: Vec<Row>,
}

impl Wordle {
    /// The number of letters in the answer.
    pub fn length(&self) -> usize {
        self.answer.len()
    }

    /// The letters that it is played with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Whether it is played in hard mode.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The word to find. A view shows it only once the round is over.
    pub fn answer(&self) -> &Word {
        &self.answer
    }

    /// The best that the rows say of `letter`, for its key.
    pub fn known(&self, letter: Letter) -> Option<Mark> {
        let tiles = self.rows.iter().flat_map(Row::tiles);
        tiles.filter(|&(tile, _)| tile == letter).map(|(_, mark)| mark).max()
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
    let tiles = || rows.iter().flat_map(|row| row.tiles().enumerate());
    for (place, (letter, mark)) in tiles() {
        if mark == Mark::Green && guess.get(place) != Some(&letter) {
            return Err(Refusal::GreenMoved { place: place + 1, letter });
        }
    }
    for (_, (letter, _)) in tiles() {
        let count = rows.iter().map(|row| row.revealed(letter)).max().unwrap_or(0);
        if guess.iter().filter(|&&used| used == letter).count() < count {
            return Err(Refusal::LetterMissing(Copies { letter, count }));
        }
    }
    Ok(())
}

impl Game for Wordle {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        if !LENGTHS.contains(&setup.answer.len()) {
            return Err(Refusal::AnswerLength(setup.answer.len()));
        }
        let (answer, alphabet) = (setup.answer.clone(), setup.alphabet.clone());
        Ok(Self { answer, alphabet, hard: setup.hard, rows: Vec::new() })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        let Move::Guess(guess) = &turn.mv;
        self.check_length(guess)?;
        if self.hard {
            check_hard_mode(&self.rows, guess)?;
        }
        self.rows.push(Row::marked(guess.clone(), &self.answer));
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.rows.last().is_some_and(Row::is_solved) {
            Some(Outcome::Won(Seat::FIRST))
        } else {
            (self.rows.len() == GUESSES).then_some(Outcome::Lost)
        }
    }

    fn kind(&self) -> GameKind {
        GameKind::Wordle
    }

    fn figures(round: &Round<Self>, _: Seat) -> Figures {
        Figures::of(round.position().rows.len())
    }
}
