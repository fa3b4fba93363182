//! Scrabble: the best plays for a rack, the computer's levels, endgames and reviews.
//!
//! Budgets are counted in work and not in time, so a request always gets the same answer.
//!
//! ```
//! use parlour_coach::scrabble::{Lexicon, Order, Position, plays};
//!
//! let lexicon = Lexicon::new(["JOG", "GO"]);
//! let position: Position = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 GJO/ 0/0 0".parse()?;
//! assert_eq!(plays(&lexicon, &position, Order::Score, 1)[0].score, 22);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod cgp;
mod endgame;
mod generator;
mod grid;
mod leaves;
mod levels;
mod lexicon;
mod play;
mod playout;
mod position;
mod record;
mod review;
mod simulation;
mod spans;
mod subsets;
#[cfg(test)]
mod tests;
mod tiles;

pub use self::advice::{Advice, Basis, Order, advise, plays};
pub use self::endgame::{NotAnEndgame, Solution, solve};
pub use self::levels::{STRENGTHS, Strength, choose};
pub use self::lexicon::Lexicon;
pub use self::play::{Action, Play};
pub use self::position::{Impossible, Position};
pub use self::record::Record;
pub use self::review::{DecidingTurn, Reason, Review, TurnReview, review};

/// The engine's own forms of tiles, boards and moves, for training and benchmarks.
pub mod engine {
    pub use super::generator::Generator;
    pub use super::grid::{Grid, Move};
    pub use super::leaves::{LeaveValues, Leaves, POINT};
    pub use super::playout::Playout;
    pub use super::tiles::Tiles;
}
