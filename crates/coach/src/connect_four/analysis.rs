//! Scoring a position's columns or a whole game, with ever fuller answers on the way.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::{Board, Moves};

use super::book::Book;
use super::columns::successors;
use super::{ColumnScores, Options, Review, Score, Solver, Stopped};

/// The scores kept for look-up. Past this, the next question starts with none.
const MAX_SCORES: usize = 20_000;

/// A solver that remembers the scores it has found, so that asking again costs nothing.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use parlour_coach::connect_four::{Analysis, Options};
/// use parlour_games::connect_four::{Column, Moves};
///
/// let (board, mut best) = ("172737".parse::<Moves>()?.board(), Vec::new());
/// let mut analysis = Analysis::new(Options::default());
/// analysis.columns(board, &AtomicBool::new(false), |scores| best = scores.best())?;
/// assert_eq!(best, [Column::CENTRE]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analysis {
    solver: Solver,
    scores: HashMap<Board, Score>,
}

impl Analysis {
    /// One that knows nothing yet but its book.
    pub fn new(options: Options) -> Self {
        Self { solver: Solver::new(options), scores: HashMap::new() }
    }

    /// Goes on with another book.
    pub fn set_book(&mut self, book: Option<Book<'static>>) {
        self.solver.set_book(book);
    }

    /// Scores each column of `board`. `report` is given what is known, at once and after each.
    pub fn columns(
        &mut self,
        board: Board,
        stop: &AtomicBool,
        mut report: impl FnMut(ColumnScores),
    ) -> Result<(), Stopped> {
        self.make_room();
        let known = self.known_columns(board);
        report(known);
        let found = |next, score, so_far| {
            self.scores.insert(next, score);
            report(so_far);
        };
        self.solver.complete(known, stop, found).map(drop)
    }

    /// Scores each answer to each move on `board`, best move first: what the computer does during
    /// the player's turn.
    pub fn ponder(&mut self, board: Board, stop: &AtomicBool) -> Result<(), Stopped> {
        self.columns(board, stop, drop)?;
        let mut likely: Vec<Board> = successors(board).map(|(_, next)| next).collect();
        likely.sort_by_key(|&next| self.known(next));
        likely.into_iter().try_for_each(|next| self.columns(next, stop, drop))
    }

    /// Reviews a game. `report` is given what is known, at once and after each score. It goes from
    /// the end: late positions are quick, and leave in the table much of what earlier ones need.
    pub fn review(
        &mut self,
        moves: &Moves,
        stop: &AtomicBool,
        mut report: impl FnMut(Review),
    ) -> Result<(), Stopped> {
        self.make_room();
        loop {
            let review = Review::gather(moves, |board| self.known(board));
            let open = review.moves.iter().rfind(|reviewed| !reviewed.is_complete());
            let step = open.and_then(|open| match (open.played, open.best) {
                (None, _) => Some((open.board.after(open.column).ok()?, None)),
                (played, None) => Some((open.board, played)),
                _ => Some((self.known_columns(open.board).next_unknown()?.1, None)),
            });
            report(review);
            let Some((board, guess)) = step else { return Ok(()) };
            self.scores.insert(board, self.solver.score_near(board, guess, stop)?);
        }
    }

    fn make_room(&mut self) {
        if self.scores.len() > MAX_SCORES {
            self.scores.clear();
        }
    }

    fn known(&self, board: Board) -> Option<Score> {
        Score::of_finished(board).or_else(|| self.scores.get(&board).copied())
    }

    fn known_columns(&self, board: Board) -> ColumnScores {
        ColumnScores::gather(board, |board| self.known(board))
    }
}
