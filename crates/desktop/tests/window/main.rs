//! Each screen, driven as a person would drive it and read by the labels that a screen reader gets.

#![cfg(test)]

mod class;
mod connect_four;
mod connect_four_phone;
mod connect_four_teaching;
mod dialogs_fit;
mod file_chooser;
mod fit;
mod habits;
mod hangman;
mod harness;
mod list_editing;
mod list_fit;
mod list_preview;
mod lists;
mod picture;
mod players;
mod rounds;
mod runs;
mod scrabble;
mod shapes;
mod shell;
mod snapshots;
mod stored_data;
mod teams;
mod timed_hangman;
mod without_sight;
mod wordle;
mod wordle_coach;
mod wordle_daily;
mod wordle_variants;
