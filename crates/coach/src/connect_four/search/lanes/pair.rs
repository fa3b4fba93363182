//! Two sets of cells in one WebAssembly vector.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use super::{Cells, LANES, bits};

#[derive(Clone, Copy)]
pub(crate) struct Pair(v128);

/// The moves that one turn of a loop works on.
#[derive(Clone, Copy)]
pub(crate) struct Lanes {
    /// The cells that are played. The second may be none, which has the spare column.
    pub(crate) cell: Pair,
    columns: [usize; 2],
}

impl Lanes {
    /// Does `work` for each two of `moves`.
    #[inline(always)]
    pub(crate) fn each(mut moves: u64, mut work: impl FnMut(Self)) {
        while moves != 0 {
            let one = bits::first(moves);
            let other = bits::first(moves ^ one);
            moves ^= one | other;
            let columns = [one, other | (1 << 63)].map(bits::column_of);
            work(Self { cell: Pair(u64x2(one, other)), columns });
        }
    }

    #[inline(always)]
    pub(crate) fn get(self, by_column: &[u64; LANES]) -> Pair {
        Pair(u64x2(by_column[self.columns[0]], by_column[self.columns[1]]))
    }

    #[inline(always)]
    pub(crate) fn set(self, by_column: &mut [u64; LANES], cells: Pair) {
        by_column[self.columns[0]] = u64x2_extract_lane::<0>(cells.0);
        by_column[self.columns[1]] = u64x2_extract_lane::<1>(cells.0);
    }
}

impl Cells for Pair {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn if_empty(self, then: Self, otherwise: Self) -> Self {
        Self(v128_bitselect(then.0, otherwise.0, u64x2_eq(self.0, u64x2_splat(0))))
    }

    #[inline(always)]
    fn least_image(self) -> Self {
        let image =
            u8x16_shuffle::<6, 5, 4, 3, 2, 1, 0, 7, 14, 13, 12, 11, 10, 9, 8, 15>(self.0, self.0);
        Self(v128_bitselect(image, self.0, i64x2_gt(self.0, image)))
    }

    #[inline(always)]
    fn bit_of_count(self) -> Self {
        let (one, other) = (u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0));
        Self(u64x2(one.bit_of_count(), other.bit_of_count()))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        u64x2_extract_lane::<0>(self.0) | u64x2_extract_lane::<1>(self.0)
    }
}

impl From<u64> for Pair {
    #[inline(always)]
    fn from(cells: u64) -> Self {
        Self(u64x2_splat(cells))
    }
}

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}

impl BitOrAssign for Pair {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($other:ident: $kind:ty) = $instruction:ident($operand:expr)) => {
        impl $name<$kind> for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $kind) -> Self {
                Self($instruction(self.0, $operand))
            }
        }
    };
}

operator!(BitAnd::bitand(other: Pair) = v128_and(other.0));
operator!(BitOr::bitor(other: Pair) = v128_or(other.0));
operator!(BitXor::bitxor(other: Pair) = v128_xor(other.0));
operator!(Shl::shl(places: u32) = u64x2_shl(places));
operator!(Shr::shr(places: u32) = u64x2_shr(places));
