//! The hundred tiles of the English set.

use std::fmt;
use std::str::FromStr;

use crate::stored::stored_as_text;

/// How many tiles a rack holds.
pub const RACK: usize = 7;

/// The value and the number of copies of A to Z, then of the blank.
#[rustfmt::skip]
const SET: [(u8, u8); 27] = [
    (1, 9), (3, 2), (3, 2), (2, 4), (1, 12), (4, 2), (2, 3), (4, 2), (1, 9),
    (8, 1), (5, 1), (1, 4), (3, 2), (1, 6), (1, 8), (3, 2), (10, 1), (1, 6),
    (1, 4), (1, 6), (1, 4), (4, 2), (4, 2), (8, 1), (4, 2), (10, 1), (0, 2),
];

/// What is printed on a tile: a letter from A to Z, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The blank, written `?`.
    pub const BLANK: Self = Self(26);

    /// The face of a letter in either case, or of `?`.
    pub fn new(c: char) -> Option<Self> {
        match c {
            '?' => Some(Self::BLANK),
            _ => c.is_ascii_alphabetic().then(|| Self(c.to_ascii_uppercase() as u8 - b'A')),
        }
    }

    /// A to Z, then the blank.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::BLANK.0).map(Self)
    }

    /// The capital, or `?`.
    pub fn as_char(self) -> char {
        if self == Self::BLANK { '?' } else { char::from(b'A' + self.0) }
    }

    /// The capital, or "blank".
    pub fn name(self) -> String {
        if self == Self::BLANK { "blank".to_owned() } else { self.as_char().to_string() }
    }

    /// The points printed on it.
    pub fn value(self) -> i64 {
        SET[usize::from(self.0)].0.into()
    }

    /// How many the set has.
    pub fn copies(self) -> usize {
        SET[usize::from(self.0)].1.into()
    }
}

/// A tile as it lies on the board, where a blank stands for a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(char);

impl Tile {
    /// The tile of a capital, or a blank that stands for a small letter.
    pub fn new(c: char) -> Option<Self> {
        c.is_ascii_alphabetic().then_some(Self(c))
    }

    /// The capital that it is read as.
    pub fn letter(self) -> char {
        self.0.to_ascii_uppercase()
    }

    /// Whether it is a blank.
    pub fn is_blank(self) -> bool {
        self.0.is_ascii_lowercase()
    }

    /// The same letter on a blank, or off one.
    pub fn flipped(self) -> Self {
        Self(if self.is_blank() { self.letter() } else { self.0.to_ascii_lowercase() })
    }

    /// What is printed on it.
    pub fn face(self) -> Face {
        if self.is_blank() { Face::BLANK } else { Face(self.0 as u8 - b'A') }
    }
}

/// A capital, or a small letter for a blank.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Up to seven tiles that one player holds, written as in `QA?`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack(Vec<Face>);

/// Why some text is not a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotARack {
    /// It holds something that is on no tile.
    #[error("{0:?} is not a tile. Use the letters A to Z, and ? for a blank.")]
    Character(char),
    /// It holds this many tiles.
    #[error("A rack holds {RACK} tiles at most, not {0}.")]
    TooMany(usize),
}

impl Rack {
    /// These tiles, of which there are seven at most, in alphabetical order with the blanks last.
    pub(super) fn sorted(mut faces: Vec<Face>) -> Self {
        faces.sort_unstable();
        Self(faces)
    }

    /// What is left without `faces`, or else the first of them that it lacks.
    pub fn without(&self, faces: &[Face]) -> Result<Self, Face> {
        let mut left = self.0.clone();
        for &face in faces {
            left.remove(left.iter().position(|&held| held == face).ok_or(face)?);
        }
        Ok(Self(left))
    }

    /// Its tiles, in the order given.
    pub fn faces(&self) -> &[Face] {
        &self.0
    }

    /// The sum of their values.
    pub fn value(&self) -> i64 {
        self.0.iter().map(|face| face.value()).sum()
    }
}

impl FromStr for Rack {
    type Err = NotARack;

    fn from_str(text: &str) -> Result<Self, NotARack> {
        let tiles = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let faces = tiles.map(|c| Face::new(c).ok_or(NotARack::Character(c)));
        let faces = faces.collect::<Result<Vec<_>, _>>()?;
        if faces.len() > RACK { Err(NotARack::TooMany(faces.len())) } else { Ok(Self(faces)) }
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| face.as_char().fmt(f))
    }
}

stored_as_text!(Rack);
