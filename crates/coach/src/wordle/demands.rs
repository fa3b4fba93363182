//! What hard mode asks of the next guess.

use super::lanes::{Block, Cell, LANES};
use super::lists::{LONGEST, NO_LETTER, Spelling};
use super::marks::Pattern;

/// The letters that a guess must use. The default asks nothing, as in normal mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Demands {
    /// The letter that each place must keep, if any.
    pub(super) greens: Spelling,
    /// Every revealed copy of every letter, green ones too, in falling order.
    pub(super) letters: Spelling,
}

impl Demands {
    /// What is asked once `guess` has earned `pattern` too.
    pub(super) fn after(mut self, length: usize, guess: &Spelling, mut pattern: Pattern) -> Self {
        let mut unmatched = self.letters;
        // All that is revealed is in one answer, so there is always room.
        let mut room = self.letters.iter_mut().filter(|letter| **letter == NO_LETTER);
        for place in (0..length).rev() {
            let (digit, letter) = (pattern % 3, guess[place]);
            pattern /= 3;
            if digit == 0 {
                continue;
            }
            if digit == 2 {
                self.greens[place] = letter;
            }
            if let Some(known) = unmatched.iter_mut().find(|known| **known == letter) {
                *known = NO_LETTER;
            } else if let Some(free) = room.next() {
                *free = letter;
            }
        }
        self.letters.sort_unstable_by(|a, b| b.cmp(a));
        self
    }

    /// For a block of guesses, given place by place: 0 in each lane that is allowed.
    #[inline(always)]
    pub(super) fn faults<C: Cell>(&self, planes: &[Block<C>]) -> Block<C> {
        let mut faults = Block::<C>::of(0);
        for (plane, &green) in planes.iter().zip(&self.greens) {
            if green != NO_LETTER {
                for lane in 0..LANES {
                    faults.0[lane] = faults.0[lane].max(plane.0[lane] ^ C::of(green));
                }
            }
        }
        let mut needed = 0;
        for index in 0..LONGEST {
            let letter = self.letters[index];
            if letter == NO_LETTER {
                break;
            }
            needed = if index > 0 && self.letters[index - 1] == letter { needed + 1 } else { 1 };
            let mut copies = Block::<C>::of(0);
            for plane in planes {
                for lane in 0..LANES {
                    copies.0[lane] = copies.0[lane].plus(C::from(plane.0[lane] == C::of(letter)));
                }
            }
            for lane in 0..LANES {
                faults.0[lane] = faults.0[lane].max(C::from(copies.0[lane] < C::of(needed)));
            }
        }
        faults
    }
}
