//! The Wordle solver, and the advice and reviews that rest on it.
//!
//! The search is branch and bound. A *node* is the answers that still fit; a guess *splits* them
//! into *parts* by their marks. A *survey* counts the parts of every guess at once, from a *sheet*
//! of marks, and that count gives each guess a *floor* below which it cannot cost.

mod advice;
mod bounds;
mod cache;
mod demands;
mod lanes;
mod leader;
mod lists;
mod marks;
mod node;
mod outdone;
mod position;
mod review;
mod search;
mod sheet;
mod solve;
mod split;
mod survey;
#[cfg(test)]
mod tests;
mod workers;

pub use advice::{Advice, Outlook};
pub use lists::{ListError, Lists};
pub use marks::mark_all;
pub use position::{Position, PositionError};
pub use review::{Review, Step, Verdict};
pub use solve::{Progress, Solution, Solver};
