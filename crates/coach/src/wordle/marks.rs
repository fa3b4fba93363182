//! The marking rule without branches, for one guess or a block of them.

use std::array;

use parlour_games::wordle::{Mark, USUAL_LENGTH};

use super::lanes::{Block, Cell, LANES};
use super::lists::{Lists, Spelling};
use crate::Instructions;

/// A row of marks as a number in base three. The first tile is the highest digit; grey is 0,
/// yellow 1 and green 2.
pub(super) type Pattern = u16;

pub(super) const GREY: Pattern = 0;
pub(super) const YELLOW: Pattern = 1;
pub(super) const GREEN: Pattern = 2;

/// Each place of a pattern with its digit, from the last to the first.
#[inline(always)]
pub(super) fn digits(
    length: usize,
    mut pattern: Pattern,
) -> impl Iterator<Item = (usize, Pattern)> {
    (0..length).rev().map(move |place| {
        let digit = pattern % 3;
        pattern /= 3;
        (place, digit)
    })
}

/// The pattern of a right guess.
pub(super) fn all_green(length: usize) -> Pattern {
    3_u16.pow(length as u32) - 1
}

pub(super) fn pattern_of(marks: &[Mark]) -> Pattern {
    let digit = |mark: &Mark| match mark {
        Mark::Grey => GREY,
        Mark::Yellow => YELLOW,
        Mark::Green => GREEN,
    };
    marks.iter().fold(0, |pattern, mark| 3 * pattern + digit(mark))
}

/// Marks `N` guesses at once. `letters` gives what each has in one place.
#[inline(always)]
fn rule<'a, const N: usize, C: Cell + 'a>(
    length: usize,
    letters: impl Fn(usize) -> &'a [C; N],
    answer: &Spelling,
) -> [C; N] {
    let mut patterns = [C::of(0); N];
    for place in 0..length {
        // A tile is yellow when the answer has more copies of its letter than have a prior claim:
        // those earlier in the guess, whatever their colour, and later ones that are green.
        let (mut copies, mut claims, here) = ([C::of(0); N], [C::of(0); N], letters(place));
        for (other, &wanted) in answer[..length].iter().enumerate() {
            let (there, wanted) = (letters(other), C::of(wanted));
            for lane in 0..N {
                copies[lane] = copies[lane].plus(C::from(here[lane] == wanted));
            }
            if other < place {
                for lane in 0..N {
                    claims[lane] = claims[lane].plus(C::from(there[lane] == here[lane]));
                }
            } else if other > place {
                for lane in 0..N {
                    let is_claimed = (there[lane] == wanted) & (here[lane] == wanted);
                    claims[lane] = claims[lane].plus(C::from(is_claimed));
                }
            }
        }
        for lane in 0..N {
            let is_green = here[lane] == C::of(answer[place]);
            let digit = if is_green { C::of(2) } else { C::from(copies[lane] > claims[lane]) };
            patterns[lane] = patterns[lane].plus(patterns[lane]).plus(patterns[lane]).plus(digit);
        }
    }
    patterns
}

/// The marks that `guess` earns from `answer`.
pub(super) fn mark(length: usize, guess: &Spelling, answer: &Spelling) -> Pattern {
    rule(length, |place| array::from_ref(&guess[place]), answer)[0]
}

/// Guesses laid on their side: each block of guesses has a block of letters for each place.
pub(super) struct Planes<C> {
    length: usize,
    letters: Vec<Block<C>>,
    instructions: Instructions,
}

impl<C: Cell> Planes<C> {
    /// The last block is filled up with copies of its first guess.
    pub(super) fn new(lists: &Lists, words: &[u32], instructions: Instructions) -> Self {
        let length = lists.length();
        let mut letters = vec![Block::of(0); words.len().div_ceil(LANES) * length];
        for (words, planes) in words.chunks(LANES).zip(letters.chunks_mut(length)) {
            for lane in 0..LANES {
                let word = *words.get(lane).unwrap_or(&words[0]);
                for (plane, &letter) in planes.iter_mut().zip(&lists.spellings()[word as usize]) {
                    plane.0[lane] = C::of(letter);
                }
            }
        }
        Self { length, letters, instructions }
    }

    pub(super) fn blocks(&self) -> usize {
        self.letters.len() / self.length
    }

    /// The letters of one block of guesses, place by place.
    #[inline(always)]
    pub(super) fn block(&self, block: usize) -> &[Block<C>] {
        &self.letters[block * self.length..][..self.length]
    }

    /// Appends to `marks` what each pair of a block of guesses and an answer earns.
    pub(super) fn mark<'a>(
        &self,
        pairs: impl Iterator<Item = (usize, &'a Spelling)>,
        marks: &mut Vec<Block<C>>,
    ) {
        self.instructions.run(
            #[inline(always)]
            || {
                for (block, answer) in pairs {
                    let letters = self.block(block);
                    let letters = |place: usize| &letters[place].0;
                    marks.push(Block(match self.length {
                        // With a constant length the loops over places unroll.
                        USUAL_LENGTH => rule(USUAL_LENGTH, letters, answer),
                        length => rule(length, letters, answer),
                    }));
                }
            },
        );
    }
}

/// Marks every guess against every answer, for `benchmarks/wordle`.
///
/// `each` is given the patterns of one answer at a time,
/// in the order of [`Lists::guesses`]: numbers in base three, the first tile highest, with 0 for
/// grey, 1 for yellow and 2 for green.
pub fn mark_all(lists: &Lists, instructions: Instructions, each: impl FnMut(&[u16])) {
    fn with<C: Cell>(lists: &Lists, instructions: Instructions, mut each: impl FnMut(&[u16])) {
        let words: Vec<u32> = (0..lists.guesses().len() as u32).collect();
        let planes = Planes::<C>::new(lists, &words, instructions);
        let (mut marks, mut patterns) = (Vec::new(), vec![[0; LANES]; planes.blocks()]);
        for answer in &lists.spellings()[..lists.answers().len()] {
            marks.clear();
            planes.mark((0..planes.blocks()).map(|block| (block, answer)), &mut marks);
            for (wide, block) in patterns.iter_mut().zip(&marks) {
                wide.iter_mut().zip(&block.0).for_each(|(wide, mark)| *wide = mark.get());
            }
            each(&patterns.as_flattened()[..words.len()]);
        }
    }
    if lists.fits_bytes() {
        with::<u8>(lists, instructions, each);
    } else {
        with::<u16>(lists, instructions, each);
    }
}
