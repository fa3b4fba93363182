//! What is particular to a browser: the canvas, storage, files, sound and workers.
//!
//! The scripts in `page/` call the browser, and this crate joins them to the game.
#![cfg(target_arch = "wasm32")]

mod app;
mod files;
mod journal;
mod mirror;
mod page;
mod platform;
mod sound;
mod system;
mod workers;

pub use app::start;
pub use page::wake;
pub use sound::music;
pub use workers::search_replied;
