//! The Wordle solver, and the advice and reviews that rest on it.
//!
//! The search is branch and bound. A *node* is the answers that still fit; a guess *splits* them
//! into *parts* by their marks. A *survey* counts the parts of every guess at once, from a *sheet*
//! of marks, and that count gives each guess a *floor* below which it cannot cost.

mod advice;
mod boards;
mod bounds;
mod cache;
mod demands;
mod evasive;
mod groups;
mod lanes;
mod leader;
mod lists;
mod marks;
mod node;
mod opener;
mod outdone;
mod position;
mod proven;
mod puzzle;
mod review;
mod search;
mod sheet;
mod solve;
mod split;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;
mod workers;

pub use advice::{Advice, Outlook};
pub use demands::Mode;
pub use lists::{ListError, Lists};
pub use marks::mark_all;
pub use opener::Trial;
pub use position::{Position, PositionError};
pub use proven::ProvenOpener;
pub use puzzle::{Puzzle, Rules};
pub use review::{BoardStep, Review, Step, WordGroup};
pub use solve::{Progress, Solution, Solver};
pub use verdict::{Standing, TOP_SCORE, Verdict};
