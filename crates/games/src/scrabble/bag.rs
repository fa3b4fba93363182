//! The bag of tiles, in the order in which they will be drawn.

use std::fmt;
use std::str::FromStr;

use super::Face;
use crate::stored::stored_as_text;

/// The tiles that have not been drawn, the next one first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag(Vec<Face>);

/// Some text is not the whole set in some order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A bag holds the 100 tiles of the English set.")]
pub struct NotABag;

fn whole_set() -> Vec<Face> {
    Face::all().flat_map(|face| vec![face; face.copies()]).collect()
}

impl Bag {
    /// The whole set, in the order that `shuffle` gives it.
    pub fn shuffled(shuffle: impl FnOnce(&mut [Face])) -> Self {
        let mut tiles = whole_set();
        shuffle(&mut tiles);
        Self(tiles)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes out so many tiles, or all that are left.
    pub(super) fn draw(&mut self, count: usize) -> Vec<Face> {
        self.0.drain(..count.min(self.0.len())).collect()
    }

    /// Puts a tile back. Its place follows from the order of the others, so that no player can
    /// foresee it and a round always replays the same.
    pub(super) fn put_back(&mut self, face: Face) {
        // FNV-1a, whose upper half is the better mixed.
        let mix = |hash: u64, face: &Face| {
            (hash ^ u64::from(face.as_char())).wrapping_mul(0x0100_0000_01b3)
        };
        let hash = [face].iter().chain(&self.0).fold(0xcbf2_9ce4_8422_2325, mix);
        self.0.insert((hash >> 32) as usize % (self.0.len() + 1), face);
    }
}

impl FromStr for Bag {
    type Err = NotABag;

    fn from_str(text: &str) -> Result<Self, NotABag> {
        let tiles: Vec<Face> = text.chars().map(Face::new).collect::<Option<_>>().ok_or(NotABag)?;
        let mut sorted = tiles.clone();
        sorted.sort_unstable();
        (sorted == whole_set()).then_some(Self(tiles)).ok_or(NotABag)
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| face.as_char().fmt(f))
    }
}

stored_as_text!(Bag);
