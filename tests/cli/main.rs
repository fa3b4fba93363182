//! The command line, tested by running the real binary.

#![allow(clippy::unwrap_used)]

mod dictionary;
mod harness;
mod play;
mod scores;
mod wordle;
