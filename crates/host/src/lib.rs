//! Runs rounds: deals, keeps the clock, asks the dictionary and the coach, stores each move and
//! records the result.
//!
//! The window and the terminal both play through a [`Host`] and a game's `Table`, and neither
//! holds a rule. Time and dice are passed in, so tests control them.

mod clock;
pub mod connect_four;
mod count;
mod deck;
pub mod hangman;
mod host;
mod job;
pub mod packs;
mod players;
mod rounds;
pub mod scrabble;
mod session;
mod setting;
pub mod wordle;

pub use clock::{Clock, ManualClock, SystemClock};
pub use count::grouped;
pub use host::{Host, default_data_dir};
pub use jiff::civil::Date;
pub use job::Job;
pub use parlour_store::pack_table;
pub use parlour_store::{Error as StoreError, Notice, Restored, sav};
pub use parlour_words::dictionary;
pub use rounds::{Deal, Replacing, Save, Unplayable};
pub use session::{PlayError, Session};
pub use setting::Setting;
