//! The word lists, through their public interface.

mod dictionary;
mod finder;
mod wordle;
