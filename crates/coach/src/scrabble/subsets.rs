//! The different parts of a rack, and the words that each makes with letters on the board.

use std::num::Wrapping;

use parlour_games::scrabble::RACK;

use super::leaves::{LeaveValues, sums};
use super::lexicon::{Letters, Lexicon, key_of};
use super::tiles::{ALPHABET, BLANK, Tiles, bits, value};

/// Some tiles of the rack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    /// The key of those that are not blanks.
    pub(super) key: u64,
    /// The points on them.
    pub(super) points: i32,
    /// The value of the other tiles.
    pub(super) leave: i32,
    pub(super) part: u8,
    pub(super) blanks: u8,
}

/// A word that a subset makes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) word: Letters,
    pub(super) leave: i32,
    pub(super) part: u8,
    /// The letters that the blanks stand for, in order, or zeros.
    pub(super) blanks: [u8; 2],
}

/// The subsets of each size. Those that differ only in which of two like tiles they take are one.
#[derive(Debug, Default)]
pub(super) struct Subsets(pub(super) [Vec<Subset>; RACK + 1]);

impl Subsets {
    pub(super) fn fill(&mut self, rack: Tiles, values: &LeaveValues) {
        self.0.iter_mut().for_each(Vec::clear);
        let pairs = rack.as_slice().windows(2).enumerate();
        let repeats =
            pairs.fold(0, |set, (place, pair)| set | u8::from(pair[0] == pair[1]) << place);
        let (keys, points) = (sums(rack, |tile| Wrapping(key_of(tile))), sums(rack, value));
        let (sizes, blanks) = (sums(rack, |_| 1_u8), sums(rack, |tile| u8::from(tile == BLANK)));
        for part in (1..=rack.whole()).filter(|part| part >> 1 & repeats & !part == 0) {
            let (at, leave) = (usize::from(part), values.after(rack, part));
            let subset =
                Subset { key: keys[at].0, points: points[at], leave, part, blanks: blanks[at] };
            self.0[usize::from(sizes[at])].push(subset);
        }
    }
}

impl Subset {
    /// Gives each word of these tiles and the letters whose key is `through`.
    #[inline]
    pub(super) fn words(&self, through: u64, lexicon: &Lexicon, mut found: impl FnMut(Candidate)) {
        let key = self.key.wrapping_add(through);
        let mut look_up = |key: u64, blanks: [u8; 2]| {
            if lexicon.may_have(key) {
                for &word in lexicon.anagrams(key) {
                    found(Candidate { word, leave: self.leave, part: self.part, blanks });
                }
            }
        };
        if self.blanks == 0 {
            return look_up(key, [0, 0]);
        }
        // With one blank, the other is the letter 0, which adds nothing to a key.
        for other in bits(if self.blanks == 1 { 1 } else { ALPHABET }) {
            let key = key.wrapping_add(key_of(other as u8));
            for letter in bits(lexicon.completions(key) >> other << other) {
                look_up(key.wrapping_add(key_of(letter as u8)), [other as u8, letter as u8]);
            }
        }
    }
}
