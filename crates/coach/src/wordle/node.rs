//! A position in the search, and what it costs to finish from one.

use parlour_games::wordle::GUESSES;

use super::demands::Demands;
use super::lanes::Cell;
use super::sheet::{Column, Sheet};

/// The guesses that it takes to play out every answer, plus [`LOST`] for each that is not found
/// in time. So the cheaper of two strategies loses fewer words, or as many with fewer guesses.
pub(super) type Cost = u64;

/// The cost of an answer that is not found: more than any total of guesses.
pub(super) const LOST: Cost = 1 << 32;

/// More than any strategy costs.
pub(super) const UNLIMITED: Cost = 1 << 62;

/// The answers that still fit, and the guesses that are left to find them with.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, C> {
    pub(super) sheet: &'a Sheet<'a, C>,
    /// In rising order.
    pub(super) answers: &'a [Column],
    pub(super) demands: Demands,
    pub(super) left: usize,
}

impl<'a, C: Cell> Node<'a, C> {
    /// The start of a game.
    pub(super) fn root(sheet: &'a Sheet<'a, C>, answers: &'a [Column]) -> Self {
        Self { sheet, answers, demands: Demands::default(), left: GUESSES }
    }

    /// The least that a guess can cost which earns `parts` different rows of marks, and `fits` if
    /// it may be the answer. The next guess finds at most one answer in each part, and the others
    /// take a third guess or more. With two guesses left or one, this is the very cost.
    pub(super) fn floor(&self, parts: usize, fits: bool) -> Cost {
        let (count, parts, fits) = (self.answers.len() as Cost, parts as Cost, Cost::from(fits));
        match self.left {
            1 => count + (count - fits) * LOST,
            2 => 2 * count - fits + (count - parts) * LOST,
            _ => 3 * count - parts - fits,
        }
    }

    /// A 128-bit fingerprint. Each fact adds its own random number, so the chance that any two of
    /// a billion nodes share one is below 10⁻²⁰.
    pub(super) fn key(&self) -> Key {
        let words = self.answers.iter().map(|&answer| (0, self.sheet.word(answer)));
        let letters = self.demands.greens.iter().chain(&self.demands.letters);
        let rows = self.demands.rows.iter().map_while(Option::as_ref);
        let letters = letters.chain(rows.flat_map(|(guess, marks)| guess.iter().chain([marks])));
        let letters = (2..).zip(letters.map(|&letter| letter.into())).filter(|&(_, n)| n != 0);
        let facts = words.chain([(1, self.left as u32)]).chain(letters);
        facts.fold([0, 0], |[low, high]: Key, (kind, value): (u64, u32)| {
            let seed = kind << 33 | u64::from(value) << 1;
            [low.wrapping_add(scatter(seed)), high.wrapping_add(scatter(seed | 1))]
        })
    }
}

/// See [`Node::key`].
pub(super) type Key = [u64; 2];

/// The `index`th number of the SplitMix64 generator.
pub(super) fn scatter(index: u64) -> u64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
