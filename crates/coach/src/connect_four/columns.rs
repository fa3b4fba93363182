//! The scores of a position's columns, and the choice among them.

use parlour_games::connect_four::{Board, COLUMNS, Column};
use serde::{Deserialize, Serialize};

use super::{Forecast, Score};

/// What the side to move scores by playing each column, as far as that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnScores {
    board: Board,
    scores: [Option<Score>; COLUMNS],
}

/// Each legal move and the board after it, from the centre outwards.
pub fn successors(board: Board) -> impl Iterator<Item = (Column, Board)> {
    let mut columns = Column::ALL;
    columns.sort_by_key(|column| column.distance(Column::CENTRE));
    columns.into_iter().filter_map(move |column| Some((column, board.after(column).ok()?)))
}

impl ColumnScores {
    /// Gathers them from `known`, which gives a board's score for its own side to move.
    pub(super) fn gather(board: Board, known: impl Fn(Board) -> Option<Score>) -> Self {
        let scores = Column::ALL.map(|column| Some(-known(board.after(column).ok()?)?));
        Self { board, scores }
    }

    /// What is known of `board` without a search: the moves that end the game.
    pub fn unsearched(board: Board) -> Self {
        Self::gather(board, Score::of_finished)
    }

    pub(super) fn set(&mut self, column: Column, score: Score) {
        self.scores[column.index()] = Some(score);
    }

    /// A column's score, unless it cannot be played or is not yet known.
    pub fn score(&self, column: Column) -> Option<Score> {
        self.scores[column.index()]
    }

    /// The same, as "win in N", "draw" or "loss in N".
    pub fn forecast(&self, column: Column) -> Option<Forecast> {
        Some(self.score(column)?.forecast(self.board))
    }

    /// The most central move that has no score yet, and the board after it.
    pub(super) fn next_unknown(&self) -> Option<(Column, Board)> {
        successors(self.board).find(|&(column, _)| self.score(column).is_none())
    }

    /// Whether every column that can be played has its score.
    pub fn is_complete(&self) -> bool {
        self.next_unknown().is_none()
    }

    /// The columns that win soonest, or else draw, or else lose latest, from the centre outwards.
    /// There are none until that is certain.
    pub fn best(&self) -> Vec<Column> {
        let top = self.scores.into_iter().flatten().max();
        let wins_at_once = top.is_some_and(|top| top.forecast(self.board) == Forecast::Win(1));
        if !wins_at_once && !self.is_complete() {
            return Vec::new();
        }
        let columns = successors(self.board).map(|(column, _)| column);
        columns.filter(|&column| self.score(column) == top).collect()
    }

    /// The one of the [`best`](Self::best) to show a person: the most central, except that a side
    /// which is lost whatever it does still blocks a three.
    pub fn advised(&self) -> Option<Column> {
        let (best, other) = (self.best(), self.board.to_move().other());
        best.iter().find(|&&column| self.board.would_win(other, column)).or(best.first()).copied()
    }

    /// Perfect's move: any of the [`best`](Self::best).
    pub fn choose(&self, dice: &mut fastrand::Rng) -> Option<Column> {
        dice.choice(self.best())
    }
}
