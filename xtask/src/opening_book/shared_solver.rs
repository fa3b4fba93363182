//! Solves many positions over one table, in an order that lets each help the next.

use std::sync::atomic::AtomicBool;

use parlour_coach::connect_four::book::Book;
use parlour_coach::connect_four::search::{
    Node, Search, SearchContext, TranspositionTable, bits, guide,
};
use parlour_coach::connect_four::{Instructions, Score};
use parlour_games::connect_four::Board;

/// The positions of `layer` that cannot be won at once, in an order that is quick to solve.
///
/// Two searches meet only if their positions agree on every cell that both have filled. So
/// positions are grouped by the discs of the bottom row, then of the next, and so on.
pub(super) fn worth_solving(layer: &[Board]) -> Vec<Board> {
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

/// One large table, over which any number of threads solve positions of their own.
pub(super) struct SharedSolver {
    table: TranspositionTable,
    instructions: Instructions,
}

impl SharedSolver {
    /// One whose table takes at most `table_bytes`.
    pub(super) fn new(table_bytes: usize) -> Self {
        Self { table: TranspositionTable::new(table_bytes), instructions: Instructions::fastest() }
    }

    /// One thread's solver, which may use the `book` so far. It gives a board's score and the nodes
    /// that it took.
    pub(super) fn solver(&self, book: Option<Book>) -> impl Fn(Board) -> (Score, u64) {
        let (Self { table, instructions }, near) = (self, TranspositionTable::small());
        move |board| {
            let (book, guide, instructions) = (book.as_ref(), &guide::BUILT_IN, *instructions);
            let stop = &AtomicBool::new(false);
            let context = SearchContext {
                table,
                near: &near,
                book,
                guide,
                instructions,
                stop,
                workers: None,
            };
            let mut search = Search::new(context, u64::MAX);
            let score = Score::of_finished(board)
                .or_else(|| search.solve(board.into(), None).map(Score::found));
            (score.expect("nothing can stop this search"), search.nodes)
        }
    }
}
