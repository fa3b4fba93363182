//! The colours that a guess earns, and why.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Letter, Word};

/// What a tile says of its letter, from the least known to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// Not in the word, or no more copies of it are.
    Grey,
    /// Elsewhere in the word.
    Yellow,
    /// In the right place.
    Green,
}

impl Mark {
    /// `g`, `y` or `-`.
    pub const fn as_char(self) -> char {
        match self {
            Self::Grey => '-',
            Self::Yellow => 'y',
            Self::Green => 'g',
        }
    }

    /// What it means, for someone who cannot see the colour.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Grey => "not in the word",
            Self::Yellow => "elsewhere in the word",
            Self::Green => "in the right place",
        }
    }
}

/// A guess with its marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The guess.
    pub word: Word,
    /// One for each letter.
    pub marks: Vec<Mark>,
}

impl Row {
    /// Marks `guess` against an answer of the same length. Greens are settled first, and a letter
    /// earns no more marks than the answer has copies.
    ///
    /// ```
    /// use parlour_games::wordle::Row;
    ///
    /// let row = Row::marked("BABES".parse()?, &"ABBEY".parse()?);
    /// assert_eq!(row.pattern(), "yygg-");
    /// # Ok::<(), parlour_games::NotALetter>(())
    /// ```
    pub fn marked(guess: Word, answer: &Word) -> Self {
        let pairs = || guess.iter().zip(answer.iter());
        let mut spare: Vec<Letter> = pairs().filter(|(g, a)| g != a).map(|(_, &a)| a).collect();
        let mark = |(guessed, wanted): (&Letter, &Letter)| {
            if guessed == wanted {
                Mark::Green
            } else if let Some(copy) = spare.iter().position(|letter| letter == guessed) {
                spare.swap_remove(copy);
                Mark::Yellow
            } else {
                Mark::Grey
            }
        };
        let marks = pairs().map(mark).collect();
        Self { word: guess, marks }
    }

    /// The marks as text, such as `yygg-`.
    pub fn pattern(&self) -> String {
        self.marks.iter().map(|mark| mark.as_char()).collect()
    }

    /// Each letter with its mark.
    pub fn tiles(&self) -> impl Iterator<Item = (Letter, Mark)> {
        self.word.iter().copied().zip(self.marks.iter().copied())
    }

    /// Whether every tile is green.
    pub fn is_solved(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Green)
    }

    /// Whether `answer` would have given the guess these marks.
    pub fn fits(&self, answer: &Word) -> bool {
        Self::marked(self.word.clone(), answer).marks == self.marks
    }

    /// The best mark that `letter` has in this row.
    pub fn best_mark(&self, letter: Letter) -> Option<Mark> {
        self.tiles().filter(|&(tile, _)| tile == letter).map(|(_, mark)| mark).max()
    }

    /// How many copies of `letter` this row shows the answer to have, at least.
    pub fn revealed(&self, letter: Letter) -> usize {
        self.tiles().filter(|&(tile, mark)| tile == letter && mark != Mark::Grey).count()
    }

    /// Why the tile at `place` has its colour. It tells nothing that the row does not.
    pub fn explain(&self, place: usize) -> Option<String> {
        let (letter, mark) = self.tiles().nth(place)?;
        Some(match (mark, self.revealed(letter)) {
            (Mark::Green, _) => format!("{letter} is in the right place."),
            (Mark::Yellow, 1) => format!("{letter} is in the word, but somewhere else."),
            (Mark::Yellow, count) => {
                format!("The word has at least {}, but none here.", Copies { letter, count })
            }
            (Mark::Grey, 0) => format!("{letter} is not in the word."),
            (Mark::Grey, count) => {
                let marked = if count == 1 { "it is" } else { "they are" };
                let copies = Copies { letter, count };
                format!("The word has only {copies}, and {marked} marked on another tile.")
            }
        })
    }
}

/// A number of copies of a letter, which prints as "one A" or "two Cs".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    /// The letter.
    pub letter: Letter,
    /// How many of it.
    pub count: usize,
}

impl fmt::Display for Copies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { letter, count } = self;
        match count {
            1 => write!(f, "one {letter}"),
            2 => write!(f, "two {letter}s"),
            3 => write!(f, "three {letter}s"),
            _ => write!(f, "{count} {letter}s"),
        }
    }
}
