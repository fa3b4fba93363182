//! Sets of cells as bits: a byte for each column, with the bottom row lowest.
//!
//! The two spare bits of each byte stay clear, so no line runs on into the next column, and a
//! mirror image is a byte swap. Nothing here branches, and everything is inlined, so a loop over
//! a position's children compiles to whatever vector instructions its caller may use.

use super::lanes::Cells;

/// The number of cells.
pub(crate) const CELLS: i32 = 42;
/// Seven columns and a spare, to fill a vector.
pub const LANES: usize = 8;
/// The lowest cell of each column.
pub const BOTTOM: u64 = 0x01_0101_0101_0101;
/// Every cell.
pub(crate) const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub(super) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The spare bit just over each column.
pub(super) const RIM: u64 = BOTTOM << 6;
/// The distance between neighbours across and along the two diagonals.
pub(super) const SIDEWAYS: [u32; 3] = [8, 7, 9];
/// The same, and upwards.
pub(super) const DIRECTIONS: [u32; 4] = [8, 7, 9, 1];

/// The cells of one column. The eighth has none.
#[inline(always)]
pub const fn column(index: usize) -> u64 {
    (0xff << (8 * index)) & BOARD
}

/// The first of `cells`, if there is one.
#[inline(always)]
pub(super) fn first<C: Cells>(cells: C) -> C {
    cells & C::from(0).minus(cells)
}

/// The column of the first of `cells`.
#[inline(always)]
pub const fn column_of(cells: u64) -> usize {
    cells.trailing_zeros() as usize / 8 % LANES
}

/// Each of `cells` by itself.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = first(cells);
        cells &= cells.wrapping_sub(1);
        (cell != 0).then_some(cell)
    })
}

/// Those of `cells` in the lowest row that has any.
#[inline(always)]
pub(super) fn lowest_row(cells: u64) -> u64 {
    let rows = cells | (cells >> 32);
    let rows = rows | (rows >> 16);
    cells & (first((rows | (rows >> 8)) & 0xff) * BOTTOM)
}

/// The left-to-right mirror image.
#[inline(always)]
pub(crate) const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Where the next disc of each column would rest.
#[inline(always)]
pub(crate) fn playable<C: Cells>(filled: C) -> C {
    filled.plus(BOTTOM.into()) & BOARD.into()
}

/// `cells`, and every cell over one of them.
#[inline(always)]
pub(super) fn and_above<C: Cells>(cells: C) -> C {
    (C::from(RIM).minus(cells) | cells) & BOARD.into()
}

/// `cells`, and every cell under one of them.
#[inline(always)]
pub(super) const fn and_below(cells: u64) -> u64 {
    let cells = (cells | (cells >> 1) | (cells >> 2)) & BOARD;
    cells | ((cells >> 3) & (BOTTOM * 0b111))
}

/// The whole of each column that has one of `cells`.
#[inline(always)]
pub(super) fn whole_columns<C: Cells>(cells: C) -> C {
    let rims = cells.plus(BOARD.into()) & RIM.into();
    rims.minus(rims >> 6)
}

/// The first cell of each line in the direction `step` that lies wholly in `cells`.
#[inline(always)]
pub(super) fn line_starts<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The first cell of each run of four in the direction `step` that has one of `cells`.
#[inline(always)]
pub(super) fn starts_touching<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells | (cells >> step);
    pairs | (pairs >> (2 * step))
}

/// The first cell of each run of four in the direction `step` that has at least one of `cells`,
/// at least two, and at least three.
#[inline(always)]
pub(super) fn starts_counting<C: Cells>(cells: C, step: u32) -> [C; 3] {
    let (either, both) = (cells | (cells >> step), cells & (cells >> step));
    let (either_after, both_after) = (either >> (2 * step), both >> (2 * step));
    [
        either | either_after,
        both | both_after | (either & either_after),
        (both & either_after) | (either & both_after),
    ]
}

/// All the cells of the lines that begin at `starts`.
#[inline(always)]
pub(super) fn line_cells<C: Cells>(starts: C, step: u32) -> C {
    let pairs = starts | (starts << step);
    pairs | (pairs << (2 * step))
}

/// Whether four of `cells` are in a line.
#[inline(always)]
pub(super) fn has_four(cells: u64) -> bool {
    let mut starts = 0;
    for step in DIRECTIONS {
        starts |= line_starts(cells, step);
    }
    starts != 0
}

/// The empty cells that would complete a four of `discs`.
#[inline(always)]
pub(crate) fn threats<C: Cells>(discs: C, filled: C) -> C {
    let mut cells = (discs << 1) & (discs << 2) & (discs << 3);
    for step in SIDEWAYS {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        cells |= two_before & ((discs << (3 * step)) | (discs >> step));
        cells |= two_after & ((discs >> (3 * step)) | (discs << step));
    }
    cells & C::from(BOARD) & !filled
}

/// The empty cells of the lines within `open` that have two or more of `discs`.
#[inline(always)]
pub(super) fn twos<C: Cells>(discs: C, open: C, empty: C) -> C {
    let mut cells = C::from(0);
    for step in DIRECTIONS {
        cells |= line_cells(line_starts(open, step) & starts_counting(discs, step)[1], step);
    }
    cells & empty
}

/// The moves that do not let an opponent with `threats` win at once.
#[inline(always)]
pub(super) fn safe_moves<C: Cells>(filled: C, threats: C) -> C {
    let open = playable(filled);
    let urgent = open & threats;
    let blocks = (urgent ^ first(urgent)).if_empty(urgent, 0.into());
    urgent.if_empty(open, blocks) & !(threats >> 1)
}
