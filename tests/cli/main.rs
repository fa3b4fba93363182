//! The command line, tested by running the real binary.

#![allow(clippy::unwrap_used)]

mod backup;
mod check;
mod class;
mod connect_four;
mod connect_four_coach;
mod dictionary;
// It limits a running process with `prlimit`, and changes its user.
#[cfg(target_os = "linux")]
mod disk;
mod formats;
mod hangman;
mod harness;
mod help;
mod kills;
mod letters;
mod packs;
mod play;
mod recovery;
mod scores;
mod scrabble;
mod scrabble_coach;
#[cfg(windows)]
mod windows;
mod wordle;
mod wordle_coach;
