//! The squares of the board and their premiums.

use std::fmt;

/// How many squares there are along a side.
pub const SIDE: usize = 15;

/// The top left quarter of the board, which the other three mirror.
const QUARTER: [&[u8; 8]; 8] = [
    b"T..d...T",
    b".D...t..",
    b"..D...d.",
    b"d..D...d",
    b"....D...",
    b".t...t..",
    b"..d...d.",
    b"T..d...D",
];

/// A square of the board, named by its column and row: `H8` is the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

/// The way that a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

/// What a square multiplies, on the turn when it is first covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Premium {
    /// The tile, by two.
    DoubleLetter,
    /// The tile, by three.
    TripleLetter,
    /// Each word through it, by two.
    DoubleWord,
    /// Each word through it, by three.
    TripleWord,
}

impl Square {
    /// Where the first word must pass.
    pub const CENTRE: Self = Self { row: 7, column: 7 };

    /// The square at a row and a column counted from zero, if that is on the board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then_some(Self { row: row as u8, column: column as u8 })
    }

    /// Every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).filter_map(|index| Self::new(index / SIDE, index % SIDE))
    }

    /// Its row, from zero at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Its column, from zero at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The letter of its column.
    pub fn column_letter(self) -> char {
        char::from(b'A' + self.column)
    }

    /// The square `steps` further on, or back, if that is on the board.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().checked_add_signed(steps)?),
            Direction::Down => Self::new(self.row().checked_add_signed(steps)?, self.column()),
        }
    }

    /// This square and those after it, as far as the edge.
    pub fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |square| square.step(direction, 1))
    }

    /// Its premium, if it has one.
    pub fn premium(self) -> Option<Premium> {
        let fold = |place: usize| place.min(SIDE - 1 - place);
        match QUARTER[fold(self.row())][fold(self.column())] {
            b'd' => Some(Premium::DoubleLetter),
            b't' => Some(Premium::TripleLetter),
            b'D' => Some(Premium::DoubleWord),
            b'T' => Some(Premium::TripleWord),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

impl Direction {
    /// The other direction.
    pub fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

impl Premium {
    /// What it multiplies the tile by, and the word.
    pub(super) fn factors(self) -> (i64, i64) {
        match self {
            Self::DoubleLetter => (2, 1),
            Self::TripleLetter => (3, 1),
            Self::DoubleWord => (1, 2),
            Self::TripleWord => (1, 3),
        }
    }

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::DoubleLetter => "double letter",
            Self::TripleLetter => "triple letter",
            Self::DoubleWord => "double word",
            Self::TripleWord => "triple word",
        }
    }
}
