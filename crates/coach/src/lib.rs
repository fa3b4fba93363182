//! Solvers, computer opponents, hints and reviews.

pub mod connect_four;
pub mod hangman;
