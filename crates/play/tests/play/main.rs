//! Every game, played through a `Match` with a clock that the tests control.

#![allow(clippy::unwrap_used)]

mod class;
mod connect_four;
mod connect_four_links;
mod connect_four_teaching;
mod hangman;
mod history;
mod learning;
mod life;
mod lists;
mod options;
mod players;
mod room;
mod scrabble;
mod scrabble_computer;
mod wordle;
mod wordle_coach;
mod wordle_daily;
mod wordle_variants;
