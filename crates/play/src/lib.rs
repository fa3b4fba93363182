//! The life of a round, once for all games: dealing, resuming, replacing, loading and saving, the
//! questions that those ask, undo, hints, the clock and the computer's turns.
//!
//! A front end gives a [`Match`] an [`Action`], and shows the [`Update`] or the [`Question`] that
//! comes of it. Each game supplies an [`Adapter`].
//!
//! Nothing here touches a file, starts a thread or reads a clock. Those come to the [`Host`] as
//! [`Storage`], [`Workers`], [`Clock`], [`Entropy`] and [`Data`].

mod background;
pub mod class;
mod clock;
pub mod connect_four;
mod count;
mod data;
mod deck;
pub mod hangman;
mod history;
mod host;
pub mod learning;
pub mod lists;
mod players;
mod round;
pub mod scrabble;
mod searches;
mod setting;
pub mod wordle;

pub use background::{Background, Job, Replies, Search, Task, Workers};
pub use clock::{Clock, ManualClock};
pub use count::{counted, grouped};
pub use data::{BuiltInData, Data};
pub use history::{HistoryPage, HistoryQuery, PastRound, Progress};
pub use host::{Entropy, Host, Platform};
pub use jiff::civil::Date;
pub use parlour_formats::{File, FileError, sav};
pub use parlour_store::{Error as StoreError, Notice, Restored, SharedRound, Storage};
pub use parlour_words::dictionary;
pub use round::{
    Action, Adapter, Attention, Deal, Error, Match, Opened, Question, Refusal, Session, Update,
    saved_game,
};
pub use searches::SearchServer;
pub use setting::Setting;
