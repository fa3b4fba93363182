//! What can be learnt of a position's moves without searching them.
//!
//! The loops over lanes have no branches, so that each handles every column at once.

use super::bits::{self, LANES};
use super::lanes::{Cells, Lanes, Vector, for_columns};
use super::node::{self, Node, win_after};
use super::pairing::{self, Pairing};
use super::table::TranspositionTable;

/// Less than any score.
const NOTHING: i32 = -32;

/// The positions after each move, by column.
#[derive(Default)]
pub struct Children {
    /// The opponent's answers that do not lose at once.
    pub(super) replies: [u64; LANES],
    /// The threats of the side that has moved.
    pub(super) threats: [u64; LANES],
    /// The table's keys.
    pub(super) keys: [u64; LANES],
}

/// Columns waiting to be searched, the most promising first.
pub(super) struct Queue([i32; LANES]);

impl Children {
    /// Those of `moves`, with all that the guide needs.
    pub fn of(node: Node, moves: u64) -> Self {
        let mut children = Self::default();
        children.assured(node, moves);
        children
    }

    /// Finds their keys, and starts to fetch their entries while other work goes on.
    #[inline(always)]
    pub(super) fn prefetch(&mut self, node: Node, moves: u64, table: &TranspositionTable) {
        let [theirs, filled] = [node.theirs, node.filled()].map(Vector::from);
        Lanes::each(
            moves,
            #[inline(always)]
            |lanes| lanes.set(&mut self.keys, node::key(theirs, filled | lanes.cell)),
        );
        for_columns(
            moves,
            LANES - 1,
            #[inline(always)]
            |lane| table.slot(self.keys[lane]).prefetch(),
        );
    }

    /// Finds their replies, and returns the best score that any of `moves` is plainly sure of.
    #[inline(always)]
    pub(super) fn assured(&mut self, node: Node, moves: u64) -> i32 {
        let (discs, none) = (node.discs(), Vector::from(0_u64));
        let moved_first = discs % 2 == 0;
        let [mine, filled] = [node.mine, node.filled()].map(Vector::from);
        let (mut unanswered, mut with_odd_threat) = (none, none);
        Lanes::each(
            moves,
            #[inline(always)]
            |lanes| {
                let (cell, filled) = (lanes.cell, filled | lanes.cell);
                let threats = bits::threats(mine | cell, filled);
                let replies = bits::safe_moves(filled, threats);
                lanes.set(&mut self.threats, threats);
                lanes.set(&mut self.replies, replies);
                unanswered |= replies.if_empty(cell, none);
                with_odd_threat |= pairing::odd_threats(threats, filled).if_empty(none, cell);
            },
        );
        if unanswered.union() != 0 {
            return win_after(discs + 2);
        }
        let (hopeful, mut paired) =
            (if moved_first { with_odd_threat.union() } else { moves }, none);
        if hopeful == 0 {
            return NOTHING;
        }
        Lanes::each(
            hopeful,
            #[inline(always)]
            |lanes| {
                let (cell, threats) = (lanes.cell, lanes.get(&self.threats));
                let pairing = Pairing::new(mine | cell, filled | cell, threats, moved_first);
                paired |= pairing.open_lines().if_empty(cell, none);
            },
        );
        let mut assured = NOTHING;
        for cell in bits::each(paired.union()) {
            let threats = self.threats[bits::column_of(cell)];
            let pairing =
                Pairing::new(node.mine | cell, node.filled() | cell, threats, moved_first);
            assured = assured.max(pairing.score());
        }
        assured
    }

    /// Asks the table about `moves`. If one reaches `target`, gives its score. Otherwise gives the
    /// most that those known to fall short can score, and the moves that are still in doubt.
    #[inline(always)]
    pub(super) fn recall(&self, moves: u64, target: i32, table: &TranspositionTable) -> (i32, u64) {
        let (mut reached, mut others, mut in_doubt) = (i32::MIN, i32::MIN, 0);
        for_columns(
            moves,
            LANES - 1,
            #[inline(always)]
            |lane| {
                let cell = moves & bits::column(lane);
                let known = table.slot(self.keys[lane]).bounds();
                let falls_short = (cell != 0) & (-known.lower < target);
                reached = reached.max(if cell != 0 { -known.upper } else { i32::MIN });
                others = others.max(if falls_short { -known.lower } else { i32::MIN });
                in_doubt |= if falls_short { 0 } else { cell };
            },
        );
        if reached >= target { (reached, 0) } else { (others, in_doubt) }
    }
}

impl Queue {
    const TAKEN: i32 = i32::MIN;

    /// Each move's column takes the place of the low bits of its merit.
    #[inline(always)]
    pub(super) fn new(moves: u64, merits: [i32; LANES]) -> Self {
        Self(std::array::from_fn(|lane| {
            let rank = (merits[lane].max(Self::TAKEN / 2) & -(LANES as i32)) | lane as i32;
            if moves & bits::column(lane) == 0 { Self::TAKEN } else { rank }
        }))
    }
}

impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(Self::TAKEN, i32::max);
        self.0 = self.0.map(|rank| if rank == best { Self::TAKEN } else { rank });
        (best != Self::TAKEN).then_some(best as usize % LANES)
    }
}
