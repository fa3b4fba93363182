//! Which move to search first, by a small neural network. It affects speed alone, never a score.
//!
//! Each input is a cell of one of a few planes, and has a row of weights. A move's merit is the
//! sum of the rows for the position and for the move, less its negative parts, times the output
//! row of the cell played. `cargo xtask move-guide` makes the weights.

use super::bits::{self, BOARD, LANES};
use super::children::Children;
use super::lanes::{Cells, Lanes, Vector};
use super::node::{Node, deadline};

/// The weights in a row.
pub const WIDTH: usize = 64;
/// What a weight of one is stored as.
pub const UNIT: f32 = 128.0;
/// A plane has a row for each bit of a word.
pub const PLANE_ROWS: usize = u64::BITS as usize;
/// How many planes describe the position.
pub const POSITION_PLANES: usize = 6;
const MOVE_PLANES: usize = 4;
/// The plane of the output rows.
pub const OUTPUT_PLANE: usize = POSITION_PLANES + MOVE_PLANES;
/// The rows of one network. There are two: for a side that needs a win, and for one that resists.
pub const ROWS: usize = (OUTPUT_PLANE + 1) * PLANE_ROWS;

const ROW_BYTES: usize = WIDTH * size_of::<i16>();
/// A steady lean between moves of like merit makes different lines of play meet in the table.
const LEAN: [i32; LANES] = [0, 2, 4, 6, 5, 3, 1, 0];
const LEAN_WEIGHT: i32 = 1000;

/// The weights of both networks, as little-endian 16-bit numbers.
#[repr(align(64))]
pub struct Guide(pub [u8; 2 * ROWS * ROW_BYTES]);

/// The weights that come with the program.
pub static BUILT_IN: Guide = Guide(*include_bytes!("../../../data/connect-four.guide"));

/// What the network is shown.
pub struct Inputs {
    /// Which network: 1 if the side to move needs a win.
    pub role: usize,
    /// Each side's threats, the playable cells, each side's cells that would make a threat, and the
    /// discs left until the deadline.
    pub position: [u64; POSITION_PLANES],
    /// By column: the cell played, the threats that it makes, how many replies it leaves, and the
    /// cells that would then newly make a threat.
    pub moves: [[u64; LANES]; MOVE_PLANES],
}

impl Inputs {
    /// The inputs for choosing among `moves`, to reach `target`.
    #[inline(always)]
    pub fn new(node: Node, moves: u64, target: i32, children: &Children) -> Self {
        let (filled, discs) = (node.filled(), node.discs());
        let empty = BOARD & !filled;
        let [mine, theirs] = [node.mine, node.theirs];
        let (my_threats, their_threats) =
            (bits::threats(mine, filled), bits::threats(theirs, filled));
        let (my_twos, their_twos) =
            (bits::twos(mine, mine | empty, empty), bits::twos(theirs, theirs | empty, empty));

        let mut planes = [[0; LANES]; MOVE_PLANES];
        let [mine, empty, old_threats, old_twos] =
            [mine, empty, my_threats, my_twos].map(Vector::from);
        Lanes::each(
            moves,
            #[inline(always)]
            |lanes| {
                let (cell, threats) = (lanes.cell, lanes.get(&children.threats));
                let forced = threats & bits::playable(Vector::from(filled) | cell);
                let replies = lanes.get(&children.replies).bit_of_count();
                let twos = bits::twos(mine | cell, mine | empty, empty ^ cell);
                lanes.set(&mut planes[0], cell);
                lanes.set(&mut planes[1], threats & !old_threats);
                lanes.set(&mut planes[2], forced.if_empty(replies, replies << LANES as u32));
                lanes.set(&mut planes[3], twos & !old_twos);
            },
        );
        let position = [
            my_threats,
            their_threats,
            bits::playable(filled),
            my_twos & !my_threats,
            their_twos & !their_threats,
            1 << deadline(discs, target).max(0),
        ];
        Self { role: usize::from(target > 0), position, moves: planes }
    }
}

impl Guide {
    /// The merit of each of `moves`, by column. A lone move needs none.
    #[inline(always)]
    pub fn merits(&self, node: Node, moves: u64, target: i32, children: &Children) -> [i32; LANES] {
        if moves == bits::first(moves) {
            return [0; LANES];
        }
        let inputs = Inputs::new(node, moves, target, children);
        let rows = &self.0.as_chunks::<ROW_BYTES>().0[inputs.role * ROWS..][..ROWS];
        let row = |plane: usize, cells: u64| {
            &rows[plane * PLANE_ROWS + cells.trailing_zeros() as usize % PLANE_ROWS]
        };
        let mut shared = [0; WIDTH];
        for (plane, cells) in inputs.position.into_iter().enumerate() {
            for cell in bits::each(cells) {
                add(&mut shared, row(plane, cell));
            }
        }
        let mut merits = [0; LANES];
        for cell in bits::each(moves) {
            let column = bits::column_of(cell);
            let mut sum = shared;
            for plane in 0..MOVE_PLANES {
                for cell in bits::each(inputs.moves[plane][column]) {
                    add(&mut sum, row(POSITION_PLANES + plane, cell));
                }
            }
            merits[column] =
                activate(&sum, row(OUTPUT_PLANE, cell)).wrapping_add(LEAN[column] * LEAN_WEIGHT);
        }
        merits
    }
}

#[inline(always)]
fn add(sum: &mut [i16; WIDTH], row: &[u8; ROW_BYTES]) {
    for (sum, &weight) in sum.iter_mut().zip(row.as_chunks().0) {
        *sum = sum.wrapping_add(i16::from_le_bytes(weight));
    }
}

/// The compiler does not find this instruction by itself.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn activate(sum: &[i16; WIDTH], output: &[u8; ROW_BYTES]) -> i32 {
    use std::arch::wasm32::*;
    let lanes = |[a, b, c, d, e, f, g, h]: [i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut total = i32x4_splat(0);
    for (&sum, weights) in sum.as_chunks().0.iter().zip(output.as_chunks::<16>().0) {
        let weights = std::array::from_fn(|at| i16::from_le_bytes(weights.as_chunks().0[at]));
        let positive = i16x8_max(lanes(sum), i16x8_splat(0));
        total = i32x4_add(total, i32x4_dot_i16x8(positive, lanes(weights)));
    }
    let halves = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
    i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn activate(sum: &[i16; WIDTH], output: &[u8; ROW_BYTES]) -> i32 {
    let mut total = 0_i32;
    for (&sum, &weight) in sum.iter().zip(output.as_chunks().0) {
        total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(i16::from_le_bytes(weight)));
    }
    total
}
