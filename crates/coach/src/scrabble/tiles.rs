//! Tiles as bytes: A to Z are 1 to 26, and an empty square is 0.

use std::sync::LazyLock;

use parlour_games::scrabble::{Face, RACK, Rack, Tile};
use serde::{Deserialize, Serialize};

/// A blank on a rack.
pub(super) const BLANK: u8 = 27;
/// Added to a letter on the board that is a blank.
pub(super) const ON_BLANK: u8 = 32;
/// The set of all letters, in which a letter's number is its bit.
pub(super) const ALPHABET: u32 = (1 << BLANK) - 2;
/// How many tiles there are.
pub(super) const SET: usize = 100;

/// The points of each tile, on a rack or on the board.
pub(super) static VALUES: LazyLock<[i32; 256]> = LazyLock::new(|| {
    let mut values = [0; 256];
    Face::all().for_each(|face| values[usize::from(of_face(face))] = face.value() as i32);
    values
});

pub(super) fn value(tile: u8) -> i32 {
    VALUES[usize::from(tile)]
}

pub(super) fn of_face(face: Face) -> u8 {
    if face == Face::BLANK { BLANK } else { letter(face.as_char() as u8) }
}

pub(super) fn of_tile(tile: Tile) -> u8 {
    letter(tile.letter() as u8) + if tile.is_blank() { ON_BLANK } else { 0 }
}

/// The letter that a tile on the board, or an ASCII letter, is read as.
pub(super) const fn letter(tile: u8) -> u8 {
    tile % ON_BLANK
}

/// What a tile on the board was on the rack.
pub(super) fn lifted(tile: u8) -> u8 {
    if tile > ON_BLANK { BLANK } else { tile }
}

/// A capital, a small letter for a blank on the board, or `?`.
pub(super) fn as_char(tile: u8) -> char {
    if tile == BLANK { '?' } else { char::from(b'A' - 1 + tile) }
}

/// The places of the bits that are set, lowest first.
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Scatters the bits of a number, as SplitMix64 does.
pub(super) const fn scatter(number: u64) -> u64 {
    let number = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

/// Up to seven tiles, in order. A part of them is named by a byte with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tiles {
    tiles: [u8; RACK],
    len: u8,
}

impl Tiles {
    /// The tiles: 1 to 26 for A to Z, and 27 for a blank.
    pub fn as_slice(&self) -> &[u8] {
        &self.tiles[..self.len()]
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.len.into()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The part that is all of them.
    pub fn whole(self) -> u8 {
        (1 << self.len) - 1
    }

    /// The tiles of a part.
    pub fn part(self, part: u8) -> Self {
        bits(part.into()).map(|place| self.tiles[place]).collect()
    }

    /// The tiles outside a part.
    pub(super) fn without(self, part: u8) -> Self {
        self.part(self.whole() & !part)
    }

    /// The part that holds these tiles, taking the first of any that are alike.
    pub(super) fn find(self, tiles: impl IntoIterator<Item = u8>) -> Option<u8> {
        tiles.into_iter().try_fold(0, |part: u8, tile| {
            let mut free = bits((self.whole() & !part).into());
            free.find(|&place| self.tiles[place] == tile).map(|place| part | 1 << place)
        })
    }

    pub(super) fn add(&mut self, tile: u8) {
        let mut place = self.len();
        while place > 0 && self.tiles[place - 1] > tile {
            self.tiles[place] = self.tiles[place - 1];
            place -= 1;
        }
        self.tiles[place] = tile;
        self.len += 1;
    }

    pub(super) fn value(self) -> i32 {
        self.as_slice().iter().map(|&tile| value(tile)).sum()
    }

    pub(super) fn key(self) -> u64 {
        scatter(self.tiles.iter().fold(0, |key, &tile| key << 8 | u64::from(tile)))
    }

    pub(super) fn to_rack(self) -> Rack {
        let text: String = self.as_slice().iter().map(|&tile| as_char(tile)).collect();
        text.parse().unwrap_or_default()
    }
}

impl FromIterator<u8> for Tiles {
    fn from_iter<I: IntoIterator<Item = u8>>(tiles: I) -> Self {
        let mut all = Self::default();
        tiles.into_iter().for_each(|tile| all.add(tile));
        all
    }
}

impl From<&Rack> for Tiles {
    fn from(rack: &Rack) -> Self {
        rack.faces().iter().map(|&face| of_face(face)).collect()
    }
}
