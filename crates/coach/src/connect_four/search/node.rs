//! A position as the search sees it, and what is known of its score.

use parlour_games::connect_four::{Board, COLUMNS};

use super::bits::{self, BOARD, BOTTOM, CELLS, DIRECTIONS};
use super::lanes::Cells;

/// A position that is not over, from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    /// The discs of the side to move.
    pub mine: u64,
    /// The discs of the other side.
    pub theirs: u64,
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

/// The score of the side that wins with the next disc, when `discs` are on the board.
#[inline(always)]
pub const fn win_after(discs: i32) -> i32 {
    if discs < CELLS { (CELLS + 1 - discs) / 2 } else { 0 }
}

/// About how many more discs can be played before it is too late for the win that `target` is about.
#[inline(always)]
pub(super) fn deadline(discs: i32, target: i32) -> i32 {
    CELLS + 1 - 2 * target.max(1 - target) - discs
}

impl Node {
    #[inline(always)]
    pub(crate) const fn filled(self) -> u64 {
        self.mine | self.theirs
    }

    /// How many discs are on the board.
    #[inline(always)]
    pub const fn discs(self) -> i32 {
        self.filled().count_ones() as i32
    }

    /// The position once the side to move has taken `cell`.
    #[inline(always)]
    pub const fn after(self, cell: u64) -> Self {
        Self { mine: self.theirs, theirs: self.mine | cell }
    }

    /// Each position that is this one less the last disc played.
    pub(crate) fn predecessors(self) -> impl Iterator<Item = Self> {
        let tops = self.theirs & !(self.filled() >> 1);
        bits::each(tops).map(move |cell| Self { mine: self.theirs ^ cell, theirs: self.mine })
    }

    /// Its mirror image.
    pub const fn mirrored(self) -> Self {
        Self { mine: bits::mirror(self.mine), theirs: bits::mirror(self.theirs) }
    }

    /// Whether the side to move can make four.
    pub fn can_win_at_once(self) -> bool {
        bits::threats(self.mine, self.filled()) & bits::playable(self.filled()) != 0
    }

    /// The moves that do not lose at once.
    #[inline(always)]
    pub fn safe_moves(self) -> u64 {
        bits::safe_moves(self.filled(), bits::threats(self.theirs, self.filled()))
    }

    /// What the table knows it by.
    #[inline(always)]
    pub fn key(self) -> u64 {
        key(self.mine, self.filled())
    }
}

/// 56 bits that are the same only for positions with the same future, or its mirror image.
///
/// A disc of the side to move that is in no line still open to it matters only as a block.
/// Where every unfinished line through it is blocked by one of that side's useful discs too,
/// it is counted as the opponent's: that opens no line and closes none.
#[inline(always)]
pub(super) fn key<C: Cells>(mine: C, filled: C) -> C {
    let board = C::from(BOARD);
    let empty = board & !filled;
    let mut useful = C::from(0);
    for step in DIRECTIONS {
        useful |= bits::line_cells(bits::line_starts(mine | empty, step), step);
    }
    useful = useful & mine;
    let mut blocking = C::from(0);
    for step in DIRECTIONS {
        let unblocked = bits::line_starts(board & !useful, step);
        blocking |= bits::line_cells(unblocked & bits::starts_touching(empty, step), step);
    }
    // The sum leaves one bit over each column's discs, which marks its height.
    (useful | (mine & blocking) | filled.plus(BOTTOM.into())).least_image()
}

impl Bounds {
    /// The bound that shows whether the score reaches `target`, if either does.
    pub(super) fn settle(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}

impl From<Board> for Node {
    fn from(board: Board) -> Self {
        let widen = |discs: u64| {
            (0..COLUMNS).map(|column| (discs << column) & bits::column(column)).sum::<u64>()
        };
        let side = board.to_move();
        Self { mine: widen(board.bits(side)), theirs: widen(board.bits(side.other())) }
    }
}
