//! The one frame around every game: its bar, menus and keys, its files, options, scores and
//! history, and the questions of its match.
//!
//! A game is a folder with a [`Listing`], named on one line of `games.rs`, and a [`Controller`]. Its
//! views are functions that borrow state, draw it with the [`kit`](crate::kit), and return intents.
//! Wordle's `controller.rs` is the example to follow.
//!
//! - A dialog or a window is open while it is shown each frame. Draw it last.
//! - Take keys with [`focus::shortcut`](crate::kit::focus::shortcut), which is deaf under a dialog.
//!   An Escape that the game does not take goes home.
//! - A frame follows every click, key, tick of the clock and reply of a search. Beyond that, ask
//!   for one only while something moves ([`Moment`](crate::kit::Moment) does).
//! - Name all that is painted ([`access`](crate::kit::access)), and `announce` each move and
//!   result. Toasts and `text::problem` are heard without that.

mod command;
mod controller;
mod files;
mod history;
mod history_view;
mod listing;
mod menu;
mod options;
mod run;
mod run_view;
mod scores;
mod scores_view;
mod screen;

pub(crate) use self::command::Command;
pub(crate) use self::controller::{Chart, Controller, Next};
pub(crate) use self::files::SAVES;
pub(crate) use self::listing::{Listing, Screen};
pub(crate) use self::run::again_button;
pub(crate) use self::scores::{Scores, score_tables};
pub(crate) use self::screen::open;
