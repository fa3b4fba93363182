//! Both Hangmans: dealing a word or a question, the countdown, and the coach's advice.

mod coach;
mod deal;
mod options;
mod table;

pub use parlour_coach::hangman::{Advice, Basis};
pub use parlour_words::packs::{Difficulty, Topic};

pub use self::coach::{advice_for, explain, fared};
pub use self::deal::{DealError, Source};
pub use self::options::{Length, Options, TimedOptions};
pub use self::table::{GuessError, Table};
