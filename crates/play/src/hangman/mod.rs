//! Both Hangmans: dealing a word or a question, the countdown, and the coach's advice.

mod adapter;
pub(crate) mod coach;
mod deal;
mod hint;
mod options;
mod teams;

pub use parlour_coach::hangman::{Advice, Basis};
pub use parlour_words::packs::{Difficulty, Topic};

pub use self::adapter::{HangmanAdapter, Input, Session};
pub use self::coach::{advice_for, coachs_result, explain};
pub use self::deal::{Mode, Source, Start};
pub use self::hint::HintStep;
pub use self::options::{Length, Options, TimedOptions};
pub use self::teams::{Lineup, TEAM_NAMES, found_by, lead, scoreboard};
