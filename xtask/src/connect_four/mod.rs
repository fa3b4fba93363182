//! Connect Four's puzzles, and the check of its coach's reasons.

pub(crate) mod puzzles;
pub(crate) mod reasons;

use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_coach::connect_four::{Options, Solver};
use parlour_coach::levels;
use parlour_games::connect_four::{Level, Moves};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn solver() -> Solver {
    Solver::new(Options { threads: NonZero::<usize>::MIN, ..Options::default() })
}

/// A game between two of the levels that err as people do.
fn plausible_game(dice: &mut Rng) -> Moves {
    const PLAYERS: [Level; 4] = [Level::Casual, Level::Steady, Level::Keen, Level::Sharp];
    let (players, mut moves) =
        ([(); 2].map(|()| PLAYERS[dice.usize(..PLAYERS.len())]), Moves::default());
    while let Some(column) = levels::choose(players[moves.len() % 2], &moves, dice, &NEVER_STOP) {
        moves.push(column).expect("a level's move is legal");
    }
    moves
}
