//! Doing the same sums for several of a position's moves at once.
//!
//! On x86-64 the compiler turns a plain loop over every column into vector instructions. A browser's
//! vectors hold only two boards, and the compiler does not find them, so there the moves are taken
//! two at a time by hand.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod pair;

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use self::pair::{Lanes, Pair as Vector};
use super::bits::{self, LANES};

/// Whether vectors are wide enough to work on every column at once. Where they are not, it is
/// quicker to skip what is not needed.
pub(super) const IS_WIDE: bool = cfg!(target_arch = "x86_64");

/// A set of cells, or several side by side.
pub(crate) trait Cells:
    Copy
    + From<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The sum, which wraps.
    fn plus(self, other: Self) -> Self;
    /// The difference, which wraps.
    fn minus(self, other: Self) -> Self;
    /// `then` if there is no cell.
    fn if_empty(self, then: Self, otherwise: Self) -> Self;
    /// Itself or its mirror image, whichever is the lesser number.
    fn least_image(self) -> Self;
    /// The bit whose place is the number of cells.
    fn bit_of_count(self) -> Self;
    /// The cells that are in any of the sets.
    fn union(self) -> u64;
}

impl Cells for u64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_empty(self, then: Self, otherwise: Self) -> Self {
        if self == 0 { then } else { otherwise }
    }

    #[inline(always)]
    fn least_image(self) -> Self {
        self.min(bits::mirror(self))
    }

    #[inline(always)]
    fn bit_of_count(self) -> Self {
        1 << self.count_ones()
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(super) type Vector = u64;

/// The moves that one turn of a loop works on.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    /// The cell that is played, if the column has a move.
    pub(super) cell: u64,
    column: usize,
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Lanes {
    /// Does `work` for each of `moves`.
    #[inline(always)]
    pub(super) fn each(moves: u64, mut work: impl FnMut(Self)) {
        for_columns(
            moves,
            LANES,
            #[inline(always)]
            |column| work(Self { cell: moves & bits::column(column), column }),
        );
    }

    #[inline(always)]
    pub(super) fn get(self, by_column: &[u64; LANES]) -> u64 {
        by_column[self.column]
    }

    #[inline(always)]
    pub(super) fn set(self, by_column: &mut [u64; LANES], cells: u64) {
        by_column[self.column] = cells;
    }
}

/// Does `work` for the column of each of `moves`, and for the rest of the first `columns` too if
/// that costs nothing.
#[inline(always)]
pub(super) fn for_columns(moves: u64, columns: usize, mut work: impl FnMut(usize)) {
    if IS_WIDE {
        for column in 0..columns {
            work(column);
        }
    } else {
        for cell in bits::each(moves) {
            work(bits::column_of(cell));
        }
    }
}
