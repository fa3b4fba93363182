//! Solvers, computer opponents, hints and reviews.

pub mod hangman;
