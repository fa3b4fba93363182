//! The window: the shell, the theme, the shared widgets and a folder for each game.

pub mod kit;
pub mod theme;
