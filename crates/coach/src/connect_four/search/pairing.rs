//! Scores that the side which has just moved can be sure of without search, by pairing the empty
//! cells and always answering in the same pair. After Victor Allis's claimeven, baseinverse and aftereven.
//!
//! The follower pairs each cell of an even row with the one under it, and so gets the even cell.
//! That leaves over the playable cells of even rows, the bases, which it pairs with each other.
//! The first player would be left with one base too many, so it needs a threat in an odd row: in
//! that column it takes the odd cells, and the game ends before the spare cell at the top.

use super::bits::{self, BOARD, BOTTOM, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::lanes::Cells;

/// The cells that pairing would give the follower.
pub(super) struct Pairing<C> {
    follower: C,
    filled: C,
    /// The rows that it takes, column by column.
    rows: C,
    claimed: C,
    /// The game ends at a claimed threat, so nobody reaches the cells over it.
    unreached: C,
}

/// Those of the first player's `threats` that let it pair the rest.
#[inline(always)]
pub(super) fn odd_threats<C: Cells>(threats: C, filled: C) -> C {
    threats & C::from(ODD_ROWS) & !bits::playable(filled)
}

impl<C: Cells> Pairing<C> {
    /// `threats` are the follower's. If it moved first, some must be [odd](odd_threats).
    #[inline(always)]
    pub(super) fn new(follower: C, filled: C, threats: C, moved_first: bool) -> Self {
        let mut rows = C::from(EVEN_ROWS);
        if moved_first {
            let odd = odd_threats(threats, filled);
            let low = odd & C::from(BOTTOM << 2);
            rows = rows ^ bits::whole_columns(bits::first(low.if_empty(odd, low)));
        }
        let claimed = rows & !(filled | bits::playable(filled));
        Self { follower, filled, rows, claimed, unreached: bits::and_above(threats & claimed) }
    }

    /// The first cells of the lines that the leader could still finish.
    #[inline(always)]
    pub(super) fn open_lines(self) -> C {
        let Self { follower, filled, rows, claimed, unreached } = self;
        let leader = filled ^ follower;
        let reach = leader | (C::from(BOARD) & !(filled | claimed | unreached));
        let bases = bits::playable(filled) & rows;
        let one = bits::first(bases);
        let other = bits::first(bases ^ one);
        let mut open = C::from(0);
        for step in DIRECTIONS {
            let lines =
                bits::line_starts(reach & !one, step) | bits::line_starts(reach & !other, step);
            // A line that lies over one of the follower's, column for column, comes too late.
            open |= lines & !bits::and_above(bits::line_starts(follower | claimed, step));
        }
        open
    }
}

impl Pairing<u64> {
    /// The least that the follower scores, given that no line is open.
    ///
    /// The leader can put off the end only while cells remain that are not just under a threat, or
    /// under the highest cell of a claimed line. Each two cells that it cannot use are a point.
    #[inline(always)]
    pub(super) fn score(self) -> i32 {
        let Self { follower, claimed, unreached, .. } = self;
        let mut score = (unreached | (unreached >> 1)).count_ones() as i32 / 2;
        let elsewhere = claimed & !bits::whole_columns(unreached);
        for rows in [BOARD, BOTTOM * 0b1111, BOTTOM * 0b11] {
            score += i32::from(bits::has_four(follower | (elsewhere & rows)));
        }
        score
    }
}
