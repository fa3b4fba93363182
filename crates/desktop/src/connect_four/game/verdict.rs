//! What a review makes of one move, and of the game.

use parlour_games::connect_four::COMPUTER;
use parlour_host::connect_four::{Forecast, Review, Score, Table};

use super::words;

/// The move that left `discs` on the board, and what it came to. After the last, what decided the
/// game.
pub(super) fn describe(table: &Table, review: &Review, discs: usize) -> String {
    let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
        return "The empty board. With perfect play, whoever starts wins.".to_owned();
    };
    let (round, mover) = (table.session().round(), reviewed.board.to_move());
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

/// The number of the last mistake, after which the result never changed.
fn deciding_move(review: &Review) -> Option<usize> {
    let latest_first = review.moves.iter().enumerate().rev();
    let mut known = latest_first.take_while(|(_, reviewed)| reviewed.is_complete());
    known.find_map(|(index, reviewed)| reviewed.mistake.and(Some(index + 1)))
}

/// How many discs stay when the game is tried again from `discs`. A person's mistake is taken back,
/// and so is the end, as far as a person's move. The computer's mistake stays, to be punished.
pub(super) fn second_chance(table: &Table, review: &Review, discs: usize) -> usize {
    let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
        return discs;
    };
    let seat = table.session().position().seat_of(reviewed.board.to_move());
    let by_computer = table.lineup().level().is_some() && seat == COMPUTER;
    let taken_back = match (discs == review.moves.len(), by_computer) {
        (true, true) => 2,
        (true, false) => 1,
        (false, true) => 0,
        (false, false) => reviewed.mistake.is_some().into(),
    };
    discs.saturating_sub(taken_back)
}
