//! The steps by which a book is computed: list the positions, solve the deepest, and back up.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::Board;

use super::Book;
use super::rank::rank;
use crate::Instructions;
use crate::connect_four::Score;
use crate::connect_four::columns::successors;
use crate::connect_four::search::{Means, Node, Search, Table, bits, guide, win_after};

/// The unfinished positions one move on from `layer`, with one of each two mirror images.
///
/// # Panics
/// If they would have more than [`MAX_DISCS`](super::MAX_DISCS) discs.
pub fn next_layer(layer: &[Board]) -> Vec<Board> {
    let next = layer.iter().flat_map(|&board| successors(board)).map(|(_, next)| next);
    let mut next: Vec<_> =
        next.filter(|next| !next.is_over()).map(|next| (rank(next.into()), next)).collect();
    next.sort_by_key(|&(rank, _)| rank);
    next.dedup_by_key(|&mut (rank, _)| rank);
    next.into_iter().map(|(_, board)| board).collect()
}

/// The positions of `layer` that cannot be won at once, in an order that is quick to solve.
///
/// Two searches meet only if their positions agree on every cell that both have filled. So
/// positions are grouped by the discs of the bottom row, then of the next, and so on.
pub fn worth_solving(layer: &[Board]) -> Vec<Board> {
    let mut boards: Vec<Board> =
        layer.iter().copied().filter(|&board| !Node::from(board).can_win_at_once()).collect();
    boards.sort_by_cached_key(|&board| {
        let node = Node::from(board);
        cells_in_order(node).min(cells_in_order(node.mirrored()))
    });
    boards
}

/// Two bits for each cell, by rows and from the centre outwards. An empty cell may yet go either
/// way, so it sorts between the two colours.
fn cells_in_order(Node { mine, theirs }: Node) -> u128 {
    let rows = 0..parlour_games::connect_four::ROWS;
    let cells = rows.flat_map(|row| {
        [3, 2, 4, 1, 5, 0, 6].map(|column| (bits::column(column) & bits::BOTTOM) << row)
    });
    cells.fold(0, |order, cell| {
        (order << 2) + 1 + u128::from(mine & cell != 0) - u128::from(theirs & cell != 0)
    })
}

/// The scores of the positions of `layer` that cannot be won at once, by minimax from `next`, which
/// scores the layer after it. A position is left out if `next` lacks one of its moves.
pub fn back_up(layer: &[Board], next: &[(Board, Score)]) -> Vec<(Board, Score)> {
    let known: HashMap<u32, Score> =
        next.iter().map(|&(board, score)| (rank(board.into()), score)).collect();
    let score_of = |board: Board| {
        let node = Node::from(board);
        let at_once = node.can_win_at_once().then(|| Score::found(win_after(node.discs())));
        at_once.or_else(|| known.get(&rank(node)).copied())
    };
    let open = layer.iter().filter(|&&board| !Node::from(board).can_win_at_once());
    open.filter_map(|&board| {
        let mut scores = successors(board).map(|(_, next)| score_of(next));
        Some((board, scores.try_fold(-Score::MAX, |best, score| Some(best.max(-score?)))?))
    })
    .collect()
}

/// One large table, over which any number of threads solve positions of their own.
pub struct Workshop {
    table: Table,
    instructions: Instructions,
}

impl Workshop {
    /// A workshop whose table takes at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), instructions: Instructions::fastest() }
    }

    /// One thread's solver, which may use the `book` so far. It gives a board's score and the nodes
    /// that it took.
    pub fn solver(&self, book: Option<Book>) -> impl Fn(Board) -> (Score, u64) {
        let (Self { table, instructions }, near) = (self, Table::small());
        move |board| {
            let (book, guide, instructions) = (book.as_ref(), &guide::BUILT_IN, *instructions);
            let stop = &AtomicBool::new(false);
            let means = Means { table, near: &near, book, guide, instructions, stop, crew: None };
            let mut search = Search::new(means, u64::MAX);
            let score = Score::of_finished(board)
                .or_else(|| search.solve(board.into(), None).map(Score::found));
            (score.expect("nothing can stop this search"), search.nodes)
        }
    }
}
