//! Connect Four's opponents. Perfect is the [solver](crate::connect_four) itself.
//!
//! Each gives a column for the side to move, or none if the game is over.

mod lookahead;
mod sight;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_games::connect_four::{Board, Column, Level, Moves};

pub use self::lookahead::Style;

/// The move of any level but Perfect, which has none here. Nor is there one once `stop` is set.
pub fn choose(level: Level, moves: &Moves, dice: &mut Rng, stop: &AtomicBool) -> Option<Column> {
    let style = |depth, lapse, margin| Style { depth, lapse, margin, row_worth: 0 };
    let style = match level {
        Level::Easy => return easy(moves.board(), dice),
        Level::Novice => style(2, 0.8, 16),
        Level::Medium => return medium(moves, dice),
        Level::Casual => style(2, 0.42, 11),
        Level::Steady => style(2, 0.2, 10),
        Level::Keen => style(4, 0.12, 7),
        Level::Sharp => style(4, 0.04, 4),
        Level::Hard => style(6, 0.0, 3),
        Level::Expert => Style { row_worth: 30, ..style(8, 0.002, 2) },
        Level::Perfect => return None,
    };
    style.choose(moves, dice, stop)
}

/// A random open column.
fn easy(board: Board, dice: &mut Rng) -> Option<Column> {
    any_of(board, dice, |_| true)
}

/// Wins or blocks at once where it can, and otherwise plays the nearest open column beside the
/// last disc, ties at random. It opens in the centre.
fn medium(moves: &Moves, dice: &mut Rng) -> Option<Column> {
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
