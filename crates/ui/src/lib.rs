//! All that is seen, on any platform: the shell, a folder for each game, the frame that they share,
//! the widgets and the theme.
//!
//! Imports run one way: `shell`, the games, `frame`, `class`, `lists`, `context`, `kit`, `theme`. `frame`
//! tells how a game's screen is built.

mod class;
mod connect_four;
mod context;
mod frame;
mod games;
mod hangman;
pub mod kit;
mod lists;
mod scrabble;
mod shell;
pub mod theme;
mod wordle;

pub use context::Sound;
pub use shell::{Opening, Shell};
