//! A board as two sets of bits, for the searches that look only a few moves ahead.

use parlour_games::connect_four::{Board, COLUMNS, Column, Place, ROWS};

/// The bits that a column takes, as in a [`Board`].
pub(crate) const STRIDE: usize = ROWS + 1;
/// The distance in bits between neighbours: up, across, and along the two diagonals.
pub(crate) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// The lowest hole of each column.
pub(crate) const BOTTOM: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
/// The holes of the first column.
const COLUMN: u64 = (1 << ROWS) - 1;
/// Every hole.
pub(crate) const HOLES: u64 = BOTTOM * COLUMN;
/// Central columns are usually best, and trying the best first prunes the most.
const ORDER: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

/// The discs of the side to move, and of the other. A move is the bit of the hole that it fills.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Discs {
    pub(crate) own: u64,
    pub(crate) other: u64,
}

impl From<Board> for Discs {
    fn from(board: Board) -> Self {
        let mover = board.to_move();
        Self { own: board.bits(mover), other: board.bits(mover.other()) }
    }
}

impl Discs {
    pub(crate) fn empty(self) -> u64 {
        HOLES & !(self.own | self.other)
    }

    /// The holes in which a disc would land.
    pub(crate) fn playable(self) -> u64 {
        ((self.own | self.other) + BOTTOM) & HOLES
    }

    /// Each of those, from the centre outwards.
    pub(crate) fn moves(self) -> impl Iterator<Item = u64> {
        let playable = self.playable();
        ORDER.into_iter().map(move |at| playable & (COLUMN << (at * STRIDE))).filter(|&it| it != 0)
    }

    pub(crate) fn after(self, hole: u64) -> Self {
        Self { own: self.other, other: self.own | hole }
    }

    /// The same discs, with the other side to move.
    pub(crate) fn passed(self) -> Self {
        self.after(0)
    }

    /// The empty holes, playable or not, in which the side to move would make four.
    pub(crate) fn threats(self) -> u64 {
        let along = |step: usize| {
            let (before, after) = (self.own << step, self.own >> step);
            let (two_before, two_after) = (before & (before << step), after & (after >> step));
            (two_before & ((two_before << step) | after))
                | (two_after & ((two_after >> step) | before))
        };
        STEPS.into_iter().fold(0, |holes, step| holes | along(step)) & self.empty()
    }

    /// The moves that make four.
    pub(crate) fn wins(self) -> u64 {
        self.threats() & self.playable()
    }
}

/// The first hole of each line of four that runs by `step` and lies wholly in `holes`.
pub(crate) fn lines_within(holes: u64, step: usize) -> u64 {
    let pairs = holes & (holes >> step);
    pairs & (pairs >> (2 * step))
}

/// Each bit of `holes` by itself, from the left and the bottom.
pub(crate) fn each(mut holes: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = holes & holes.wrapping_neg();
        holes ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The holes of the line that runs by `step` from `start`.
pub(crate) fn line_from(start: u64, step: usize) -> u64 {
    (0..4).map(|along| start << (along * step)).sum()
}

/// The column of the lowest bit of `hole`.
pub(crate) fn column_of(hole: u64) -> Column {
    Column::ALL[hole.trailing_zeros() as usize / STRIDE]
}

/// The place of the lowest bit of `hole`.
pub(crate) fn place_of(hole: u64) -> Place {
    Place::new(column_of(hole), hole.trailing_zeros() as usize % STRIDE).expect("it is a hole")
}
