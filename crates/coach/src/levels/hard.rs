//! Hard: minimax with alpha-beta pruning, to a depth that a good player can outplan.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use parlour_games::connect_four::{Board, Column, Place, Side};

/// The moves looked at, counting both sides: three of its own and the answers to them.
const DEPTH: u32 = 6;
/// More than any position is worth before it is won.
const WIN: i32 = 100_000;
/// What a line is worth to the one side that has discs in it, by how many it has.
const LINE_WORTH: [i32; 4] = [0, 1, 4, 12];
/// Moves this close to the best are as good as it can tell, and it picks among them.
const MARGIN: i32 = 3;
/// Central columns are usually best, and trying the best first prunes the most.
const ORDER: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The 69 lines of four, as the bits of a [`Board`].
static LINES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let line = |from: Place, (right, up): (isize, isize)| {
        let place = |step: isize| {
            Place::new(
                from.column().offset(step * right)?,
                from.row().checked_add_signed(step * up)?,
            )
        };
        (0..4).map(|step| place(step).map(Board::bit)).sum::<Option<u64>>()
    };
    let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
    Place::all().flat_map(|from| ways.map(|way| line(from, way))).flatten().collect()
});

/// A column that looks best three moves ahead. There is none once `stop` is set.
pub fn hard(board: Board, dice: &mut Rng, stop: &AtomicBool) -> Option<Column> {
    let mut scored = Vec::new();
    for (column, next) in successors(board) {
        scored.push((column, -value(next, DEPTH - 1, -2 * WIN, 2 * WIN, stop)?));
    }
    let best = scored.iter().map(|&(_, score)| score).max()?;
    // A forced result is exact: the soonest win, or the latest loss, has no near equal.
    let margin = if best.abs() >= WIN { 0 } else { MARGIN };
    scored.retain(|&(_, score)| score >= best - margin);
    dice.choice(scored).map(|(column, _)| column)
}

/// What `board` is worth to the side to move: exact between `alpha` and `beta`, else a bound.
fn value(board: Board, depth: u32, mut alpha: i32, beta: i32, stop: &AtomicBool) -> Option<i32> {
    if stop.load(Relaxed) {
        return None;
    }
    if board.is_over() {
        return Some(board.winner().map_or(0, |_| -WIN - depth as i32));
    }
    if depth == 0 {
        return Some(promise(board, board.to_move()) - promise(board, board.to_move().other()));
    }
    for (_, next) in successors(board) {
        alpha = alpha.max(-value(next, depth - 1, -beta, -alpha, stop)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// The worth of the lines that `side` could still complete.
fn promise(board: Board, side: Side) -> i32 {
    let (own, other) = (board.bits(side), board.bits(side.other()));
    let open = LINES.iter().filter(|&line| line & other == 0);
    open.map(|line| LINE_WORTH[(line & own).count_ones() as usize]).sum()
}

fn successors(board: Board) -> impl Iterator<Item = (Column, Board)> {
    let columns = ORDER.into_iter().map(|index| Column::ALL[index]);
    columns.filter_map(move |column| Some((column, board.after(column).ok()?)))
}
