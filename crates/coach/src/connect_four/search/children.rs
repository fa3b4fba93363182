//! All that can be learnt of a position's moves without searching them.
//!
//! The loops over lanes have no branches, so that each handles every column at once.

use super::bits::{self, BOARD, BOTTOM, DIRECTIONS};
use super::node::{Node, win_after};
use super::pairing;
use super::table::Table;

/// Seven columns and a spare, to fill a vector.
pub(super) const LANES: usize = 8;

/// The moves of one position, by column.
#[derive(Default)]
pub(super) struct Children {
    /// The opponent's answers that do not lose at once.
    pub(super) replies: [u64; LANES],
    /// The table's key for the position after the move.
    pub(super) keys: [u64; LANES],
    /// The higher, the sooner to search it; zero if it needs no search. The low bits are the column.
    pub(super) ranks: [u32; LANES],
}

impl Children {
    /// Looks at `moves`, to learn whether one of them scores `target` or more. If one does, returns
    /// a score that it reaches. Otherwise ranks those that might, and returns the most that the
    /// others can score.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "a lane is an index into several arrays")]
    pub(super) fn examine(&mut self, node: Node, moves: u64, target: i32, table: &Table) -> i32 {
        let discs = node.discs();
        let mut threats = [0; LANES];
        let mut assured = pairing::NOTHING;
        for lane in 0..LANES {
            let cell = moves & bits::column(lane);
            let (mine, filled) = (node.mine | cell, node.filled() | cell);
            threats[lane] = bits::threats(mine, filled);
            self.replies[lane] = bits::safe_moves(filled, threats[lane]);
            let paired = pairing::assured(mine, node.theirs, threats[lane], discs % 2 == 0);
            let score = if self.replies[lane] == 0 { win_after(discs + 2).into() } else { paired };
            assured = assured.max(if cell == 0 { pairing::NOTHING } else { score });
        }
        if assured >= target.into() {
            return assured as i32;
        }
        // No move wins with the next disc but one, or it would have left no reply.
        let ceiling = win_after(discs + 4);
        if ceiling < target {
            self.ranks = [0; LANES];
            return ceiling.max(assured as i32);
        }

        for lane in 0..LANES {
            self.keys[lane] = node.after(moves & bits::column(lane)).key();
        }
        for lane in 0..LANES - 1 {
            table.slot(self.keys[lane]).prefetch();
        }
        let their_threats = bits::threats(node.theirs, node.filled());
        for lane in 0..LANES {
            let cell = moves & bits::column(lane);
            let live = threats[lane] & !bits::and_above(their_threats << 1 & BOARD);
            let good_rows = if discs % 2 == 0 { bits::ODD_ROWS & !BOTTOM } else { bits::EVEN_ROWS };
            let mut lines = 0;
            for step in DIRECTIONS {
                let touching = bits::starts_touching(cell, step);
                lines += (bits::line_starts(BOARD & !node.theirs, step) & touching).count_ones();
                lines += (bits::line_starts(BOARD & !node.mine, step) & touching).count_ones();
            }
            let merit = 1 + lines + 6 * live.count_ones() + 4 * (live & good_rows).count_ones();
            self.ranks[lane] = if cell == 0 { 0 } else { merit * LANES as u32 + lane as u32 };
        }
        let (mut reached, mut others) = (i32::MIN, i32::MIN);
        for lane in 0..LANES - 1 {
            let known = table.slot(self.keys[lane]).bounds();
            let is_move = self.ranks[lane] != 0;
            let falls_short = is_move & (-known.lower < target);
            reached = reached.max(if is_move { -known.upper } else { i32::MIN });
            others = others.max(if falls_short { -known.lower } else { i32::MIN });
            self.ranks[lane] = if falls_short { 0 } else { self.ranks[lane] };
        }
        if reached >= target { reached } else { others }
    }

    /// The column of the most promising move not yet taken.
    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<usize> {
        let best = self.ranks.into_iter().fold(0, u32::max);
        let column = best as usize % LANES;
        self.ranks[column] = 0;
        (best != 0).then_some(column)
    }
}
