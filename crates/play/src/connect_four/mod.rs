//! Connect Four in play: who starts, the computer's moves, ratings, hints, the review, puzzles, and
//! games by link.

mod adapter;
mod analysis_board;
mod by_link;
mod coaching;
mod explanation;
mod lessons;
mod lineup;
mod puzzles;
mod rating;
pub(crate) mod search;

pub use parlour_coach::connect_four::{
    ColumnScores, Forecast, Mistake, Reason, Review, ReviewedMove, Score, ThrownAway,
};

pub use self::adapter::{ConnectFourAdapter, Session, Start};
pub use self::analysis_board::AnalysisBoard;
pub use self::by_link::{Arrival, LinkStanding};
pub use self::coaching::{Advice, deciding_move};
pub use self::explanation::explain;
pub use self::lessons::{LESSONS, Lesson};
pub use self::lineup::Lineup;
pub use self::puzzles::{GRADES, NoPuzzle, PuzzleKind, PuzzleProgress, collection};
