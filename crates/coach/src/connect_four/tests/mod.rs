//! The coach against a plain reference, which knows only the rules.

mod analysis;
mod book;
mod solver;
mod teaching;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::{Board, Moves};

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

/// A game of `discs` random moves, none of which wins or lets the other side win.
fn quiet_game(discs: usize, dice: &mut fastrand::Rng) -> Moves {
    let mut moves = Moves::default();
    while moves.len() < discs {
        let board = moves.board();
        let quiet = |&column: &_| {
            let next = board.after(column).unwrap();
            next.winner().is_none()
                && !next.open_columns().any(|reply| next.would_win(next.to_move(), reply))
        };
        match dice.choice(board.open_columns().filter(quiet).collect::<Vec<_>>()) {
            Some(column) => moves.push(column).unwrap(),
            None => moves = moves.first(moves.len().saturating_sub(dice.usize(1..20))),
        }
    }
    moves
}
