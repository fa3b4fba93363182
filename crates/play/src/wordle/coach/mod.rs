//! The coach in play: hints during a round, and its review afterwards.

mod hint;
mod input;
mod review;
mod wording;
mod words;

pub use parlour_coach::wordle::{Advice, Outlook, Step, Verdict};

pub(crate) use self::hint::HintSearch;
pub use self::hint::{Hint, HintStep};
pub(super) use self::input::CoachInput;
pub use self::review::Review;
pub(crate) use self::review::ReviewSearch;
pub use self::wording::{advice_text, coach_text, cost_text, luck_name, step_text, words_text};
pub use self::words::{allowed_words, familiar_words, lists, widened};
