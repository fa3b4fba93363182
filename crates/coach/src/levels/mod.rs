//! Connect Four's Easy, Medium and Hard. Perfect is the [solver](crate::connect_four) itself.
//!
//! Each gives a column for the side to move, or none if the game is over.

mod hard;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use parlour_games::connect_four::{Board, Column, Moves};

pub use self::hard::hard;

/// A random open column.
pub fn easy(board: Board, dice: &mut Rng) -> Option<Column> {
    any_of(board, dice, |_| true)
}

/// Wins or blocks at once where it can, and otherwise plays the nearest open column beside the
/// last disc, ties at random. It opens in the centre.
pub fn medium(moves: &Moves, dice: &mut Rng) -> Option<Column> {
    let (board, Some(&last)) = (moves.board(), moves.columns().last()) else {
        return Some(Column::CENTRE);
    };
    let mover = board.to_move();
    let beside = board.open_columns().filter(|&column| column != last);
    // Where no other column is open, the last disc's own is all that is left.
    let nearest = beside.map(|column| column.distance(last)).min().unwrap_or(0);
    any_of(board, dice, |column| board.would_win(mover, column))
        .or_else(|| any_of(board, dice, |column| board.would_win(mover.other(), column)))
        .or_else(|| any_of(board, dice, |column| column.distance(last) == nearest))
}

fn any_of(board: Board, dice: &mut Rng, wanted: impl Fn(Column) -> bool) -> Option<Column> {
    let playable = board.open_columns().filter(|&column| !board.is_over() && wanted(column));
    dice.choice(playable.collect::<Vec<_>>())
}
