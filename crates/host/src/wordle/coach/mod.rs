//! The coach at the table: hints during a round, and its review afterwards.

mod hint;
mod review;
#[cfg(test)]
mod tests;
mod wording;
mod worker;

use std::collections::BTreeSet;

pub use parlour_coach::wordle::{Advice, Outlook, Step, Verdict};
use parlour_coach::wordle::{ListError, Lists};
use parlour_games::Word;
use parlour_games::wordle::Row;
use parlour_words::{dictionary, is_kept_out, wordle};

pub use self::hint::{Hint, HintStep};
pub use self::review::Review;
pub use self::wording::{
    advice_text, coach_text, cost_text, figure, luck_name, step_text, words_text,
};
use super::{OwnList, Table};

/// The built-in words of `length` that are dealt.
pub fn familiar_words(length: usize) -> impl Iterator<Item = Word> {
    wordle::answers(length).iter().filter_map(|word| word.parse().ok())
}

/// The built-in words of `length` that are accepted as guesses.
pub fn allowed_words(length: usize) -> impl Iterator<Item = Word> {
    dictionary::words_of_length(length).filter_map(|word| word.parse().ok())
}

/// Lists from which the coach never names a word that is kept out of play.
pub fn lists(
    answers: impl IntoIterator<Item = Word>,
    guesses: impl IntoIterator<Item = Word>,
) -> Result<Lists, ListError> {
    Ok(Lists::new(answers, guesses)?.keeping_out(|word| is_kept_out(&word.to_string())))
}

/// What the coach needs of a round, to take to another thread.
struct Case {
    answer: Word,
    hard: bool,
    rows: Vec<Row>,
    own: Option<OwnList>,
    is_from_own: bool,
}

impl Case {
    fn of(table: &Table) -> Self {
        let position = table.position();
        Self {
            answer: position.answer().clone(),
            hard: position.is_hard(),
            rows: position.rows().to_vec(),
            own: table.own.clone(),
            is_from_own: table.session.round().setup().pack.is_some(),
        }
    }

    /// The answers are the list that the word was dealt from. A word from elsewhere, such as a
    /// friend's, joins them in its alphabetical place, where nothing singles it out.
    fn lists(&self) -> Result<Lists, ListError> {
        let length = self.answer.len();
        let own = || {
            let words = self.own.iter().flat_map(|own| own.words.iter());
            words.filter(|word| word.len() == length).cloned()
        };
        let mut answers: BTreeSet<Word> = if self.is_from_own && self.own.is_some() {
            own().collect()
        } else {
            familiar_words(length).collect()
        };
        answers.insert(self.answer.clone());
        lists(answers, own().chain(allowed_words(length)))
    }
}
