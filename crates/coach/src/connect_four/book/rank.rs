//! Numbers the positions of the opening closely, so that the book needs no keys.

use crate::connect_four::search::Node;

/// The most discs that a numbered position can have, for its number to fit in 32 bits.
pub const MAX_DISCS: usize = 16;
/// The boundaries between columns.
const WALLS: usize = 6;

/// `CHOOSE[n][k]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u32; MAX_DISCS + 1]; MAX_DISCS + WALLS + 1] = {
    let mut table = [[0; _]; _];
    let mut n = 0;
    while n < table.len() {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MAX_DISCS {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of a position and of its mirror image. It orders positions by their count of discs,
/// then by the heights of the columns, then by which discs are the mover's.
pub fn rank(node: Node) -> u32 {
    let discs = node.discs() as usize;
    let fewer: u32 = (0..discs).map(|n| CHOOSE[n + WALLS][WALLS] * CHOOSE[n][n / 2]).sum();
    fewer + rank_among_equals(node, discs).min(rank_among_equals(node.mirrored(), discs))
}

/// Both parts are ranks of combinations: of the walls among walls and discs, and of the mover's
/// discs among all.
fn rank_among_equals(node: Node, discs: usize) -> u32 {
    let (mut shape, mut colours, mut passed, mut mine) = (0, 0, 0, 0);
    let columns = node.filled().to_le_bytes().into_iter().zip(node.mine.to_le_bytes());
    for (column, (filled, own)) in columns.take(WALLS + 1).enumerate() {
        for row in 0..filled.trailing_ones() {
            if (own >> row) & 1 == 1 {
                mine += 1;
                colours += CHOOSE[passed][mine];
            }
            passed += 1;
        }
        if column < WALLS {
            shape += CHOOSE[passed + column][column + 1];
        }
    }
    shape * CHOOSE[discs][discs / 2] + colours
}
