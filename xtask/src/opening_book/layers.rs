//! The positions with one number of discs, and their scores from those with one more.

use std::collections::HashMap;

use parlour_coach::connect_four::book::rank;
use parlour_coach::connect_four::search::{Node, win_after};
use parlour_coach::connect_four::{Score, successors};
use parlour_games::connect_four::Board;

/// The unfinished positions one move on from `layer`, with one of each two mirror images.
///
/// # Panics
/// If they would have more than `MAX_DISCS` discs.
pub(super) fn next_layer(layer: &[Board]) -> Vec<Board> {
    let next = layer.iter().flat_map(|&board| successors(board)).map(|(_, next)| next);
    let mut next: Vec<_> =
        next.filter(|next| !next.is_over()).map(|next| (rank(next.into()), next)).collect();
    next.sort_by_key(|&(rank, _)| rank);
    next.dedup_by_key(|&mut (rank, _)| rank);
    next.into_iter().map(|(_, board)| board).collect()
}

/// The scores of the positions of `layer` that cannot be won at once, by minimax from `next`, which
/// scores the layer after it. A position is left out if `next` lacks one of its moves.
pub(super) fn back_up(layer: &[Board], next: &[(Board, Score)]) -> Vec<(Board, Score)> {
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
