//! Each screen, driven as a person would drive it and read by the labels that a screen reader gets.

#![cfg(test)]

mod connect_four;
mod file_chooser;
mod hangman;
mod harness;
mod packs;
mod scrabble;
mod shell;
mod timed_hangman;
mod wordle;
mod wordle_coach;
