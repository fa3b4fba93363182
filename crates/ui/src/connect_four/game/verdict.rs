//! What a review makes of one move, and of the game, in words.

use parlour_play::connect_four::{Review, Session, deciding_move};

/// The move that left `discs` on the board, and what it came to. After the last, what decided the
/// game.
pub(super) fn describe(session: &Session, review: &Review, discs: usize) -> String {
    let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
        return "The empty board. Whoever starts can win, if they make no mistake.".to_owned();
    };
    let told = session.account_of(reviewed);
    match deciding_move(review).filter(|_| discs == review.moves.len()) {
        Some(number) => format!("{told} The game was decided at move {number}."),
        None => told,
    }
}

/// Whether [`describe`] has nothing more to learn.
pub(super) fn is_known(review: &Review, discs: usize) -> bool {
    if discs == review.moves.len() {
        review.is_complete() || deciding_move(review).is_some()
    } else {
        review.moves.iter().take(discs).next_back().is_none_or(|last| last.is_complete())
    }
}
