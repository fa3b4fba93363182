//! How finely each allowed guess splits the answers that are left. A search spends most of its
//! time here.

use std::ops::ControlFlow;

use super::lanes::{Block, Cell, LANES};
use super::marks::all_green;
use super::node::Node;

/// Up to this many answers, comparing each pair of them in vectors beats counting guess by guess,
/// and the counts fit in a byte.
const PAIRWISE_MOST: usize = 255;
/// Above this many answers, ticking off the rows of marks beats both, where no pairs are wanted.
/// A browser's narrow vectors are beaten sooner.
const TICKED_ABOVE: usize = if cfg!(target_family = "wasm") { 56 } else { 128 };

/// How one block of guesses splits the answers.
pub(super) struct Splits {
    /// How many different rows of marks each guess can earn; 0 if it is not allowed.
    pub(super) parts: [u16; LANES],
    /// How many pairs of answers each guess leaves together, if that was asked for.
    pub(super) pairs: [u32; LANES],
}

impl Splits {
    #[inline(always)]
    pub(super) fn most_parts(&self) -> usize {
        let mut most = 0;
        for lane in 0..LANES {
            most = most.max(self.parts[lane]);
        }
        most.into()
    }
}

/// Shows `visit` each block that has an allowed guess, in order, until it breaks off.
pub(super) fn survey<const PAIRS: bool, C: Cell>(
    node: &Node<C>,
    mut visit: impl FnMut(usize, &Splits) -> ControlFlow<()>,
) {
    let Node { sheet, answers, demands, .. } = *node;
    let is_filtered = demands != sheet.demands;
    let mut tile = Vec::with_capacity(answers.len());
    let patterns = usize::from(all_green(sheet.length())) + 1;
    let mut sizes = vec![0; if answers.len() > PAIRWISE_MOST { patterns } else { 0 }];
    sheet.instructions.run(
        #[inline(always)]
        || {
            for block in 0..sheet.blocks() {
                let mut faults = Block::of(0);
                if is_filtered {
                    faults = demands.faults(sheet.letters(block));
                    if !has_zero(&faults) {
                        continue;
                    }
                }
                sheet.fetch(block, answers, &mut tile);
                let mut splits = if !PAIRS && size_of::<C>() == 1 && answers.len() > TICKED_ABOVE {
                    by_ticking(&tile, &faults)
                } else if answers.len() > PAIRWISE_MOST {
                    by_counting(&tile, &faults, &mut sizes)
                } else {
                    by_comparing::<PAIRS, C>(&tile)
                };
                for lane in 0..LANES {
                    let allowed = faults.0[lane] == C::of(0);
                    splits.parts[lane] = if allowed { splits.parts[lane] } else { 0 };
                }
                if visit(block, &splits).is_break() {
                    break;
                }
            }
        },
    );
}

#[inline(always)]
fn has_zero<C: Cell>(block: &Block<C>) -> bool {
    let mut found = false;
    for lane in 0..LANES {
        found |= block.0[lane] == C::of(0);
    }
    found
}

/// An answer opens a new part when no earlier answer gives the same marks.
#[inline(always)]
fn by_comparing<const PAIRS: bool, C: Cell>(tile: &[Block<C>]) -> Splits {
    let mut parts = Block::<C>::of(0);
    let mut splits = Splits { parts: [0; LANES], pairs: [0; LANES] };
    for (index, marks) in tile.iter().enumerate() {
        let mut alike = Block::<C>::of(0);
        for earlier in &tile[..index] {
            for lane in 0..LANES {
                alike.0[lane] = alike.0[lane].plus(C::from(marks.0[lane] == earlier.0[lane]));
            }
        }
        for lane in 0..LANES {
            parts.0[lane] = parts.0[lane].plus(C::from(alike.0[lane] == C::of(0)));
        }
        if PAIRS {
            for lane in 0..LANES {
                splits.pairs[lane] = splits.pairs[lane].wrapping_add(alike.0[lane].get().into());
            }
        }
    }
    for lane in 0..LANES {
        splits.parts[lane] = parts.0[lane].get();
    }
    splits
}

/// Only for rows of marks that fit in a byte.
#[inline(always)]
fn by_ticking<C: Cell>(tile: &[Block<C>], faults: &Block<C>) -> Splits {
    let mut splits = Splits { parts: [0; LANES], pairs: [0; LANES] };
    // Each lane ticks with its own number, so nothing is cleared between them.
    let mut seen = [u8::MAX; 1 << u8::BITS];
    for lane in (0..LANES).filter(|&lane| faults.0[lane] == C::of(0)) {
        let own = lane as u8;
        let mut tick = |marks: &Block<C>| seen[usize::from(marks.0[lane].get() as u8)] = own;
        let (fours, rest) = tile.as_chunks::<4>();
        fours.iter().for_each(|four| four.iter().for_each(&mut tick));
        rest.iter().for_each(tick);
        // There are at most 243 rows, so the count cannot wrap.
        let count = |sum: u8, &tick: &u8| sum.wrapping_add(u8::from(tick == own));
        splits.parts[lane] = seen.iter().fold(0, count).into();
    }
    splits
}

fn by_counting<C: Cell>(tile: &[Block<C>], faults: &Block<C>, sizes: &mut [u32]) -> Splits {
    let mut splits = Splits { parts: [0; LANES], pairs: [0; LANES] };
    for lane in (0..LANES).filter(|&lane| faults.0[lane] == C::of(0)) {
        sizes.fill(0);
        let mut pairs = 0_u64;
        for marks in tile {
            let size = &mut sizes[usize::from(marks.0[lane].get())];
            pairs = pairs.wrapping_add(u64::from(*size));
            *size = size.wrapping_add(1);
        }
        splits.parts[lane] =
            sizes.iter().fold(0, |parts: u16, &n| parts.wrapping_add((n > 0).into()));
        splits.pairs[lane] = u32::try_from(pairs).unwrap_or(u32::MAX);
    }
    splits
}
