//! What a review makes of one move, and of the game, in words.

use parlour_play::connect_four::{Forecast, Review, Score, Session, deciding_move};

use super::words;

/// The move that left `discs` on the board, and what it came to. After the last, what decided the
/// game.
pub(super) fn describe(session: &Session, review: &Review, discs: usize) -> String {
    let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
        return "The empty board. Whoever starts can win, if they make no mistake.".to_owned();
    };
    let (round, mover) = (session.round(), reviewed.board.to_move());
    let played = format!("{} played column {}", words::name_of(round, mover), reviewed.column);
    let forecast = |score: Option<Score>| score.map(|score| score.forecast(reviewed.board));
    let told = match (forecast(reviewed.played), reviewed.mistake.zip(forecast(reviewed.best))) {
        (None, _) => format!("{played}. Where that leads is not yet known."),
        (Some(Forecast::Win(1)), _) => format!("{played}, and won."),
        (Some(result), Some((mistake, best))) => format!(
            "{played} ({result}) and threw away {}. Column {} was better: {best}.",
            mistake.thrown_away, mistake.better
        ),
        (Some(result), None) => format!("{played}: {result}."),
    };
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
