//! Working on many guesses at once, with the widest vector instructions that the processor has.
//!
//! A kernel is a plain loop over the lanes of a [`Block`]. It is compiled once for each kind of
//! [`Instructions`](crate::Instructions), so every path runs the same source.

use std::ops::BitXor;

/// How many guesses a block holds.
pub(super) const LANES: usize = 64;

/// One value for each of [`LANES`] guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block<C>(pub(super) [C; LANES]);

impl<C: Cell> Block<C> {
    #[inline(always)]
    pub(super) fn of(value: u16) -> Self {
        Self([C::of(value); LANES])
    }
}

/// A letter, a row of marks or a small count. A byte holds the 243 rows of five marks; longer
/// words and huge alphabets take two.
pub(super) trait Cell:
    Copy + Ord + BitXor<Output = Self> + From<bool> + Send + Sync
{
    fn of(value: u16) -> Self;
    fn get(self) -> u16;
    /// Adds without an overflow check, which would keep a kernel from being vectorised.
    fn plus(self, other: Self) -> Self;
}

macro_rules! cell {
    ($($int:ty),*) => {$(
        impl Cell for $int {
            #[inline(always)]
            fn of(value: u16) -> Self {
                value as Self
            }

            #[inline(always)]
            fn get(self) -> u16 {
                self.into()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}
cell!(u8, u16);
