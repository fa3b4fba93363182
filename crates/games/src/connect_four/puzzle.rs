//! A position with its answer.

use serde::{Deserialize, Serialize};

use super::{Column, Moves};

/// A position in which the side to move has something to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The moves that led to it.
    #[serde(with = "super::moves::as_digits")]
    pub position: Moves,
    /// What is to be found.
    pub goal: Goal,
}

/// What solves a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Winning by this line, which has the other side's replies in it.
    Win(Vec<Column>),
    /// One move that keeps the other side from a quick win.
    Defend {
        /// How many moves that win would take.
        within: usize,
        /// The columns that stop it.
        columns: Vec<Column>,
    },
}

impl Puzzle {
    /// Whether the answer can be played, and a winning one wins.
    pub fn is_playable(&self) -> bool {
        let board = self.position.board();
        match &self.goal {
            Goal::Win(line) => {
                let end = line.iter().try_fold(board, |board, &column| board.after(column));
                end.is_ok_and(|end| end.winner() == Some(board.to_move()))
            }
            Goal::Defend { columns, .. } => {
                !columns.is_empty() && columns.iter().all(|&column| board.after(column).is_ok())
            }
        }
    }

    /// The answer's next move, where `moves` have followed it so far.
    pub fn next_move(&self, moves: &Moves) -> Option<Column> {
        let (Goal::Win(columns) | Goal::Defend { columns, .. }) = &self.goal;
        columns.get(self.step(moves)).copied()
    }

    /// Whether `column` is right after `moves`. Making four always is.
    pub fn accepts(&self, moves: &Moves, column: Column) -> bool {
        let side = self.position.board().to_move();
        (moves.board().to_move() == side && moves.board().would_win(side, column))
            || match &self.goal {
                Goal::Win(_) => self.next_move(moves) == Some(column),
                Goal::Defend { columns, .. } => columns.contains(&column),
            }
    }

    /// How many moves are still to be found after `moves`.
    pub fn moves_left(&self, moves: &Moves) -> usize {
        let length = match &self.goal {
            Goal::Win(line) => line.len(),
            Goal::Defend { .. } => 1,
        };
        length.saturating_sub(self.step(moves)).div_ceil(2)
    }

    fn step(&self, moves: &Moves) -> usize {
        moves.len().saturating_sub(self.position.len())
    }
}
