//! Both Hangmans: dealing a word or a question, the countdown, and the coach's advice.

mod adapter;
pub(crate) mod coach;
mod deal;
mod options;

pub use parlour_coach::hangman::{Advice, Basis};
pub use parlour_words::packs::{Difficulty, Topic};

pub use self::adapter::{HangmanAdapter, Input, Session};
pub use self::coach::{advice_for, explain, fared};
pub use self::deal::{Mode, Source, Start};
pub use self::options::{Length, Options, TimedOptions};
