//! The coach at the table: hints during a round, and its review afterwards.

mod case;
mod hint;
mod review;
#[cfg(test)]
mod tests;
mod wording;
mod words;

pub use parlour_coach::wordle::{Advice, Outlook, Step, Verdict};

pub use self::hint::{Hint, HintStep};
pub use self::review::Review;
pub use self::wording::{advice_text, coach_text, cost_text, luck_name, step_text, words_text};
pub use self::words::{allowed_words, familiar_words, lists, widened};
