//! The host, played through its public face with a clock that the tests control.

#![allow(clippy::unwrap_used)]

mod hangman;
mod players;
mod room;
mod rounds;
mod wordle;
