//! A game's review: who was winning after each move, and what each mistake threw away.

use std::fmt;

use parlour_games::connect_four::{Board, Column, Moves, Side};
use serde::{Deserialize, Serialize};

use super::tactics::{LOSS_IN_SIGHT, WIN_IN_SIGHT};
use super::{ColumnScores, Forecast, Reason, Score};

/// A game, move by move, as far as it has been analysed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Every move, in the order played.
    pub moves: Vec<ReviewedMove>,
}

/// One move of a [`Review`]. Both scores are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// The board on which it was played.
    pub board: Board,
    /// The column played.
    pub column: Column,
    /// What the best move would have scored.
    pub best: Option<Score>,
    /// What this move scored.
    pub played: Option<Score>,
    /// What it threw away, if anything. Known once the better move is.
    pub mistake: Option<Mistake>,
}

/// A move that changed the result, put off a win that was in sight, or hastened a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// What could have been had.
    pub thrown_away: ThrownAway,
    /// The best move, or the most central of several.
    pub better: Column,
}

/// What a mistake gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThrownAway {
    /// The move left a draw or a loss.
    Win,
    /// The move left a loss.
    Draw,
    /// The move still wins, but passed by a win that was in sight.
    QuickWin,
    /// The game was lost already, and the move brought the end into sight or halved the way to it.
    Time,
}

impl ThrownAway {
    /// Whether the mistake changed how the game should end.
    pub fn changes_result(self) -> bool {
        matches!(self, Self::Win | Self::Draw)
    }
}

impl Review {
    /// Gathers it from `known`, which gives a board's score for its own side to move.
    pub(super) fn gather(moves: &Moves, known: impl Fn(Board) -> Option<Score>) -> Self {
        let review = |(index, &column): (usize, &Column)| {
            let board = moves.first(index).board();
            let columns = ColumnScores::gather(board, &known);
            let (best, played) = (known(board), columns.score(column));
            let mut reviewed = ReviewedMove { board, column, best, played, mistake: None };
            let mut better = super::columns::successors(board).map(|(column, _)| column);
            reviewed.mistake = reviewed.thrown_away().and_then(|thrown_away| {
                let better = better.find(|&column| columns.score(column) == best)?;
                Some(Mistake { thrown_away, better })
            });
            reviewed
        };
        Self { moves: moves.columns().iter().enumerate().map(review).collect() }
    }

    /// What is known of a game without a search.
    pub fn unsearched(moves: &Moves) -> Self {
        Self::gather(moves, Score::of_finished)
    }

    /// Whether every move has its scores, and every mistake its better move.
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(ReviewedMove::is_complete)
    }

    /// The first player's score once `discs` have been played, for a chart of who was winning.
    pub fn score_after(&self, discs: usize) -> Option<Score> {
        match discs.checked_sub(1) {
            None => self.moves.first()?.best,
            Some(index) => {
                let reviewed = self.moves.get(index)?;
                let played = reviewed.played?;
                Some(if reviewed.board.to_move() == Side::First { played } else { -played })
            }
        }
    }
}

impl ReviewedMove {
    /// Whether there is no more to learn of it.
    pub fn is_complete(&self) -> bool {
        self.best.and(self.played).is_some()
            && self.thrown_away().is_some() == self.mistake.is_some()
    }

    /// What speaks against it if it is a mistake, or else for it, once it is complete.
    pub fn reason(&self) -> Option<Reason> {
        let forecast = self.played.filter(|_| self.is_complete())?.forecast(self.board);
        match self.mistake {
            Some(_) => Reason::against(self.board, self.column, forecast),
            None => Reason::for_move(self.board, self.column, forecast),
        }
    }

    /// What speaks for the better column, where nothing in sight speaks against a mistake.
    pub fn reason_for_better(&self) -> Option<Reason> {
        let (mistake, best) = self.mistake.zip(self.best).filter(|_| self.reason().is_none())?;
        Reason::for_better(self.board, mistake.better, best.forecast(self.board))
    }

    pub(super) fn thrown_away(&self) -> Option<ThrownAway> {
        let (best, played) = self.best.zip(self.played).filter(|(best, played)| played < best)?;
        match (best.forecast(self.board), played.forecast(self.board)) {
            (Forecast::Win(soonest), Forecast::Win(_)) => {
                (usize::from(soonest) <= WIN_IN_SIGHT).then_some(ThrownAway::QuickWin)
            }
            (Forecast::Loss(latest), Forecast::Loss(now)) => {
                (usize::from(now) <= LOSS_IN_SIGHT || 2 * now <= latest).then_some(ThrownAway::Time)
            }
            (Forecast::Win(_), _) => Some(ThrownAway::Win),
            _ => Some(ThrownAway::Draw),
        }
    }
}

/// What the move did, worded to follow "Move 7".
impl fmt::Display for ThrownAway {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "threw away a win",
            Self::Draw => "threw away a draw",
            Self::QuickWin => "put off a win",
            Self::Time => "hastened the loss",
        })
    }
}
