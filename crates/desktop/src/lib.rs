//! The window: the shell, the theme, the shared widgets and a folder for each game.
//!
//! `shell` tells how a screen is built.

mod connect_four;
mod games;
mod hangman;
mod kit;
mod native;
mod packs;
mod scrabble;
mod shell;
pub mod theme;
mod wordle;

pub use native::{NoWindow, run};
pub use shell::{Opening, Shell, Sound};
