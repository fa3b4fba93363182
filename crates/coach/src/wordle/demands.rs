//! What the hard modes ask of the next guess.

use parlour_games::wordle::GUESSES;
use serde::{Deserialize, Serialize};

use super::lanes::{Block, Cell, LANES};
use super::lists::{LONGEST, NO_LETTER, Spelling};
use super::marks::{GREEN, GREY, Pattern, digits};

/// Which guesses are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Any word of the lists.
    #[default]
    Normal,
    /// Greens stay in place, and every revealed letter is used again.
    Hard,
    /// Every guess fits all that is known.
    Ultra,
}

impl Mode {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Ultra];

    /// The hardest of those that are switched on.
    pub fn of(hard: bool, ultra: bool) -> Self {
        match (hard, ultra) {
            (_, true) => Self::Ultra,
            (true, false) => Self::Hard,
            (false, false) => Self::Normal,
        }
    }

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Ultra => "ultra",
        }
    }
}

/// The letters that a guess must use or avoid. The default asks nothing, as in normal mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Demands {
    /// The letter that each place must keep, if any.
    pub(super) greens: Spelling,
    /// Every revealed copy of every letter, green ones too, in falling order.
    pub(super) letters: Spelling,
    /// In ultra hard mode, the rows so far. What they rule out is forbidden too.
    pub(super) rows: [Option<(Spelling, Pattern)>; GUESSES],
}

impl Demands {
    /// What is asked once `guess` has earned `pattern` too.
    pub(super) fn after(
        mut self,
        mode: Mode,
        length: usize,
        guess: &Spelling,
        pattern: Pattern,
    ) -> Self {
        if mode == Mode::Normal {
            return self;
        }
        if mode == Mode::Ultra
            && let Some(free) = self.rows.iter_mut().find(|row| row.is_none())
        {
            *free = Some((*guess, pattern));
        }
        let mut unmatched = self.letters;
        // All that is revealed is in one answer, so there is always room.
        let mut room = self.letters.iter_mut().filter(|letter| **letter == NO_LETTER);
        for (place, digit) in digits(length, pattern).filter(|&(_, digit)| digit != GREY) {
            let letter = guess[place];
            if digit == GREEN {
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
            let copies = copies(planes, letter);
            for lane in 0..LANES {
                faults.0[lane] = faults.0[lane].max(C::from(copies.0[lane] < C::of(needed)));
            }
        }
        for &(guess, pattern) in self.rows.iter().map_while(Option::as_ref) {
            for (place, digit) in digits(planes.len(), pattern).filter(|tile| tile.1 != GREEN) {
                let (letter, plane) = (guess[place], &planes[place]);
                // A grey tile shows that every copy of its letter has been revealed.
                let revealed = self.letters.iter().filter(|&&known| known == letter).count();
                let most = C::of(if digit == GREY { revealed } else { LONGEST } as u16);
                let copies = copies(planes, letter);
                for lane in 0..LANES {
                    let is_fault = (plane.0[lane] == C::of(letter)) | (copies.0[lane] > most);
                    faults.0[lane] = faults.0[lane].max(C::from(is_fault));
                }
            }
        }
        faults
    }
}

#[inline(always)]
fn copies<C: Cell>(planes: &[Block<C>], letter: u16) -> Block<C> {
    let mut copies = Block::<C>::of(0);
    for plane in planes {
        for lane in 0..LANES {
            copies.0[lane] = copies.0[lane].plus(C::from(plane.0[lane] == C::of(letter)));
        }
    }
    copies
}
