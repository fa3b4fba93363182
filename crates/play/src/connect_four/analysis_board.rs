//! A board on which moves are tried out, with the solver's view of each position. Nothing is stored.

use parlour_coach::connect_four::{ColumnScores, Forecast, Reason};
use parlour_games::connect_four::{Column, Moves, Refusal};

use super::search::{ExactSearch, Found};
use crate::Host;
use crate::background::Searcher;

/// A position from a game, and the moves that have been tried from it.
#[derive(Debug)]
pub struct AnalysisBoard {
    moves: Moves,
    /// How many of them are the game's.
    start: usize,
    solver: Searcher<ExactSearch, ExactSearch>,
}

impl AnalysisBoard {
    /// One on which nothing has been tried yet.
    pub fn new(host: &Host, moves: Moves) -> Self {
        let mut board = Self { start: moves.len(), moves, solver: host.searcher() };
        board.poll();
        board
    }

    /// The game's moves, and then those tried.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The columns tried, in order.
    pub fn tried(&self) -> &[Column] {
        &self.moves.columns()[self.start..]
    }

    /// Drops a disc for whichever side is to move.
    pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.moves.push(column)?;
        self.poll();
        Ok(())
    }

    /// Takes back the last disc, which may be one of the game's.
    pub fn take_back(&mut self) {
        self.moves = self.moves.first(self.moves.len().saturating_sub(1));
        self.start = self.start.min(self.moves.len());
        self.poll();
    }

    /// Takes in what the solver has found. Call it whenever the background wakes.
    pub fn poll(&mut self) {
        let board = Some(self.moves.board()).filter(|board| !board.is_over());
        self.solver.keep(board.map(ExactSearch::Columns), Clone::clone);
    }

    /// What is known so far of each column.
    pub fn scores(&self) -> ColumnScores {
        match self.solver.latest() {
            Some(Found::Columns(scores)) => *scores,
            _ => ColumnScores::unsearched(self.moves.board()),
        }
    }

    /// The best move with its forecast and its reason, once that is certain.
    pub fn best(&self) -> Option<(Column, Forecast, Reason)> {
        let (board, scores) = (self.moves.board(), self.scores());
        let column = scores.advised()?;
        Some((column, scores.forecast(column)?, Reason::for_best(board, column, &scores)?))
    }
}
