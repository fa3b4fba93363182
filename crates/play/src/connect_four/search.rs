//! The searches of the computer and the coach.

use parlour_coach::connect_four::{Analysis, ColumnScores, Options, Review};
use parlour_coach::levels;
use parlour_games::connect_four::{Board, Column, Level, Moves};
use serde::{Deserialize, Serialize};

use crate::{Data, Replies, Search};

/// The move of any level but Perfect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MoveSearch {
    pub(super) level: Level,
    pub(super) moves: Moves,
    pub(super) seed: u64,
}

impl Search for MoveSearch {
    const NAME: &str = "connect-four-move";
    type Reply = Column;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Column>) {
        let dice = &mut fastrand::Rng::with_seed(self.seed);
        let chosen = levels::choose(self.level, &self.moves, dice, replies.stop());
        chosen.into_iter().for_each(|column| replies.send(column));
    }
}

/// A question for the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ExactSearch {
    Columns(Board),
    /// The columns, and then in silence the answers to each.
    Ponder(Board),
    Review(Moves),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Columns(ColumnScores),
    Review(Review),
}

impl Search for ExactSearch {
    const NAME: &str = "connect-four-solver";
    type Reply = Found;
    type Memory = Option<Analysis>;

    fn run(self, memory: &mut Option<Analysis>, data: &dyn Data, replies: &Replies<Found>) {
        let new = || Analysis::new(Options::with_book(None));
        let (analysis, stop) = (memory.get_or_insert_with(new), replies.stop());
        // In a browser, more of it may have come since the last search.
        analysis.set_book(data.opening_book());
        let send_columns = |scores| replies.send(Found::Columns(scores));
        // A search that is stopped has nobody left to tell.
        let _ = match self {
            Self::Columns(board) => analysis.columns(board, stop, send_columns),
            Self::Ponder(board) => (analysis.columns(board, stop, send_columns))
                .and_then(|()| analysis.ponder(board, stop)),
            Self::Review(moves) => {
                analysis.review(&moves, stop, |review| replies.send(Found::Review(review)))
            }
        };
    }
}
