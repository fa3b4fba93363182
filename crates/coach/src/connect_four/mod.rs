//! Connect Four, solved exactly.
//!
//! A [`Solver`] scores one position. An [`Analysis`] builds hints and reviews of many.

mod analysis;
pub mod book;
mod columns;
pub(crate) mod discs;
mod reason;
mod review;
mod score;
pub mod search;
mod solver;
pub mod tactics;
#[cfg(test)]
mod tests;
mod threats;

pub use self::analysis::Analysis;
pub use self::columns::{ColumnScores, successors};
pub use self::reason::{Quiet, Reason};
pub use self::review::{Mistake, Review, ReviewedMove, ThrownAway};
pub use self::score::{Forecast, Score};
pub use self::solver::{Options, Solver, Stopped};
pub use self::threats::{DoubleThreat, OpenLines, Threat};
pub use crate::Instructions;
