//! The coach against a plain reference, which knows only the rules.

mod analysis;
mod book;
mod quiet_game;
mod solver;
mod teaching;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::{Board, Moves};

use self::quiet_game::quiet_game;
use super::Options;

static GO: AtomicBool = AtomicBool::new(false);

/// One thread, no book and the smallest table.
fn bare() -> Options {
    Options { table_bytes: 0, threads: NonZero::<usize>::MIN, book: None, ..Options::default() }
}

fn board(moves: &str) -> Board {
    moves.parse::<Moves>().unwrap().board()
}

/// Minimax over every move, remembering each board's score.
#[derive(Default)]
struct Reference(HashMap<Board, i32>);

impl Reference {
    fn score(&mut self, board: Board) -> i32 {
        if board.winner().is_some() {
            return board.discs().div_ceil(2) as i32 - 22;
        }
        if let Some(&score) = self.0.get(&board) {
            return score;
        }
        let next = board.open_columns().map(|column| board.after(column).unwrap());
        let score = match next.clone().find(|next| next.winner().is_some()) {
            Some(won) => -self.score(won),
            None => next.map(|next| -self.score(next)).max().unwrap_or(0),
        };
        self.0.insert(board, score);
        score
    }
}
