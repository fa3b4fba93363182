//! Connect Four in play: who starts, the computer's moves, hints and the review.

mod adapter;
mod coaching;
mod lineup;
pub(crate) mod search;

pub use parlour_coach::connect_four::{ColumnScores, Forecast, Mistake, Review, Score, ThrownAway};

pub use self::adapter::{ConnectFourAdapter, Session, Start};
pub use self::coaching::{Advice, deciding_move};
pub use self::lineup::Lineup;
