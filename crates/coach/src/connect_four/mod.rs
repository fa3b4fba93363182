//! Connect Four, solved exactly.
//!
//! A [`Solver`] answers on the caller's thread. An [`Analyst`] runs one in the background, for a
//! window that must not wait.

mod analyst;
pub mod book;
mod columns;
mod review;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod tests;
pub mod training;

pub use self::analyst::Analyst;
pub use self::columns::ColumnScores;
pub use self::review::{Mistake, Review, ReviewedMove, ThrownAway};
pub use self::score::{Forecast, Score};
pub use self::solver::{Options, Solver, Stopped};
pub use crate::Instructions;
