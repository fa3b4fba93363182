//! Solvers, computer opponents, hints and reviews.

pub mod connect_four;
pub mod hangman;
mod instructions;
pub mod levels;
pub mod scrabble;
pub mod wordle;

pub use instructions::Instructions;
